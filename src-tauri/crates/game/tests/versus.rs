//! A game as part of a race.

mod common;

use common::{dealt, play, think};
use llk_engine::Mirror;
use llk_game::{
    Attack, Event, Game, Input, Item, Outcome, Outlook, Records, Refusal, Replay, Setup, Start,
    Terms,
};

fn race(items: bool, seed: u64) -> Game {
    dealt(Setup::Versus { terms: Terms { items, ..Terms::default() }, computers: None }, seed)
}

fn any_match(game: &mut Game, now: u64) -> Vec<Event> {
    play(game, game.board().moves()[0], now)
}

#[test]
fn without_items_there_is_no_help_and_no_attack() {
    let mut game = race(false, 1);
    let events: Vec<Event> = (0..8).flat_map(|_| any_match(&mut game, 0)).collect();
    assert!(!events.iter().any(|event| matches!(event, Event::Earned { .. })));
    for input in [Input::Hint, Input::Reshuffle, Input::Undo, Input::Suffer(Attack::Fog)] {
        assert!(game.act(input, 0).is_err(), "{input:?}");
    }
    assert!(!game.view(0).can(llk_game::Tool::Undo));
}

#[test]
fn quick_matches_earn_each_item_in_turn_and_each_is_spent_once() {
    let mut slow = race(true, 1);
    (0..8).for_each(|number| drop(any_match(&mut slow, number * 3000)));
    assert_eq!(slow.view(0).items, []);

    let mut game = race(true, 1);
    (0..20).for_each(|_| drop(any_match(&mut game, 0)));
    assert_eq!(game.view(0).items.len(), 5);
    let attacks = [Attack::Mirror, Attack::Fog, Attack::Pairs].map(Input::Throw);
    for input in attacks.into_iter().chain([Input::Reshuffle, Input::Hint]) {
        game.act(input, 0).unwrap();
        if input == Input::Hint {
            any_match(&mut game, 0);
            think(&mut game, 0);
        }
        assert_eq!(game.act(input, 0), Err(Refusal::NoneLeft), "{input:?}");
    }
    assert_eq!((game.view(0).items, game.elapsed_ms()), (Vec::<Item>::new(), 0));
}

#[test]
fn an_attack_between_two_clicks_costs_neither() {
    for attack in [Attack::Mirror, Attack::Fog] {
        let mut game = race(true, 2);
        let pair = game.board().moves()[0];
        let mirrored = Mirror::of(game.board()).unwrap().cell(pair.1);
        game.act(Input::Select(pair.0), 0).unwrap();
        game.act(Input::Suffer(attack), 100).unwrap();
        game.act(Input::Select(if attack == Attack::Fog { pair.1 } else { mirrored }), 200)
            .unwrap();
        assert_eq!(game.pairs_cleared(), 1);
        let fog = [200, 3100].map(|now| game.view(now).fog_left_ms);
        assert_eq!(fog, [if attack == Attack::Fog { 2900 } else { 0 }, 0]);
    }
}

#[test]
fn attacks_keep_the_proof_and_a_won_race_replays() {
    let mut game = race(true, 3);
    assert_eq!(game.act(Input::Suffer(Attack::Pairs), 0), Err(Refusal::NoRoom));
    let start = game.start().setup().code(3).unwrap().deal();
    start.solution[..6].iter().for_each(|&pair| drop(play(&mut game, pair, 0)));
    for attack in [Attack::Pairs, Attack::Mirror, Attack::Pairs] {
        game.act(Input::Suffer(attack), 0).unwrap();
        assert_eq!(game.view(0).outlook, Outlook::Winnable);
    }
    assert_eq!((game.view(0).pairs_left, game.view(0).pairs_total), (38, 44));
    common::win(&mut game, 10);
    let replay = Replay::new(&game, game.result("a".into(), String::new(), 0).unwrap());
    assert_eq!(Replay::read(&serde_json::to_vec(&replay).unwrap()), Ok(replay));
}

#[test]
fn a_stored_race_with_every_item_still_replays() {
    let stored = include_str!("../../../../tests/fixtures/replay-1-race.llkr");
    assert_eq!(Replay::read(stored.as_bytes()).unwrap().result().outcome, Outcome::Won);
}

#[test]
fn records_count_wins_and_losses_but_not_a_race_without_a_host() {
    let mut game = race(false, 1);
    game.concede(5000);
    let lost = game.result("lost".into(), String::new(), 1).unwrap();
    assert_eq!((lost.outcome, lost.time_ms), (Outcome::Lost, 5000));
    let mut records = Records::default();
    records.merge([Outcome::Lost, Outcome::Won, Outcome::Undecided].map(|outcome| {
        let mut result = lost.clone();
        (result.id, result.outcome) = (format!("{outcome:?}"), outcome);
        result
    }));
    let tally = common::tables(&records, "")[0].tally;
    assert_eq!((tally.played, tally.won, tally.streak), (2, 1, 1));
    let alone = Start::deal(lost.setup, 1).unwrap();
    assert!(records.admit(alone, "", llk_game::Moment { at: 0, offset: 0 }).is_err());
}
