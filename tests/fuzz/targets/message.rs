#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    llk_race::fuzz::hear(bytes);
});
