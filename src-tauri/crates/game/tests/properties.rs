//! What holds after any sequence of inputs, and over a thousand whole games.

mod common;

use common::{dealt, play, think};
use llk_engine::{Cell, Difficulty, Paths, Recipe, Shift, Verdict};
use llk_game::{Event, Game, GameView, Input, Outlook, Recording, RecordingError, Setup, Status};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

fn any_recipe(side: u32, number: usize, rng: &mut Random) -> Recipe {
    let (rows, cols) = (rng.random_range(2..=side), rng.random_range(2..=side));
    Recipe {
        rows,
        cols,
        kinds: rng.random_range((rows * cols).div_ceil(8)..=(rows * cols / 2).min(42)),
        shift: Shift::ALL[number % 13],
        paths: *Paths::ALL.choose(rng).unwrap(),
        difficulty: *Difficulty::ALL.choose(rng).unwrap(),
        shape: None,
    }
}

#[test]
fn a_thousand_games_of_random_moves_are_all_cleared() {
    let mut rng = Random::seed_from_u64(1);
    let mut reshuffles = 0;
    for number in 0..1000 {
        let recipe = any_recipe(12, number, &mut rng);
        let mut game = dealt(Setup::Classic { recipe, limit: None }, number as u64);
        for _ in 0..recipe.rows * recipe.cols / 2 {
            let pair = *game.board().moves().choose(&mut rng).expect("a move is always left");
            let events = play(&mut game, pair, 0);
            reshuffles += events.iter().filter(|e| matches!(e, Event::Reshuffled { .. })).count();
        }
        assert_eq!(game.status(), Status::Won, "{recipe:?}");
    }
    assert!(reshuffles > 100, "only {reshuffles} games got stuck");
}

fn counts(view: &GameView) -> [i32; 43] {
    let mut counts = [0; 43];
    view.grid
        .iter()
        .flatten()
        .filter(|&&kind| kind > 0)
        .for_each(|&kind| counts[kind as usize] += 1);
    counts
}

/// The part of a view that a save keeps.
fn lasting(mut view: GameView) -> GameView {
    if view.status == Status::Playing {
        view.status = Status::Paused;
    }
    (view.selected, view.outlook) = (None, Outlook::Searching);
    // These rest on the clock, and on what a search has found.
    view.offers.iter_mut().for_each(|offer| offer.refusal = None);
    // A guess is settled by a search, or by the proof in a save.
    if view.help.free_hints > 0 {
        (view.hint, view.hint_unproved) = (None, false);
    }
    view
}

fn any_inputs(game: &Game, rng: &mut Random) -> Vec<Input> {
    use Input::*;
    match (rng.random_range(0..10), game.board().moves().choose(rng)) {
        (0..4, Some(pair)) => vec![Resume, Select(pair.0), Select(pair.1)],
        (0..6, _) => vec![Select(Cell::new(rng.random_range(-1..7), rng.random_range(-1..7)))],
        _ => {
            vec![*[Hint, Reshuffle, Undo, Redo, Rewind, Reveal, Pause, Resume].choose(rng).unwrap()]
        }
    }
}

#[test]
fn any_inputs_conserve_tiles_and_time_and_survive_undo_and_saving() {
    let mut rng = Random::seed_from_u64(2);
    for number in 0..150 {
        let recipe = any_recipe(6, number, &mut rng);
        let limit = Some(rng.random_range(5..200));
        let setups = [
            Setup::Classic { recipe, limit: None },
            Setup::Classic { recipe, limit },
            Setup::Puzzle { recipe },
        ];
        let mut game = dealt(setups[number % 3].clone(), number as u64);
        let (mut now, dealt_counts) = (0_u64, counts(&game.view(0)));
        for _ in 0..40 {
            for input in any_inputs(&game, &mut rng) {
                let before = game.view(0);
                // The caller's clock may even jump back.
                now = now.saturating_add_signed(rng.random_range(-500..2000));
                let events = game.act(input, now).unwrap_or_default();
                let after = game.view(0);
                assert!(after.elapsed_ms >= before.elapsed_ms);
                let mut expected = counts(&before);
                match events.first() {
                    Some(Event::Matched { kind, .. }) => expected[usize::from(kind.number())] -= 2,
                    Some(Event::Undone | Event::Redone) => expected = counts(&after),
                    _ => {}
                }
                assert_eq!(counts(&after), expected);
                assert!(
                    expected.iter().zip(dealt_counts).all(|(&n, dealt)| n % 2 == 0 && n <= dealt)
                );
            }
            if rng.random_bool(0.2) {
                think(&mut game, now);
            } else if let Some(question) = game.question() {
                game.answer(&question, &Verdict::Unknown, now);
            }
            let view = game.view(0);
            let mut copy = game.clone();
            if copy.act(Input::Undo, 0) == Ok(vec![Event::Undone]) {
                copy.act(Input::Redo, 0).unwrap();
                assert_eq!((&copy.view(0).grid, copy.view(0).score), (&view.grid, view.score));
            }
            let saved = serde_json::to_string(&game.recording()).unwrap();
            let restored = Game::restore(&serde_json::from_str(&saved).unwrap()).unwrap();
            assert_eq!(restored.recording(), game.recording());
            assert_eq!(lasting(restored.view(0)), lasting(view));
        }
    }
}

#[test]
fn a_doctored_recording_is_refused() {
    let mut game = dealt(Setup::default(), 3);
    common::win(&mut game, 1000);
    let restore = |pointer: &str, value| {
        let mut recording = json!(game.recording());
        *recording.pointer_mut(pointer).unwrap() = value;
        Game::restore(&serde_json::from_value::<Recording>(recording).unwrap()).err()
    };
    assert_eq!(restore("/start/setup/recipe/kinds", json!(14)), Some(RecordingError::WrongBoard));
    assert_eq!(restore("/start/board/shift", json!("down")), Some(RecordingError::WrongBoard));
    assert_eq!(restore("/start/code", json!(null)), Some(RecordingError::WrongBoard));
    assert_eq!(restore("/actions/5/0", json!(1)), Some(RecordingError::Times));
    assert_eq!(restore("/playedMs", json!(39_000)), Some(RecordingError::Times));
    for action in [json!({"match": [[0, 0], [99, 0]]}), json!({"undo": 9}), json!("redo")] {
        assert!(matches!(restore("/actions/2/1", action), Some(RecordingError::Refused(3, _))));
    }
}
