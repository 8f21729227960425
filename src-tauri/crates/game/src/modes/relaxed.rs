//! No clock, score, price or loss. Boards are cleared, and counted.

use llk_engine::{Code, Recipe};

use super::{Detail, Lamp, Measure, Mode, Shows, Variant};
use crate::scoring::Tariff;
use crate::setup::SetupError;

pub(super) struct Relaxed {
    pub(super) recipe: Recipe,
}

impl Variant for Relaxed {
    fn mode(&self) -> Mode {
        Mode {
            tariff: Tariff { points_per_pair: 0, combo_window_ms: 0, ..Tariff::FREE_HELP },
            shows: Shows {
                clock: false,
                score: false,
                combo: false,
                stage: false,
                lamp: Lamp::Never,
            },
            ranks_by: Measure::Nothing,
            first_sight: false,
            series: true,
            gentle: true,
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
