//! The board of a date.

use llk_engine::Code;

use super::{Detail, Entrant, Mode, Next, Variant};
use crate::daily::{code, day_of};
use crate::setup::SetupError;
use crate::start::Start;

pub(super) struct Daily<'a> {
    pub(super) date: &'a str,
}

impl Variant for Daily<'_> {
    fn mode(&self) -> Mode {
        Mode {
            series: true,
            next: Next::Usual,
            ..Mode::usual(vec![Detail::Text { text: self.date.to_owned() }])
        }
    }

    fn code(&self, _seed: u64) -> Result<Code, SetupError> {
        code(day_of(self.date).ok_or(SetupError::Date)?)
    }

    fn admit(&self, start: &mut Start, entrant: &Entrant) -> bool {
        // Starting over after midnight is still the game that began before it.
        start.began.get_or_insert(entrant.now);
        day_of(self.date) <= Some(entrant.now.day())
    }
}
