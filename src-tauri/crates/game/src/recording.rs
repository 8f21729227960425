//! A game as its starting tiles and its actions: the form in which it is saved.

use llk_engine::{Board, Pair};
use serde::{Deserialize, Serialize};

use crate::event::Refusal;
use crate::scoring::Tariff;
use crate::setup::Start;
use crate::versus::Attack;

/// A change to the game. Clicks that only select are not among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    Match(Pair),
    /// A match that the game made, to show the solution.
    Reveal(Pair),
    Hint(Pair),
    Reshuffle,
    /// By so many positions, for the price of one.
    Undo(u32),
    Redo,
    Throw(Attack),
    Suffer(Attack),
    /// In a Run, on to the next board.
    NextStage,
}

/// All that [`Game::restore`](crate::Game::restore) needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    pub(crate) start: Start,
    /// Each with the time played until then, without penalties.
    pub(crate) actions: Vec<(u32, Action)>,
    pub(crate) played_ms: u32,
    /// Absent in format 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) outcomes: Option<Outcomes>,
}

/// What format 2 adds, so that playing a recording through needs no search and no later price list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outcomes {
    pub(crate) tariff: Tariff,
    /// In order, the free ones too. `None` is a free one that found no arrangement.
    pub(crate) reshuffles: Vec<Option<Arrangement>>,
    /// In an unfinished game, moves that win from its last position that is known to be winnable.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) proof: Option<Proof>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Proof {
    /// How many undos away that position is.
    pub(crate) back: usize,
    pub(crate) moves: Vec<Pair>,
}

/// A board's cells in reading order, one character each: the one at the cell's value plus one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Arrangement(String);

const CELLS: &[u8; 44] = b"#.123456789abcdefghijklmnopqrstuvwxyzABCDEFG";

impl Arrangement {
    pub(crate) fn of(board: &Board) -> Self {
        let cells = board.grid().concat().into_iter();
        Self(cells.map(|cell| char::from(CELLS[(cell + 1) as usize])).collect())
    }

    /// The board, if it has the walls and the tiles of `before`.
    pub(crate) fn after(&self, before: &Board) -> Option<Board> {
        let value = |byte| CELLS.iter().position(|&cell| cell == byte).map(|at| at as i8 - 1);
        let mut new: Vec<i8> = self.0.bytes().map(value).collect::<Option<_>>()?;
        let grid: Vec<_> = new.chunks(before.cols()).map(<[i8]>::to_vec).collect();
        let mut old = before.grid().concat();
        let same_walls = old.iter().zip(&new).all(|(old, new)| (*old < 0) == (*new < 0));
        old.sort_unstable();
        new.sort_unstable();
        Board::new(&grid, before.rules()).ok().filter(|_| same_walls && old == new)
    }
}

/// Why a recording is not that of a real game. Actions count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordingError {
    #[error("its board is not the one that its code and mode give")]
    WrongBoard,
    #[error("action {0} is not possible: {1}")]
    Refused(usize, Refusal),
    #[error("its times do not add up")]
    Times,
    #[error("its tariff is out of range")]
    Tariff,
}
