//! Clicks, help, the clock and the score.

mod common;

use common::{click, dealt, drawn, pair, play, think, win};
use llk_engine::{Cell, Difficulty, Paths, Recipe, Shift, solve};
use llk_game::{Event, Game, Input, Outlook, Refusal, Setup, SetupError, Start, Status};

const COUNTDOWN: Setup = Setup::Countdown { difficulty: Difficulty::Normal };

/// Pairing the 1s in the middle leaves the outer ones crossed with the 2s.
const TRAP: &str = "paths: inside\n1 2 # # 3\n2 1 1 1 3";

#[test]
fn clicks_select_deselect_and_move_the_selection() {
    let mut game = drawn("1 2 . 1\n3 # 2 3");
    let selected = |row, col| Ok(vec![Event::Selected { cell: Cell::new(row, col) }]);
    assert_eq!(click(&mut game, 0, 0, 0), selected(0, 0));
    assert_eq!(click(&mut game, 0, 0, 0), Ok(vec![Event::Deselected]));
    assert_eq!(click(&mut game, 0, 0, 0), selected(0, 0));
    assert_eq!(click(&mut game, 0, 1, 0), selected(0, 1));
    assert_eq!(click(&mut game, 0, 2, 0), Err(Refusal::NoTile));
    assert_eq!(click(&mut game, 1, 1, 0), Err(Refusal::NoTile));
    assert_eq!(click(&mut game, 2, 0, 0), Err(Refusal::OutOfRange));
    assert_eq!(game.view(0).selected, Some(Cell::new(0, 1)));
    assert!(matches!(click(&mut game, 1, 2, 0).unwrap()[..], [Event::Matched { points: 10, .. }]));
    assert_eq!(game.view(0).grid, [[1, 0, 0, 1], [3, -1, 0, 3]]);
}

#[test]
fn the_third_miss_in_a_row_offers_help() {
    let mut game = drawn("1 2 3 3\n2 1 4 4");
    let miss = |game: &mut Game| play(game, pair((0, 0), (1, 1)), 0);
    assert!(matches!(miss(&mut game)[..], [Event::Blocked { .. }]));
    assert_eq!(game.view(0).selected, None);
    play(&mut game, pair((0, 2), (0, 3)), 0);
    let offers: Vec<bool> = (0..3).map(|_| miss(&mut game).contains(&Event::Struggling)).collect();
    assert_eq!(offers, [false, false, true]);
}

#[test]
fn quick_matches_multiply_and_time_left_is_a_bonus() {
    let mut quick = dealt(COUNTDOWN, 1);
    assert_eq!(win(&mut quick, 1000).last(), Some(&Event::Cleared { bonus: 600 }));
    assert_eq!(quick.view(0).score, 10 + 20 + 30 + 40 + 56 * 50 + 600);
    let mut slow = dealt(Setup::default(), 1);
    win(&mut slow, 3000);
    assert_eq!((slow.view(0).score, slow.view(999_999).elapsed_ms), (400, 120_000));
}

#[test]
fn time_runs_out_exactly_and_a_late_click_does_not_count() {
    let mut game = dealt(COUNTDOWN, 1);
    game.act(Input::Hint, 0).unwrap();
    assert_eq!(game.act(Input::Reshuffle, 105_000), Err(Refusal::NotEnoughTime));
    assert_eq!(game.tick(114_999), None);
    assert_eq!(click(&mut game, 0, 0, 200_000), Ok(vec![Event::TimeUp]));
    let view = game.view(300_000);
    assert_eq!((view.status, view.elapsed_ms, view.selected), (Status::TimeUp, 120_000, None));
    assert_eq!(game.act(Input::Resume, 300_000), Err(Refusal::Over));
    assert_eq!(Game::restore(&game.recording()).unwrap().view(0), view);
}

#[test]
fn a_pause_stops_the_clock_and_refuses_play() {
    let mut game = dealt(Setup::default(), 1);
    game.act(Input::Pause, 1000).unwrap();
    assert_eq!(click(&mut game, 0, 0, 5000), Err(Refusal::Paused));
    assert_eq!(game.act(Input::Hint, 5000), Err(Refusal::Paused));
    game.act(Input::Resume, 60_000).unwrap();
    assert_eq!(game.view(60_500).elapsed_ms, 1500);
}

#[test]
fn help_costs_time_that_undo_does_not_refund() {
    let mut game = dealt(Setup::default(), 1);
    let start = game.view(0).grid;
    assert_eq!(game.act(Input::Hint, 0), game.act(Input::Hint, 0));
    assert_eq!(game.view(0).elapsed_ms, 5000);
    game.act(Input::Reshuffle, 0).unwrap();
    assert_ne!(game.view(0).grid, start);
    game.act(Input::Undo, 0).unwrap();
    let view = game.view(0);
    assert_eq!((view.grid, view.elapsed_ms), (start, 18_000));
    assert_eq!((view.help.hints, view.help.reshuffles, view.help.undos), (1, 1, 1));
    assert_eq!(game.act(Input::Undo, 0), Err(Refusal::NothingToUndo));
}

