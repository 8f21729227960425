#![no_main]

use llk_game::{Playback, Replay};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(replay) = Replay::read(bytes) {
        assert_eq!(Replay::read(&serde_json::to_vec(&replay).unwrap()).as_ref(), Ok(&replay));
        let score = replay.result().score;
        let mut playback = Playback::new(replay);
        playback.seek(u32::MAX);
        assert_eq!(playback.game().view(0).score, score);
    }
});
