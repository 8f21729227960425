//! Why a player is not, or no longer, in a room.

use std::fmt;

use llk_text::{Language, Phrase, say};

use crate::protocol::{Reason, VERSION};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Address,
    NoRoom,
    NoAnswer,
    Discovery,
    HostIsNewer,
    HostIsOlder,
    WrongCode,
    TooManyGuesses,
    Full,
    Racing,
    Removed,
    Replaced,
    /// The host found fault with what this side sent.
    Dismissed,
    /// This side found fault with what the host sent.
    NotAHost,
    HostGone,
    /// The connection did not come back in time.
    CutOff,
    /// It came back after the room had given the seat up.
    SeatLost,
    /// The player had left this race, and it is in their records as that.
    AlreadyLeft,
    /// This computer may not be allowed on the local network.
    NotPermitted,
}

impl Trouble {
    pub(crate) fn of(reason: Reason, protocol: u32) -> Self {
        match reason {
            _ if protocol > VERSION => Self::HostIsNewer,
            _ if protocol < VERSION => Self::HostIsOlder,
            Reason::WrongCode => Self::WrongCode,
            Reason::TooManyGuesses => Self::TooManyGuesses,
            Reason::Full => Self::Full,
            Reason::Racing => Self::Racing,
            Reason::Removed => Self::Removed,
            Reason::Replaced => Self::Replaced,
            Reason::Closed => Self::HostGone,
            Reason::Version | Reason::IllegalMove | Reason::TooFast | Reason::Rubbish => {
                Self::Dismissed
            }
        }
    }

    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Address => say!("room-address"),
            Self::NoRoom => say!("room-none"),
            Self::NoAnswer => say!("room-no-answer"),
            Self::NotPermitted => say!("room-not-permitted"),
            Self::Discovery => say!("room-discovery"),
            Self::HostIsNewer => say!("room-host-newer"),
            Self::HostIsOlder => say!("room-host-older"),
            Self::WrongCode => say!("room-wrong-code"),
            Self::TooManyGuesses => say!("room-too-many-guesses"),
            Self::Full => say!("room-full"),
            Self::Racing => say!("room-racing"),
            Self::Removed => say!("room-removed"),
            Self::Replaced => say!("room-replaced"),
            Self::Dismissed => say!("room-dismissed"),
            Self::NotAHost => say!("room-not-a-host"),
            Self::HostGone => say!("room-host-gone"),
            Self::SeatLost => say!("room-seat-lost"),
            Self::AlreadyLeft => say!("room-already-left"),
            Self::CutOff => say!("room-cut-off"),
        }
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.phrase().text(Language::English))
    }
}

impl std::error::Error for Trouble {}
