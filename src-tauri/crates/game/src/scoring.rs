//! What earns points and what costs time.

use serde::{Deserialize, Serialize};

/// A combo climbs for this many matches, and then has a flourish in sound and on the board.
pub const COMBO_PER_FLOURISH: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct Tariff {
    pub points_per_pair: u32,
    /// A match this soon after the last one raises the multiplier.
    pub combo_window_ms: u32,
    pub max_multiplier: u32,
    /// For each whole second left, in a game with a time limit.
    pub points_per_second_left: u32,
    pub hint_ms: u32,
    pub reshuffle_ms: u32,
    pub undo_ms: u32,
}

impl Tariff {
    pub const STANDARD: Self = Self {
        points_per_pair: 10,
        combo_window_ms: 3000,
        max_multiplier: 5,
        points_per_second_left: 10,
        hint_ms: 5000,
        reshuffle_ms: 10_000,
        undo_ms: 3000,
    };

    pub(crate) const FREE_HELP: Self =
        Self { hint_ms: 0, reshuffle_ms: 0, undo_ms: 0, ..Self::STANDARD };

    /// Whether no score can overflow under it.
    pub(crate) fn is_in_range(&self) -> bool {
        self.points_per_pair.max(self.points_per_second_left) <= 1000 && self.max_multiplier <= 100
    }

    pub(crate) fn penalty_ms(&self, help: Help) -> u32 {
        let costs = [
            (help.hints, self.hint_ms),
            (help.reshuffles, self.reshuffle_ms),
            (help.undos, self.undo_ms),
        ];
        costs.iter().fold(0, |sum, (uses, cost)| sum.saturating_add(uses.saturating_mul(*cost)))
    }
}

/// The help that a player asked for. The free reshuffle of a board with no move is not among it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct Help {
    pub hints: u32,
    pub reshuffles: u32,
    pub undos: u32,
    /// Unproved hints. Neither they nor the reshuffles that came with them are counted above.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub free_hints: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Help {
    pub(crate) fn is_none(self) -> bool {
        self == Self::default()
    }
}

/// Hints and reshuffles in hand, where they are limited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Allowance {
    pub hints: u32,
    pub reshuffles: u32,
}

/// A run of quick matches.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Combo {
    length: u32,
    ends_at_ms: u32,
}

impl Combo {
    /// The length of the run at `played_ms`, and how long it still lasts.
    pub(crate) fn at(self, played_ms: u32) -> (u32, u32) {
        let left = self.ends_at_ms.saturating_sub(played_ms);
        (if left > 0 { self.length } else { 0 }, left)
    }

    /// Keeps a run going without adding to it, and returns its length.
    pub(crate) fn hold(&mut self, played_ms: u32, tariff: &Tariff) -> u32 {
        self.length = self.extend(played_ms, tariff) - 1;
        self.length
    }

    /// Counts a match, and returns the length of its run.
    pub(crate) fn extend(&mut self, played_ms: u32, tariff: &Tariff) -> u32 {
        self.length = self.at(played_ms).0 + 1;
        self.ends_at_ms = played_ms.saturating_add(tariff.combo_window_ms);
        self.length
    }
}
