//! Another mode's game, on a board with special tiles.

use llk_engine::{Code, MarkSet};

use super::{Detail, Mode, Variant};
use crate::setup::{Setup, SetupError};

pub(super) struct Marked<'a> {
    pub(super) marks: MarkSet,
    pub(super) setup: &'a Setup,
}

impl Variant for Marked<'_> {
    fn mode(&self) -> Mode {
        let mut mode = self.setup.mode();
        mode.details.push(Detail::Marks { marks: self.marks.into() });
        mode
    }

    fn code(&self, seed: u64) -> Result<Code, SetupError> {
        let is_offered = self.setup.variant().takes_marks() && !self.marks.is_empty();
        Ok(is_offered
            .then(|| self.setup.code(seed))
            .ok_or(SetupError::Marks)??
            .with_marks(self.marks))
    }
}
