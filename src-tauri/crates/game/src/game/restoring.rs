//! A game as a recording, and back.

use std::collections::VecDeque;

use llk_engine::{Board, Pair, reshuffle, reshuffle_unbounded};

use super::Game;
use crate::event::{Event, Refusal};
use crate::recording::{Action, Arrangement, Outcomes, Recording, RecordingError};
use crate::start::Start;

/// Where a game's reshuffles come from.
#[derive(Clone, Debug)]
pub(super) enum Reshuffler {
    Search,
    /// The search that format 1 relies on.
    Unbounded,
    Recorded(VecDeque<Option<Arrangement>>),
}

/// A board, with its solution if that is at hand.
type Reshuffled = (Board, Option<Vec<Pair>>);

impl Reshuffler {
    /// `None` where the walls allow no arrangement.
    pub(super) fn next(&mut self, board: &Board, seed: u64) -> Result<Option<Reshuffled>, Refusal> {
        let deal = match self {
            Self::Search => reshuffle(board, seed),
            Self::Unbounded => reshuffle_unbounded(board, seed),
            Self::Recorded(outcomes) => {
                let outcome = outcomes.pop_front().ok_or(Refusal::IllegalMove)?;
                let after = |it: Arrangement| it.after(board).ok_or(Refusal::IllegalMove);
                return Ok(outcome.map(after).transpose()?.map(|board| (board, None)));
            }
        };
        Ok(deal.ok().map(|deal| (deal.board, Some(deal.solution))))
    }
}

impl Game {
    /// Plays a recording through, checking every action. An unfinished game comes back paused.
    /// Format 1 repeats every search, and so can take long.
    pub fn restore(recording: &Recording) -> Result<Self, RecordingError> {
        let start = recording.checked_start()?;
        let mut game = Self::at_start_of(recording);
        if recording.outcomes.is_none() {
            game.timeline.prove_first(start.solution.clone());
        }
        for &step in &recording.actions {
            game.follow(step)?;
        }
        game.tick(recording.played_ms.into());
        if game.clock.played_ms() != recording.played_ms {
            return Err(RecordingError::Times);
        }
        game.clock.stop();
        if game.stages.as_ref().is_none_or(|stages| stages.index == 0 && game.shuffles == 0) {
            game.timeline.prove_first(start.solution.clone());
        }
        if let Some(proof) = recording.outcomes.as_ref().and_then(|it| it.proof.as_ref()) {
            game.timeline.take_proof(proof);
        }
        (game.start, game.reshuffler) = (start, Reshuffler::Search);
        Ok(game)
    }

    /// Ready to follow a recording. It has no solution, which it would only spend time keeping up to date.
    pub(crate) fn at_start_of(recording: &Recording) -> Self {
        let mut game = Self::new(Start { solution: None, ..recording.start.clone() }, 0);
        game.reshuffler = Reshuffler::Unbounded;
        if let Some(Outcomes { tariff, reshuffles, .. }) = &recording.outcomes {
            game.mode.tariff = *tariff;
            game.reshuffler = Reshuffler::Recorded(reshuffles.clone().into());
        }
        game
    }

    /// The changes so far, each with the time played until then.
    pub fn actions(&self) -> &[(u32, Action)] {
        &self.actions
    }

    /// Repeats the next of another game's [`actions`](Self::actions), on a copy that was started at time 0.
    pub fn follow(
        &mut self,
        (played_ms, action): (u32, Action),
    ) -> Result<Vec<Event>, RecordingError> {
        let number = self.actions.len();
        if played_ms < self.clock.played_ms() {
            return Err(RecordingError::Times);
        }
        let life_lost = self.tick(played_ms.into());
        let events =
            self.apply(action).map_err(|refusal| RecordingError::Refused(number + 1, refusal))?;
        Ok(life_lost.into_iter().chain(events).collect())
    }

    /// The game as of the last [`tick`](Self::tick) or input.
    pub fn recording(&self) -> Recording {
        Recording {
            start: Start { solution: None, ..self.start.clone() },
            actions: self.actions.clone(),
            played_ms: self.clock.played_ms(),
            outcomes: Some(Outcomes {
                tariff: self.mode.tariff,
                reshuffles: self.reshuffles.clone(),
                proof: self.timeline.proof().filter(|_| !self.is_over()),
            }),
        }
    }
}

impl Recording {
    /// Its start, solution and all, if that and its tariff could be a real game's.
    pub(crate) fn checked_start(&self) -> Result<Start, RecordingError> {
        if self.outcomes.as_ref().is_some_and(|outcomes| !outcomes.tariff.is_in_range()) {
            return Err(RecordingError::Tariff);
        }
        self.start.verified().ok_or(RecordingError::WrongBoard)
    }
}
