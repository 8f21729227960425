//! Special tiles in a game.

mod common;

use common::{click, dealt, drawn, pair, play, think};
use llk_engine::{Cell, Mark, MarkSet, Recipe, Shift};
use llk_game::{Event, Game, Input, Outlook, Refusal, Replay, Setup, SetupError, Start, Status};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn marked(setup: Setup) -> Setup {
    Setup::Marked { marks: Mark::DEALT.iter().copied().collect(), setup: setup.into() }
}

fn recipe(shift: Shift) -> Recipe {
    Recipe { rows: 6, cols: 8, kinds: 8, shift, ..Recipe::default() }
}

#[test]
fn a_click_on_what_cannot_be_picked_says_why_and_keeps_the_selection() {
    let mut game = drawn("1 1i % 2l\n2k 3 3 .");
    click(&mut game, 0, 0, 0).unwrap();
    for (col, mark) in [(1, Mark::Ice), (2, Mark::Crate), (3, Mark::Lock)] {
        assert_eq!(
            click(&mut game, 0, col, 0),
            Ok(vec![Event::Held { cell: Cell::new(0, col), mark }])
        );
    }
    assert_eq!(game.view(0).selected, Some(Cell::new(0, 0)));
}

#[test]
fn the_last_gold_wins_with_tiles_left() {
    let mut game = drawn("1g 1\n2 2");
    assert_eq!(play(&mut game, pair((0, 0), (0, 1)), 0).last(), Some(&Event::Cleared { bonus: 0 }));
    assert_eq!((game.status(), game.view(0).pairs_left), (Status::Won, 1));
}

#[test]
fn after_a_burnt_fuse_only_the_way_back_is_open() {
    let mut game = drawn("1f1 1\n2 2");
    think(&mut game, 0);
    let events = play(&mut game, pair((1, 0), (1, 1)), 0);
    assert_eq!(events.last(), Some(&Event::BurntOut { cells: vec![Cell::new(0, 0)] }));
    assert_eq!(
        (game.view(0).outlook, game.view(0).can(llk_game::Tool::Reshuffle)),
        (Outlook::Lost, false)
    );
    assert_eq!(
        [click(&mut game, 0, 0, 0), game.act(Input::Reshuffle, 0)],
        [Err(Refusal::BurntOut), Err(Refusal::BurntOut)]
    );
    assert!(Game::restore(&game.recording()).unwrap().view(0).burnt_out);
    game.act(Input::Rewind, 0).unwrap();
    assert_eq!((game.board(), game.view(0).burnt_out), (drawn("1f1 1\n2 2").board(), false));
    game.act(Input::Redo, 0).unwrap();
    assert!(game.view(0).burnt_out);
}

#[test]
fn a_hint_passes_over_a_face_down_tile_where_another_move_is_as_good() {
    let mut game = drawn("1d 1 . 2 2\n. . . . .");
    think(&mut game, 0);
    let Event::Hinted { path, proven: true } = &game.act(Input::Hint, 0).unwrap()[0] else {
        panic!()
    };
    assert_eq!((path.ends(), game.view(0).marks.len()), (pair((0, 3), (0, 4)), 1));
}

#[test]
fn under_every_shift_hints_win_undo_is_exact_and_saves_and_replays_come_back() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for (&shift, seed) in Shift::ALL.iter().cycle().zip(0..52) {
        let mut game = dealt(marked(Setup::Classic { recipe: recipe(shift), limit: None }), seed);
        while !game.is_over() {
            let before = game.board().clone();
            if rng.random_bool(0.2) {
                let stray = *before.moves().choose(&mut rng).unwrap();
                if !play(&mut game, stray, 0).contains(&Event::Cleared { bonus: 0 }) {
                    game.act(Input::Undo, 0).unwrap();
                    assert_eq!(*game.board(), before);
                }
            } else if rng.random_bool(0.1) {
                game.act(Input::Reshuffle, 0).unwrap();
                let text = serde_json::to_string(&game.recording()).unwrap();
                let restored = Game::restore(&serde_json::from_str(&text).unwrap()).unwrap();
                assert_eq!(
                    (restored.board(), restored.view(0).outlook),
                    (game.board(), Outlook::Winnable)
                );
            } else {
                let Event::Hinted { path, proven: true } = &game.act(Input::Hint, 0).unwrap()[0]
                else {
                    panic!("{before}")
                };
                play(&mut game, path.ends(), 0);
            }
        }
        let replay = Replay::new(&game, game.result("id".into(), String::new(), 1).unwrap());
        assert_eq!(Replay::read(&serde_json::to_vec(&replay).unwrap()), Ok(replay));
    }
}

#[test]
fn a_relaxed_game_is_won_however_carelessly_its_fuses_are_played() {
    let mut burnt = 0;
    for (&shift, seed) in Shift::ALL.iter().cycle().zip(0..39) {
        let mut game = dealt(marked(Setup::Relaxed { recipe: recipe(shift) }), seed);
        while let Some(&pair) = game.board().moves().first() {
            burnt += play(&mut game, pair, 0)
                .iter()
                .filter(|it| matches!(it, Event::BurntOut { .. }))
                .count();
        }
        assert_eq!(game.status(), Status::Won);
        assert_eq!(Game::restore(&game.recording()).unwrap().board(), game.board());
    }
    assert!(burnt > 0);
}

#[test]
fn three_modes_take_marks_and_a_code_brings_them_along() {
    let start = Start::deal(marked(Setup::Puzzle { recipe: recipe(Shift::Up) }), 3).unwrap();
    let shared = Game::new(Start::shared(start.code().unwrap()), 0);
    assert_eq!(
        shared.start().setup(),
        &marked(Setup::Classic { recipe: recipe(Shift::Up), limit: None })
    );
    assert_eq!(Game::restore(&shared.recording()).unwrap().board(), Game::new(start, 0).board());
    let empty = Setup::Marked { marks: MarkSet::default(), setup: Setup::default().into() };
    for setup in [
        marked(Setup::Daily { date: "2026-01-01".into() }),
        marked(marked(Setup::default())),
        empty,
    ] {
        assert_eq!(setup.code(0), Err(SetupError::Marks));
    }
}
