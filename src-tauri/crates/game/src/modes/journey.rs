//! A level of the Journey: stars by time, and only the help that is in hand.

use llk_engine::Code;

use super::{Detail, Entrant, Mode, Next, StarStep, Variant};
use crate::journey::Level;
use crate::setup::{SetupError, Start};

pub(super) struct Journey<'a> {
    pub(super) level: &'a str,
}

impl Variant for Journey<'_> {
    fn mode(&self) -> Mode {
        let found = Level::all().iter().zip(1..).find(|(level, _)| level.id == self.level);
        let Some((level, number)) = found else { return Mode::usual(Vec::new()) };
        Mode {
            star_steps: StarStep::all(level.star_seconds).into(),
            first_sight: false,
            series: true,
            next: Next::Level,
            ..Mode::usual(vec![Detail::Level { number }])
        }
    }

    fn code(&self, _seed: u64) -> Result<Code, SetupError> {
        Level::find(self.level).map(|level| level.code).ok_or(SetupError::Level)
    }

    fn admit(&self, start: &mut Start, entrant: &Entrant) -> bool {
        let progress = entrant.records.progress(entrant.player);
        start.allowance = Some(progress.allowance);
        progress.stages.iter().any(|stage| stage.id == self.level && stage.open)
    }
}
