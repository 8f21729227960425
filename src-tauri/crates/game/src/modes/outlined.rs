//! Another mode's game, dealt into a player's own outline.

use llk_engine::{Code, MarkSet, Outline, Recipe, RecipeError};

use super::{Dealing, Detail, Entrant, Mode, Variant};
use crate::setup::{Setup, SetupError};
use crate::start::Start;

pub(super) struct Outlined<'a> {
    pub(super) outline: &'a Outline,
    pub(super) setup: &'a Setup,
}

impl Variant for Outlined<'_> {
    fn mode(&self) -> Mode {
        let mut mode = self.setup.mode();
        for detail in mode.details.iter_mut().filter(|it| matches!(it, Detail::Size { .. })) {
            *detail = Detail::Outline { outline: self.outline.clone() };
        }
        mode
    }

    fn code(&self, _seed: u64) -> Result<Code, SetupError> {
        Err(SetupError::NotDealt)
    }

    fn dealing(&self, seed: u64) -> Result<Dealing, SetupError> {
        let (outline, is_raced) = (self.outline, self.setup.mode().raced);
        let recipe = self.setup.code(seed)?.recipe();
        let (Recipe { rows, cols, kinds, shape, .. }, pairs) = (recipe, outline.pairs());
        if !is_raced && !self.takes_marks() {
            Err(SetupError::Outline)
        } else if is_raced && !outline.marks().is_empty() {
            Err(SetupError::Marks)
        } else if shape.is_some() || (rows, cols) != (outline.rows(), outline.cols()) {
            Err(RecipeError::NotTheShapesSize.into())
        } else if kinds > pairs {
            Err(RecipeError::MoreKindsThanPairs { kinds, pairs }.into())
        } else {
            Ok(Dealing::Outline(outline.clone(), recipe, MarkSet::default()))
        }
    }

    fn takes_marks(&self) -> bool {
        self.setup.variant().takes_marks()
    }

    fn admit(&self, start: &mut Start, entrant: &Entrant) -> bool {
        self.setup.variant().admit(start, entrant)
    }
}
