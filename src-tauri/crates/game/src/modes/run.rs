//! The Run: thirteen growing boards in one sitting, each with another shift, against a draining bar.
//!
//! Codes, saves and replays of a Run rely on every number here, so a change needs a pace of its own.

use llk_engine::{Code, Difficulty, Recipe, Shift};

use super::{Allows, Course, Detail, Lamp, Measure, Mode, Shows, Stage, Variant};
use crate::scoring::Tariff;
use crate::setup::SetupError;

/// Rows, columns, kinds and shift; then the seconds on the bar at the easy, normal and hard pace,
/// which the `paces` example fits to the player model.
const STAGES: [(u32, u32, u32, Shift, [u32; 3]); 13] = [
    (6, 6, 9, Shift::None, [75, 30, 30]),
    (6, 8, 11, Shift::Down, [115, 50, 45]),
    (6, 9, 13, Shift::Left, [145, 65, 55]),
    (6, 10, 15, Shift::SplitVertical, [135, 60, 50]),
    (7, 10, 17, Shift::SplitHorizontal, [175, 85, 70]),
    (8, 10, 19, Shift::GatherVertical, [230, 120, 90]),
    (8, 11, 21, Shift::GatherHorizontal, [270, 140, 100]),
    (8, 12, 23, Shift::Up, [275, 150, 105]),
    (8, 13, 25, Shift::Right, [295, 155, 100]),
    (8, 14, 27, Shift::ShearHorizontal, [285, 185, 105]),
    (8, 15, 30, Shift::ShearVertical, [300, 210, 115]),
    (8, 16, 33, Shift::Outward, [320, 225, 110]),
    (9, 16, 36, Shift::Inward, [410, 265, 115]),
];

pub(super) struct Run {
    pub(super) pace: Difficulty,
}

impl Run {
    fn course(&self) -> Course {
        let (column, lives, refill_ms) = match self.pace {
            Difficulty::Easy => (0, 5, 3000),
            Difficulty::Normal => (1, 3, 2000),
            _ => (2, 3, 1500),
        };
        let stages = STAGES.map(|(rows, cols, kinds, shift, seconds)| Stage {
            recipe: Recipe { rows, cols, kinds, shift, difficulty: self.pace, ..Recipe::default() },
            seconds: seconds[column],
        });
        Course { stages: stages.into(), lives, hints: 3, refill_ms }
    }
}

impl Variant for Run {
    fn mode(&self) -> Mode {
        Mode {
            allows: Allows { undo: false, ..Allows::USUAL },
            tariff: Tariff::FREE_HELP,
            shows: Shows { clock: false, stage: true, lamp: Lamp::Never, ..Shows::USUAL },
            ranks_by: Measure::Score,
            course: Some(self.course()),
            ..Mode::usual(vec![Detail::Difficulty { difficulty: self.pace }])
        }
    }

    fn code(&self, seed: u64) -> Result<Code, SetupError> {
        Ok(Code::new(self.course().stages[0].recipe, seed)?.of_run())
    }
}
