use std::fs;

use llk_engine::{Code, Shape};
use llk_game::Level;

use crate::daily;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/levels/pinned.txt");

/// FNV-1a, because the standard hasher may change between releases of Rust.
fn hash(text: &str) -> String {
    let mix = |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

fn squares(grid: &[Vec<i8>]) -> String {
    serde_json::to_string(grid).unwrap()
}

fn board(code: &Code) -> String {
    format!("{code}{}", squares(&code.deal().board.grid()))
}

/// Codes, records and replays outlive any release. A line to each item lets a diff tell an addition,
/// which is safe, from a change, which is not.
#[test]
fn shapes_and_boards_never_change() {
    let mut lines = Vec::new();
    for (number, shape) in Shape::all().enumerate() {
        lines.push(format!("shape {number} {} {}", shape.id(), hash(&squares(shape.grid()))));
    }
    for Level { id, code, .. } in Level::all() {
        lines.push(format!("level {id} {code} {}", hash(&board(code))));
    }
    for (day, codes) in daily::codes_by_weekday().iter().enumerate() {
        lines.push(format!("daily {day} {}", hash(&codes.iter().map(board).collect::<String>())));
    }
    for Level { id, code, .. } in Level::wonders() {
        lines.push(format!("wonder {id} {code} {}", hash(&code.deal().board.to_string())));
    }
    if std::env::var_os("LLK_REPIN").is_some() {
        fs::write(FIXTURE, lines.join("\n") + "\n").unwrap();
    }
    let pinned = fs::read_to_string(FIXTURE).unwrap();
    for (line, pin) in lines.iter().zip(pinned.lines()) {
        assert_eq!(line, pin, "see docs/levels.md for what may change");
    }
    assert_eq!(lines.len(), pinned.lines().count());
}
