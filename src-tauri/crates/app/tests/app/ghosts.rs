//! Who wins against a ghost, in each mode that can have one.

use llk_app::{Command, Margin, Unit};
use llk_engine::{Difficulty, Mark, Recipe};
use llk_game::Setup;

use crate::computer::*;
use crate::returning::level;

fn race(pc: &mut Computer, id: String) {
    pc.start(Command::RaceGhost { id }).unwrap();
}

#[test]
fn with_gold_the_quicker_finish_wins_however_many_pairs_it_took() {
    let mut pc = Computer::playing("1g 1\n2 2\n3 3\n4 4");
    pc.wait(4000);
    pc.play(pair((0, 0), (0, 1)));
    let id = pc.sitting().id;
    race(&mut pc, id);
    for row in [3, 2, 1, 0] {
        pc.wait(600);
        pc.play(pair((row, 0), (row, 1)));
    }
    assert_eq!(pc.sitting().summary.unwrap().margin, Some(Margin { unit: Unit::Ms, lead: 1600 }));
}

#[test]
fn a_challenge_with_gold_is_judged_by_the_two_times() {
    let (mut here, mut there) = (Computer::new(), Computer::another());
    let setup = Setup::Classic { recipe: Recipe::default(), limit: None }.into();
    here.deal(Setup::Marked { marks: vec![Mark::Gold].into(), setup });
    let sent = here.win(600);
    there.paste(&sent.challenge.unwrap()).unwrap();
    there.run(llk_app::Command::AcceptChallenge).unwrap();
    there.wait(60_000);
    let reply = there.win(0);
    let lead = sent.result.time_ms as i32 - 60_000;
    assert_eq!(reply.margin, Some(Margin { unit: Unit::Ms, lead }));
}

#[test]
fn each_mode_is_judged_by_its_own_measure() {
    let today = Computer::new().app.days().today;
    for (setup, unit) in [
        (classic(), Unit::Ms),
        (level(1), Unit::Ms),
        (Setup::Daily { date: today }, Unit::Ms),
        (Setup::Countdown { difficulty: Difficulty::Easy }, Unit::Points),
        (Setup::Puzzle { recipe: small() }, Unit::Hints),
    ] {
        let mut pc = Computer::new();
        pc.deal(setup.clone());
        pc.run(Command::Hint).unwrap();
        let id = pc.win(if unit == Unit::Hints { 0 } else { 400 }).result.id;
        race(&mut pc, id);
        let margin = pc.win(200).margin.unwrap();
        assert!(margin.unit == unit && margin.lead > 0, "{setup:?}: {margin:?}");
    }
}

#[test]
fn a_run_is_judged_by_score_and_a_board_that_time_ran_out_on_is_lost() {
    let mut pc = Computer::new();
    pc.deal(Setup::Run { pace: Difficulty::Hard, gifts: true });
    pc.advance(2, 0);
    pc.wait(200_000);
    let first = pc.sitting().summary.unwrap().result;
    race(&mut pc, first.id);
    pc.wait(200_000);
    let lead = -(first.score as i32);
    assert_eq!(pc.sitting().summary.unwrap().margin, Some(Margin { unit: Unit::Points, lead }));

    pc.deal(Setup::Classic { recipe: small(), limit: Some(10) });
    let id = pc.win(1000).result.id;
    race(&mut pc, id);
    pc.advance(5, 0);
    pc.wait(11_000);
    assert_eq!(pc.sitting().summary.unwrap().margin, Some(Margin { unit: Unit::Finish, lead: -1 }));
}
