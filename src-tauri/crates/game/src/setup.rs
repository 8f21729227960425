//! What kind of game is played, and on which board.

use llk_engine::{Board, Code, Difficulty, MarkSet, Marked, Pair, Phrase, Recipe, RecipeError};
use llk_words::say;
use serde::{Deserialize, Serialize};

use crate::daily::{self, Moment};
use crate::journey::Level;
use crate::modes::Mode;
use crate::scoring::Allowance;
use crate::versus::{Strength, Terms};

/// A mode with its board setting. Games with equal setups share a table of records.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(tag = "mode", rename_all = "kebab-case")]
#[non_exhaustive]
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
    /// Thirteen boards on a few lives.
    Run { pace: Difficulty },
    /// No clock, score or loss.
    Relaxed { recipe: Recipe },
    /// A Classic, Puzzle or Relaxed `setup` with special tiles.
    Marked {
        #[cfg_attr(feature = "specta", specta(type = Vec<llk_engine::Mark>))]
        marks: MarkSet,
        setup: Box<Setup>,
    },
}

impl Default for Setup {
    fn default() -> Self {
        Self::Classic { recipe: Recipe::default(), limit: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
}

impl SetupError {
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
            Self::NotDealt => say!("setup-not-dealt"),
        }
    }
}

impl Setup {
    /// The code of a board for this setup. A level or a date has one board, whatever the `seed`.
    pub fn code(&self, seed: u64) -> Result<Code, SetupError> {
        self.variant().code(seed)
    }

    pub fn mode(&self) -> Mode {
        self.variant().mode()
    }

    /// This setup without its special tiles.
    pub fn base(&self) -> &Self {
        if let Self::Marked { setup, .. } = self { setup } else { self }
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

/// Everything that is settled before the first click.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub(crate) setup: Setup,
    pub(crate) code: Option<Code>,
    pub(crate) board: Board,
    /// In the Journey, the help that was in hand.
    pub(crate) allowance: Option<Allowance>,
    /// For a daily board, when it was dealt.
    pub(crate) began: Option<Moment>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) practised: bool,
    #[serde(skip)]
    pub(crate) solution: Option<Vec<Pair>>,
}

impl Start {
    pub fn deal(setup: Setup, seed: u64) -> Result<Self, SetupError> {
        let code = setup.code(seed)?;
        Ok(Self::dealt(setup, code))
    }

    /// A classic game on the board that `code` names.
    pub fn from_code(code: Code) -> Self {
        let mut setup = Setup::Classic { recipe: code.recipe(), limit: None };
        if !code.marks().is_empty() {
            setup = Setup::Marked { marks: code.marks(), setup: setup.into() };
        }
        // A Run's code names its first board too.
        let code = setup.code(code.seed()).unwrap_or(code);
        Self::dealt(setup, code)
    }

    fn dealt(setup: Setup, code: Code) -> Self {
        let deal = code.deal();
        Self {
            setup,
            code: Some(code),
            board: deal.board,
            allowance: None,
            began: None,
            practised: false,
            solution: Some(deal.solution),
        }
    }

    /// A game on a board from a file, which may not be winnable.
    pub fn drawn(board: Board) -> Self {
        let hash = fingerprint(&board);
        let (rows, cols) = (board.rows() as u32, board.cols() as u32);
        let setup = Setup::Drawn { rows, cols, fingerprint: format!("{hash:016x}") };
        Self {
            setup,
            code: None,
            board,
            allowance: None,
            began: None,
            practised: false,
            solution: None,
        }
    }

    /// This start made afresh, solution and all, if that gives the same game.
    pub(crate) fn verified(&self) -> Option<Self> {
        let fresh = match self.code {
            Some(code) if self.setup.code(code.seed()) == Ok(code) => {
                Self::dealt(self.setup.clone(), code)
            }
            Some(_) => return None,
            None => Self::drawn(self.board.clone()),
        };
        (fresh.setup == self.setup && fresh.board == self.board)
            .then_some(Self { solution: fresh.solution, ..self.clone() })
    }

    /// The same board as a classic game, for when its own mode is not open to the player.
    pub fn unbound(&self) -> Self {
        self.code.map_or_else(|| self.clone(), Self::from_code)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn code(&self) -> Option<Code> {
        self.code
    }

    /// As [`from_code`](Self::from_code), but the code of a date's board or of a Run gives that game.
    pub fn shared(code: Code) -> Self {
        let run = Setup::Run { pace: code.recipe().difficulty };
        match daily::date_of(code) {
            _ if run.code(code.seed()) == Ok(code) => Self::dealt(run, code),
            Some(date) => Self::dealt(Setup::Daily { date }, code),
            None => Self::from_code(code),
        }
    }

    /// Names the board, whatever the mode: its code, or a drawn board's fingerprint.
    pub fn board_name(&self) -> String {
        self.code
            .map_or_else(|| self.setup.fingerprint().unwrap_or_default().to_owned(), String::from)
    }

    /// Marks a board that its player has met before, where the mode ranks only first sights.
    pub fn with_practice(self, has_met: bool) -> Self {
        Self { practised: has_met && self.setup.mode().first_sight, ..self }
    }
}

/// FNV-1a over the rules, the grid and any marks. Records are filed under it and reshuffles are seeded with
/// it, so it must never change.
pub(crate) fn fingerprint(board: &Board) -> u64 {
    let rules = board.rules();
    let names = rules.shift.name().bytes().chain(rules.paths.name().bytes());
    let squares = board.grid().concat().into_iter().map(|square| square as u8);
    let bytes = names.chain([board.cols() as u8]).chain(squares);
    let marks = board.marks().into_iter().flat_map(|Marked { cell, mark, moves, .. }| {
        let [low, high] = moves.unwrap_or_default().to_le_bytes();
        [cell.row() as u8, cell.col() as u8, mark as u8, low, high]
    });
    let bytes = bytes.chain(marks);
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
