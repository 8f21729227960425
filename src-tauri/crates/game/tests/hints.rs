//! Hints at positions that the search has not decided.

mod common;

use common::{dealt, drawn, pair, play, think, win};
use llk_engine::{Difficulty, Pair, Recipe, Shift, Verdict, search};
use llk_game::{Event, Game, Help, Input, Outlook, Refusal, Replay, Setup, Start, Terms};

/// It can be won, but a search takes long to find out how.
const HARD: &str = include_str!("../../../../tests/fixtures/unproved-hint.llk");

/// Pairing the 1s in the middle leaves the outer ones crossed with the 2s.
const TRAP: &str = "paths: inside\n1 2 # # 3\n2 1 1 1 3";

fn recipe() -> Recipe {
    Recipe { rows: 6, cols: 8, kinds: 12, shift: Shift::Down, ..Recipe::default() }
}

/// Answers as a search that has run out of time.
fn give_up(game: &mut Game) -> Vec<Event> {
    game.answer(&game.question().unwrap(), &Verdict::Unknown, 0)
}

/// A game that has left its deal's solution, on a board that can still be won, with a hint in hand.
fn undecided(setup: &Setup) -> Game {
    let stray = |seed| {
        let mut game = dealt(setup.clone(), seed);
        while game.question().is_none() || game.view(0).allowance.is_some_and(|it| it.hints == 0) {
            let pair = *game.board().moves().last()?;
            play(&mut game, pair, 0);
            if game.is_between_stages() {
                game.act(Input::Take(game.view(0).stage.unwrap().offers[0]), 0).unwrap();
            }
        }
        give_up(&mut game);
        search(game.board(), 0, || false).verdict.solution().is_some().then_some(game)
    };
    (0..100).find_map(stray).unwrap()
}

fn guess(game: &mut Game) -> Pair {
    let events = game.act(Input::Hint, 0).unwrap();
    let [Event::Hinted { path, proven: false }] = &events[..] else { panic!("{events:?}") };
    path.ends()
}

fn through_a_file(game: &Game) -> Game {
    let text = serde_json::to_string(&game.recording()).unwrap();
    let mut restored = Game::restore(&serde_json::from_str(&text).unwrap()).unwrap();
    restored.act(Input::Resume, 0).unwrap();
    restored
}

fn race() -> Setup {
    Setup::Versus { terms: Terms { recipe: recipe(), items: true }, computers: None }
}

#[test]
fn an_unproved_hint_is_the_first_move_of_the_best_line_and_that_line_is_followed() {
    let mut game = drawn(HARD);
    assert_eq!(game.act(Input::Hint, 0), Ok(vec![Event::HintPending]));
    let (question, mut steps) = (game.question().unwrap(), 0..3000);
    let finding = search(&question.board, 0, || steps.next().is_none());
    let line = finding.best_line.clone();
    assert!(matches!(
        game.answer(&question, finding, 0)[..],
        [Event::Hinted { proven: false, .. }]
    ));
    for &best in &line[..10] {
        assert_eq!(guess(&mut game), best);
        play(&mut game, best, 0);
        give_up(&mut game);
    }
    assert_eq!((game.view(0).elapsed_ms, game.view(0).help.free_hints), (0, 10));
}

#[test]
fn in_every_mode_it_costs_nothing_and_nor_does_one_reshuffle_even_after_a_save() {
    let setups = [
        Setup::Classic { recipe: recipe(), limit: None },
        Setup::Classic { recipe: recipe(), limit: Some(5) },
        Setup::Run { pace: Difficulty::Hard, gifts: true },
        race(),
    ];
    for setup in setups {
        let mut game = undecided(&setup);
        let holdings = |game: &Game| {
            let view = game.view(0);
            let Help { hints, reshuffles, .. } = view.help;
            (view.elapsed_ms, hints, reshuffles, view.allowance, view.items, view.stage)
        };
        let before = holdings(&game);
        assert!(!game.view(0).free_reshuffle);
        guess(&mut game);
        for mut game in [through_a_file(&game), game] {
            let view = game.view(0);
            assert!(
                view.hint_unproved && view.free_reshuffle && view.can(llk_game::Tool::Reshuffle),
                "{setup:?}"
            );
            let events = game.act(Input::Reshuffle, 0).unwrap();
            assert!(matches!(events[..], [Event::Reshuffled { automatic: false, .. }]));
            assert_eq!(holdings(&game), before, "{setup:?}");
            assert_eq!(
                (game.view(0).outlook, game.view(0).free_reshuffle),
                (Outlook::Winnable, false)
            );
            assert_eq!(through_a_file(&game).view(0).grid, game.view(0).grid);
        }
    }
}

