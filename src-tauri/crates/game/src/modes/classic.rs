//! Against the clock, which counts up, or down from a limit.

use llk_engine::{Code, Recipe};

use super::{Detail, Mode, Variant};
use crate::setup::SetupError;

pub(super) struct Classic {
    pub(super) recipe: Recipe,
    pub(super) limit: Option<u32>,
}

impl Variant for Classic {
    fn mode(&self) -> Mode {
        let mut details = Detail::of(self.recipe);
        details.extend(self.limit.map(|seconds| Detail::Limit { seconds }));
        Mode {
            limit_ms: self.limit.map(|seconds| seconds.saturating_mul(1000)),
            ..Mode::usual(details)
        }
    }

    fn code(&self, seed: u64) -> Result<Code, SetupError> {
        if matches!(self.limit, Some(..5 | 5941..)) {
            return Err(SetupError::Limit);
        }
        Ok(Code::new(self.recipe, seed)?)
    }

    fn takes_marks(&self) -> bool {
        true
    }
}
