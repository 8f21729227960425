//! A race on one board. It is won on the wall's clock, and its help is earned.

use llk_engine::Code;

use super::{Allows, Detail, Entrant, Lamp, Mode, Shows, Variant};
use crate::scoring::Tariff;
use crate::setup::SetupError;
use crate::start::Start;
use crate::versus::{Strength, Terms};

pub(super) struct Versus {
    pub(super) terms: Terms,
    pub(super) computers: Option<Strength>,
}

impl Variant for Versus {
    fn mode(&self) -> Mode {
        let Terms { recipe, items } = self.terms;
        let mut details = vec![Detail::Rivals { strength: self.computers }];
        details.extend(Detail::of(recipe));
        details.extend(items.then_some(Detail::Items));
        Mode {
            allows: Allows { hint: items, undo: false, items, ..Allows::USUAL },
            tariff: Tariff::FREE_HELP,
            shows: Shows { lamp: Lamp::Never, ..Shows::USUAL },
            first_sight: false,
            raced: true,
            ..Mode::usual(details)
        }
    }

    fn code(&self, seed: u64) -> Result<Code, SetupError> {
        self.terms.check()?;
        Ok(Code::new(self.terms.recipe, seed)?)
    }

    /// Only a room starts a race.
    fn admit(&self, _start: &mut Start, _entrant: &Entrant) -> bool {
        false
    }
}
