//! A board of word pairs. Each kind is on it twice; the application knows which words those are.

use llk_engine::{Code, Difficulty, Kind, MarkSet, Outline, Recipe, RecipeError};

use super::{Allows, Dealing, Lamp, Measure, Mode, Shows, Variant};
use crate::scoring::Tariff;
use crate::setup::SetupError;

pub(super) struct Words {
    pub(super) pairs: u32,
    pub(super) clock: bool,
}

impl Variant for Words {
    fn mode(&self) -> Mode {
        let clock = self.clock;
        Mode {
            allows: Allows { undo: false, ..Allows::USUAL },
            tariff: Tariff { points_per_pair: 0, combo_window_ms: 0, ..Tariff::FREE_HELP },
            shows: Shows { clock, score: false, combo: false, stage: false, lamp: Lamp::Never },
            ranks_by: Measure::Nothing,
            first_sight: false,
            series: true,
            gentle: true,
            ..Mode::usual(Vec::new())
        }
    }

    fn code(&self, _seed: u64) -> Result<Code, SetupError> {
        Err(SetupError::NotDealt)
    }

    fn dealing(&self, _seed: u64) -> Result<Dealing, SetupError> {
        let kinds = self.pairs;
        if !(1..=u32::from(Kind::MAX)).contains(&kinds) {
            return Err(RecipeError::Kinds(kinds).into());
        }
        // Its tiles are wide, so it has more rows than columns.
        let cols = match kinds {
            ..=3 => 2,
            4..=6 => 3,
            7..=12 => 4,
            13..=20 => 5,
            _ => 6,
        };
        let rows = (2 * kinds).div_ceil(cols).max(2);
        let spare = rows * cols - 2 * kinds;
        let gaps = (rows - 1) * cols + (cols - spare) / 2;
        let place = |at: u32| i8::from(!(gaps..gaps + spare).contains(&at));
        let grid: Vec<Vec<i8>> =
            (0..rows).map(|row| (row * cols..(row + 1) * cols).map(place).collect()).collect();
        let outline = Outline::new(&grid, &[]).map_err(|_| SetupError::Unfillable)?;
        let recipe = Recipe { kinds, difficulty: Difficulty::Easy, ..Recipe::default() };
        Ok(Dealing::Outline(outline, recipe, MarkSet::default()))
    }
}
