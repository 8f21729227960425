//! A game match by match: what each took, what was open, and where the board was lost.

use std::cmp::Reverse;

use llk_engine::{Board, Mark, Marked, Pair, Path, Paths, Shift, State};
use llk_game::{Action, Outlook, Replay};
use serde::Serialize;
use specta::Type;

use crate::Fault;

const LONGEST: usize = 3;

#[derive(Clone, Debug)]
pub struct Review {
    pub moves: Vec<Move>,
    /// Before each move.
    pub(crate) boards: Vec<Board>,
    /// Of the first board, if that was dealt from a code.
    pub(crate) solution: Option<Vec<Pair>>,
    pub turning_point: Option<TurningPoint>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Move {
    pub pair: Pair,
    /// Since the match before it, without penalties.
    pub ms: u32,
    /// How many pairs were legal before it.
    pub options: u32,
    /// Of the position after it, and before any free reshuffle.
    pub verdict: Outlook,
    /// Whether other things than looking took some of its time, or a hint showed it.
    pub aided: bool,
}

/// The first match that is proved to have turned a winnable position into a lost one.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct TurningPoint {
    pub index: u32,
    pub cause: Cause,
    /// A move that is proved to keep the position winnable.
    pub keeper: Path,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    BurntOut,
    NoMove,
    /// Where nothing slides, a match closes no path. So these two needed other twins.
    WrongTwins,
    /// Every order of moves ends stuck, once the tiles have slid.
    Slid,
    /// The same, on a board with special tiles.
    Marks,
}

/// The board before a move.
#[derive(Clone, Debug, Serialize, Type)]
pub struct Position {
    pub grid: Vec<Vec<i8>>,
    pub marks: Vec<Marked>,
    pub paths: Paths,
    pub played: Option<Path>,
    /// Every legal pair, the easiest to see first.
    pub open: Vec<Path>,
}

impl Review {
    pub const MAX_MOVES: usize = 5000;

    /// With no verdict yet: see [`Review::analyse`].
    pub fn of(replay: &Replay) -> Result<Self, Fault> {
        let (mut game, mut moves, mut boards) = (replay.blank_game(), Vec::new(), Vec::new());
        let solution = game.start().code().map(|code| code.deal().solution);
        let (mut last_ms, mut aided) = (0, false);
        for &(at_ms, action) in replay.actions() {
            if let Action::Match(pair) | Action::Reveal(pair) | Action::Burst(pair) = action {
                if moves.len() == Self::MAX_MOVES {
                    return Err(Fault::TooManyMoves);
                }
                // In a Run, a life may have gone since the last action, and the board with it.
                aided |= game.tick(at_ms.into()).is_some() || action != Action::Match(pair);
                let (ms, options) =
                    (at_ms.saturating_sub(last_ms), game.board().moves().len() as u32);
                moves.push(Move { pair, ms, options, verdict: Outlook::Searching, aided });
                boards.push(game.board().clone());
                (last_ms, aided) = (at_ms, false);
            } else {
                aided = true;
            }
            if game.follow((at_ms, action)).is_err() {
                break;
            }
        }
        Ok(Self { moves, boards, solution, turning_point: None })
    }

    /// The numbers of the moves that took longest, the longest first.
    pub fn longest(&self) -> Vec<u32> {
        let mut all: Vec<u32> = (0..self.moves.len() as u32).collect();
        all.sort_by_key(|&at| Reverse(self.moves[at as usize].ms));
        all.truncate(LONGEST);
        all
    }

    pub fn board(&self, index: usize) -> Option<&Board> {
        self.boards.get(index)
    }

    pub fn position(&self, index: usize) -> Option<Position> {
        let (board, Pair(a, b)) = (self.boards.get(index)?, self.moves[index].pair);
        let mut open: Vec<Path> = board.moves().into_iter().flat_map(|it| board.path(it)).collect();
        open.sort_by_key(|path| {
            let Pair(a, b) = path.ends();
            let is_hidden = [a, b].map(|it| board.mark_at(it)).contains(&Some(Mark::FaceDown));
            // A turn is about as hard to follow as three more cells.
            (is_hidden, 3 * path.turns() as u32 + path.length())
        });
        Some(Position {
            grid: board.grid(),
            marks: board.marks(),
            paths: board.rules().paths,
            played: board.path(Pair(a, b)).ok(),
            open,
        })
    }
}

impl Cause {
    pub(crate) fn of(before: &Board, after: &Board) -> Self {
        match before.rules().shift {
            _ if after.state() == State::Lost => Self::BurntOut,
            _ if after.moves().is_empty() => Self::NoMove,
            _ if !before.marks().is_empty() => Self::Marks,
            Shift::None => Self::WrongTwins,
            _ => Self::Slid,
        }
    }
}
