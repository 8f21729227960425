//! A game on a board that its player has met before.

use llk_app::Command;
use llk_game::Setup;

use crate::computer::*;
use crate::returning::level;

const AGAIN: Command = Command::Restart;

#[test]
fn a_puzzle_whose_solution_was_shown_is_practised_from_then_on() {
    let mut pc = Computer::new();
    pc.deal(Setup::Puzzle { recipe: small() });
    assert!(pc.run(Command::Reveal).unwrap().sitting.unwrap().game.forfeited);
    pc.start(AGAIN).unwrap();
    pc.kill();
    pc.run(Command::Resume).unwrap();
    let summary = pc.win(100);
    assert!(summary.result.practised && summary.placing.is_none() && !summary.is_own_best);
    assert_eq!(summary.board_best.as_ref(), Some(&summary.result));
    pc.kill();
    let table = &pc.book().tables[0];
    assert_eq!((table.top.len(), &table.unaided, table.tally.won), (0, &None, 1));
    assert_eq!(table.practised, Some(summary.result));
}

#[test]
fn a_ghost_run_beats_the_boards_best_and_not_the_first_sight_time() {
    let mut pc = Computer::new();
    pc.deal(classic());
    let first = pc.win(1000).result;
    pc.run(Command::RaceGhost { id: first.id.clone() }).unwrap();
    let again = pc.win(100);
    assert_eq!(again.board_best.as_ref(), Some(&again.result));
    pc.start(AGAIN).unwrap();
    assert_eq!(pc.win(500).board_best, Some(again.result));
    let table = &pc.book().tables[0];
    assert_eq!((&table.top[..], table.bests.time_ms), (&[first.clone()][..], Some(6000)));
    pc.run(Command::WatchReplay { id: table.practised.clone().unwrap().id }).unwrap();

    // For a relative who has not watched it, the same board is a first sight.
    pc.become_player("Sun");
    pc.run(Command::RaceGhost { id: first.id }).unwrap();
    assert_eq!(pc.win(200).placing.unwrap().rank, 1);
}

#[test]
fn watching_a_board_counts_before_the_game_or_in_the_middle_of_it() {
    for in_the_middle in [false, true] {
        let mut pc = Computer::new();
        pc.deal(classic());
        let id = pc.win(100).result.id;
        pc.become_player("Sun");
        let mut commands = [Command::WatchReplay { id: id.clone() }, Command::RaceGhost { id }];
        commands.rotate_left(usize::from(in_the_middle));
        for command in commands {
            pc.run(command).unwrap();
            pc.kill();
        }
        pc.run(Command::Resume).unwrap();
        assert!(pc.win(100).result.practised);
    }
}

#[test]
fn studying_an_untouched_board_counts_and_a_glance_does_not() {
    for (looked_ms, practised) in [(3000, false), (3001, true)] {
        let mut pc = Computer::playing(TINY);
        pc.wait(looked_ms);
        pc.start(AGAIN).unwrap();
        assert_eq!((pc.game().practised, pc.games_played()), (practised, 0));
    }
}

#[test]
fn a_journey_level_ranks_every_time() {
    let mut pc = Computer::new();
    for pace_ms in [500, 100] {
        pc.deal(level(1));
        assert_eq!(pc.win(pace_ms).placing.unwrap().rank, 1);
    }
}