#[test]
fn a_dead_board_is_reshuffled_for_free_and_undo_takes_back_the_move() {
    let mut game = drawn("paths: inside\n1 2 3\n2 1 3");
    let events = play(&mut game, pair((0, 2), (1, 2)), 0);
    assert!(matches!(events[..], [_, Event::Reshuffled { automatic: true, .. }]));
    assert_eq!((game.view(0).outlook, game.view(0).elapsed_ms), (Outlook::Winnable, 0));
    game.act(Input::Undo, 0).unwrap();
    assert_eq!(game.view(0).grid, [[1, 2, 3], [2, 1, 3]]);
}

#[test]
fn a_hint_waits_for_the_search_and_avoids_the_trap() {
    let mut game = drawn(TRAP);
    assert_eq!(game.act(Input::Hint, 0), Ok(vec![Event::HintPending]));
    assert!(matches!(think(&mut game, 0)[..], [Event::Hinted { proven: true, .. }]));
    while !game.is_over() {
        let Event::Hinted { path, .. } = game.act(Input::Hint, 0).unwrap().remove(0) else {
            panic!()
        };
        let events = play(&mut game, path.ends(), 0);
        assert!(!events.iter().any(|event| matches!(event, Event::Reshuffled { .. })));
    }
}

#[test]
fn a_lost_board_gets_no_hint_but_a_way_back() {
    let mut game = drawn(&format!("{TRAP}\n# # # 4 4"));
    play(&mut game, pair((2, 3), (2, 4)), 0);
    let last_winnable = game.view(0).grid;
    play(&mut game, pair((1, 2), (1, 3)), 0);
    think(&mut game, 0);
    assert_eq!(game.act(Input::Hint, 0), Ok(vec![Event::Hopeless]));
    assert_eq!((game.view(0).outlook, game.view(0).help.hints), (Outlook::Lost, 0));
    game.act(Input::Rewind, 0).unwrap();
    assert_eq!((game.view(0).grid, game.view(0).outlook), (last_winnable, Outlook::Winnable));
}

#[test]
fn a_verdict_that_comes_late_stays_with_its_own_position() {
    let mut game = drawn(TRAP);
    let question = game.question().unwrap();
    play(&mut game, pair((1, 2), (1, 3)), 0);
    game.answer(&question, &solve(&question.board, || false), 0);
    assert_eq!(
        (game.view(0).outlook, game.view(0).can(llk_game::Tool::Rewind)),
        (Outlook::Searching, true)
    );
}

#[test]
fn a_board_that_cannot_be_won_says_so_once() {
    let mut game = drawn("1 2 3\n2 1 3");
    assert_eq!(think(&mut game, 0), [Event::Unwinnable]);
    assert_eq!(game.act(Input::Rewind, 0), Err(Refusal::NoneWinnable));
    let mut walled = drawn("paths: inside\n1 # 2\n# 1 #\n2 # #");
    assert_eq!(walled.act(Input::Reshuffle, 0), Err(Refusal::NoArrangement));
}

#[test]
fn a_puzzle_has_free_undo_no_reshuffle_and_shows_its_solution() {
    let recipe = Recipe {
        rows: 6,
        cols: 8,
        kinds: 12,
        shift: Shift::Down,
        paths: Paths::Inside,
        difficulty: Difficulty::Hard,
        shape: None,
    };
    let stuck = |seed| {
        let mut game = dealt(Setup::Puzzle { recipe }, seed);
        let mut last = Vec::new();
        while let Some(&pair) = game.board().moves().first() {
            last = play(&mut game, pair, 0);
        }
        last.contains(&Event::Stuck).then_some(game)
    };
    let mut game = (0..50).find_map(stuck).unwrap();
    assert!(Game::restore(&game.recording()).unwrap().view(0).stuck);
    for (input, is_stuck) in [(Input::Undo, false), (Input::Redo, true)] {
        game.act(input, 0).unwrap();
        assert_eq!(game.view(0).stuck, is_stuck);
    }
    assert_eq!(game.act(Input::Reshuffle, 0), Err(Refusal::NotInThisMode));
    for _ in 0..=24 {
        if !game.is_over() {
            game.act(Input::Reveal, 0).unwrap();
        }
    }
    let view = game.view(0);
    assert_eq!(
        (view.status, view.pairs_left, view.help.undos, view.elapsed_ms),
        (Status::Revealed, 0, 2, 0)
    );
    assert_eq!(drawn(TRAP).act(Input::Reveal, 0), Err(Refusal::NotInThisMode));
}

#[test]
fn impossible_setups_are_refused() {
    for limit in [0, 4, 5941] {
        let setup = Setup::Classic { recipe: Recipe::default(), limit: Some(limit) };
        assert_eq!(Start::deal(setup, 0), Err(SetupError::Limit));
    }
    assert_eq!(Start::deal(drawn(TRAP).start().setup().clone(), 0), Err(SetupError::NotDealt));
}
