//! What the UI is told.

use llk_engine::{Language, Path, Phrase};
use llk_game::{Bests, Event, GameResult, GameView, Placing, Refusal, Settings};
use serde::Serialize;
use specta::Type;

/// The whole state of play, and what has just happened. It answers commands, and is sent as an event
/// when something changes by itself.
#[derive(Clone, Debug, Serialize, Type, tauri_specta::Event)]
pub(crate) struct Update {
    /// Rises with each update, so that one that arrives late can be told from the newest.
    pub(crate) revision: u32,
    pub(crate) table: Option<Sitting>,
    pub(crate) events: Vec<Event>,
    pub(crate) settings: Settings,
    /// Messages to show once.
    pub(crate) notices: Vec<Notice>,
    /// Why nothing can be saved, for as long as that lasts.
    pub(crate) unsaved: Option<Phrase>,
}

/// The game on the table.
#[derive(Clone, Debug, Serialize, Type)]
pub(crate) struct Sitting {
    /// Changes with each new game.
    pub(crate) id: String,
    pub(crate) game: GameView,
    /// The marks to beat, as they stood before this game.
    pub(crate) bests: Bests,
    /// Present once the game has ended and its result is on disk, or could not be put there.
    pub(crate) summary: Option<Summary>,
    pub(crate) guide: Option<Guide>,
}

#[derive(Clone, Debug, Serialize, Type)]
pub(crate) struct Summary {
    pub(crate) result: GameResult,
    pub(crate) placing: Option<Placing>,
}

/// The move that a first-time player is shown next. Its step is also its number of turns.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub(crate) struct Guide {
    pub(crate) step: u32,
    pub(crate) path: Path,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub(crate) struct Notice {
    pub(crate) message: Phrase,
    /// A problem stays on screen until it is dismissed.
    pub(crate) problem: bool,
}

impl Notice {
    pub(crate) fn problem(message: Phrase) -> Self {
        Self { message, problem: true }
    }

    pub(crate) fn news(message: Phrase) -> Self {
        Self { message, problem: false }
    }
}

/// Why a command did nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Failure {
    Refused {
        refusal: Refusal,
    },
    NoGame,
    /// The command's number has been used.
    Repeated {
        expected: u32,
    },
    /// A command with a lower number is still missing.
    OutOfOrder {
        expected: u32,
    },
    /// A setup, setting, code or file that cannot be used.
    Invalid {
        message: Phrase,
    },
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused { refusal }
    }
}

impl From<Phrase> for Failure {
    fn from(message: Phrase) -> Self {
        Self::Invalid { message }
    }
}

pub(crate) fn system_language() -> Language {
    Language::for_locale(&sys_locale::get_locale().unwrap_or_default())
}
