//! A level of either Journey, with stars by time.

use llk_engine::Code;

use super::{Detail, Entrant, Mode, Next, NextLevel, StarStep, Variant};
use crate::journey::Level;
use crate::setup::SetupError;
use crate::start::Start;

pub(super) struct Journey<'a> {
    pub(super) level: &'a str,
}

impl Variant for Journey<'_> {
    fn mode(&self) -> Mode {
        let Some(level) = Level::find(self.level) else { return Mode::usual(Vec::new()) };
        let (number, name) = (level.number, level.shape.name().clone());
        let (levels, details) = if level.is_wonder {
            (Level::wonders(), vec![Detail::Wonder { number }, Detail::Shape { name }])
        } else {
            (Level::all(), vec![Detail::Level { number }, Detail::Shape { name }])
        };
        let next = levels.get(number as usize);
        Mode {
            star_steps: StarStep::all(level.star_seconds).into(),
            first_sight: false,
            series: true,
            next: match next {
                Some(next) if next.chapter_id == level.chapter_id => Next::Level,
                Some(_) => Next::Chapter,
                None => Next::Ending,
            },
            next_level: next
                .map(|it| NextLevel { id: it.id.clone(), idea: it.ideas.first().copied() }),
            chapter: Some(level.chapter_id.clone()),
            ..Mode::usual(details)
        }
    }

    fn code(&self, _seed: u64) -> Result<Code, SetupError> {
        Level::find(self.level).map(|level| level.code).ok_or(SetupError::Level)
    }

    fn admit(&self, _start: &mut Start, entrant: &Entrant) -> bool {
        let progress = entrant.records.progress(entrant.player);

        progress
            .levels
            .iter()
            .chain(&progress.wonder)
            .any(|stage| stage.id == self.level && stage.open)
    }
}
