#![no_main]

use llk_coach::Challenge;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(challenge) = Challenge::find(text) {
        assert!(challenge.splits.is_sorted() && challenge.splits.last() == Some(&challenge.time_ms));
    }
});
