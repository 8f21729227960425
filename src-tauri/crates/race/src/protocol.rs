//! The messages between a guest and a host, one JSON object to a line, and the limits on them.

use llk_game::{Action, Strength};
use serde::{Deserialize, Serialize};

use crate::view::{RoomView, Seat};

/// Rises whenever two builds could disagree about a message, a ranking, or what an action does to a board.
/// There is no version 2, because rooms of version 1 send that number in some of their farewells.
pub(crate) const VERSION: u32 = 3;

pub const DEFAULT_PORT: u16 = 26_110;
pub const MAX_RACERS: usize = 6;

/// Several times the longest real game, and few enough for a welcome to hold.
pub(crate) const MAX_ACTIONS: usize = 3000;

/// On one racer in one round. Any more are spent on nobody.
pub(crate) const MAX_BLOWS: usize = 200;

const MAX_GUEST_FRAME: usize = 1 << 10;
const MAX_HOST_FRAME: usize = 1 << 18;

/// Either side gives a connection up after this long without a greeting, a ping or its echo.
pub(crate) const SILENCE_MS: u64 = 5000;

/// How long a seat is kept for a guest who has dropped.
pub(crate) const RETURN_MS: u64 = 30_000;

/// A guest's first message. Every version must begin with one that has `game` and `protocol`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hello {
    game: Game,
    pub(crate) protocol: u32,
    #[serde(default)]
    pub(crate) name: String,
    #[serde(default)]
    pub(crate) code: String,
    /// From an earlier welcome, to take the same seat again.
    pub(crate) token: Option<String>,
}

impl Hello {
    pub(crate) fn new(name: &str, code: &str) -> Self {
        let (name, code) = (name.to_owned(), code.to_owned());
        Self { game: Game::Lianliankan, protocol: VERSION, name, code, token: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Game {
    Lianliankan,
}

/// What a player asks of the room. All but `Ready` are for the one who hosts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Order {
    /// The race starts once everyone is ready.
    Ready {
        ready: bool,
    },
    AddComputer {
        strength: Strength,
    },
    Remove {
        seat: Seat,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum ToHost {
    Hello(Hello),
    Order {
        order: Order,
    },
    /// `target` aims a thrown attack. Without one it goes to the leading rival.
    Act {
        round: u32,
        ms: u32,
        action: Action,
        target: Option<Seat>,
    },
    /// Sent only after every action that was made before the ping came.
    Pong {
        stamp: u64,
    },
    Bye,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum ToGuest {
    /// `actions` are those of this seat in this round that the host has.
    Welcome {
        seat: Seat,
        token: String,
        actions: Vec<(u32, Action)>,
        room: RoomView,
    },
    Room {
        room: RoomView,
    },
    Ping {
        stamp: u64,
    },
    /// The last message. Every version must understand this one.
    Farewell {
        reason: Reason,
        protocol: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reason {
    Version,
    WrongCode,
    TooManyGuesses,
    Full,
    Racing,
    Removed,
    /// The seat has been taken again from another connection.
    Replaced,
    IllegalMove,
    TooFast,
    Closed,
    #[serde(other)]
    Rubbish,
}

/// A message that can be trusted not to break whoever takes it in.
pub(crate) trait Message: Serialize + Sized + Send + 'static {
    /// In bytes, without the line's end.
    const MAX_FRAME: usize;

    fn decode(frame: &[u8]) -> Option<Self>;
}

impl Message for ToHost {
    const MAX_FRAME: usize = MAX_GUEST_FRAME;

    fn decode(frame: &[u8]) -> Option<Self> {
        /// As much of another version's hello as is sure to be there.
        #[derive(Deserialize)]
        struct Foreign {
            game: Game,
            protocol: u32,
        }
        serde_json::from_slice(frame).ok().or_else(|| {
            let Foreign { game, protocol } = serde_json::from_slice(frame).ok()?;
            let hello = Hello { game, protocol, ..Hello::new("", "") };
            (protocol != VERSION).then_some(Self::Hello(hello))
        })
    }
}

impl Message for ToGuest {
    const MAX_FRAME: usize = MAX_HOST_FRAME;

    fn decode(frame: &[u8]) -> Option<Self> {
        serde_json::from_slice(frame).ok().filter(|message| match message {
            Self::Welcome { token, actions, room, .. } => {
                let is_token = token.len() == 32 && token.bytes().all(|b| b.is_ascii_hexdigit());
                is_token && actions.len() <= MAX_ACTIONS && room.is_sound()
            }
            Self::Room { room } => room.is_sound(),
            Self::Ping { .. } | Self::Farewell { .. } => true,
        })
    }
}
