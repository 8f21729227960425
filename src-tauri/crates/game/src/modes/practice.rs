//! Playing on from a position of a review. Help is free, and nothing is ranked.

use llk_engine::Code;

use super::{Lamp, Measure, Mode, Next, Shows, Variant};
use crate::scoring::Tariff;
use crate::setup::SetupError;

pub(super) struct Practice;

impl Variant for Practice {
    fn mode(&self) -> Mode {
        Mode {
            tariff: Tariff::FREE_HELP,
            shows: Shows { score: false, combo: false, lamp: Lamp::Always, ..Shows::USUAL },
            ranks_by: Measure::Nothing,
            first_sight: false,
            series: true,
            next: Next::Usual,
            ..Mode::usual(Vec::new())
        }
    }

    fn code(&self, _seed: u64) -> Result<Code, SetupError> {
        Err(SetupError::NotDealt)
    }
}
