//! Another mode's game, on a board with special tiles.

use llk_engine::{Code, MarkSet};

use super::{Dealing, Detail, Mode, Variant};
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
        match self.dealing(seed)? {
            Dealing::Code(code) => Ok(code),
            Dealing::Outline(..) => Err(SetupError::NotDealt),
        }
    }

    fn dealing(&self, seed: u64) -> Result<Dealing, SetupError> {
        let variant = self.setup.variant();
        if !variant.takes_marks() || self.marks.is_empty() {
            return Err(SetupError::Marks);
        }
        Ok(match variant.dealing(seed)? {
            Dealing::Code(code) => Dealing::Code(code.with_marks(self.marks)),
            Dealing::Outline(outline, recipe, _) => Dealing::Outline(outline, recipe, self.marks),
        })
    }
}
