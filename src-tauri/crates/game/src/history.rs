//! The positions that undo and redo step through, and what is known about winning from each.

use llk_engine::{Board, Pair, Verdict, adapt};
use serde::Serialize;

/// Whether the board can still be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outlook {
    Winnable,
    Lost,
    /// No search has finished yet.
    Searching,
    /// The search ran out of time.
    Unknown,
}

/// A board that the game would like searched. [`Game::answer`](crate::Game::answer) takes the verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    pub board: Board,
}

#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub(crate) board: Board,
    pub(crate) score: u32,
    /// `None` until a search has answered.
    pub(crate) verdict: Option<Verdict>,
    pub(crate) hint_paid: bool,
}

impl Position {
    pub(crate) fn new(board: Board, score: u32, solution: Option<Vec<Pair>>) -> Self {
        Self { board, score, verdict: solution.map(Verdict::Winnable), hint_paid: false }
    }

    /// The position on `board`, which came from this one by the move `played`.
    pub(crate) fn followed_by(&self, played: Pair, board: Board, points: u32) -> Self {
        let solution = self.solution().and_then(|known| adapt(&self.board, known, played));
        let mut next = Self::new(board, self.score + points, solution);
        if self.outlook() == Outlook::Lost {
            next.verdict = Some(Verdict::Lost);
        }
        next
    }

    pub(crate) fn solution(&self) -> Option<&[Pair]> {
        self.verdict.as_ref()?.solution()
    }

    pub(crate) fn outlook(&self) -> Outlook {
        match self.verdict {
            None => Outlook::Searching,
            Some(Verdict::Winnable(_)) => Outlook::Winnable,
            Some(Verdict::Lost) => Outlook::Lost,
            Some(Verdict::Unknown) => Outlook::Unknown,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct History {
    positions: Vec<Position>,
    current: usize,
}

impl History {
    pub(crate) fn new(first: Position) -> Self {
        Self { positions: vec![first], current: 0 }
    }

    pub(crate) fn now(&self) -> &Position {
        &self.positions[self.current]
    }

    pub(crate) fn now_mut(&mut self) -> &mut Position {
        &mut self.positions[self.current]
    }

    pub(crate) fn first(&self) -> &Position {
        &self.positions[0]
    }

    /// How many positions undo and redo can reach.
    pub(crate) fn room(&self) -> (usize, usize) {
        (self.current, self.positions.len() - 1 - self.current)
    }

    pub(crate) fn push(&mut self, position: Position) {
        self.current += 1;
        self.positions.truncate(self.current);
        self.positions.push(position);
    }

    /// Moves by `steps`, which [`History::room`] must allow.
    pub(crate) fn step(&mut self, steps: isize) {
        self.current = self.current.saturating_add_signed(steps);
    }

    /// How many steps back the last position lies that is known to be winnable.
    pub(crate) fn steps_to_winnable(&self) -> Option<usize> {
        self.backwards().position(|position| position.solution().is_some())
    }

    /// The current position until it has a verdict. If it is not winnable, the ones before it, so
    /// that a rewind goes no further back than it must.
    pub(crate) fn unsearched(&self) -> Option<&Position> {
        let doubtful = self.backwards().take_while(|position| position.solution().is_none());
        doubtful.into_iter().find(|position| position.verdict.is_none())
    }

    pub(crate) fn learn(&mut self, board: &Board, verdict: &Verdict) {
        for position in self.positions.iter_mut().filter(|position| position.board == *board) {
            position.verdict.get_or_insert_with(|| verdict.clone());
        }
    }

    fn backwards(&self) -> impl Iterator<Item = &Position> {
        self.positions[..=self.current].iter().rev()
    }
}
