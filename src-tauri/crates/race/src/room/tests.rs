use llk_engine::{Pair, Recipe, Shift};
use llk_game::{Action, Attack};

use super::*;

/// When the countdown of a race that began at 0 ends.
const GO: u64 = 3000;

const HOME: IpAddr = IpAddr::V4(std::net::Ipv4Addr::LOCALHOST);

fn hello(name: &str) -> Hello {
    Hello::new(name, "")
}

/// A race that began at 0, and its board's solution.
fn race(terms: Terms, people: &[&str], computers: &[Strength], seed: u64) -> (Room, Vec<Pair>) {
    let mut room = Room::new(Plan::new(terms, Language::English).unwrap(), seed);
    for name in people {
        let seat = room.admit(&hello(name), HOME).unwrap();
        room.order(seat, Order::Ready { ready: true }).unwrap();
    }
    for &strength in computers {
        room.order(Seat::HOST, Order::AddComputer { strength }).unwrap();
    }
    room.tick(0);
    let solution = Code::new(terms.recipe, room.seed.into()).unwrap().deal().solution;
    (room, solution)
}

fn play(room: &mut Room, seat: u32, moves: &[Pair], ms: u32, now: u64) {
    for &pair in moves {
        room.act(Seat(seat), room.round, (ms, Action::Match(pair)), None, now).unwrap();
    }
}

fn standings(room: &Room) -> Vec<(&str, u32)> {
    room.standings.iter().map(|standing| (&*standing.name, standing.pairs_left)).collect()
}

fn run_out(room: &mut Room) {
    let end = (0..3_600_000).step_by(100).find(|&now| {
        room.tick(now);
        room.race.is_none()
    });
    assert!(end.is_some(), "nobody finished");
}

#[test]
fn the_race_waits_for_everyone_and_seats_six() {
    let mut room = Room::new(Plan::new(Terms::default(), Language::English).unwrap(), 0);
    let seats =
        ["Mei", "Mei", "", "d", "e", "f"].map(|name| room.admit(&hello(name), HOME).unwrap());
    assert_eq!(room.admit(&hello("g"), HOME), Err(Reason::Full));
    assert_eq!(room.order(seats[1], Order::Remove { seat: seats[2] }), Err(Reason::Rubbish));
    for seat in &seats[..5] {
        room.order(*seat, Order::Ready { ready: true }).unwrap();
    }
    room.tick(0);
    assert_eq!(room.view(0).phase, Phase::Lobby);
    room.order(Seat::HOST, Order::Remove { seat: seats[5] }).unwrap();
    room.tick(0);
    assert_eq!(room.view(0).clock_ms, -3000);
    assert_eq!(standings(&room)[..3], [("Mei", 40), ("Mei 2", 40), ("Player", 40)]);
    assert_eq!(room.admit(&hello("g"), HOME), Err(Reason::Racing));
}

#[test]
fn a_quicker_finish_that_arrives_a_moment_later_wins() {
    for (guest_ms, expected) in
        [(8990, [("guest", 0), ("host", 0)]), (9010, [("host", 0), ("guest", 0)])]
    {
        let (mut room, solution) = race(Terms::default(), &["host", "guest"], &[], 1);
        play(&mut room, 1, &solution[..39], 8000, GO + 8200);
        play(&mut room, 0, &solution, 9000, GO + 9000);
        room.tick(GO + 9100);
        play(&mut room, 1, &solution[39..], guest_ms, GO + 9200);
        room.tick(GO + 9400);
        assert_eq!((room.view(0).phase, standings(&room)), (Phase::Lobby, expected.to_vec()));
    }
}

#[test]
fn a_report_that_the_engine_refuses_changes_nothing() {
    let terms = Terms { items: true, ..Terms::default() };
    let (mut room, solution) = race(terms, &["host", "guest"], &[], 1);
    let first = Action::Match(solution[0]);
    assert_eq!(room.act(Seat(1), 1, (0, first), None, 1000), Err(Reason::IllegalMove));
    play(&mut room, 1, &solution[..1], 500, GO);
    let before = room.view(GO);
    let fog = Attack::Fog;
    let steps =
        [first, Action::Undo(1), Action::Reshuffle, Action::Throw(fog), Action::Suffer(fog)];
    for step in
        steps.map(|action| (600, action)).into_iter().chain([(1, Action::Match(solution[1]))])
    {
        assert_eq!(room.act(Seat(1), 1, step, None, GO), Err(Reason::IllegalMove), "{step:?}");
    }
    assert_eq!(room.view(GO), before);
}

