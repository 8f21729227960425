#![no_main]

use llk_game::{Game, Recording};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(recording) = serde_json::from_slice::<Recording>(bytes)
        && let Ok(game) = Game::restore(&recording)
    {
        // An older format is written again as today's, which then stays as it is.
        let written = game.recording();
        assert_eq!(Game::restore(&written).unwrap().recording(), written);
    }
});
