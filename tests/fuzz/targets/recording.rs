#![no_main]

use llk_game::{Game, Recording};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(recording) = serde_json::from_slice::<Recording>(bytes)
        && let Ok(game) = Game::restore(&recording)
    {
        assert_eq!(game.recording(), recording);
    }
});
