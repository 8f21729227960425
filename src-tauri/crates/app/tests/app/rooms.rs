//! Races against the computer, which open no socket. A room's thread keeps its own, real time.

use std::time::Duration;

use llk_app::{Command, Update};
use llk_game::Status;

use crate::computer::*;

pub(crate) fn poll_until(pc: &Computer, wanted: impl Fn(&Update) -> bool) {
    for _ in 0..3000 {
        pc.wait(10);
        pc.app.poll();
        if wanted(&pc.look()) {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("the room never came to that");
}

pub(crate) fn start_race(pc: &mut Computer) {
    pc.run(Command::RaceComputers { choice: pc.look().settings.versus, outline: None }).unwrap();
    poll_until(pc, |update| {
        let game = update.sitting.as_ref().map(|sitting| &sitting.game);
        game.is_some_and(|game| game.mode.raced && game.status == Status::Playing)
    });
}

#[test]
fn a_race_keeps_other_games_out_and_leaving_it_is_a_loss() {
    let mut pc = Computer::playing(TINY);
    start_race(&mut pc);
    assert_eq!(why(pc.paste("3 3\n4 4")), "Leave the race first.");
    pc.run(Command::LeaveRoom).unwrap();
    let tally = pc.app.records().tally;
    assert_eq!((tally.played, tally.won), (1, 0));
    assert_eq!((pc.game().status, pc.game().pairs_left), (Status::Paused, 2));
}
