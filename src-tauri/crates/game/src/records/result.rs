//! One finished game.

use serde::{Deserialize, Serialize};

use crate::daily::Moment;
use crate::modes::Measure;
use crate::scoring::Help;
use crate::setup::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Won,
    TimeUp,
    Revealed,
    Abandoned,
    /// A rival won the race.
    Lost,
    /// The race lost its host, so it is neither won nor lost.
    Undecided,
    OutOfLives,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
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
    /// Its player had played or watched the board before. It competes only for that board's best.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practised: bool,
    /// It was played with own pictures, and takes no place in any table.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pictured: bool,
    /// The stage that a Run reached, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage: Option<u8>,
}

/// Lower is better.
pub(super) type Merit = [u32; 3];

impl GameResult {
    /// As [`Start::board_name`](crate::Start::board_name).
    pub fn board_name(&self) -> Option<&str> {
        self.code.as_deref().or(self.setup.fingerprint())
    }

    /// Whether it was a whole game, with the game's own faces. Only such games are in the tables.
    pub(crate) fn is_ordinary(&self) -> bool {
        !self.pictured && !matches!(self.setup, Setup::Words { .. } | Setup::Practice)
    }

    /// Its score where scores rank, and else its time.
    pub(super) fn mark(&self, measure: Measure) -> u32 {
        if measure == Measure::Score { self.score } else { self.time_ms }
    }

    /// `None` for a game that came to nothing.
    pub(super) fn merit(&self, measure: Measure) -> Option<Merit> {
        match (measure, self.outcome) {
            _ if self.pictured => None,
            (Measure::Nothing, _) => None,
            (Measure::Score, Outcome::Won | Outcome::TimeUp | Outcome::OutOfLives)
                if self.score > 0 =>
            {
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
pub struct Bests {
    pub time_ms: Option<u32>,
    pub score: Option<u32>,
}

/// Where a game stands among those of its setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Placing {
    /// From 1. Of two equal games, the earlier stands higher.
    pub rank: u32,
    pub of: u32,
}

impl Bests {
    /// Counts a game that takes a place in its table.
    pub(super) fn take(&mut self, result: &GameResult) {
        let time_ms = Some(result.time_ms).filter(|_| result.outcome == Outcome::Won);
        self.time_ms = self.time_ms.into_iter().chain(time_ms).min();
        self.score = self.score.max(Some(result.score));
    }
}
