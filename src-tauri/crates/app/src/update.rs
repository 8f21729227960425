//! What the UI is told.

use llk_coach::{Move, Position, TurningPoint};
use llk_engine::{Language, Path, Phrase};
use llk_game::{
    Bests, Detail, Event, GameResult, GameView, Mode, Placing, Refusal, Settings, Setup,
};
use llk_race::{Nearby, RoomView, Seat};
use llk_workshop::{DrillView, Sketch};
use serde::Serialize;
use specta::Type;

use crate::duo::DuoView;
use crate::ghost::{Ghost, Margin};
use crate::session::{Action, ChallengeView, HiddenPicture, Onward};
use crate::storage::{Craft, ListDraft};

/// The whole state of play, and what has just happened. It answers commands, and is sent as an event
/// when something changes by itself.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Update {
    /// Rises with each update, so that one that arrives late can be told from the newest.
    pub revision: u32,
    /// What can be done now. The tools of a game are among its offers.
    pub actions: Vec<Action>,
    pub sitting: Option<ShownGame>,
    pub versus: Option<Versus>,
    /// Two at one screen.
    pub duo: Option<DuoView>,
    pub review: Option<ReviewView>,
    /// One that has come in, until it is accepted or closed.
    pub challenge: Option<ChallengeView>,
    pub onward: Onward,
    /// Whether nobody has finished a game here yet.
    pub newcomer: bool,
    /// The rooms on the network, while they are sought.
    pub nearby: Vec<Nearby>,
    /// The current player's unfinished games, the latest first.
    pub unfinished: Vec<Unfinished>,
    /// The game that a new one would replace, while the player is asked about that.
    pub replacing: Option<Unfinished>,
    pub players: Vec<PlayerView>,
    pub former_players: Vec<FormerPlayer>,
    pub events: Vec<Event>,
    pub settings: Settings,
    /// The mode of what the Play button deals.
    pub usual: Mode,
    /// Messages to show once.
    pub notices: Vec<Notice>,
    /// Why nothing can be saved, for as long as that lasts.
    pub unsaved: Option<Phrase>,
    pub workshop: WorkshopState,
    /// Something that has come from outside, to be shown once.
    pub arrival: Option<Arrival>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Type)]
pub struct WorkshopState {
    /// Rises whenever a board, an album or a list changes.
    pub revision: u32,
    pub importing: Option<Importing>,
}

/// How far the copying has come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
pub struct Importing {
    pub done: u32,
    pub total: u32,
    /// Otherwise they are the workshop things of an export, which cannot be cancelled.
    pub pictures: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Arrival {
    Board {
        id: String,
    },
    Album {
        id: String,
    },
    List {
        id: String,
    },
    /// The draft of a board or of a list has been brought back.
    Draft {
        craft: Craft,
    },
    /// A file or a paste with word pairs in it, for the player to check how it is read.
    Table {
        list: ListDraft,
    },
    /// A grid that may be meant as an outline, or as a board with these faces.
    Either {
        sketch: Sketch,
    },
}

/// Everything that a page needs when it loads, in mid-game too.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Greeting {
    pub update: Update,
    /// The number for the next command.
    pub seq: u32,
    pub system_language: Language,
    /// The locale that dates follow, such as `en-GB`, if the host knows it.
    pub region: Option<String>,
    /// Where the game is on the web, if that is known.
    pub web_address: Option<String>,
    /// Whether rooms on the network can be opened and joined.
    pub has_rooms: bool,
}

/// The game on screen.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ShownGame {
    /// Changes with each new game.
    pub id: String,
    pub game: GameView,
    /// The marks to beat, as they stood before this game.
    pub bests: Bests,
    /// The same among the player's own games.
    pub own_bests: Bests,
    /// The id of the player's best game in this table.
    pub own_best: Option<String>,
    /// The game that was left for this one. `continue_game` takes it back.
    pub left: Option<Unfinished>,
    /// How many Relaxed boards the player has cleared.
    pub boards_cleared: u32,
    pub picture: Option<HiddenPicture>,
    /// Present once the game has ended and its result is on disk, or could not be put there.
    pub summary: Option<Summary>,
    pub guide: Option<Guide>,
    pub ghost: Option<Ghost>,
    /// Whether this is a board that is tried from the editor. Nothing of it is kept.
    pub trial: bool,
    /// Present in a game of word pairs.
    pub drill: Option<DrillView>,
    /// Present when this is a replay, and no game.
    pub watching: Option<Watching>,
}

