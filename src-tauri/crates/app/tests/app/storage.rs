//! The data folder, in every state of repair.

use std::io::ErrorKind;

use llk_app::Command;
use llk_engine::{Cell, Language, Phrase};
use serde_json::json;

use crate::computer::*;
use crate::memory::{Memory, Op};

const PROFILE_1: &str = fixture!("profile-1.json");
const GAME_1: &str = fixture!("game-1.json");

fn sound() -> Book {
    Computer::with(&[("profile.json", PROFILE_1)]).book()
}

fn with_bytes(files: &[(&str, &[u8])]) -> Computer {
    let disk = Memory::default();
    files.iter().for_each(|(name, bytes)| disk.put(name, bytes));
    Computer::on(disk.into(), "".into())
}

#[test]
fn format_1_opens_without_a_word() {
    let mut pc = Computer::with(&[("profile.json", PROFILE_1), ("game.json", GAME_1)]);
    assert_eq!(pc.told(), "");
    pc.quit();
    pc.become_player("Sun");
    let game = pc.game();
    assert_eq!(
        (game.pairs_left, game.help.hints, game.help.reshuffles, game.help.undos),
        (37, 1, 1, 1)
    );
}

#[test]
fn a_result_shows_only_after_the_write_that_holds_it() {
    let mut pc = Computer::playing("1 1\n. .");
    for col in 0..2 {
        pc.send(Command::SelectTile { cell: Cell::new(0, col) }).unwrap();
    }
    assert!(pc.sitting().summary.is_none());
    pc.settle();
    assert!(pc.sitting().summary.is_some());
    pc.kill();
    assert_eq!(pc.games_played(), 1);
}

#[test]
fn on_a_full_disk_the_game_plays_on_says_so_and_saves_when_it_can() {
    let mut pc = Computer::playing(TINY);
    pc.disk.fill_up();
    pc.win(100);
    assert!(pc.look().unsaved.unwrap().text(Language::English).contains("the disk is full"));
    assert!(pc.disk.matching(".tmp").is_empty());
    pc.disk.mend();
    pc.settle();
    assert_eq!((pc.look().unsaved, pc.told()), (None, "Everything is saved again.".into()));
    pc.kill();
    assert_eq!(pc.games_played(), 1);
}

#[test]
fn a_saved_game_whose_result_is_stored_does_not_come_back() {
    let mut pc = Computer::playing(TINY);
    pc.disk
        .fail(|op, name| (op == Op::Remove && name.contains("game")).then_some(ErrorKind::Other));
    pc.win(100);
    pc.kill();
    assert!(pc.look().sitting.is_none() && pc.games_played() == 1);
}

#[test]
fn a_damaged_profile_is_kept_and_made_whole_from_its_backup() {
    let (whole, zeros) = (PROFILE_1.as_bytes(), vec![0; PROFILE_1.len()]);
    for damaged in [&whole[..700], &zeros, b"", b"{}", b"[1, 2]"] {
        let mut pc = with_bytes(&[("profile.json", damaged), ("profile.json.bak", whole)]);
        assert!(pc.told().contains("was damaged") && pc.book() == sound());
        pc.kill();
        assert_eq!(pc.disk.matching(".damaged-"), [damaged]);
        assert_eq!(pc.disk.get("profile.json"), pc.disk.get("profile.json.bak"));
        assert!(pc.told().is_empty() && pc.book() == sound());
    }
}

#[test]
fn two_damaged_files_give_what_each_still_has() {
    let whole = PROFILE_1.as_bytes();
    let pc = with_bytes(&[("profile.json", &whole[..1200]), ("profile.json.bak", &whole[700..])]);
    assert_eq!(pc.book(), sound());
    assert_eq!(pc.disk.matching(".damaged-").len(), 2);
}

#[test]
fn a_newer_profile_is_never_written_to_and_new_games_are_not_lost() {
    let newer = r#"{"version": 99, "scores": "in a new form"}"#;
    let mut pc = Computer::with(&[("profile.json", newer), ("profile.json.bak", newer)]);
    assert!(pc.told().contains("newer version"));
    pc.set(json!({"lamp": true})).unwrap();
    pc.paste(TINY).unwrap();
    pc.win(100);
    pc.quit();
    assert_eq!(pc.disk.matching("profile.json"), [newer.as_bytes(); 2]);
    assert!(pc.games_played() == 1 && pc.look().settings.lamp);

    // Once the main profile is this version's again, the side file's settings must not come back.
    pc.disk.put("profile.json", r#"{"version": 1, "settings": {}, "results": []}"#);
    pc.kill();
    pc.set(json!({"lamp": false})).unwrap();
    pc.kill();
    assert!(pc.games_played() == 1 && pc.json("profile.json")["settings"]["lamp"] == false);
    assert!(!pc.look().settings.lamp);
}

#[test]
fn a_profile_that_cannot_be_read_now_is_not_overwritten_later() {
    let disk = Memory::default();
    disk.put("profile.json", PROFILE_1);
    disk.fail(|op, _| (op == Op::Read).then_some(ErrorKind::PermissionDenied));
    let mut pc = Computer::on(disk.into(), "".into());
    pc.paste(TINY).unwrap();
    pc.win(100);
    assert_eq!(pc.disk.get("profile.json").unwrap(), PROFILE_1.as_bytes());
    pc.disk.mend();
    pc.quit();
    assert_eq!(pc.book().tables.len(), sound().tables.len() + 1);
}

#[test]
fn a_damaged_game_is_kept_aside() {
    let pc = Computer::with(&[("game.json", &GAME_1[..100])]);
    assert!(pc.look().sitting.is_none() && pc.told().contains("kept aside"));
    assert_eq!(pc.disk.matching(".damaged-"), [&GAME_1.as_bytes()[..100]]);
}

#[test]
fn a_file_that_a_scanner_holds_for_a_moment_is_waited_for_and_one_held_for_long_is_named() {
    for (refusals, unsaved) in [(8, None), (9, Some(true))] {
        let mut pc = Computer::playing(TINY);
        let mut tries = 0;
        pc.disk.fail(move |_, _| {
            tries += 1;
            (tries % (refusals + 1) != 0 || refusals > 8).then_some(ErrorKind::ResourceBusy)
        });
        pc.win(100);
        let names_it =
            |why: Phrase| why.text(Language::English).contains("another program is using");
        assert_eq!((pc.look().unsaved.map(names_it), pc.told()), (unsaved, String::new()));
    }
}

#[test]
fn what_the_folder_refuses_to_the_end_comes_back_from_the_spare_file() {
    let mut pc = Computer::new();
    *pc.window.spare.lock() = Some(Vec::new());
    pc.run(Command::RenamePlayer { name: "奶奶".into() }).unwrap();
    pc.deal(llk_game::Setup::default());
    pc.advance(3, 100);
    pc.disk.fill_up();
    let first = pc.win(100).result;
    pc.kill();
    assert_eq!((pc.games_played(), pc.unfinished()), (1, vec![]));

    pc.deal(llk_game::Setup::default());
    pc.win(100);
    pc.deal(llk_game::Setup::default());
    pc.advance(5, 100);
    pc.quit();
    pc.disk.mend();
    for _ in 0..2 {
        pc.kill();
        assert_eq!((pc.games_played(), pc.unfinished(), pc.names().len()), (2, vec![35], 1));
        assert_eq!(*pc.window.spare.lock(), Some(Vec::new()));
    }
    pc.run(Command::WatchReplay { id: first.id }).unwrap();
}
