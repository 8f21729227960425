#![no_main]

use llk_game::{Condition, Profile};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Whatever was recovered is sound once it has been written.
    let (profile, _) = Profile::read(bytes);
    assert!(profile.records.contents("", llk_game::Moment { at: 0, offset: 0 }).entries.len() <= profile.records.results().len());
    let written = serde_json::Value::from_iter(profile.entries()).to_string();
    assert_eq!(Profile::read(written.as_bytes()), (profile, Condition::Sound));
});
