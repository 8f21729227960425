// Each test file uses its own part of this.
#![allow(dead_code, unreachable_pub)]

use llk_engine::{Cell, Pair, solve};
use llk_game::{Event, Game, Input, Refusal, Setup, Start};

pub fn drawn(text: &str) -> Game {
    Game::new(Start::drawn(text.parse().unwrap()), 0)
}

pub fn dealt(setup: Setup, seed: u64) -> Game {
    Game::new(Start::deal(setup, seed).unwrap(), 0)
}

pub fn click(game: &mut Game, row: i32, col: i32, now: u64) -> Result<Vec<Event>, Refusal> {
    game.act(Input::Select(Cell::new(row, col)), now)
}

pub fn play(game: &mut Game, Pair(a, b): Pair, now: u64) -> Vec<Event> {
    game.act(Input::Select(a), now).unwrap();
    game.act(Input::Select(b), now).unwrap()
}

pub fn pair(a: (i32, i32), b: (i32, i32)) -> Pair {
    Pair(Cell::new(a.0, a.1), Cell::new(b.0, b.1))
}

/// Answers the game's questions, as the background search does.
pub fn think(game: &mut Game, now: u64) -> Vec<Event> {
    let mut events = Vec::new();
    while let Some(question) = game.question() {
        events.extend(game.answer(&question, &solve(&question.board, || false), now));
    }
    events
}

/// Clears the board without help, with `pace_ms` between matches.
pub fn win(game: &mut Game, pace_ms: u64) -> Vec<Event> {
    let verdict = solve(game.board(), || false);
    let moves = verdict.solution().unwrap().iter().zip(1..);
    moves.flat_map(|(&pair, number)| play(game, pair, number * pace_ms)).collect()
}

/// Every table, the most recently played first.
pub(crate) fn tables(records: &llk_game::Records, player: &str) -> Vec<llk_game::Table> {
    let now = llk_game::Moment { at: u32::MAX, offset: 0 };
    records.setups(now).into_iter().map(|it| records.table(it, player, now).unwrap()).collect()
}
