//! The positions that undo and redo step through, and what is known about winning from each.

use llk_engine::{Board, Pair, Verdict, adapt};
use serde::Serialize;

use crate::recording::Proof;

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
    /// The hint that was paid for, which stays on show here.
    pub(crate) hint: Option<Pair>,
    /// The match that leads here from the position before, if nothing else happened on the way.
    pub(crate) reached_by: Option<Pair>,
}

impl Position {
    pub(crate) fn new(board: Board, score: u32, solution: Option<Vec<Pair>>) -> Self {
        Self {
            board,
            score,
            verdict: solution.map(Verdict::Winnable),
            hint_paid: false,
            hint: None,
            reached_by: None,
        }
    }

    /// The position on `board`, which came from this one by the move `played`.
    pub(crate) fn followed_by(&self, played: Pair, board: Board, points: u32) -> Self {
        let solution = self.solution().and_then(|known| adapt(&self.board, known, played));
        let mut next = Self::new(board, self.score + points, solution);
        next.reached_by = Some(played);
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

    pub(crate) fn prove_first(&mut self, solution: Option<Vec<Pair>>) {
        if let Some(solution) = solution {
            self.positions[0].verdict = Some(Verdict::Winnable(solution));
        }
    }

    pub(crate) fn proof(&self) -> Option<Proof> {
        let (back, moves) =
            self.backwards().enumerate().find_map(|(back, it)| Some((back, it.solution()?)))?;
        Some(Proof { back, moves: moves.to_vec() })
    }

    /// Takes a proof in, if it is one. It holds for the positions that led there by matches, too.
    pub(crate) fn take_proof(&mut self, Proof { back, moves }: &Proof) {
        let is_true = |&at: &usize| self.positions[at].board.is_cleared_by(moves);
        let Some(at) = self.current.checked_sub(*back).filter(is_true) else { return };
        let mut moves = moves.clone();
        for position in self.positions[..=at].iter_mut().rev() {
            position.verdict = Some(Verdict::Winnable(moves.clone()));
            let Some(pair) = position.reached_by else { break };
            moves.insert(0, pair);
        }
    }

    fn backwards(&self) -> impl Iterator<Item = &Position> {
        self.positions[..=self.current].iter().rev()
    }
}
