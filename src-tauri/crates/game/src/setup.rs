//! What kind of game is played, and on which board.

use llk_engine::{Code, Difficulty, Mark, MarkSet, Outline, Phrase, Recipe, RecipeError};
use llk_text::say;
use serde::{Deserialize, Serialize};

use crate::daily;
use crate::journey::Level;
use crate::modes::Mode;
use crate::versus::{Strength, Terms};

/// A mode with its board setting. Games with equal setups share a table of records.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(tag = "mode", rename_all = "kebab-case")]
pub enum Setup {
    /// Against the clock, which counts up, or down from a limit in seconds.
    Classic { recipe: Recipe, limit: Option<u32> },
    /// For points, in two minutes.
    Countdown { difficulty: Difficulty },
    /// No clock and no reshuffle.
    Puzzle { recipe: Recipe },
    /// Classic play on a board that someone drew, known by a hash of its tiles and rules.
    Drawn { rows: u32, cols: u32, fingerprint: String },
    /// A level of the Journey, by its id.
    Journey { level: String },
    /// The board of a date, written `YYYY-MM-DD`.
    Daily { date: String },
    /// A race: against `computers` no stronger than this, or with `None` against other people.
    Versus { terms: Terms, computers: Option<Strength> },
    /// Thirteen boards on a few lives. Without `gifts` it has the rules of version 0.2, for the games,
    /// replays and codes of that time.
    Run {
        pace: Difficulty,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        gifts: bool,
    },
    /// No clock, score or loss.
    Relaxed { recipe: Recipe },
    /// A Classic, Puzzle or Relaxed `setup` with special tiles.
    Marked {
        #[cfg_attr(feature = "specta", specta(type = Vec<llk_engine::Mark>))]
        marks: MarkSet,
        setup: Box<Setup>,
    },
    /// A Classic, Puzzle, Relaxed or Versus `setup` in a player's own outline, whose size its recipe has.
    Outlined { outline: Outline, setup: Box<Setup> },
    /// One board of a list of word pairs.
    Words { pairs: u32, clock: bool },
    /// From a position of an earlier game.
    Practice,
}

impl Default for Setup {
    fn default() -> Self {
        Self::Classic { recipe: Recipe::default(), limit: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    #[error("a time limit is 5 to 5940 seconds")]
    Limit,
    #[error("this board is not dealt from a recipe")]
    NotDealt,
    #[error("there is no such level")]
    Level,
    #[error("a date is written YYYY-MM-DD, and is a real day from 1970 on")]
    Date,
    #[error("this board is not open yet")]
    NotOpen,
    #[error("a race is on a board of at most 600 cells")]
    RaceBoard,
    #[error("special tiles go with Classic, Puzzle and Relaxed")]
    Marks,
    #[error("own outlines go with Classic, Puzzle, Relaxed and Versus")]
    Outline,
    #[error("the dealer finds no way to fill this outline")]
    Unfillable,
    #[error("the dealer finds no way to fill this outline with so many of the mark {}", .0.name())]
    TooMany(Mark),
}

impl SetupError {
    /// Why `outline` could not be dealt with these.
    pub fn of_outline(outline: &Outline, recipe: Recipe, marks: MarkSet, seed: u64) -> Self {
        outline.hindrance(recipe, marks, seed).map_or(Self::Unfillable, Self::TooMany)
    }

    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Recipe(error) => error.phrase(),
            Self::Limit => say!("setup-limit"),
            Self::Level => say!("setup-level"),
            Self::Date => say!("setup-date"),
            Self::NotOpen => {
                say!("setup-not-open")
            }
            Self::RaceBoard => say!("setup-race-board"),
            Self::Marks => say!("setup-marks"),
            Self::Outline => say!("setup-outline"),
            Self::Unfillable => say!("setup-unfillable"),
            Self::TooMany(Mark::Ice) => say!("setup-too-much-ice"),
            Self::TooMany(Mark::Crate) => say!("setup-too-many-crates"),
            Self::TooMany(Mark::Lock) => say!("setup-too-many-locks"),
            Self::TooMany(Mark::Fuse) => say!("setup-too-many-fuses"),
            Self::TooMany(_) => say!("setup-too-many-marks"),
            Self::NotDealt => say!("setup-not-dealt"),
        }
    }
}

impl Setup {
    /// The code of a board for this setup. A level or a date has one board, whatever the `seed`.
    pub fn code(&self, seed: u64) -> Result<Code, SetupError> {
        self.variant().code(seed)
    }

    /// What is wrong with it, as far as that shows without dealing.
    pub fn check(&self) -> Result<(), SetupError> {
        self.variant().dealing(0).map(drop)
    }

    pub fn mode(&self) -> Mode {
        self.variant().mode()
    }

    /// This setup without its special tiles and its own outline.
    pub fn base(&self) -> &Self {
        match self {
            Self::Marked { setup, .. } | Self::Outlined { setup, .. } => setup.base(),
            _ => self,
        }
    }

    /// The name of its mode, as JSON has it. A player has one unfinished game of each.
    pub fn mode_name(&self) -> &'static str {
        match self {
            Self::Marked { setup, .. } | Self::Outlined { setup, .. } => setup.mode_name(),
            Self::Classic { .. } => "classic",
            Self::Countdown { .. } => "countdown",
            Self::Puzzle { .. } => "puzzle",
            Self::Drawn { .. } => "drawn",
            Self::Journey { .. } => "journey",
            Self::Daily { .. } => "daily",
            Self::Versus { .. } => "versus",
            Self::Run { .. } => "run",
            Self::Relaxed { .. } => "relaxed",
            Self::Words { .. } => "words",
            Self::Practice => "practice",
        }
    }

    /// What is dealt today to someone who once chose this.
    pub fn current(self) -> Self {
        match self {
            Self::Run { pace, .. } => Self::Run { pace, gifts: true },
            other => other,
        }
    }

    /// This setup in the shape that `pick` makes of its recipe. Any other stays as it is.
    pub fn reshaped(mut self, pick: impl FnOnce(Recipe) -> Recipe) -> Self {
        let plain = match &mut self {
            Self::Marked { setup, .. } => &mut **setup,
            plain => plain,
        };
        if let Self::Classic { recipe, .. } | Self::Puzzle { recipe } | Self::Relaxed { recipe } =
            plain
            && recipe.shape.is_some()
        {
            *recipe = pick(*recipe);
        }
        self
    }

    /// This setup in `outline`, if there is one.
    pub fn within(self, outline: Option<Outline>) -> Self {
        match outline {
            Some(outline) => Self::Outlined { outline, setup: self.into() },
            None => self,
        }
    }

    pub fn level(&self) -> Option<&'static Level> {
        let Self::Journey { level } = self else { return None };
        Level::find(level)
    }

    pub(crate) fn fingerprint(&self) -> Option<&str> {
        let Self::Drawn { fingerprint, .. } = self else { return None };
        Some(fingerprint)
    }

    pub(crate) fn day(&self) -> Option<i64> {
        let Self::Daily { date } = self else { return None };
        daily::day_of(date)
    }
}