impl ShownGame {
    /// A game with nothing beside it.
    pub(crate) fn of(id: String, game: GameView) -> Self {
        let bests = Bests::default();
        Self {
            id,
            game,
            bests,
            own_bests: bests,
            own_best: None,
            left: None,
            boards_cleared: 0,
            picture: None,
            summary: None,
            guide: None,
            ghost: None,
            trial: false,
            drill: None,
            watching: None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Unfinished {
    pub id: String,
    pub setup: Setup,
    pub mode: Mode,
    pub pairs_left: u32,
    pub pairs_total: u32,
    /// Who began it, if they have since been merged into the current player.
    pub began_by: Option<String>,
    /// With word pairs: how many of the list's pairs are known, and how many it has.
    pub words_known: Option<[u32; 2]>,
    pub list_name: Option<String>,
    /// In a Run.
    pub stage: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct PlayerView {
    pub name: String,
    /// A kind of the animal tiles.
    pub picture: u8,
}

/// Someone who was deleted or merged, and can be brought back.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct FormerPlayer {
    pub name: String,
    pub picture: u8,
    /// Who has their games now.
    pub merged_into: Option<String>,
}

/// The room that the player is in, or on the way into.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Versus {
    pub link: Link,
    /// False against the computer alone.
    pub online: bool,
    pub hosting: bool,
    /// Whether every rival has gone, so that leaving is no loss.
    pub unopposed: bool,
    /// What the host tells guests.
    pub addresses: Vec<String>,
    pub code: Option<String>,
    pub seat: Option<Seat>,
    pub room: Option<RoomView>,
    /// What the room races on.
    pub details: Vec<Detail>,
    /// The computer players, each with their animal tile.
    pub faces: Vec<(Seat, u8)>,
    pub target: Option<Seat>,
    pub countdown_ms: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Link {
    Joining,
    Seated,
    Returning,
    Ended { why: Phrase },
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ReviewView {
    pub result: GameResult,
    pub mode: Mode,
    pub moves: Vec<Move>,
    pub turning_point: Option<TurningPoint>,
    /// The numbers of the longest searches.
    pub longest: Vec<u32>,
    /// The best game on this board, if that is another.
    pub best: Option<Rival>,
    /// How far the analysis has come, until it ends.
    pub percent: Option<u32>,
    /// The move on show, and the position before it.
    pub at: u32,
    pub position: Option<Position>,
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct Rival {
    pub result: GameResult,
    /// The time for each match.
    pub ms: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Watching {
    pub result: GameResult,
    pub at_ms: u32,
    pub length_ms: u32,
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub result: GameResult,
    pub placing: Option<Placing>,
    /// Whether it is its player's best in the table.
    pub is_own_best: bool,
    /// The best game on this very board, practised or not. It may be this one.
    pub board_best: Option<GameResult>,
    /// For a win in the Journey.
    pub stars: Option<u32>,
    /// To a tenth.
    pub pairs_per_minute: f32,
    pub longest_combo: u32,
    /// How often two tiles were picked that could not be joined.
    pub misses: u32,
    /// The message that challenges a friend to beat it.
    pub challenge: Option<String>,
    /// The link in it, where the game has an address on the web.
    pub link: Option<String>,
    /// The clock as each pair went.
    pub splits: Vec<u32>,
    /// How it compares with the ghost's game.
    pub margin: Option<Margin>,
}

impl Summary {
    /// A result that is not recorded, and so stands in no table.
    pub(crate) fn of(result: GameResult) -> Self {
        Self {
            result,
            placing: None,
            is_own_best: false,
            board_best: None,
            stars: None,
            pairs_per_minute: 0.0,
            longest_combo: 0,
            misses: 0,
            challenge: None,
            link: None,
            splits: Vec::new(),
            margin: None,
        }
    }
}

/// The move that a first-time player is shown next. Its step is also its number of turns.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Guide {
    pub step: u32,
    pub path: Path,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Notice {
    pub message: Phrase,
    /// A problem stays on screen for longer.
    pub problem: bool,
}

/// Why a command did nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Failure {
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
