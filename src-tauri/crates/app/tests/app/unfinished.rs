//! Each player keeps one unfinished game for each mode.

use std::io::ErrorKind;

use llk_app::Command;
use llk_game::{Setup, Status};
use serde_json::json;

use crate::computer::*;
use crate::memory::Op;
use crate::workshop::{GATE, sketch};

fn puzzle() -> Setup {
    Setup::Puzzle { recipe: small() }
}

fn half_played(setup: Setup) -> Computer {
    let mut pc = Computer::new();
    pc.become_player("Nai");
    pc.deal(setup);
    pc.advance(2, 1000);
    pc
}

#[test]
fn another_players_game_and_another_mode_leave_a_game_alone() {
    let mut pc = half_played(classic());
    let first = pc.sitting();
    assert!(pc.become_player("Sun").sitting.is_none());
    pc.deal(classic());
    pc.advance(1, 1000);
    pc.deal(puzzle());
    pc.kill();
    assert_eq!((pc.game().setup, pc.unfinished()), (puzzle(), vec![6, 5]));
    let back = pc.become_player("Nai").sitting.unwrap();
    assert_eq!(
        (back.id, back.game.grid, back.game.status),
        (first.id, first.game.grid, Status::Paused)
    );
    assert_eq!(pc.book().tables, []);
    pc.run(Command::Resume).unwrap();
    assert_eq!(pc.win(100).result.player, "Nai");
}

#[test]
fn a_continued_game_becomes_the_latest_whatever_the_date() {
    let mut pc = half_played(classic());
    let id = pc.sitting().id;
    pc.deal(puzzle());
    *pc.clock.unix.lock() -= 400 * DAY;
    pc.run(Command::ContinueGame { id: id.clone() }).unwrap();
    pc.kill();
    assert_eq!((pc.sitting().id, pc.unfinished()), (id.clone(), vec![4, 6]));
    pc.become_player("Sun");
    assert!(pc.run(Command::ContinueGame { id }).is_err());
}

#[test]
fn every_way_of_starting_asks_first_and_keep_goes_on_with_the_old_game() {
    let mut pc = half_played(classic());
    let id = pc.win(100).result.id;
    pc.deal(classic());
    pc.advance(2, 1000);
    let kept = pc.sitting().id;
    for command in [
        Command::NewGame { setup: classic() },
        Command::StartLesson,
        Command::OpenText { text: "1000-009K-PZ4D".into() },
        Command::Restart,
        Command::RaceGhost { id },
    ] {
        let update = pc.run(command.clone()).unwrap();
        assert_eq!(update.replacing.unwrap().id, kept, "{command:?}");
        assert_eq!(pc.game().status, Status::Paused);
        assert!(pc.run(Command::DecideReplacing { replace: false }).unwrap().replacing.is_none());
        assert_eq!(
            (pc.game().status, pc.unfinished(), pc.games_played()),
            (Status::Playing, vec![4], 1)
        );
    }
    pc.app.open(vec![llk_app::Incoming::Text("1000-009K-PZ4D".into())]);
    assert_eq!(pc.look().replacing.unwrap().id, kept);
    pc.run(Command::DecideReplacing { replace: true }).unwrap();
    assert_eq!((pc.unfinished(), pc.games_played()), (vec![40], 2));
    // An untouched game is not worth a question.
    assert!(pc.run(Command::Restart).unwrap().replacing.is_none());
    assert_eq!(pc.disk.matching("games").len(), 1);
}

#[test]
fn a_result_stays_until_the_player_goes_on_and_a_launch_brings_the_latest_unfinished_game() {
    let mut pc = half_played(classic());
    pc.deal(puzzle());
    pc.win(100);
    assert!(pc.sitting().summary.is_some() && pc.unfinished() == [4]);
    pc.quit();
    assert_eq!(pc.game().setup, classic());
}

#[test]
fn a_game_that_cannot_be_read_is_left_blocks_nothing_and_comes_back() {
    for (name, text) in [
        ("game.json", fixture!("game-1.json")),
        ("games/5826717d3ba5b059.json", fixture!("game-2.json")),
    ] {
        let mut pc = Computer::new();
        pc.become_player("Sun");
        pc.disk.put(name, text);
        pc.disk.fail(move |_, path| {
            path.ends_with(&name[name.len() - 9..]).then_some(ErrorKind::PermissionDenied)
        });
        pc.kill();
        assert!(pc.told().contains("cannot be read just now: permission is denied"));
        pc.deal(classic());
        pc.win(100);
        assert_eq!((pc.look().unsaved, pc.told()), (None, String::new()));
        pc.quit();
        assert_eq!((pc.games_played(), pc.disk.get(name).unwrap()), (1, text.into()));
        pc.disk.mend();
        pc.settle();
        assert_eq!(pc.game().pairs_left, 37);
    }
}

