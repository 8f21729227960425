//! A game as its starting tiles and its actions: the form in which it is saved.

use llk_engine::Pair;
use serde::{Deserialize, Serialize};

use crate::event::Refusal;
use crate::setup::Start;
use crate::versus::Attack;

/// A change to the game. Clicks that only select are not among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    Match(Pair),
    /// A match that the game made, to show the solution.
    Reveal(Pair),
    Hint(Pair),
    Reshuffle,
    /// By so many positions, for the price of one.
    Undo(u32),
    Redo,
    Throw(Attack),
    Suffer(Attack),
}

/// All that [`Game::restore`](crate::Game::restore) needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    pub(crate) start: Start,
    /// Each with the time played until then, without penalties.
    pub(crate) actions: Vec<(u32, Action)>,
    pub(crate) played_ms: u32,
}

/// Why a recording is not that of a real game. Actions count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordingError {
    #[error("its board is not the one that its code and mode give")]
    WrongBoard,
    #[error("action {0} is not possible: {1}")]
    Refused(usize, Refusal),
    #[error("its times do not add up")]
    Times,
}
