//! The verdict after each move, from as few searches as will do.
//!
//! Along matches that follow one another, the positions are winnable up to some point and lost from
//! there on. So one solution proves all that came before it, one loss all that came after, and the
//! point between them is found by halving.

use std::collections::HashMap;
use std::ops::Range;

use llk_engine::{Board, Pair, Shift, State, Verdict, adapt};
use llk_game::Outlook;

use crate::review::{Cause, Review, TurningPoint};

/// Each time that a search runs out, later ones get half as long, down to the shortest. The searches
/// that hard shifts never finish then cost a review about a second, and its many quick ones still end.
const LONGEST_MS: u64 = 400;
const SHORTEST_MS: u64 = 6;

/// Whoever has a clock.
pub trait Searcher {
    /// `None` ends the analysis. `percent` of the moves are settled so far.
    fn search(&mut self, board: &Board, budget_ms: u64, percent: u32) -> Option<Verdict>;
}

#[derive(Clone, Copy, PartialEq)]
enum Known {
    /// With a move that keeps it so, unless it is won.
    Winnable(Option<Pair>),
    Lost,
    Unknown,
}

struct Analysis<'a> {
    searcher: &'a mut dyn Searcher,
    known: HashMap<Board, Known>,
    budget_ms: u64,
    positions: usize,
}

/// Positions that each follow from the one before by a match.
struct Line {
    boards: Vec<Board>,
    pairs: Vec<Pair>,
}

impl Review {
    /// Gives each move its verdict. Where `searcher` ends this early, the rest are unknown.
    pub fn analyse(&mut self, searcher: &mut dyn Searcher) {
        let mut lines: Vec<Line> = Vec::new();
        for (before, step) in self.boards.iter().zip(&self.moves) {
            if lines.last().is_none_or(|line| line.boards.last() != Some(before)) {
                lines.push(Line { boards: vec![before.clone()], pairs: Vec::new() });
            }
            let (mut after, line) = (before.clone(), lines.len() - 1);
            drop(after.play(step.pair));
            lines[line].boards.push(after);
            lines[line].pairs.push(step.pair);
        }
        let positions = self.moves.len() + lines.len();
        let mut analysis =
            Analysis { searcher, known: HashMap::new(), budget_ms: LONGEST_MS, positions };
        if let (Some(line), Some(solution)) = (lines.first(), self.solution.clone())
            && line.boards[0].is_cleared_by(&solution)
        {
            analysis.prove(line, 0, solution);
        }
        // A line that was cut off has left its positions without a verdict.
        let _ = lines.iter().try_for_each(|line| analysis.settle_line(line));

        let steps = lines.iter().flat_map(|line| line.boards.windows(2));
        for ((two, step), index) in steps.zip(&mut self.moves).zip(0..) {
            let [before, after] = [0, 1].map(|at| analysis.known.get(&two[at]).copied());
            step.verdict = match after {
                Some(Known::Winnable(_)) => Outlook::Winnable,
                Some(Known::Lost) => Outlook::Lost,
                Some(Known::Unknown) | None => Outlook::Unknown,
            };
            if let (None, Some(Known::Winnable(Some(keeper))), Some(Known::Lost)) =
                (&self.turning_point, before, after)
            {
                let (cause, keeper) = (Cause::of(&two[0], &two[1]), two[0].path(keeper).ok());
                self.turning_point = keeper.map(|keeper| TurningPoint { index, cause, keeper });
            }
        }
    }
}

impl Analysis<'_> {
    /// Most lines end in a win, which proves all of them.
    fn settle_line(&mut self, line: &Line) -> Option<()> {
        let last = line.pairs.len();
        self.settle(line, last..last + 1)?;
        // A game that was undone may have been here before.
        if let Some(at) = (0..=last).rfind(|&at| self.is_winnable(&line.boards[at])) {
            self.prove_before(line, at);
        }
        if let Some(at) =
            (0..=last).find(|&at| self.known.get(&line.boards[at]) == Some(&Known::Lost))
        {
            self.disprove(line, at);
        }
        self.settle(line, 0..last)
    }

    fn settle(&mut self, line: &Line, range: Range<usize>) -> Option<()> {
        let open: Vec<usize> =
            range.filter(|&at| !self.known.contains_key(&line.boards[at])).collect();
        let Some(&middle) = open.get(open.len() / 2) else { return Some(()) };
        let (board, percent) = (&line.boards[middle], 100 * self.known.len() / self.positions);
        let verdict = match board.state() {
            State::Won => Verdict::Winnable(Vec::new()),
            _ if board.moves().is_empty() => Verdict::Lost,
            _ => self.searcher.search(board, self.budget_ms, percent as u32)?,
        };
        match verdict {
            Verdict::Winnable(solution) => self.prove(line, middle, solution),
            Verdict::Lost => self.disprove(line, middle),
            Verdict::Unknown => {
                self.known.insert(board.clone(), Known::Unknown);
                self.budget_ms = SHORTEST_MS.max(self.budget_ms / 2);
            }
        }
        // The later ones are smaller, and a solution of one settles the earlier ones.
        self.settle(line, middle + 1..open[open.len() - 1] + 1)?;
        self.settle(line, open[0]..middle)
    }

    fn is_winnable(&self, board: &Board) -> bool {
        matches!(self.known.get(board), Some(Known::Winnable(_)))
    }

    /// Carries a solution on, for as long as a change of order and partners keeps it one.
    fn prove(&mut self, line: &Line, mut at: usize, mut solution: Vec<Pair>) {
        while let Some(&played) = line.pairs.get(at)
            && let Some(next) = adapt(&line.boards[at], &solution, played)
        {
            (at, solution) = (at + 1, next);
        }
        let keeper = keeper(&line.boards[at], &solution, line.pairs.get(at).copied());
        self.known.insert(line.boards[at].clone(), Known::Winnable(keeper));
        self.prove_before(line, at);
    }

    fn prove_before(&mut self, line: &Line, at: usize) {
        for (board, &pair) in line.boards.iter().zip(&line.pairs).take(at) {
            self.known.insert(board.clone(), Known::Winnable(Some(pair)));
        }
    }

    fn disprove(&mut self, line: &Line, at: usize) {
        self.known.extend(line.boards[at..].iter().map(|board| (board.clone(), Known::Lost)));
    }
}

/// Where the order of moves is free, the one that gives a played tile its right twin says most.
fn keeper(board: &Board, solution: &[Pair], played: Option<Pair>) -> Option<Pair> {
    let is_free = board.rules().shift == Shift::None && board.marks().is_empty();
    let kind = played.filter(|_| is_free).and_then(|pair| board.kind_at(pair.0));
    let is_telling = |pair: &&Pair| board.kind_at(pair.0) == kind && board.path(**pair).is_ok();
    solution.iter().find(is_telling).or(solution.first()).copied()
}
