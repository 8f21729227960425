//! What the UI is told.

use llk_engine::{Language, Path, Phrase};
use llk_game::{Bests, Event, GameResult, GameView, Placing, Refusal, Settings};
use llk_race::{Nearby, RoomView, Seat};
use serde::{Deserialize, Serialize};
use specta::Type;

/// The whole state of play, and what has just happened. It answers commands, and is sent as an event
/// when something changes by itself.
#[derive(Clone, Debug, Serialize, Type, tauri_specta::Event)]
pub(crate) struct Update {
    /// Rises with each update, so that one that arrives late can be told from the newest.
    pub(crate) revision: u32,
    pub(crate) sitting: Option<Sitting>,
    pub(crate) versus: Option<Versus>,
    /// The rooms on the network, while they are sought.
    pub(crate) nearby: Vec<Nearby>,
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
    pub(crate) ghost: Option<Ghost>,
    /// Present when this is a replay, and no game.
    pub(crate) watching: Option<Watching>,
}

/// The room that the player is in, or on the way into.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Versus {
    pub(crate) link: Link,
    /// False against the computer alone.
    pub(crate) online: bool,
    pub(crate) hosting: bool,
    /// What the host tells guests.
    pub(crate) addresses: Vec<String>,
    pub(crate) code: Option<String>,
    pub(crate) seat: Option<Seat>,
    pub(crate) room: Option<RoomView>,
    pub(crate) target: Option<Seat>,
    pub(crate) countdown_ms: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Link {
    Joining,
    Seated,
    Returning,
    Ended { why: Phrase },
}

/// The earlier game that this one is raced against.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Ghost {
    pub(crate) player: String,
    /// For each pair, the time on the clock when the ghost had cleared that many.
    pub(crate) splits: Vec<u32>,
    /// By how much the player was ahead at their last match.
    pub(crate) lead_ms: Option<i32>,
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Watching {
    pub(crate) result: GameResult,
    pub(crate) at_ms: u32,
    pub(crate) length_ms: u32,
}

#[derive(Clone, Debug, Serialize, Type)]
pub(crate) struct Summary {
    pub(crate) result: GameResult,
    pub(crate) placing: Option<Placing>,
    /// For a win in the Journey.
    pub(crate) stars: Option<u32>,
    /// The id of the game at the top of this setup's table, to race against.
    pub(crate) leader: Option<String>,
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
