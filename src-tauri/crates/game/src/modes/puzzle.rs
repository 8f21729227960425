//! No clock and no reshuffle.

use llk_engine::{Code, Recipe};

use super::{Allows, Detail, Lamp, Measure, Mode, Shows, Variant};
use crate::scoring::Tariff;
use crate::setup::SetupError;

pub(super) struct Puzzle {
    pub(super) recipe: Recipe,
}

impl Variant for Puzzle {
    fn mode(&self) -> Mode {
        Mode {
            allows: Allows { reshuffle: false, reveal: true, ..Allows::USUAL },
            // With no clock, nothing is quick and nothing costs time.
            tariff: Tariff { combo_window_ms: 0, ..Tariff::FREE_HELP },
            shows: Shows { clock: false, combo: false, lamp: Lamp::Always, ..Shows::USUAL },
            ranks_by: Measure::Help,
            ..Mode::usual(Detail::of(self.recipe))
        }
    }

    fn code(&self, seed: u64) -> Result<Code, SetupError> {
        Ok(Code::new(self.recipe, seed)?)
    }

    fn takes_marks(&self) -> bool {
        true
    }
}
