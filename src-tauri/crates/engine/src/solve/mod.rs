//! Deciding whether a board can be cleared.
//!
//! That is NP-complete, so every search runs until its caller says stop, and may end without an
//! answer. Nothing here takes part in dealing, so it is free to change between releases.

mod adapt;
mod frontier;
mod layout;
mod marked;
mod pairings;
mod position;
mod shifting;
mod still;
mod tree;
mod watch;
mod weights;

pub use adapt::adapt;

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::board::Paths;
use crate::cell::{Pair, WALL};
use crate::marks::State;
use crate::shift::Shift;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// These moves clear the board.
    Winnable(Vec<Pair>),
    /// No sequence of moves does.
    Lost,
    /// The search was stopped first.
    Unknown,
}

impl Verdict {
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Winnable(_) => "winnable",
            Self::Lost => "lost",
            Self::Unknown => "unknown",
        }
    }

    pub fn solution(&self) -> Option<&[Pair]> {
        match self {
            Self::Winnable(solution) => Some(solution),
            Self::Lost | Self::Unknown => None,
        }
    }
}

/// What a [`search`] has come to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    pub verdict: Verdict,
    /// With [`Verdict::Unknown`], the legal moves that got furthest. There may be none.
    pub best_line: Vec<Pair>,
}

impl From<&Verdict> for Finding {
    fn from(verdict: &Verdict) -> Self {
        Self { verdict: verdict.clone(), best_line: Vec::new() }
    }
}

/// Searches until there is an answer or `stop` returns true, in at most 64 MB.
///
/// `stop` is asked every few microseconds on a board of usual size, so it should be cheap.
///
/// ```
/// use llk_engine::{Verdict, solve};
///
/// let crossed = "1 2
///                2 1".parse()?;
/// assert_eq!(solve(&crossed, || false), Verdict::Lost);
/// # Ok::<(), llk_engine::FileError>(())
/// ```
pub fn solve(board: &Board, stop: impl FnMut() -> bool) -> Verdict {
    search(board, 0, stop).verdict
}

/// As [`solve`], and tells how far it got if it was stopped. Each `seed` goes another way.
pub fn search(board: &Board, seed: u64, mut stop: impl FnMut() -> bool) -> Finding {
    let mut best_line = Vec::new();
    let verdict = decide(board, seed, &mut best_line, &mut stop);
    if verdict != Verdict::Unknown {
        best_line.clear();
    }
    Finding { verdict, best_line }
}

fn decide(
    board: &Board,
    seed: u64,
    best_line: &mut Vec<Pair>,
    stop: &mut dyn FnMut() -> bool,
) -> Verdict {
    if board.state() == State::Won {
        Verdict::Winnable(Vec::new())
    } else if !board.is_plain() {
        marked::solve(board, seed, best_line, stop)
    } else if has_an_odd_room(board) {
        Verdict::Lost
    } else if board.rules.shift == Shift::None {
        still::solve(board, seed, best_line, stop)
    } else {
        shifting::solve(board, seed, best_line, stop)
    }
}

/// Neither paths nor shifts cross walls, so each walled-off room needs an even count of every kind.
fn has_an_odd_room(board: &Board) -> bool {
    let (rows, cols) = (board.rows(), board.cols);
    let mut seen: Vec<bool> = board.squares.iter().map(|&square| square == WALL).collect();
    let mut is_odd = |mut open: Vec<usize>| {
        let mut odd_kinds = 0_u64;
        while let Some(at) = open.pop() {
            if !std::mem::replace(&mut seen[at], true) {
                odd_kinds ^= 1 << board.squares[at];
                open.extend((at >= cols).then(|| at - cols));
                open.extend((at / cols + 1 < rows).then_some(at + cols));
                open.extend((at % cols > 0).then(|| at - 1));
                open.extend((at % cols + 1 < cols).then_some(at + 1));
            }
        }
        // Bit 0 counts the empty cells.
        odd_kinds > 1
    };
    let on_edge =
        |at: &usize| [0, rows - 1].contains(&(at / cols)) || [0, cols - 1].contains(&(at % cols));
    // An open ring makes one room of all that touch it.
    (board.rules.paths == Paths::Outside && is_odd((0..rows * cols).filter(on_edge).collect()))
        || (0..rows * cols).any(|at| is_odd(vec![at]))
}
