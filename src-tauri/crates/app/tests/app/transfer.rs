//! Export and import.

use llk_app::Command;
use serde_json::json;

use crate::computer::*;
use crate::workshop::drop_folder;

#[test]
fn an_export_imports_with_its_replays_and_twice_is_once() {
    let mut here = Computer::playing(TINY);
    let id = here.win(500).result.id;
    let text = here.export();
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        let mut there = Computer::new();
        assert!(there.import(&bytes).starts_with("New games imported: 1"));
        assert!(there.import(&bytes).starts_with("New games imported: 0"));
        there.quit();
        assert_eq!(there.book(), here.book());
        there.run(Command::WatchReplay { id: id.clone() }).unwrap();
    }
}

#[test]
fn other_files_say_why_they_do_not_import() {
    let pc = Computer::new();
    for (text, cause) in [("{\"version\": 9}", "newer version"), ("Dear all", "no Lianliankan")] {
        assert!(pc.import(text).contains(cause), "{cause}");
    }
    // A replay has a result in it, but a friend's game is no record of the player's.
    pc.import(fixture!("replay-1.llkr"));
    assert!(pc.sitting().watching.is_some());
    assert_eq!(pc.book().tables, []);
    assert!(pc.import(&fixture!("profile-1.json").as_bytes()[..900]).contains("only part of it"));
}

#[test]
fn one_bad_replay_costs_no_other() {
    let mut here = Computer::new();
    let ids = [(); 3].map(|()| {
        here.deal(classic());
        here.win(100).result.id
    });
    let text = here.export();
    for (old, new) in [("\"playedMs\":600", "\"playedMs\":\"?\""), ("\"playedMs\":600", "\"played")]
    {
        let mut there = Computer::new();
        let told = there.import(text.replacen(old, new, 1));
        assert!(told.contains("Player: 3.") && told.contains("could not be read: 1"), "{told}");
        let watched =
            ids.iter().filter(|&id| there.run(Command::WatchReplay { id: id.clone() }).is_ok());
        assert_eq!(watched.count(), 2);
    }
}

#[test]
fn an_export_imports_at_any_size_and_other_files_only_up_to_the_limit() {
    let mut here = Computer::playing(TINY);
    here.win(100);
    let (there, padding) = (Computer::new(), " ".repeat(65 << 20));
    assert!(there.import(&padding).contains("larger than 64 MiB"));
    assert!(there.import(here.export() + &padding).starts_with("New games imported: 1."));
}

#[test]
fn an_import_brings_a_deleted_player_back() {
    let mut pc = Computer::with(&[("profile.json", &profile_1(3))]);
    let text = pc.export();
    pc.become_player("Sun");
    pc.run(Command::DeletePlayer { name: "Nai".into() }).unwrap();
    assert!(pc.import(text).contains("Nai is back"));
    assert_eq!((pc.look().settings.player, pc.book().tables[0].top.len()), ("Sun".into(), 3));
}

#[test]
fn a_data_folders_profile_says_that_it_is_no_export() {
    assert!(Computer::new().import(fixture!("profile-2.json")).contains("only best times"));
}

#[test]
fn an_export_is_the_whole_family() {
    let mut here = Computer::new();
    here.become_player("Nai");
    here.set(json!({"textSize": "largest"})).unwrap();
    here.run(Command::SetPicture { picture: 30 }).unwrap();
    here.paste(TINY).unwrap();
    here.wait(5000);
    here.paste("1 1 2 2\n3 3 4 4").unwrap();
    here.advance(1, 200);
    here.become_player("Sun");
    here.set(json!({"textSize": "normal"})).unwrap();

    let mut there = Computer::another();
    assert!(there.import(here.export()).contains("Unfinished games: 1."));
    there.quit();
    let update = there.become_player("Nai");
    assert_eq!(json!(update.settings.text_size), "largest");
    assert_eq!(update.players.iter().find(|it| it.name == "Nai").unwrap().picture, 30);
    assert_eq!(there.unfinished(), [3]);
    there.paste(TINY).unwrap();
    assert!(there.game().practised);
}

#[test]
fn an_import_switches_on_no_album() {
    let (mut here, mut there) = (Computer::new(), Computer::another());
    drop_folder(&here, 2);
    here.set(json!({"album": here.app.albums().items[0].id})).unwrap();
    there.import(here.export());
    there.deal(classic());
    assert_eq!(there.win(100).placing.unwrap().rank, 1);
}

#[test]
fn importing_again_after_a_rename_on_either_side_adds_no_player() {
    for is_renamed_here in [true, false] {
        let (mut here, mut there) = (Computer::new(), Computer::another());
        here.become_player("Nai");
        here.deal(classic());
        here.win(100);
        there.import(here.export());
        let renamed = if is_renamed_here { &mut here } else { &mut there };
        renamed.run(Command::RenamePlayer { name: "奶奶".into() }).unwrap();
        here.deal(classic());
        here.win(100);
        there.import(here.export());
        assert_eq!((there.names().len(), there.games_played()), (1, 2));
    }
}

/// Two computers with one game, which has a match. The second has won it.
pub(crate) fn won_elsewhere() -> (Computer, Computer) {
    let mut here = Computer::new();
    here.deal(classic());
    here.advance(1, 100);
    here.run(Command::Pause).unwrap();
    let mut there = here.twin(1);
    there.wait(60_000);
    there.run(Command::Resume).unwrap();
    there.win(700);
    (here, there)
}

#[test]
fn a_game_that_was_given_up_here_and_won_there_counts_twice_however_often_it_travels() {
    let (mut here, mut there) = won_elsewhere();
    here.deal(classic());
    for _ in 0..2 {
        here.import(there.export());
        there.import(here.export());
        for pc in [&mut here, &mut there] {
            pc.kill();
            let tally = pc.app.records().tally;
            assert_eq!((tally.played, tally.won), (2, 1));
        }
    }
    let history = String::from_utf8(here.disk.get("history.jsonl").unwrap()).unwrap();
    let won = history.lines().find(|line| line.contains("\"won\"")).unwrap();
    let id = serde_json::from_str::<serde_json::Value>(won).unwrap()["id"].as_str().unwrap().into();
    here.run(Command::WatchReplay { id }).unwrap();
}

#[test]
fn a_game_that_was_won_there_no_longer_waits_here() {
    let (mut here, there) = won_elsewhere();
    here.import(there.export());
    for _ in 0..2 {
        assert_eq!((here.unfinished(), here.games_played()), (vec![], 1));
        here.kill();
    }
}

#[test]
fn a_game_in_play_keeps_its_own_result_when_another_arrives() {
    let (mut here, there) = won_elsewhere();
    here.run(Command::Resume).unwrap();
    here.import(there.export());
    let own = here.win(100).result;
    assert!(own.time_ms < there.sitting().summary.unwrap().result.time_ms);
    here.kill();
    assert_eq!(here.games_played(), 2);
    here.run(Command::WatchReplay { id: own.id }).unwrap();
}
