#![no_main]

const NAMES: [&str; 4] = ["", "a.llk", "a.csv", "a.txt"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length chooses, so that any file can be a seed as it is.
    llk_app::fuzz(NAMES[bytes.len() % 4], bytes, bytes.len() % 8 > 5);
});
