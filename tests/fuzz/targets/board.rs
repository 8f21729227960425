#![no_main]

use llk_engine::Board;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Board::from_bytes(bytes) {
        Ok(board) => {
            // With any marks, a move that is listed can be played.
            for pair in board.moves().into_iter().take(4) {
                board.clone().play(pair).unwrap();
            }
            assert_eq!(board.to_string().parse(), Ok(board));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
