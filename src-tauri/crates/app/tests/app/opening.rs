//! What a player pastes or opens.

use llk_app::{Arrival, Change, Command, Target};
use llk_engine::{Code, Paths, Recipe};
use llk_game::Setup;
use llk_workshop::WordList;
use serde_json::{Value, json};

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
    pc.drop_files(&["棋盘.llk"]);
    assert_eq!(pc.told(), "棋盘.llk – Cannot read it: it does not exist.");
}

#[test]
fn a_doctored_replay_is_refused() {
    let mut pc = Computer::playing(TINY);
    let doctored = fixture!("replay-1.llkr").replace("\"timeMs\":68000", "\"timeMs\":18000");
    assert!(why(pc.paste(&doctored)).contains("time or score does not add up"));
    assert!(pc.sitting().watching.is_none());
}

#[test]
fn each_pasted_case_gives_what_was_meant_or_names_its_cause_and_changes_nothing() {
    let mut causes = ["typing mistake", "Line 4: This row has 3 cells", "not closed"].into_iter();
    for line in fixture!("pasted.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let mut pc = Computer::playing(TINY);
        let answer = pc.paste(case["text"].as_str().unwrap());
        let (key, expected) = case["expect"].as_object().unwrap().iter().next().unwrap();
        if key == "refused" {
            assert!(why(answer).contains(causes.next().unwrap()), "{line}");
            assert_eq!(pc.game().grid, [[1, 1], [2, 2]]);
        } else {
            assert_eq!(json!(pc.game())[key], *expected, "{line}");
        }
    }
}

#[test]
fn a_code_of_any_length_is_found_however_it_is_spaced_and_whatever_stands_around_it() {
    for seed in (0..64).map(|bits| u64::MAX >> bits) {
        let code = Code::new(small(), seed).unwrap();
        for gap in ["-", "", " ", "–", " - ", "－"] {
            let written = code.to_string().replace('-', gap);
            for text in [
                format!("2026-12-26 12:30 试试{written}吧"),
                format!("I like this game {written} beat that"),
            ] {
                assert_eq!(Code::find_all(&text), [Ok(code)], "{text}");
            }
        }
    }
}

#[test]
fn text_with_no_code_a_wrong_one_or_two_says_so() {
    let mut pc = Computer::playing(TINY);
    for (text, cause) in [
        ("I like this game, call 1380-0138-0001", "no board and no board code"),
        ("今天天气真好", "no board and no board code"),
        ("试试 1000-00QZ-0TF，很好玩", "this one has 11"),
        ("Try 1000-00QU-0TFS!", "never contains 'U'"),
        ("1000-00QZ-0TFS or 1000-009K-PZ4D", "more than one"),
        ("[[1, 2],\n [1, 2", "not closed"),
        ("移动: 斜着\n1 2\n2 1", "“斜着” is not a shift"),
        ("方向: 向下\n1 2\n2 1", "“方向” is not a setting"),
    ] {
        let said = why(pc.paste(text));
        assert!(said.contains(cause), "{text}: {said}");
    }
    pc.paste("备注: 无\n路徑：內側\n1 1\n3 3").unwrap();
    assert_eq!(pc.game().paths, Paths::Inside);
}

#[test]
fn a_shared_daily_opens_as_that_days_game_unless_the_day_is_still_to_come() {
    let mut pc = Computer::new();
    for (date, is_open) in [("2026-03-02", true), ("2026-01-01", true), ("2026-03-03", false)] {
        let daily = Setup::Daily { date: date.into() };
        let code = daily.code(0).unwrap();
        pc.paste(&format!("Lianliankan Daily {date} · 01:23.4 · No help · {code}")).unwrap();
        assert_eq!((pc.game().setup == daily, pc.game().code), (is_open, Some(code.into())));
    }
}

#[test]
fn a_file_is_what_it_is_wherever_it_lands() {
    let mut sender = Computer::playing(TINY);
    sender.win(100);
    let places =
        [None, Some(Target::Boards), Some(Target::Lists), Some(Target::Pictures { album: None })];
    for target in places {
        let mut pc = Computer::another();
        let mut drop = |name: &str, bytes: &[u8]| {
            pc.disk.put(name, bytes);
            let change = Change::Aim { target: target.clone() };
            pc.run(Command::ChangeWorkshop { change }).unwrap();
            pc.drop_files(&[name]);
            (pc.arrived(), pc.told(), pc.look().sitting)
        };
        for words in [
            "cat,猫\ndog,狗\n",
            "shift,移动\nmove,搬\nname,名字\n",
            "one = 1\ntwo = 2\n",
            "3 + 4 = 7\n5 + 6 = 11\n",
            "## Week 1\n| a | 一 |\n| b | 二 |\n## Week 2\n| c | 三 |\n",
        ] {
            let (arrived, told, _) = drop("words.csv", words.as_bytes());
            assert!(matches!(arrived, Some(Arrival::Table { .. })), "{words} {target:?}: {told}");
        }
        assert!(drop("backup", sender.export().as_bytes()).1.contains("imported: 1"));
        assert!(drop("old.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1").1.contains("old.xls"));
        assert!(drop("game", fixture!("replay-1.llkr").as_bytes()).2.unwrap().watching.is_some());
        assert!(drop("code.txt", b"1000-009K-PZ4D\n").2.unwrap().game.code.is_some());
    }
}

#[test]
fn of_several_dropped_files_each_is_taken_or_named() {
    let pc = Computer::new();
    pc.picking("pets.llkw").export_list(WordList::new("Pets", vec![["cat".into(), "猫".into()]]));
    pc.told();
    for (name, text) in
        [("a.llk", TINY), ("b.llk", "3 3\n4 4"), ("c.csv", "a,b\nc,d"), ("d.llk", "?")]
    {
        pc.disk.put(name, text);
    }
    pc.drop_files(&["a.llk", "b.llk", "c.csv", "d.llk", "pets.llkw"]);
    let told = pc.told();
    assert!(told.starts_with("b.llk, c.csv – Not opened") && told.contains("d.llk – "), "{told}");
    assert_eq!(pc.game().grid, [[1, 1], [2, 2]]);
    assert_eq!(pc.app.lists().items[0].name, "Pets");
}

#[test]
fn no_name_title_or_note_makes_a_board_a_challenge() {
    let challenge = fixture!("challenge-1.txt").lines().last().unwrap();
    let cut = &challenge[..challenge.len() - 5];
    for words in ["LLK 2", "LLK1", "LLK2ChristmasEditionForGrandma", cut, challenge] {
        for head in [format!("name: “{words}”"), format!("note: {words}"), words.to_owned()] {
            let above = format!("{head}\nshift: none\npaths: outside\n");
            for rows in ["o o o o\no o o o", "1 2 3 4\n1 2 3 4"] {
                let game = Computer::playing(&format!("{above}{rows}")).sitting();
                assert_eq!((game.game.pairs_left, game.ghost), (4, None), "{head}");
            }
            if words != challenge {
                let said = why(Computer::new().paste(&format!("{above}1 2 3 4\n1 2 3")));
                assert!(said.starts_with("Line "), "{head}: {said}");
            }
        }
    }
}

#[test]
fn a_code_after_the_letters_that_a_challenge_begins_with_is_still_a_code() {
    let code = Code::new(small(), 5).unwrap();
    let pc = Computer::playing(&format!("LLK {code} is the board that I told you about"));
    assert_eq!(pc.game().code, Some(code.into()));
}