#[test]
fn an_attack_goes_where_it_is_aimed_or_else_to_the_leading_rival() {
    let terms = Terms { items: true, ..Terms::default() };
    let (mut room, solution) = race(terms, &["a", "b", "c"], &[], 1);
    play(&mut room, 0, &solution[..20], 0, GO);
    play(&mut room, 2, &solution[..1], 0, GO);
    for (attack, target) in
        [(Attack::Fog, None), (Attack::Pairs, Some(Seat(1))), (Attack::Mirror, Some(Seat(0)))]
    {
        room.act(Seat(0), 1, (0, Action::Throw(attack)), target, GO).unwrap();
    }
    let hits =
        |racer: &crate::Racer| racer.blows.iter().map(|blow| blow.attack).collect::<Vec<_>>();
    let all: Vec<_> = room.view(GO).racers.iter().map(hits).collect();
    assert_eq!(all, [vec![], vec![Attack::Pairs], vec![Attack::Fog, Attack::Mirror]]);
}

#[test]
fn an_attack_waits_for_a_rival_who_is_reconnecting_but_not_for_one_who_has_left() {
    for (for_good, hits) in [(false, [0, 1, 0]), (true, [0, 0, 1])] {
        let (mut room, solution) =
            race(Terms { items: true, ..Terms::default() }, &["a", "b", "c"], &[], 1);
        play(&mut room, 0, &solution[..20], 0, GO);
        room.lose(Seat(1), for_good, GO);
        room.act(Seat(0), 1, (0, Action::Throw(Attack::Fog)), Some(Seat(1)), GO).unwrap();
        assert_eq!(room.view(GO).racers.iter().map(|it| it.blows.len()).collect::<Vec<_>>(), hits);
    }
}

#[test]
fn a_seat_waits_thirty_seconds() {
    for (back_at, outcome) in [(30_000, Ok(Seat(1))), (30_001, Err(Reason::Racing))] {
        let (mut room, _) = race(Terms::default(), &["host", "guest"], &[], 1);
        assert_eq!(room.admit(&hello("guest"), HOME), Err(Reason::Racing));
        room.lose(Seat(1), false, 0);
        room.tick(back_at);
        assert_eq!(room.admit(&hello("guest"), HOME), outcome);
        assert_eq!(standings(&room).len(), 2);
    }
}

#[test]
fn a_namesake_elsewhere_gets_no_seat_and_a_restart_ends_the_old_token() {
    let (mut room, _) = race(Terms::default(), &["host", ""], &[], 1);
    let old = room.participants[1].token.clone();
    room.lose(Seat(1), false, 0);
    assert_eq!(room.admit(&hello(""), [127, 0, 0, 2].into()), Err(Reason::Racing));
    assert_eq!(room.seat_of(Some(&old)), Some(Seat(1)));
    assert_eq!(room.admit(&hello(""), HOME), Ok(Seat(1)));
    assert_eq!(room.seat_of(Some(&old)), None);
}

#[test]
fn a_rematch_waits_for_a_guest_who_has_yet_to_see_the_result() {
    let (mut room, solution) = race(Terms::default(), &["host", "guest"], &[Strength::Beginner], 1);
    play(&mut room, 0, &solution, 0, GO);
    room.hear(Seat(1), GO + 400);
    room.lose(Seat(1), false, GO + 400);
    room.tick(GO + 400);
    room.order(Seat::HOST, Order::Ready { ready: true }).unwrap();
    let rounds = [GO + 30_400, GO + 30_401].map(|now| {
        room.tick(now);
        (room.round, room.standings.len())
    });
    assert_eq!(rounds, [(1, 3), (2, 2)]);
}

fn wins(room: &Room) -> Vec<u32> {
    room.participants.iter().map(|participant| participant.wins).collect()
}

fn phase_at(room: &mut Room, now: u64) -> Phase {
    room.tick(now);
    room.view(now).phase
}

#[test]
fn the_result_waits_for_every_guest_who_has_dropped_and_the_quickest_wins() {
    let (mut room, solution) = race(Terms::default(), &["host", "a", "b"], &[], 1);
    room.lose(Seat(1), false, GO + 1000);
    room.lose(Seat(2), false, GO + 2000);
    play(&mut room, 0, &solution, 9000, GO + 9000);
    for (name, seat, ms, back_at) in [("a", 1, 8000, 15_000), ("b", 2, 7000, 25_000)] {
        assert_eq!(phase_at(&mut room, GO + back_at), Phase::Racing);
        room.admit(&hello(name), HOME).unwrap();
        assert_eq!(phase_at(&mut room, GO + back_at), Phase::Racing, "their moves are on the way");
        play(&mut room, seat, &solution, ms, GO + back_at);
    }
    assert_eq!(phase_at(&mut room, GO + 25_000), Phase::Lobby);
    assert_eq!(standings(&room), [("b", 0), ("a", 0), ("host", 0)]);
    assert_eq!(wins(&room), [0, 0, 1]);
}

