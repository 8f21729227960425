//! The Run: thirteen growing boards in one sitting, each with another shift, against a draining bar.
//!
//! Codes, saves and replays of a Run rely on every number here, so a change needs a setup of its own.

use llk_engine::{Code, Difficulty, Recipe, Shift};

use super::{Allows, Course, Detail, Lamp, Measure, Mode, Shows, Stage, Variant};
use crate::scoring::Tariff;
use crate::setup::SetupError;

/// Rows, columns, kinds and shift; then the seconds on the bar at the easy, normal and hard pace, in
/// a Run without gifts.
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

/// With gifts, the seconds on each stage's bar at each pace. The `paces` example fits them to the
/// player model.
const BARS: [[u32; 13]; 3] = [
    [75, 120, 150, 140, 185, 250, 280, 300, 350, 325, 365, 400, 520],
    [40, 60, 80, 80, 110, 160, 180, 195, 210, 240, 285, 310, 355],
    [40, 60, 75, 70, 95, 125, 140, 145, 145, 155, 170, 170, 185],
];

pub(super) struct Run {
    pub(super) pace: Difficulty,
    pub(super) gifts: bool,
}

impl Run {
    fn course(&self) -> Course {
        let (column, lives, refill_ms) = match self.pace {
            Difficulty::Easy => (0, 5, 3000),
            Difficulty::Normal => (1, 3, 2000),
            _ => (2, 3, 1500),
        };
        let stages =
            STAGES.iter().zip(BARS[column]).map(|(&(rows, cols, kinds, shift, plain), bar)| {
                Stage {
                    recipe: Recipe {
                        rows,
                        cols,
                        kinds,
                        shift,
                        difficulty: self.pace,
                        ..Recipe::default()
                    },
                    seconds: if self.gifts { bar } else { plain[column] },
                }
            });
        Course { stages: stages.collect(), lives, hints: 3, refill_ms, has_gifts: self.gifts }
    }
}

impl Variant for Run {
    fn mode(&self) -> Mode {
        // Slower players, who choose the easier paces, get to charge a firecracker too.
        let combo_window_ms = match (self.gifts, self.pace) {
            (true, Difficulty::Easy) => 5000,
            (true, Difficulty::Normal) => 4000,
            _ => Tariff::STANDARD.combo_window_ms,
        };
        let mut details = vec![Detail::Difficulty { difficulty: self.pace }];
        details.extend((!self.gifts).then_some(Detail::WithoutGifts));
        Mode {
            allows: Allows { undo: false, ..Allows::USUAL },
            tariff: Tariff { combo_window_ms, ..Tariff::FREE_HELP },
            shows: Shows { clock: false, stage: true, lamp: Lamp::Never, ..Shows::USUAL },
            ranks_by: Measure::Score,
            course: Some(self.course()),
            ..Mode::usual(details)
        }
    }

    fn code(&self, seed: u64) -> Result<Code, SetupError> {
        Ok(Code::new(self.course().stages[0].recipe, seed)?.of_run(self.gifts))
    }
}
