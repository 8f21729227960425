//! Starting one's records afresh. The earlier games stay in the history, so this can be undone, and
//! they still count for the Journey, the Daily and whatever else they have earned.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{GameResult, Records};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FreshStart {
    /// Unix time.
    pub at: u32,
    /// The ids of games whose dates are on the wrong side of `at`, since a clock was wrong.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub exceptions: BTreeSet<String>,
}

impl FreshStart {
    pub fn sets_aside(&self, result: &GameResult) -> bool {
        (result.finished <= self.at) != self.exceptions.contains(&result.id)
    }
}

impl Records {
    /// One that sets aside every game that `player` has now.
    pub fn fresh_start(&self, player: &str, at: u32) -> FreshStart {
        let later = self.by(player).filter(|result| result.finished > at);
        FreshStart { at, exceptions: later.map(|result| result.id.clone()).collect() }
    }
}
