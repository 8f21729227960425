//! Challenges, as chat programs pass them on.

mod common;

use common::{played, random};
use llk_coach::{Challenge, Claim, Fault};
use llk_engine::{Language, Recipe};
use llk_game::{Game, Replay, Setup, Start};
use rand::RngExt;

const LANGUAGES: [Language; 3] = [Language::English, Language::Simplified, Language::Traditional];

fn won(rows: u32, cols: u32, name: &str, pace_ms: u64) -> Replay {
    let (mut rng, recipe) = (random(1), Recipe { rows, cols, kinds: 10, ..Recipe::default() });
    let start = Start::deal(Setup::Classic { recipe, limit: None }, 134_000_000).unwrap();
    played(Game::new(start, 0), name, |board| {
        (
            board.moves().pop().filter(|_| rng.random_bool(0.9)),
            rng.random_range(pace_ms / 2..pace_ms),
        )
    })
}

fn text(name: &str) -> String {
    Challenge::of(&won(6, 8, name, 4000)).unwrap().text(Language::English, None)
}

#[test]
fn a_challenge_is_short_and_comes_back_whole_whatever_the_name_and_pace() {
    let names = [
        "",
        "奶奶",
        "<b>\"Mei\"</b>\n\u{1b}",
        "LLK1 2222 2222 2222 2222 2222",
        &"王".repeat(60),
        &"😀".repeat(30),
        &"w".repeat(60),
    ];
    for (rows, cols, limit) in [(6, 8, 280), (9, 16, 500)] {
        for (name, pace_ms) in names.iter().flat_map(|name| [2, 3000, 600_000].map(|ms| (name, ms)))
        {
            let replay = won(rows, cols, name, pace_ms);
            for text in LANGUAGES.map(|it| Challenge::of(&replay).unwrap().text(it, None)) {
                assert!(text.encode_utf16().count() <= limit && !text.contains('\u{1b}'), "{text}");
                let (read, result) = (Challenge::find(&text).unwrap(), replay.result());
                assert_eq!(
                    (Some(read.code.to_string()), &*read.name),
                    (result.code.clone(), *name)
                );
                assert_eq!(
                    (read.time_ms, read.splits.last()),
                    (result.time_ms, Some(&result.time_ms))
                );
                assert_eq!(read.splits.len() as u32, rows * cols / 2);
                assert!(read.splits.iter().zip(replay.splits()).all(|(a, b)| a.abs_diff(b) < 100));
            }
        }
    }
    assert!(text("奶奶").starts_with("Lianliankan: 奶奶 cleared"));
}

#[test]
fn what_a_chat_program_adds_changes_nothing() {
    let other = Challenge::of(&won(6, 6, "Sun", 4000)).unwrap().text(Language::English, None);
    let text = text("Mei");
    let broken = |gap: &str| {
        text.chars()
            .collect::<Vec<_>>()
            .chunks(19)
            .map(String::from_iter)
            .collect::<Vec<_>>()
            .join(gap)
    };
    let wide: String = text
        .chars()
        .map(|c| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c })
        .collect();
    for message in [
        format!("Hi Sun! “{text}” see you at 8"),
        format!("「Mei：{text}」\n- - - - -\n来试试"),
        format!("{text}\n{text}"),
        format!("> {}…\n{text}", &other[..other.len() - 9]),
        broken("\r\n> "),
        broken("\u{200b}"),
        broken("-\n"),
        wide,
    ] {
        assert_eq!(Challenge::find(&message), Challenge::find(&text), "{message}");
    }
    assert_eq!(Challenge::find(&format!("{text}\n{other}")), Err(Fault::Several));
    assert_eq!(
        Challenge::find("Try LLKan, the best game that I have played"),
        Err(Fault::NoChallenge)
    );
}

#[test]
fn a_name_with_the_marker_and_a_number_is_no_damaged_challenge() {
    for name in ["LLK 2", "LLK2", "LLK2026", "ＬＬＫ １"] {
        let text = format!("{name} is the best board that I have drawn so far");
        assert_eq!(Challenge::find(&text), Err(Fault::NoChallenge), "{name}");
    }
}

#[test]
fn any_wrong_or_missing_character_is_noticed() {
    let text = text("Mei");
    for at in text.find("LLK").unwrap()..text.len() {
        for wrong in
            ["", "1", "2", "0", "z", "Z", "-"].into_iter().filter(|it| *it != &text[at..=at])
        {
            let slipped = format!("{}{wrong}{} thanks", &text[..at], &text[at + 1..]);
            let found = Challenge::find(&slipped);
            assert!(
                matches!(found, Err(Fault::Garbled | Fault::NoChallenge)),
                "{slipped}: {found:?}"
            );
        }
    }
}

#[test]
fn a_challenge_of_version_1_is_read() {
    let read = Challenge::find(include_str!("../../../../tests/fixtures/challenge-1.txt")).unwrap();
    let made = Challenge::of(
        &Replay::read(include_bytes!("../../../../tests/fixtures/replay-1.llkr")).unwrap(),
    )
    .unwrap();
    assert_eq!(
        (read.code, read.name, read.time_ms, read.splits.len()),
        (made.code, made.name, made.time_ms, made.splits.len())
    );
}

#[test]
fn a_reply_has_both_times_within_the_limit_and_a_plain_challenge_that_quotes_another_is_one() {
    let long = "王".repeat(60);
    let answered = Claim { name: long.clone(), time_ms: 5_000_000 };
    let reply = Challenge::of(&won(6, 8, &long, 4000)).unwrap().answering(Some(answered));
    for text in LANGUAGES.map(|it| reply.text(it, None)) {
        assert!(text.encode_utf16().count() <= 330, "{text}");
        assert_eq!(Challenge::find(&text).unwrap().answers, reply.answers);
    }

    let old = Challenge::find(&format!("> {}\n{}", text("Mei"), text("Sun"))).unwrap();
    assert_eq!((&*old.name, &*old.answers.unwrap().name), ("Sun", "Mei"));
}

#[test]
fn a_reply_of_version_2_is_read() {
    let read = Challenge::find(include_str!("../../../../tests/fixtures/challenge-2.txt")).unwrap();
    assert_eq!(read.answers, Some(Claim { name: "奶奶".into(), time_ms: 123_456 }));
    assert_eq!((&*read.name, read.time_ms, read.splits.len()), ("Sun", 117_741, 24));
}
