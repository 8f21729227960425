#![no_main]

use llk_engine::Code;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(code) = text.parse::<Code>() {
        assert_eq!(code.to_string().parse(), Ok(code));
        assert_eq!(code.recipe().check(), Ok(()));
    }
});
