//! A game as its starting tiles and its actions: the form in which it is saved.

use llk_engine::{Board, Cell, Mark, Pair};
use serde::{Deserialize, Serialize};

use crate::event::Refusal;
use crate::gifts::Gift;
use crate::scoring::Tariff;
use crate::start::Start;
use crate::versus::Attack;

/// A change to the game. Clicks that only select are not among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Match(Pair),
    /// A match that the game made, to show the solution.
    Reveal(Pair),
    Hint(Pair),
    /// One that the search could not prove. It is free, and so is a reshuffle of that position.
    UnprovedHint(Pair),
    Reshuffle,
    /// By so many positions, for the price of one.
    Undo(u32),
    Redo,
    Throw(Attack),
    Suffer(Attack),
    /// In a Run, on to the next board.
    NextStage,
    /// The same, with a gift.
    Take(Gift),
    /// With `shakes`, it reshuffles the board first.
    Firecracker {
        shakes: bool,
    },
    /// One of its matches.
    Burst(Pair),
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
/// A board with marks is written as its board file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Arrangement(String);

const CELLS: &[u8; 44] = b"#.123456789abcdefghijklmnopqrstuvwxyzABCDEFG";

impl Arrangement {
    pub(crate) fn of(board: &Board) -> Self {
        if !board.marks().is_empty() {
            return Self(board.to_string());
        }
        let cells = board.grid().concat().into_iter();
        Self(cells.map(|cell| char::from(CELLS[(cell + 1) as usize])).collect())
    }

    /// The board, if it has the walls, the tiles and the gold of `before`.
    pub(crate) fn after(&self, before: &Board) -> Option<Board> {
        let board = if self.0.contains('\n') {
            self.0.parse().ok()?
        } else {
            let value = |byte| CELLS.iter().position(|&cell| cell == byte).map(|at| at as i8 - 1);
            let cells: Vec<i8> = self.0.bytes().map(value).collect::<Option<_>>()?;
            let grid: Vec<_> = cells.chunks(before.cols()).map(<[i8]>::to_vec).collect();
            Board::new(&grid, before.rules()).ok()?
        };
        let lasting = |board: &Board| {
            let cells = (0..board.rows() as i32)
                .flat_map(|row| (0..board.cols() as i32).map(move |col| Cell::new(row, col)));
            let walls: Vec<_> = cells
                .zip(board.grid().concat())
                .map(|(cell, it)| it < 0 && board.mark_at(cell).is_none())
                .collect();
            let mut kinds: Vec<_> = board.tiles().map(|tile| tile.1).collect();
            kinds.sort_unstable();
            let gold = board.marks().iter().filter(|it| it.mark == Mark::Gold).count();
            (board.rules(), board.cols(), walls, kinds, gold)
        };
        (lasting(&board) == lasting(before)).then_some(board)
    }
}

/// Why a recording is not that of a real game. Actions count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
