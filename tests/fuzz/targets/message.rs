#![no_main]

libfuzzer_sys::fuzz_target!(|frame: &[u8]| {
    llk_race::is_message(frame);
});
