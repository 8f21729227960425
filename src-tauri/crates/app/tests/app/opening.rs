//! What a player pastes or opens.

use llk_app::Request;
use llk_engine::{Code, Recipe};

use crate::computer::*;

#[test]
fn pasted_text_may_be_a_board_a_code_or_a_message_with_a_code() {
    let code = Code::new(Recipe::default(), 5).unwrap();
    for text in [code.to_string().replace('-', " "), format!("试试这局：{code} [微笑]\nGood luck!")]
    {
        assert_eq!(Computer::playing(&text).game().code, Some(code.into()));
    }
    let mut pc = Computer::playing("[[1,1],[2,2]]");
    assert!(why(pc.paste("1000-0000-0000")).contains("typing mistake"));
    assert!(why(pc.paste(&format!("code: {code}\nshift: up\n1 1\n2 x"))).starts_with("Line 4"));
    assert!(why(pc.paste(". .\n. #")).contains("no tiles"));
    assert_eq!(pc.game().grid, [[1, 1], [2, 2]]);
}

#[test]
fn a_file_that_cannot_be_opened_is_named_with_its_cause() {
    let pc = Computer::playing(TINY);
    pc.app.open(Request { file: Some("棋盘.llk".into()), code: None });
    assert_eq!(pc.told(), "棋盘.llk – Cannot read it: it does not exist.");
}

#[test]
fn a_doctored_replay_is_refused() {
    let mut pc = Computer::playing(TINY);
    let doctored = fixture!("replay-1.llkr").replace("\"timeMs\":68000", "\"timeMs\":18000");
    assert!(why(pc.paste(&doctored)).contains("time or score does not add up"));
    assert!(pc.sitting().watching.is_none());
}
