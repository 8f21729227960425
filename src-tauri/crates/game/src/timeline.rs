//! The positions that undo and redo step through, and what is known about winning from each.

use llk_engine::{Board, Finding, Mark, Pair, Verdict, adapt};
use serde::Serialize;

use crate::recording::Proof;

/// How many searches a position gets while it stays undecided.
const ROUNDS: u32 = 8;

/// How many pairs are tried in the place of a hint on a face-down tile.
const OTHER_HINTS: usize = 8;

/// Whether the board can still be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Outlook {
    Winnable,
    Lost,
    /// No search has finished yet.
    Searching,
    /// Every search so far has run out of time.
    Unknown,
}

/// A board that the game would like searched. [`Game::answer`](crate::Game::answer) takes the verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub board: Board,
    /// How many searches have left it undecided. Each deserves another seed, and more time.
    pub round: u32,
}

/// A pair on show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hint {
    pub(crate) pair: Pair,
    /// Whether it was given while the position was undecided, and has not been proved since.
    pub(crate) is_guess: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub(crate) board: Board,
    pub(crate) score: u32,
    /// `None` until a search has answered.
    pub(crate) verdict: Option<Verdict>,
    /// How many searches have answered, and the moves that got furthest in them.
    pub(crate) rounds: u32,
    pub(crate) best_line: Vec<Pair>,
    /// Whether a hint has been given here, so that looking again is free.
    pub(crate) was_hinted: bool,
    /// Whether that hint was unproved. The offer that came with it stands, whatever is found later.
    pub(crate) has_free_reshuffle: bool,
    /// It stays on show here.
    pub(crate) hint: Option<Hint>,
    /// The match that leads here from the position before, if nothing else happened on the way.
    pub(crate) reached_by: Option<Pair>,
}

impl Position {
    pub(crate) fn new(board: Board, score: u32, solution: Option<Vec<Pair>>) -> Self {
        Self {
            board,
            score,
            verdict: solution.map(Verdict::Winnable),
            rounds: 0,
            best_line: Vec::new(),
            was_hinted: false,
            has_free_reshuffle: false,
            hint: None,
            reached_by: None,
        }
    }

    /// The position on `board`, which came from this one by the move `played`.
    pub(crate) fn followed_by(&self, played: Pair, board: Board, points: u32) -> Self {
        let solution = self.solution().and_then(|known| adapt(&self.board, known, played));
        let mut next = Self::new(board, self.score + points, solution);
        next.reached_by = Some(played);
        if let [first, rest @ ..] = &self.best_line[..]
            && [played, Pair(played.1, played.0)].contains(first)
        {
            next.best_line = rest.to_vec();
        }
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

    /// One that gives no face-down tile away, if any such is known to keep the board winnable.
    pub(crate) fn winning_move(&self) -> Option<Pair> {
        let (board, solution) = (&self.board, self.solution()?);
        let is_open = |&Pair(a, b): &Pair| {
            ![a, b].map(|cell| board.mark_at(cell)).contains(&Some(Mark::FaceDown))
        };
        let first = solution.first().copied();
        let others = || {
            board
                .moves()
                .into_iter()
                .filter(is_open)
                .take(OTHER_HINTS)
                .find(|&it| adapt(board, solution, it).is_some())
        };
        first.filter(is_open).or_else(others).or(first)
    }

    /// The first move of the best line found, or else any.
    pub(crate) fn likeliest_move(&self) -> Option<Pair> {
        let best = self.best_line.first().filter(|&&pair| self.board.path(pair).is_ok());
        best.copied().or_else(|| self.board.moves().first().copied())
    }

    /// Once the position is decided, a guess on show is proved, replaced or taken away.
    fn settle_guess(&mut self) {
        let Some(Hint { pair, is_guess: true }) = self.hint else { return };
        let proved = match &self.verdict {
            Some(Verdict::Winnable(solution)) => {
                adapt(&self.board, solution, pair).map(|_| pair).or_else(|| self.winning_move())
            }
            Some(Verdict::Lost) => None,
            Some(Verdict::Unknown) | None => return,
        };
        self.hint = proved.map(|pair| Hint { pair, is_guess: false });
    }

    fn decide(&mut self, verdict: Verdict) {
        self.verdict = Some(verdict);
        self.settle_guess();
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    positions: Vec<Position>,
    current: usize,
}

impl Timeline {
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

    /// Moves by `steps`, which [`Timeline::room`] must allow.
    pub(crate) fn step(&mut self, steps: isize) {
        self.current = self.current.saturating_add_signed(steps);
    }

    /// How many steps back the last position lies that is known to be winnable.
    pub(crate) fn steps_to_winnable(&self) -> Option<usize> {
        self.backwards().position(|position| position.solution().is_some())
    }

    /// The current position until it has a verdict, and again while that is unknown and the player
    /// `is_looking`. In a game that can go back, the ones before it take turns with those rounds, so
    /// that a rewind goes no further back than it must.
    pub(crate) fn question(&self, is_looking: bool, can_go_back: bool) -> Option<Question> {
        let now = self.now();
        let is_open = now.outlook() == Outlook::Unknown && now.rounds < ROUNDS;
        let again = (is_open && is_looking).then_some((now.rounds, now));
        let reach = if can_go_back { usize::MAX } else { 1 };
        let doubtful = self.backwards().take(reach).take_while(|it| it.solution().is_none());
        let unsearched = (0..).zip(doubtful).find(|(_, position)| position.verdict.is_none());
        let (_, position) = again.into_iter().chain(unsearched).min_by_key(|&(turn, _)| turn)?;
        Some(Question { board: position.board.clone(), round: position.rounds })
    }

    pub(crate) fn learn(&mut self, question: &Question, finding: &Finding) {
        let is_open = |it: &Position| matches!(it.outlook(), Outlook::Searching | Outlook::Unknown);
        for position in
            self.positions.iter_mut().filter(|it| is_open(it) && it.board == question.board)
        {
            position.rounds = position.rounds.max(question.round + 1);
            if finding.best_line.len() > position.best_line.len() {
                position.best_line.clone_from(&finding.best_line);
            }
            position.decide(finding.verdict.clone());
        }
    }

    pub(crate) fn prove_first(&mut self, solution: Option<Vec<Pair>>) {
        if let Some(solution) = solution {
            self.positions[0].decide(Verdict::Winnable(solution));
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
            position.decide(Verdict::Winnable(moves.clone()));
            let Some(pair) = position.reached_by else { break };
            moves.insert(0, pair);
        }
    }

    fn backwards(&self) -> impl Iterator<Item = &Position> {
        self.positions[..=self.current].iter().rev()
    }
}
