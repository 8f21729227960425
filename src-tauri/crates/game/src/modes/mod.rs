//! The modes of play. Each is one file that makes one [`Mode`]; nothing else asks which mode it has.

mod classic;
mod countdown;
mod daily;
mod drawn;
mod journey;
mod marked;
mod outlined;
mod practice;
mod puzzle;
mod relaxed;
mod run;
mod value;
mod versus;
mod words;

use llk_engine::{Code, MarkSet, Outline, Recipe};

use crate::daily::Moment;
use crate::records::Records;
use crate::setup::{Setup, SetupError};
use crate::start::Start;
pub use value::{
    Allows, Course, Detail, Lamp, Measure, Mode, Next, NextLevel, Shows, Stage, StarStep,
};

/// A mode with its board setting.
pub(crate) trait Variant {
    fn mode(&self) -> Mode;

    fn code(&self, seed: u64) -> Result<Code, SetupError>;

    fn dealing(&self, seed: u64) -> Result<Dealing, SetupError> {
        self.code(seed).map(Dealing::Code)
    }

    /// Whether its boards may be dealt with special tiles.
    fn takes_marks(&self) -> bool {
        false
    }

    /// Readies `start` for a player, and tells whether it is open to them.
    fn admit(&self, _start: &mut Start, _entrant: &Entrant) -> bool {
        true
    }
}

/// Where a mode's board comes from.
pub(crate) enum Dealing {
    Code(Code),
    /// A board that no code can name.
    Outline(Outline, Recipe, MarkSet),
}

/// Who wants to start a game, and when.
pub(crate) struct Entrant<'a> {
    pub(crate) records: &'a Records,
    pub(crate) player: &'a str,
    pub(crate) now: Moment,
}

impl Setup {
    pub(crate) fn variant(&self) -> Box<dyn Variant + '_> {
        match *self {
            Self::Classic { recipe, limit } => Box::new(classic::Classic { recipe, limit }),
            Self::Countdown { difficulty } => Box::new(countdown::Countdown { difficulty }),
            Self::Puzzle { recipe } => Box::new(puzzle::Puzzle { recipe }),
            Self::Run { pace, gifts } => Box::new(run::Run { pace, gifts }),
            Self::Relaxed { recipe } => Box::new(relaxed::Relaxed { recipe }),
            Self::Marked { marks, ref setup } => Box::new(marked::Marked { marks, setup }),
            Self::Outlined { ref outline, ref setup } => {
                Box::new(outlined::Outlined { outline, setup })
            }
            Self::Words { pairs, clock } => Box::new(words::Words { pairs, clock }),
            Self::Practice => Box::new(practice::Practice),
            Self::Drawn { rows, cols, ref fingerprint } => {
                Box::new(drawn::Drawn { rows, cols, fingerprint })
            }
            Self::Journey { ref level } => Box::new(journey::Journey { level }),
            Self::Daily { ref date } => Box::new(daily::Daily { date }),
            Self::Versus { terms, computers } => Box::new(versus::Versus { terms, computers }),
        }
    }
}
