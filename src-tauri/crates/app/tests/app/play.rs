//! One game: its commands, its help and its clock.

use llk_app::{Command, Cue, Failure};
use llk_engine::{Cell, Code, Difficulty, Recipe, Shift};
use llk_game::{Event, Outcome, Outlook, Refusal, Setup, Status};
use serde_json::json;

use crate::computer::*;

/// Pairing the last two 1s leaves the first two crossed with the 2s.
const TRAP: &str = "paths: inside\n1 2 # # 3\n2 1 1 1 3";

#[test]
fn commands_pass_once_and_in_order() {
    let mut pc = Computer::new();
    assert_eq!(pc.app.run(1, Command::Hint).err(), Some(Failure::OutOfOrder { expected: 0 }));
    assert_eq!(pc.run(Command::Hint).err(), Some(Failure::NoGame));
    assert_eq!(pc.app.run(0, Command::Hint).err(), Some(Failure::Repeated { expected: 1 }));
    assert_eq!(pc.run(Command::Restart).err(), Some(Failure::NoGame));
}

#[test]
fn what_cannot_be_done_gets_a_typed_refusal() {
    let mut pc = Computer::playing("1 1\n. .");
    let select = |row| Command::SelectTile { cell: Cell::new(row, 0) };
    assert_eq!(pc.run(select(i32::MAX)).err(), Some(Refusal::OutOfRange.into()));
    assert_eq!(pc.run(Command::Undo).err(), Some(Refusal::NothingToUndo.into()));
    let setup = Setup::Puzzle { recipe: Recipe { rows: u32::MAX, ..small() } };
    assert!(why(pc.run(Command::NewGame { setup })).contains("2 to 40 rows"));
    pc.run(Command::Pause).unwrap();
    assert_eq!(pc.run(select(0)).err(), Some(Refusal::Paused.into()));
    pc.run(Command::Resume).unwrap();
    pc.win(100);
    assert_eq!(pc.run(Command::Reshuffle).err(), Some(Refusal::Over.into()));
}

#[test]
fn a_bad_setting_changes_no_other() {
    let mut pc = Computer::new();
    assert!(
        why(pc.set(json!({"muted": true, "musicVolume": 200}))).contains("not a valid setting")
    );
    assert!(!pc.look().settings.muted);
}

#[test]
fn hints_alone_win_a_hard_board_that_came_with_no_solution() {
    let difficulty = Difficulty::Hard;
    let recipe = Recipe { rows: 6, cols: 8, kinds: 12, shift: Shift::Down, difficulty, ..small() };
    let mut pc = Computer::playing(&Code::new(recipe, 1).unwrap().deal().board.to_string());
    for _ in 0..24 {
        let events = pc.run(Command::Hint).unwrap().events;
        let [Event::Hinted { path, proven: true }] = &events[..] else { panic!("{events:?}") };
        assert!(!pc.play(path.ends()).events.iter().any(|e| matches!(e, Event::Reshuffled { .. })));
    }
    assert_eq!(pc.sitting().summary.unwrap().result.help.hints, 24);
}

#[test]
fn on_a_lost_board_the_lamp_and_the_hint_say_so_and_there_is_a_way_back() {
    let mut pc = Computer::playing(TRAP);
    assert_eq!(pc.game().outlook, Outlook::Winnable);
    pc.play(pair((1, 2), (1, 3)));
    assert_eq!(pc.game().outlook, Outlook::Lost);
    assert_eq!(pc.run(Command::Hint).unwrap().events, [Event::Hopeless]);
    pc.run(Command::Rewind).unwrap();
    assert_eq!((pc.game().outlook, pc.game().pairs_left), (Outlook::Winnable, 4));
}

#[test]
fn a_dead_board_is_reshuffled_and_one_undo_goes_back_before_it() {
    let mut pc = Computer::playing("paths: inside\n1 2 3\n2 1 3");
    let events = pc.play(pair((0, 2), (1, 2))).events;
    assert!(matches!(events[1], Event::Reshuffled { automatic: true, .. }));
    pc.run(Command::Undo).unwrap();
    assert_eq!(pc.game().grid, [[1, 2, 3], [2, 1, 3]]);
    pc.run(Command::Redo).unwrap();
    assert_eq!(pc.win(100).result.help.reshuffles, 0);
}

#[test]
fn countdown_ticks_its_last_ten_seconds_and_ranks_its_score() {
    let mut pc = Computer::new();
    pc.deal(Setup::Countdown { difficulty: Difficulty::Normal });
    pc.advance(3, 1000);
    pc.wait(116_999);
    assert_eq!(pc.game().status, Status::Playing);
    pc.wait(1);
    let summary = pc.sitting().summary.unwrap();
    assert_eq!((summary.result.outcome, summary.result.score), (Outcome::TimeUp, 60));
    assert_eq!(summary.placing.unwrap().rank, 1);
    assert_eq!(*pc.window.cues.lock(), [Cue::Tick; 10]);
}

#[test]
fn a_computer_that_has_slept_wakes_up_paused_and_has_not_counted_the_gap() {
    let pc = Computer::playing(TINY);
    pc.wait(1000);
    *pc.clock.steady_ms.lock() += 3_600_000;
    pc.wait(200);
    assert_eq!((pc.game().status, pc.game().elapsed_ms), (Status::Paused, 1000));
}

#[test]
fn a_game_handed_to_a_window_that_stays_behind_soon_pauses() {
    let mut pc = Computer::playing(TINY);
    pc.app.set_focused(false);
    assert_eq!(pc.game().status, Status::Paused);
    pc.paste("3 3\n4 4").unwrap();
    pc.wait(1000);
    assert_eq!(pc.game().status, Status::Playing);
    pc.wait(1000);
    assert_eq!(pc.game().status, Status::Paused);
}

#[test]
fn restarting_resets_the_clock_and_counts_the_game_left_behind_once() {
    let mut pc = Computer::playing(TINY);
    pc.advance(1, 1000);
    pc.start(Command::Restart).unwrap();
    pc.start(Command::Restart).unwrap();
    pc.wait(500);
    assert_eq!((pc.game().elapsed_ms, pc.game().pairs_left, pc.games_played()), (500, 2, 1));
}

#[test]
fn the_screen_hears_of_midnight_and_of_no_other_idle_second() {
    let pc = Computer::new();
    let updates_in_a_second = || {
        let before = pc.look().revision;
        pc.wait(1000);
        pc.look().revision - before - 1
    };
    *pc.clock.unix.lock() = MONDAY + DAY / 2 - 2;
    assert_eq!([(); 4].map(|()| updates_in_a_second()), [0, 0, 1, 0]);
}
