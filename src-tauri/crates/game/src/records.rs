//! Finished games, and the rankings that follow from them.
//!
//! Only the games themselves are kept. Every best, rank and count is worked out from them, so two
//! sets of records merge by simple union.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::daily::Moment;
use crate::modes::Measure;
use crate::scoring::Help;
use crate::setup::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    Won,
    TimeUp,
    Revealed,
    Abandoned,
    /// A rival won the race.
    Lost,
    /// The race lost its host, so it is neither won nor lost.
    Undecided,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GameResult {
    /// Unique to this game, on any computer.
    pub id: String,
    /// Unix time, in seconds.
    pub finished: u32,
    /// For a daily board, when it was dealt.
    pub began: Option<Moment>,
    pub player: String,
    pub setup: Setup,
    pub code: Option<String>,
    pub outcome: Outcome,
    /// Penalties included.
    pub time_ms: u32,
    pub score: u32,
    pub help: Help,
}

impl GameResult {
    /// Lower is better. `None` for a game that takes no place in its table.
    pub(crate) fn merit(&self, measure: Measure) -> Option<[u32; 3]> {
        match (measure, self.outcome) {
            (Measure::Score, Outcome::Won | Outcome::TimeUp) if self.score > 0 => {
                Some([u32::MAX - self.score, self.time_ms, 0])
            }
            (Measure::Help, Outcome::Won) => Some([self.help.hints, self.help.undos, self.time_ms]),
            (_, Outcome::Won) => Some([self.time_ms, u32::MAX - self.score, 0]),
            _ => None,
        }
    }
}

/// The marks to beat in one setup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Bests {
    pub time_ms: Option<u32>,
    pub score: Option<u32>,
}

/// Where a game stands among those of its setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[non_exhaustive]
pub struct Placing {
    /// From 1. Of two equal games, the earlier stands higher.
    pub rank: u32,
    pub of: u32,
}

impl Bests {
    pub(crate) fn among<'a>(
        measure: Measure,
        results: impl Iterator<Item = &'a GameResult> + Clone,
    ) -> Self {
        let won = results.clone().filter(|result| result.outcome == Outcome::Won);
        let scored = results.filter(|result| result.merit(measure).is_some());
        Self { time_ms: won.map(|r| r.time_ms).min(), score: scored.map(|r| r.score).max() }
    }
}

/// The games that take a place in their table, best first.
pub(crate) fn ranking<'a>(
    measure: Measure,
    results: impl Iterator<Item = &'a GameResult>,
) -> Vec<&'a GameResult> {
    let mut ranked: Vec<_> = results.filter(|result| result.merit(measure).is_some()).collect();
    ranked.sort_by_key(|result| result.merit(measure));
    ranked
}

/// Every finished game, oldest first, each id once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(Vec<GameResult>);

impl Records {
    pub fn results(&self) -> &[GameResult] {
        &self.0
    }

    /// Adds the games that are not here yet, and tells how many those were.
    pub fn merge(&mut self, results: impl IntoIterator<Item = GameResult>) -> usize {
        let mut ids: HashSet<String> = self.0.iter().map(|result| result.id.clone()).collect();
        let before = self.0.len();
        self.0.extend(results.into_iter().filter(|result| ids.insert(result.id.clone())));
        self.0.sort_by_key(|result| result.finished);
        self.0.len() - before
    }

    /// Puts another name on all of a player's games.
    pub fn rename(&mut self, from: &str, to: &str) {
        for result in self.0.iter_mut().filter(|result| result.player == from) {
            to.clone_into(&mut result.player);
        }
    }

    pub fn bests(&self, setup: &Setup) -> Bests {
        Bests::among(setup.mode().ranks_by, self.of(setup))
    }

    /// The game at the top of a setup's table.
    pub fn leader(&self, setup: &Setup) -> Option<&GameResult> {
        ranking(setup.mode().ranks_by, self.of(setup)).first().copied()
    }

    pub fn placing(&self, result: &GameResult) -> Option<Placing> {
        let ranking = ranking(result.setup.mode().ranks_by, self.of(&result.setup));
        let above = ranking.iter().position(|other| other.id == result.id)?;
        Some(Placing { rank: above as u32 + 1, of: ranking.len() as u32 })
    }

    pub(crate) fn by(&self, player: &str) -> impl Iterator<Item = &GameResult> {
        self.0.iter().filter(move |result| result.player == player)
    }

    fn of(&self, setup: &Setup) -> impl Iterator<Item = &GameResult> + Clone {
        self.0.iter().filter(move |result| result.setup == *setup)
    }
}
