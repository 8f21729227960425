//! What a player may take between two stages of a Run, and what the gifts in hand come to.
//!
//! Codes, saves and replays of a Run rely on every number here.

use serde::{Deserialize, Serialize};

use crate::scoring::Tariff;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Gift {
    Life,
    Hints,
    LongerBar,
    Refill,
    WiderCombo,
    /// More points for less time.
    Wager,
    /// More points for the time left.
    Thrift,
    /// The firecracker charges sooner.
    ShortFuse,
    BigBang,
}

/// The gifts that have been taken. All but a life and hints last to the Run's end, and add up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Gifts(pub(crate) Vec<Gift>);

const HINTS: u32 = 4;
const BAR_PERCENT: u32 = 12;
const REFILL_MS: u32 = 500;
const COMBO_MS: u32 = 600;
const WAGER_POINTS: u32 = 6;
const THRIFT_POINTS: u32 = 2;
/// So many matches of one combo charge a firecracker, and it clears so many pairs.
const CHARGE: u32 = 8;
const BURST: u32 = 3;
const SHORTEST_CHARGE: u32 = 4;

impl Gift {
    pub const ALL: [Self; 9] = [
        Self::Life,
        Self::Hints,
        Self::LongerBar,
        Self::Refill,
        Self::WiderCombo,
        Self::Wager,
        Self::Thrift,
        Self::ShortFuse,
        Self::BigBang,
    ];

    /// After the stage at `index` of the Run whose code has `seed`. They do not depend on what was
    /// taken before, so everyone with that code has the same choices. Three stages offer each gift once.
    pub fn offers(seed: u64, index: usize) -> [Self; 3] {
        let mut deck = Self::ALL;
        let key = |gift: &Self| {
            let mixed = (seed ^ (index as u64 / 3) << 40 ^ (*gift as u64) << 48)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
        };
        deck.sort_by_key(key);
        [0, 1, 2].map(|at| deck[index % 3 * 3 + at])
    }
}

impl Gifts {
    pub(crate) fn count(&self, gift: Gift) -> u32 {
        self.0.iter().filter(|taken| **taken == gift).count() as u32
    }

    pub(crate) fn hints(&self) -> u32 {
        HINTS * self.count(Gift::Hints)
    }

    pub(crate) fn bar_ms(&self, seconds: u32) -> u32 {
        let [longer, shorter] =
            [Gift::LongerBar, Gift::Wager].map(|it| BAR_PERCENT * self.count(it));
        seconds * (100 + longer - shorter) / 100 * 1000
    }

    pub(crate) fn refill_ms(&self) -> u32 {
        REFILL_MS * self.count(Gift::Refill)
    }

    pub(crate) fn tariff(&self, plain: Tariff) -> Tariff {
        Tariff {
            points_per_pair: plain.points_per_pair + WAGER_POINTS * self.count(Gift::Wager),
            combo_window_ms: plain
                .combo_window_ms
                .saturating_add(COMBO_MS * self.count(Gift::WiderCombo)),
            points_per_second_left: plain.points_per_second_left
                + THRIFT_POINTS * self.count(Gift::Thrift),
            ..plain
        }
    }

    pub(crate) fn charge(&self) -> u32 {
        CHARGE.saturating_sub(self.count(Gift::ShortFuse)).max(SHORTEST_CHARGE)
    }

    pub(crate) fn burst(&self) -> u32 {
        BURST + 2 * self.count(Gift::BigBang)
    }
}
