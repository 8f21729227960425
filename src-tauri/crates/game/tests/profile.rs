//! Records, and profiles in every state of repair.

mod common;

use common::{dealt, win};
use llk_engine::Difficulty;
use llk_game::{Condition, GameResult, Input, Profile, Records, Setup, Theme};
use serde_json::{Value, json};

const VERSION_1: &str = include_str!("../../../../tests/fixtures/profile-1.json");

fn sound() -> Profile {
    let (profile, condition) = Profile::read(VERSION_1.as_bytes());
    assert_eq!(condition, Condition::Sound);
    profile
}

fn document(profile: &Profile) -> Value {
    profile.entries().into_iter().collect()
}

fn won(id: &str, setup: &Setup, pace_ms: u64) -> GameResult {
    let mut game = dealt(setup.clone(), 1);
    win(&mut game, pace_ms);
    game.result(id.to_owned(), String::new(), 0).unwrap()
}

#[test]
fn each_setup_has_its_own_ranking() {
    let (classic, countdown) =
        (Setup::default(), Setup::Countdown { difficulty: Difficulty::Hard });
    let mut given_up = dealt(classic.clone(), 1);
    assert_eq!(given_up.result("untouched".into(), String::new(), 0), None);
    given_up.act(Input::Hint, 0).unwrap();
    let given_up = given_up.result("given up".into(), String::new(), 0).unwrap();
    let results = [
        won("slow", &classic, 4000),
        won("quick", &classic, 500),
        won("as quick", &classic, 500),
        given_up,
        won("points", &countdown, 1000),
    ];
    let mut records = Records::default();
    assert_eq!(records.merge(results.clone()), 5);
    let ranks = results.each_ref().map(|result| records.placing(result).map(|p| (p.rank, p.of)));
    assert_eq!(ranks, [Some((3, 3)), Some((1, 3)), Some((2, 3)), None, Some((1, 1))]);
    let bests = records.bests(&classic);
    assert_eq!((bests.time_ms, bests.score), (Some(20_000), Some(1900)));
    let tally = |table: &llk_game::Table| {
        (table.tally.played, table.tally.won, table.tally.streak, table.tally.best_streak)
    };
    assert_eq!(
        common::tables(&records, "").iter().map(tally).collect::<Vec<_>>(),
        [(1, 1, 1, 1), (4, 3, 0, 3)]
    );
}

#[test]
fn format_1_reads_whole_and_writes_back_the_same() {
    let profile = sound();
    assert_eq!(profile.settings.player, "<b>王\"奶奶\"</b> {} مريم 🐼");
    let (mut written, read) =
        (document(&profile), serde_json::from_str::<Value>(VERSION_1).unwrap());
    // Later settings come beside them.
    written["settings"]
        .as_object_mut()
        .unwrap()
        .retain(|key, _| read["settings"].get(key).is_some());
    assert_eq!(written, read);
}

#[test]
fn a_byte_order_mark_is_no_damage() {
    let marked = format!("\u{feff}{VERSION_1}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.as_bytes(), &utf16] {
        assert_eq!(Profile::read(bytes), (sound(), Condition::Sound));
    }
}

#[test]
fn a_profile_cut_anywhere_keeps_every_whole_record() {
    let text = VERSION_1.trim_end().as_bytes();
    let results_start = VERSION_1.find("\"results\"").unwrap();
    let records = VERSION_1.lines().filter(|line| line.starts_with("{\"began"));
    let end_of = |line: &str| VERSION_1.find(line).unwrap() + line.trim_end_matches(',').len();
    let record_ends: Vec<usize> = records.map(end_of).collect();
    for cut in 0..text.len() {
        let (profile, condition) = Profile::read(&text[..cut]);
        let whole = record_ends.iter().filter(|&&end| end <= cut);
        assert_eq!(condition, Condition::Damaged);
        assert_eq!(profile.records.results(), &sound().records.results()[..whole.count()]);
        assert!(cut < results_start || profile.settings == sound().settings);
    }
}