#[test]
fn a_newer_game_is_named_as_newer_and_left_and_a_new_field_is_carried_along() {
    let text = fixture!("game-2.json");
    for newer in
        [text.replace("\"version\":2", "\"version\":3"), text.replace("classic", "marathon")]
    {
        let mut pc = Computer::with(&[("games/5826717d3ba5b059.json", &newer)]);
        assert!(pc.told().contains("comes from a newer version"));
        pc.become_player("Sun");
        pc.deal(classic());
        assert_eq!(pc.disk.matching("5826717d3ba5b059"), [newer.as_bytes()]);
    }
    let mut pc =
        Computer::with(&[("games/5826717d3ba5b059.json", &text.replacen('{', "{\"pet\":7,", 1))]);
    pc.become_player("Sun");
    pc.run(Command::Resume).unwrap();
    pc.wait(1000);
    let saved = pc.json("games/5826717d3ba5b059.json");
    assert_eq!((&saved["pet"], &saved["recording"]["playedMs"]), (&json!(7), &json!(2867)));
}

#[test]
fn the_first_releases_game_is_removed_only_once_it_is_stored_anew() {
    let mut pc = Computer::new();
    pc.disk.put("game.json", fixture!("game-1.json"));
    pc.disk.fail(|op, path| {
        (op == Op::Write && path.contains("games")).then_some(ErrorKind::StorageFull)
    });
    pc.kill();
    assert!(pc.disk.get("game.json").is_some());
    pc.disk.mend();
    pc.settle();
    // A level has no hand of hints any more.
    let stored = fixture!("game-2.json").replace("\"allowance\":null,", "");
    assert_eq!(pc.disk.matching("game"), [stored.as_bytes()]);
}

#[test]
fn the_guide_outlasts_starting_over_and_a_kill() {
    let mut pc = Computer::new();
    let first = pc.run(Command::StartLesson).unwrap().sitting.unwrap().guide.unwrap();
    pc.play(first.path.ends());
    pc.kill();
    assert_eq!(pc.sitting().guide.unwrap().step, 1);
    pc.start(Command::Restart).unwrap();
    assert_eq!(pc.sitting().guide, Some(first));
    pc.set(json!({"tutored": true})).unwrap();
    assert_eq!(pc.sitting().guide, None);
}

#[test]
fn a_hint_alone_is_progress_and_so_is_a_practice_game() {
    let mut pc = Computer::new();
    pc.deal(classic());
    pc.run(Command::Hint).unwrap();
    assert!(pc.run(Command::NewGame { setup: classic() }).unwrap().replacing.is_some());
    pc.run(Command::DecideReplacing { replace: false }).unwrap();
    let id = pc.win(100).result.id;
    for is_asked in [false, true] {
        pc.run(Command::ReviewGame { id: id.clone() }).unwrap();
        assert_eq!(
            pc.run(Command::TryFromMove { index: 0 }).unwrap().replacing.is_some(),
            is_asked
        );
        if !is_asked {
            pc.advance(1, 100);
        }
    }
}

#[test]
fn after_a_merge_the_question_says_whose_game_it_is() {
    let mut pc = half_played(classic());
    pc.become_player("Sun");
    pc.run(Command::MergePlayer { name: "Nai".into(), into: "Sun".into() }).unwrap();
    let asked = pc.run(Command::NewGame { setup: classic() }).unwrap().replacing.unwrap();
    assert_eq!(asked.began_by.as_deref(), Some("Nai"));
}

#[test]
fn a_trial_replaces_no_game_and_is_no_win_or_loss() {
    let mut pc = half_played(classic());
    for moves in [1, usize::MAX] {
        assert!(
            pc.run(Command::TrySketch { sketch: sketch(GATE) }).unwrap().sitting.unwrap().trial
        );
        pc.advance(moves, 100);
    }
    assert!(pc.sitting().summary.is_some());
    pc.quit();
    assert_eq!((pc.unfinished(), pc.games_played()), (vec![4], 0));
}

#[test]
fn a_setup_becomes_the_usual_one_only_if_its_game_starts() {
    for replace in [false, true] {
        let mut pc = half_played(classic());
        let setup = Setup::Classic { recipe: small(), limit: Some(60) };
        let changes = json!({"setup": setup}).as_object().unwrap().clone();
        pc.run(Command::ChooseGame { setup: setup.clone(), changes }).unwrap();
        let update = pc.run(Command::DecideReplacing { replace }).unwrap();
        assert_eq!(update.settings.setup == setup, replace);
    }
}

#[test]
fn closing_the_question_starts_neither_game() {
    let mut pc = Computer::new();
    pc.deal(classic());
    pc.advance(1, 100);
    assert!(pc.run(Command::NewGame { setup: classic() }).unwrap().replacing.is_some());
    assert!(pc.run(Command::CancelReplacing).unwrap().replacing.is_none());
    assert_eq!((pc.game().status, pc.unfinished()), (llk_game::Status::Paused, vec![5]));
}