#[test]
fn a_puzzle_has_the_way_back_instead() {
    let mut game = undecided(&Setup::Puzzle { recipe: recipe() });
    guess(&mut game);
    let view = game.view(0);
    assert_eq!(
        (view.help.hints, view.free_reshuffle, view.can(llk_game::Tool::Rewind)),
        (0, false, true)
    );
    assert_eq!(game.act(Input::Reshuffle, 0), Err(Refusal::NotInThisMode));
}

#[test]
fn the_replay_verifies_and_does_not_pass_for_a_game_without_help() {
    let mut game = drawn(HARD);
    give_up(&mut game);
    guess(&mut game);
    game.act(Input::Reshuffle, 0).unwrap();
    while !game.is_over() {
        let first = game.board().moves()[0];
        play(&mut game, first, 0);
    }
    let replay = Replay::new(&game, game.result("id".into(), "Nai".into(), 1).unwrap());
    let result = Replay::read(&serde_json::to_vec(&replay).unwrap()).unwrap().result().clone();
    assert_eq!((result.time_ms, result.help.reshuffles, result.help.free_hints), (0, 0, 1));
}

#[test]
fn the_offer_goes_with_the_next_move() {
    let mut game = drawn(HARD);
    give_up(&mut game);
    let hinted = guess(&mut game);
    play(&mut game, hinted, 0);
    game.act(Input::Reshuffle, 0).unwrap();
    assert_eq!(game.view(0).elapsed_ms, 10_000);
}

#[test]
fn a_later_round_replaces_a_guess_that_loses_and_charges_nothing() {
    let mut game = drawn(TRAP);
    let question = game.question().unwrap();
    let (mut finding, losing) = (search(&question.board, 0, || true), pair((1, 2), (1, 3)));
    finding.best_line = vec![losing];
    game.answer(&question, finding, 0);
    assert_eq!(guess(&mut game), losing);
    let events = think(&mut game, 0);
    let [Event::Hinted { path, proven: true }] = &events[..] else { panic!("{events:?}") };
    assert_ne!(path.ends(), losing);
    for view in [game.view(0), through_a_file(&game).view(0)] {
        assert_eq!(
            (view.outlook, view.hint.as_ref(), view.hint_unproved),
            (Outlook::Winnable, Some(path), false)
        );
        // A finger may be on its way to the offer.
        assert_eq!((view.elapsed_ms, view.free_reshuffle), (0, true));
    }
    assert_eq!(win(&mut game, 0).last(), Some(&Event::Cleared { bonus: 0 }));
}

#[test]
fn a_later_round_takes_a_guess_off_a_lost_board_and_the_offer_stands() {
    let mut game = drawn(TRAP);
    play(&mut game, pair((1, 2), (1, 3)), 0);
    give_up(&mut game);
    guess(&mut game);
    assert_eq!(think(&mut game, 0), [Event::Hopeless]);
    let view = game.view(0);
    assert_eq!((view.outlook, view.hint, view.free_reshuffle), (Outlook::Lost, None, true));
}

#[test]
fn rounds_go_on_while_the_clock_runs_and_come_to_an_end() {
    let mut game = drawn(HARD);
    give_up(&mut game);
    game.act(Input::Pause, 0).unwrap();
    assert_eq!(game.question(), None);
    game.act(Input::Resume, 0).unwrap();
    for round in 1..8 {
        assert_eq!(game.question().unwrap().round, round);
        give_up(&mut game);
    }
    assert_eq!((game.question(), game.view(0).outlook), (None, Outlook::Unknown));
}

#[test]
fn the_way_back_is_searched_between_those_rounds() {
    let mut game = Game::new(Start::drawn(HARD.parse().unwrap()), 0);
    for _ in 0..2 {
        let first = game.board().moves()[0];
        play(&mut game, first, 0);
    }
    let asked = [(); 5].map(|()| {
        let question = game.question().unwrap();
        give_up(&mut game);
        (question.board.pairs_left() - game.board().pairs_left(), question.round)
    });
    assert_eq!(asked, [(0, 0), (0, 1), (1, 0), (0, 2), (2, 0)]);
}
