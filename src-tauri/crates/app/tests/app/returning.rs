//! The Journey, the daily board, replays and ghosts.

use llk_app::Command;
use llk_game::{Level, Setup, Status};

use crate::computer::*;

pub(crate) fn level(number: usize) -> Setup {
    Setup::Journey { level: Level::all()[number - 1].id.clone() }
}

pub(crate) fn win_today(pc: &mut Computer) {
    pc.deal(Setup::Daily { date: pc.app.days().today });
    pc.win(0);
}

#[test]
fn a_level_earns_stars_and_help_and_opens_the_next_for_its_player_alone() {
    let mut pc = Computer::new();
    assert!(why(pc.run(Command::NewGame { setup: level(2) })).contains("not open yet"));
    pc.deal(level(1));
    pc.run(Command::Hint).unwrap();
    assert_eq!(pc.win(100).stars, Some(3));
    pc.run(Command::RenamePlayer { name: "Nai".into() }).unwrap();
    pc.quit();
    let progress = pc.app.levels();
    assert!(progress.levels[1].open);

    pc.become_player("Sun");
    assert!(!pc.app.levels().levels[1].open && pc.games_played() == 0);
    assert!(why(pc.run(Command::RenamePlayer { name: "Nai".into() })).contains("has that name"));
}

#[test]
fn a_week_of_dailies_is_a_streak_and_a_missed_day_ends_it() {
    let mut pc = Computer::new();
    for _ in 0..7 {
        win_today(&mut pc);
        *pc.clock.unix.lock() += DAY;
        pc.quit();
    }
    assert_eq!(pc.app.days().streak, 7);
    *pc.clock.unix.lock() += DAY;
    assert_eq!((pc.app.days().streak, pc.app.days().best_streak), (0, 7));
}

#[test]
fn a_friends_ghost_outlasts_a_restart() {
    let mut pc = Computer::playing(fixture!("replay-1.llkr"));
    let id = pc.sitting().watching.unwrap().result.id;
    pc.run(Command::RaceGhost { id }).unwrap();
    pc.advance(3, 100);
    pc.quit();
    let ghost = pc.sitting().ghost.unwrap();
    assert!(
        ghost.player == "朋友"
            && ghost.splits[pc.game().pairs_cleared as usize - 1] > pc.game().split_ms
            && pc.game().pairs_left == 57
    );
}

#[test]
fn a_game_waits_paused_behind_a_replay() {
    let mut pc = Computer::playing(TINY);
    let id = pc.win(1000).result.id;
    pc.deal(classic());
    pc.run(Command::WatchReplay { id }).unwrap();
    pc.wait(5000);
    assert_eq!(pc.run(Command::SeekReplay { ms: 1000 }).unwrap().events.len(), 1);
    pc.run(Command::CloseReplay).unwrap();
    let game = pc.game();
    assert_eq!((game.setup, game.status, game.elapsed_ms), (classic(), Status::Paused, 0));
}