#[test]
fn the_result_waits_for_a_guest_whose_drop_has_not_been_noticed_yet() {
    let (mut room, solution) = race(Terms::default(), &["host", "guest"], &[], 1);
    play(&mut room, 0, &solution, 9000, GO + 9000);
    room.hear(Seat(1), GO + 9399);
    assert_eq!(phase_at(&mut room, GO + 13_000), Phase::Racing);
    room.hear(Seat(1), GO + 9400);
    assert_eq!((phase_at(&mut room, GO + 13_000), wins(&room)), (Phase::Lobby, vec![1, 0]));
}

#[test]
fn a_guest_who_never_gets_through_again_holds_the_result_up_for_thirty_seconds() {
    let (mut room, solution) = race(Terms::default(), &["host", "guest"], &[], 1);
    play(&mut room, 1, &solution[..1], 500, GO + 500);
    room.lose(Seat(1), false, GO + 1000);
    play(&mut room, 0, &solution, 9000, GO + 9000);
    room.admit(&hello("guest"), HOME).unwrap();
    room.lose(Seat(1), false, GO + 20_000);
    let phases = [31_000, 31_001].map(|ms| phase_at(&mut room, GO + ms));
    assert_eq!((phases, wins(&room)), ([Phase::Racing, Phase::Lobby], vec![1, 0]));
}

#[test]
fn there_is_no_win_over_a_rival_who_went_in_the_countdown() {
    for (for_good, at, won) in [(true, GO - 1, 0), (false, GO - 1, 0), (true, GO, 1)] {
        let (mut room, solution) = race(Terms::default(), &["host", "guest"], &[], 1);
        room.lose(Seat(1), for_good, at);
        play(&mut room, 0, &solution, 40_000, GO + 40_000);
        assert_eq!(phase_at(&mut room, GO + 40_000), Phase::Lobby);
        assert_eq!((wins(&room), room.standings.len()), (vec![won, 0], 1 + won as usize));
    }
}

#[test]
fn computer_players_play_on_while_the_computer_sleeps() {
    let (mut room, solution) = race(Terms::default(), &["host"], &[Strength::Master], 1);
    play(&mut room, 0, &solution, 600_000, GO + 600_000);
    assert_eq!((phase_at(&mut room, GO + 600_000), wins(&room)), (Phase::Lobby, vec![0, 1]));
    assert!(room.standings[0].time_ms < 120_000);
}

#[test]
fn a_surprise_takes_another_shape_for_every_race() {
    let mut plan = Plan::new(Terms::default(), Language::English).unwrap();
    plan.surprise = true;
    let mut room = Room::new(plan, 1);
    room.admit(&hello("host"), HOME).unwrap();
    room.order(Seat::HOST, Order::AddComputer { strength: Strength::Beginner }).unwrap();
    let mut last = None;
    for round in 1..=60 {
        room.order(Seat::HOST, Order::Ready { ready: true }).unwrap();
        room.tick(0);
        let view = room.view(0);
        assert!(view.round == round && view.is_sound());
        assert_ne!(std::mem::replace(&mut last, view.terms.recipe.shape), last);
        let deal = Code::new(view.terms.recipe, view.seed.into()).unwrap().deal();
        play(&mut room, 0, &deal.solution, 0, GO);
        assert_eq!(phase_at(&mut room, GO), Phase::Lobby);
    }
}

#[test]
fn each_strength_is_clearly_quicker_than_the_last_and_none_is_superhuman() {
    let seconds = [Strength::Beginner, Strength::Skilled, Strength::Master].map(|strength| {
        let times = (0..5).map(|seed| {
            let (mut room, _) = race(Terms::default(), &["idle"], &[strength], seed);
            run_out(&mut room);
            room.standings[0].time_ms
        });
        times.sum::<u32>() / 5000
    });
    let bounds = [190..230, 108..132, 65..85];
    assert!(bounds.iter().zip(&seconds).all(|(bound, it)| bound.contains(it)), "{seconds:?}");
}

#[test]
fn computers_finish_under_every_shift_whatever_they_throw_at_each_other() {
    let mut blows = 0;
    for (seed, &shift) in Shift::ALL.iter().enumerate() {
        let recipe = Recipe { rows: 5, cols: 8, kinds: 8, shift, ..Recipe::default() };
        let (mut room, _) =
            race(Terms { recipe, items: true }, &["idle"], &[Strength::Master; 5], seed as u64);
        run_out(&mut room);
        assert_eq!(room.standings[0].pairs_left, 0);
        assert!(room.standings[1].pairs_left > 0);
        blows += room.view(0).racers.iter().map(|racer| racer.blows.len()).sum::<usize>();
    }
    assert!(blows > 100, "{blows}");
}
