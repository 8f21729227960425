#![no_main]

use llk_engine::Board;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Board::from_bytes(bytes) {
        Ok(board) => assert_eq!(board.to_string().parse(), Ok(board)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
