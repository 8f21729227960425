//! For points, in two minutes.

use llk_engine::{Code, Difficulty, Recipe};

use super::{Detail, Measure, Mode, Variant};
use crate::setup::SetupError;

pub(super) struct Countdown {
    pub(super) difficulty: Difficulty,
}

impl Variant for Countdown {
    fn mode(&self) -> Mode {
        let details = vec![Detail::Difficulty { difficulty: self.difficulty }];
        Mode { limit_ms: Some(120_000), ranks_by: Measure::Score, ..Mode::usual(details) }
    }

    fn code(&self, seed: u64) -> Result<Code, SetupError> {
        let difficulty = self.difficulty;
        Ok(Code::new(
            Recipe { rows: 10, cols: 12, kinds: 8, difficulty, ..Recipe::default() },
            seed,
        )?)
    }
}
