//! The `llk` binary, as other programs call it.

use std::io::Write;
use std::process::{Command, Stdio};

use llk_engine::{Board, Pair};
use serde_json::{Value, from_value, json};

fn run_in(locale: &str, args: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_llk"));
    // This stands for a computer that is set to another language.
    command.args(args.split(' ')).env("LANGUAGE", "ko").env("LC_ALL", locale);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(args: &str, input: &str) -> (i32, String, String) {
    run_in("en_US.UTF-8", args, input)
}

fn lines(args: &str, input: &str) -> Vec<Value> {
    let (status, out, errors) = run(&format!("{args} --json"), input);
    assert_eq!((status, errors.as_str()), (0, ""));
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn one(args: &str, input: &str) -> Value {
    let [line] = lines(args, input).try_into().unwrap();
    line
}

fn solution(answer: &Value) -> Vec<Pair> {
    from_value(answer["solution"].clone()).unwrap()
}

#[test]
fn deals_carry_a_solution_and_a_code_that_deals_them_again() {
    let deals = lines(
        "deal --rows 5 --cols 7 --kinds 6 --shift inward --paths inside --seed 4 --count 3",
        "",
    );
    assert!(deals.len() == 3 && deals[0]["grid"] != deals[1]["grid"]);
    for deal in deals {
        let board: Board = from_value(deal.clone()).unwrap();
        assert!(board.is_cleared_by(&solution(&deal)));
        let again = format!("deal --code {}", deal["code"].as_str().unwrap().to_lowercase());
        assert_eq!(one(&again, ""), deal);
        assert_eq!(run(&again, "").1.parse(), Ok(board));
    }
}

#[test]
fn moves_come_with_their_paths_and_people_count_from_one() {
    let board = "1 2 1\n3 2 3";
    let paths = json!([
        [[0, 0], [-1, 0], [-1, 2], [0, 2]],
        [[0, 1], [1, 1]],
        [[1, 0], [2, 0], [2, 2], [1, 2]]
    ]);
    let moves: Vec<Value> =
        paths.as_array().unwrap().iter().map(|path| json!({"path": path})).collect();
    assert_eq!(one("moves -", board), json!({"moves": moves}));
    assert!(run("moves -", board).1.contains("(1, 2) to (2, 2)\n"));
}

#[test]
fn solve_and_hint_give_each_verdict() {
    let board = run("deal --rows 9 --cols 16 --kinds 36 --seed 1", "").1;
    let answer = one("solve -", &board);
    assert_eq!(answer["verdict"], "winnable");
    assert!(board.parse::<Board>().unwrap().is_cleared_by(&solution(&answer)));
    assert_eq!(
        one("solve - --budget-ms 0", &board),
        json!({"verdict": "unknown", "solution": null})
    );
    assert_eq!(one("solve -", "1 2\n2 1"), json!({"verdict": "lost", "solution": null}));
    assert_eq!(one("hint -", "1 2\n2 1"), json!({"verdict": "lost", "path": null}));
    assert_eq!(one("hint -", "1 2 3\n2 1 3"), json!({"verdict": "lost", "path": [[0, 2], [1, 2]]}));
    assert_eq!(one("hint -", "1 1\n. ."), json!({"verdict": "winnable", "path": [[0, 0], [0, 1]]}));
}

#[test]
fn a_reshuffle_is_winnable_and_repeats_with_its_seed() {
    let answer = one("reshuffle - --seed 3", "1 2 #\n2 1 .");
    let board = Board::new(
        &from_value::<Vec<Vec<i8>>>(answer["grid"].clone()).unwrap(),
        Default::default(),
    );
    assert!(board.unwrap().is_cleared_by(&solution(&answer)));
    assert_eq!(one("reshuffle - --seed 3", "1 2 #\n2 1 ."), answer);
}

#[test]
fn hints_win_the_games_in_which_random_play_gets_stuck() {
    let simulate =
        "simulate --rows 9 --cols 16 --kinds 36 --shift down --games 10 --seed 1 --player";
    let by_hints = json!({"games": 10, "won": 10, "stuck": 0, "reshuffled": 0});
    assert_eq!(one(&format!("{simulate} hints"), ""), by_hints);
    let random = one(&format!("{simulate} random"), "");
    assert!(
        random["stuck"].as_u64() > Some(3)
            && random["reshuffled"].as_u64() >= random["stuck"].as_u64()
    );
}

#[test]
fn simulate_plays_special_tiles_and_counts_a_burnt_fuse_as_stuck() {
    let simulate = "simulate --seed 1 --count 10 --marks";
    for marks in
        ["ice", "crate", "lock", "face-down", "gold", "fuse", "ice,crate,lock,face-down,gold,fuse"]
    {
        assert_eq!(one(&format!("{simulate} {marks}"), "")["won"], 10, "{marks}");
    }
    let random = one(&format!("{simulate} fuse --player random"), "");
    assert!(random["stuck"].as_u64() > random["reshuffled"].as_u64(), "{random}");
}

#[test]
fn every_command_has_the_flags_that_the_docs_give_it() {
    let docs = include_str!("../../../../docs/llk.md");
    let table = |head: &str| {
        let rows = docs.split(head).nth(1).unwrap().lines().skip(2);
        rows.take_while(|row| !row.is_empty()).map(|row| row[2..].split(" | ").next().unwrap())
    };
    let flags = |text: &'static str| {
        let words = text.split(|c: char| !c.is_ascii_lowercase() && c != '-');
        words.filter(|word| word.starts_with("--"))
    };
    let deals = table("| command | JSON |").next().unwrap();
    let commands =
        table("| command | JSON |").map(|row| (row[1..].split(' ').next().unwrap(), row));
    let mut checked = 0;
    for (command, row) in commands.chain(table("| option | meaning |").map(|row| ("race", row))) {
        let (own, exceptions) = row.split_once(" but ").unwrap_or((row, ""));
        let shared = flags(deals).filter(|it| own.contains("deal's") && !exceptions.contains(it));
        let help = run(&format!("{command} --help"), "").1;
        for flag in flags(own).chain(shared) {
            assert!(help.contains(flag), "{command} {flag}");
            checked += 1;
        }
    }
    assert!(checked > 50, "{checked}");
}

#[test]
fn an_outline_that_cannot_be_dealt_is_told_what_to_lose() {
    let fuses = format!("{}\n", "of ".repeat(60)).repeat(40);
    for (rows, cause) in [("o #\n# o", "walls"), ("oi oi\noi oi", "ice"), (&fuses, "bombs")] {
        let (status, _, errors) = run("deal --shape - --paths inside --seed 1", rows);
        assert!(status == 1 && errors.ends_with(&format!("Take away some {cause}.\n")), "{errors}");
    }
}

#[test]
fn bad_input_exits_with_1_and_wrong_usage_with_2() {
    let failures = [
        ("moves -", "1 1\n2 x", 1, "“x”"),
        ("moves no-such-file.llk", "", 1, "no-such-file.llk"),
        ("deal --rows 2 --cols 2 --kinds 3", "", 1, "3"),
        ("deal --code U", "", 1, "'U'"),
        ("reshuffle -", "paths: inside\n1 #\n# 1", 1, "no winnable arrangement"),
        ("deal --shift sideways", "", 2, "sideways"),
        ("deal --code 1 --rows 4", "", 2, "--code"),
        ("dance", "", 2, "dance"),
    ];
    for (args, input, status, cause) in failures {
        let (found, out, errors) = run(args, input);
        assert!(found == status && out.is_empty() && errors.contains(cause), "{args}: {errors}");
    }
}

// Other systems take the language from their own settings.
#[cfg(target_os = "linux")]
#[test]
fn a_mistake_in_a_file_is_explained_in_the_system_language() {
    assert!(run_in("zh_CN.UTF-8", "moves -", "1 1\n2 x").2.contains("第 2 行：“x”不是有效的格子"));
}

#[test]
fn levels_and_daily_boards_come_with_solutions() {
    let (levels, daily) = (lines("levels", ""), one("deal --daily 2026-12-25", ""));
    assert!(levels.len() >= 60 && levels[0]["name"].as_str().unwrap().starts_with("1. "));
    for deal in levels.iter().chain([&daily]) {
        assert!(from_value::<Board>(deal.clone()).unwrap().is_cleared_by(&solution(deal)));
    }
    assert_eq!(one(&format!("deal --code {}", daily["code"].as_str().unwrap()), ""), daily);
    assert_eq!(run("deal --daily 2026-02-30", "").0, 1);
}

#[test]
fn a_run_has_thirteen_stages_that_its_seed_repeats_and_that_can_be_won() {
    let stages = lines("run --pace hard --seed 9", "");
    assert_eq!(lines("run --pace hard --seed 9", ""), stages);
    assert_ne!(lines("run --pace hard --seed 10", ""), stages);
    for (stage, easy) in stages.iter().zip(lines("run --pace easy", "")) {
        let board: Board = from_value(stage.clone()).unwrap();
        assert!(board.is_cleared_by(&solution(stage)));
        assert!(stage["seconds"].as_u64().unwrap() < easy["seconds"].as_u64().unwrap());
    }
    assert!(stages.iter().map(|stage| stage["stage"].as_u64().unwrap()).eq(1..=13));
    assert_eq!(run("run --pace quick", "").0, 2);
}

#[test]
fn marks_are_dealt_written_and_obeyed() {
    let args = "deal --marks ice,crate,lock,face-down,GOLD,fuse --shift down --seed 2";
    let (deal, file) = (one(args, ""), run(args, "").1);
    let board: Board = from_value(deal.clone()).unwrap();
    let kinds: std::collections::HashSet<_> = board.marks().iter().map(|it| it.mark).collect();
    assert!(kinds.len() == 7 && board.is_cleared_by(&solution(&deal)));
    assert_eq!(one(&format!("deal --code {}", deal["code"].as_str().unwrap()), ""), deal);
    assert!(board.is_cleared_by(&solution(&one("solve -", &file))));
    let mut shuffled = one("reshuffle - --seed 1", &file);
    assert_eq!(shuffled["marks"], deal["marks"]);
    (shuffled["shift"], shuffled["paths"]) = (json!("down"), json!("outside"));
    assert!(from_value::<Board>(shuffled.clone()).unwrap().is_cleared_by(&solution(&shuffled)));
    assert_eq!(one("moves -", "1i 1\n2 2")["moves"].as_array().unwrap().len(), 1);

    let marked = |args| lines(args, "").iter().filter(|level| level["marks"].is_array()).count();
    assert_eq!([marked("levels"), marked("levels --journey wonder")], [0, 60]);
}

#[test]
fn an_outline_is_dealt_with_deals_other_options() {
    let deals =
        lines("deal --shape - --count 2 --seed 1 --paths inside", "shift: up\n0110\n1111\n1#.1");
    for deal in &deals {
        let board: Board = from_value(deal.clone()).unwrap();
        assert!(board.is_cleared_by(&solution(deal)) && board.pairs_left() == 4);
        assert_eq!(
            [&deal["shift"], &deal["paths"], &deal["code"]],
            [&json!("up"), &json!("inside"), &Value::Null]
        );
    }
    let marked = one("deal --shape - --kinds 4 --marks gold", "1 2 3 4\n4 3 2 1");
    assert_eq!(marked["marks"][0]["mark"], "gold");
    let (status, out, errors) = run("deal --shape -", "xxx\nxxx\nxxx");
    assert!(status == 0 && errors.contains("(2, 2) is left empty"));
    assert_eq!(out.parse::<Board>().unwrap().pairs_left(), 4);
    for (args, input, cause) in [
        ("deal --shape - --kinds 3", "xx\nxx", "3 kinds"),
        ("deal --shape - --paths inside", "x#\n#x", "no way to fill"),
        ("solve -", "xx\nxx", "deal --shape"),
    ] {
        let (status, _, errors) = run(args, input);
        assert!(status == 1 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn words_lists_a_files_pairs_and_names_what_it_leaves_out() {
    let table = "No.,Word,Pinyin,English\n1,山,shān,hill\n2,水,shuǐ,water";
    assert_eq!(one("words -", table), json!({"pairs": [["山", "hill"], ["水", "water"]]}));
    assert_eq!(run("words - --columns 4,2", table).1, "hill\t山\nwater\t水\n");
    let (status, _, errors) = run("words -", "cat,猫\ndog,\nox,牛");
    assert!(status == 0 && errors.contains("one side: 2."));
    assert_eq!(run("words -", "cat\ndog").0, 1);
    assert_eq!(
        run("words - --heading no --separator ; --encoding utf8", "Front;Back").1,
        "Front\tBack\n"
    );
    let long: String = (0..5001).map(|n| format!("w{n},字\n")).collect();
    assert!(run("words -", &long).2.contains("--part"));
    assert_eq!(run("words - --part 2", &long).1, "w5000\t字\n");
}

const REPLAY: &str = include_str!("../../../../tests/fixtures/replay-1.llkr");

#[test]
fn a_replay_is_reviewed_and_made_a_challenge_that_reads_back() {
    let result = &serde_json::from_str::<Value>(REPLAY).unwrap()["result"];
    let review = one("review -", REPLAY);
    let last = review["moves"].as_array().unwrap().last().unwrap();
    assert_eq!([&last["options"], &last["verdict"]], [&json!(1), &json!("winnable")]);
    assert!(last["pair"].is_array() && last["ms"].is_u64() && review.get("turningPoint").is_some());

    let text = one("challenge -", REPLAY)["text"].as_str().unwrap().to_owned();
    let read = one("challenge --read -", &format!("Hello!\n{text}"));
    assert_eq!(
        [&read["code"], &read["name"], &read["timeMs"]],
        [&result["code"], &result["player"], &result["timeMs"]]
    );
    for (args, input, cause) in [
        ("challenge --read -", &text[..text.len() - 1], "missing character"),
        ("review -", "1 1\n2 2", "no Lianliankan replay"),
    ] {
        let (status, _, errors) = run(args, input);
        assert!(status == 1 && errors.contains(cause), "{errors}");
    }
}
