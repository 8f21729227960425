//! Finished games, and the rankings that follow from them.
//!
//! Only the games themselves are kept. Every best, rank and count is worked out from them, so two
//! sets of records merge by simple union.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::scoring::Help;
use crate::setup::Setup;

const TABLE_LENGTH: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    Won,
    TimeUp,
    Revealed,
    Abandoned,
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
    fn merit(&self) -> Option<[u32; 3]> {
        match (&self.setup, self.outcome) {
            (Setup::Countdown { .. }, Outcome::Won | Outcome::TimeUp) if self.score > 0 => {
                Some([u32::MAX - self.score, self.time_ms, 0])
            }
            (Setup::Puzzle { .. }, Outcome::Won) => {
                Some([self.help.hints, self.help.undos, self.time_ms])
            }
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

/// The records of one setup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[non_exhaustive]
pub struct Table {
    pub setup: Setup,
    pub bests: Bests,
    /// The best ten.
    pub top: Vec<GameResult>,
    pub played: u32,
    pub won: u32,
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

    pub fn bests(&self, setup: &Setup) -> Bests {
        let won = self.of(setup).filter(|result| result.outcome == Outcome::Won);
        let scored = self.of(setup).filter(|result| result.merit().is_some());
        Bests { time_ms: won.map(|r| r.time_ms).min(), score: scored.map(|r| r.score).max() }
    }

    pub fn placing(&self, result: &GameResult) -> Option<Placing> {
        let ranking = self.ranking(&result.setup);
        let above = ranking.iter().position(|other| other.id == result.id)?;
        Some(Placing { rank: above as u32 + 1, of: ranking.len() as u32 })
    }

    /// One table for each setup, the most recently played first.
    pub fn tables(&self) -> Vec<Table> {
        let mut seen = HashSet::new();
        let setups = self.0.iter().rev().map(|result| &result.setup).filter(|&s| seen.insert(s));
        let table = |setup: &Setup| Table {
            setup: setup.clone(),
            bests: self.bests(setup),
            top: self.ranking(setup).into_iter().take(TABLE_LENGTH).cloned().collect(),
            played: self.of(setup).count() as u32,
            won: self.of(setup).filter(|result| result.outcome == Outcome::Won).count() as u32,
        };
        setups.map(table).collect()
    }

    fn of(&self, setup: &Setup) -> impl Iterator<Item = &GameResult> {
        self.0.iter().filter(move |result| result.setup == *setup)
    }

    fn ranking(&self, setup: &Setup) -> Vec<&GameResult> {
        let mut ranked: Vec<_> = self.of(setup).filter(|result| result.merit().is_some()).collect();
        ranked.sort_by_key(|result| result.merit());
        ranked
    }
}