#[test]
fn damage_in_one_place_costs_only_that_place() {
    let all = sound().records.results().len();
    let read = |pointer: &str, value: Value| {
        let mut document = document(&sound());
        *document.pointer_mut(pointer).unwrap() = value;
        let (profile, condition) = Profile::read(document.to_string().as_bytes());
        assert_eq!(condition, Condition::Damaged, "{pointer}");
        (profile.records.results().len(), profile.settings.theme, profile.settings.music_volume)
    };
    assert_eq!(read("/results/1/timeMs", json!("fast")), (all - 1, Theme::Dark, 0));
    assert_eq!(read("/results", json!(7)), (0, Theme::Dark, 0));
    assert_eq!(read("/settings/theme", json!(7)), (all, Theme::System, 0));
    assert_eq!(read("/settings/musicVolume", json!(101)), (all, Theme::Dark, 35));
    assert_eq!(read("/settings", json!([])), (all, Theme::System, 35));
    assert_eq!(read("/version", json!("one")), (all, Theme::Dark, 0));

    let mut holed = VERSION_1.as_bytes().to_vec();
    holed[..VERSION_1.find("\"finished\"").unwrap()].fill(0);
    assert_eq!(Profile::read(&holed).0.records.results().len(), all - 1);
}

#[test]
fn a_newer_profile_is_known_even_when_cut_short() {
    let newer = VERSION_1.replace("\"version\": 1", "\"version\": 2, \"more\": true");
    assert_eq!(Profile::read(newer.as_bytes()), (sound(), Condition::Newer));
    assert_eq!(Profile::read(&newer.as_bytes()[..40]).1, Condition::Newer);
}

#[test]
fn merging_keeps_both_sides_and_twice_is_once() {
    let mut here = Profile::default();
    here.settings.theme = Theme::Light;
    here.records.merge([won("here", &Setup::default(), 700)]);
    assert_eq!(here.merge(&sound()), sound().records.results().len());
    let settings = &here.settings;
    assert_eq!((settings.theme, settings.lamp, settings.player.as_str()), (Theme::Light, true, ""));
    let once = here.clone();
    assert_eq!((here.merge(&sound()), here), (0, once));
}

#[test]
fn what_a_later_release_added_is_carried_along_and_is_no_damage() {
    let mut later = document(&sound());
    later["trophies"] = json!([1, 2]);
    later["settings"]["pet"] = json!({"name": "Bao"});
    later["settings"]["theme"] = json!("sepia");
    later["settings"]["versus"]["terms"]["recipe"]["marks"] = json!(["ice"]);
    later["results"][4]["setup"]["recipe"]["marks"] = json!(["ice"]);
    later["results"][5]["mood"] = json!("glad");
    later["results"][6]["setup"] = json!({"mode": "marathon", "pace": "easy"});
    later["results"][7]["outcome"] = json!("drawn");
    let (mut profile, condition) = Profile::read(later.to_string().as_bytes());
    assert_eq!((condition, profile.records.results().len()), (Condition::Sound, 5));

    let mut written = document(&profile);
    written["trophies"] = profile.other_entries()["trophies"].clone();
    assert_eq!(written, later);
    profile.settings.theme = Theme::Light;
    assert_eq!(document(&profile)["settings"]["theme"], "light");
}

#[test]
fn games_that_come_one_by_one_in_any_order_rank_as_those_that_come_at_once() {
    let pattern = won("", &Setup::default(), 500);
    let results: Vec<GameResult> = (0..60_u32)
        .map(|number| {
            let mut result = pattern.clone();
            (result.id, result.player) = (number.to_string(), (number % 3).to_string());
            (result.finished, result.time_ms) = (number * 7 % 11, number * 13 % 17);
            result.practised = number % 5 == 0;
            result
        })
        .collect();
    let (mut slowly, at_once) = (Records::default(), Records::from(results.clone()));
    for result in &results {
        slowly.merge([result.clone()]);
    }
    assert_eq!(common::tables(&slowly, "1"), common::tables(&at_once, "1"));
    let mut plain: Vec<_> = results.iter().filter(|result| !result.practised).collect();
    plain.sort_by_key(|result| (result.time_ms, result.finished));
    for (result, rank) in plain.into_iter().zip(1..) {
        assert_eq!(slowly.placing(result).map(|it| (it.rank, it.of)), Some((rank, 48)));
    }
    assert_eq!(slowly.placing(&results[0]), None);
}

/// Found by fuzzing. Such a file passed for sound, so its backup was never asked for the lost game.
#[test]
fn two_results_that_lost_bytes_have_joined_are_damage() {
    let text = VERSION_1;
    let starts: Vec<_> = text.match_indices("\"finished\"").map(|it| it.0).collect();
    let first_id = starts[0] + text[starts[0]..].find("\"id\"").unwrap();
    let joined = [&text[..first_id], &text[starts[1]..]].concat();
    assert!(serde_json::from_str::<serde_json::Value>(&joined).is_ok());
    assert_eq!(Profile::read(joined.as_bytes()).1, Condition::Damaged);
}
