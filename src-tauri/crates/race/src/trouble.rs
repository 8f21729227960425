//! Why a player is not, or no longer, in a room.

use std::fmt;

use llk_engine::{Language, Phrase, phrase};

use crate::protocol::{Reason, VERSION};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
            Self::Address => phrase!(
                "That is not an address on this network. The host's screen shows one, like 192.168.1.20.",
                "这不是本网络里的地址。房主的屏幕上有地址，形如 192.168.1.20。",
                "這不是本網路裡的位址。房主的畫面上有位址，形如 192.168.1.20。",
            ),
            Self::NoRoom => phrase!(
                "No room is open at that address.",
                "这个地址上没有开着的房间。",
                "這個位址上沒有開著的房間。",
            ),
            Self::NoAnswer => phrase!(
                "Nothing answers at that address. Are both computers on the same network, and does the host's firewall allow the game?",
                "这个地址没有回应。两台电脑在同一个网络里吗？房主的防火墙允许本游戏吗？",
                "這個位址沒有回應。兩台電腦在同一個網路裡嗎？房主的防火牆允許本遊戲嗎？",
            ),
            Self::Discovery => phrase!(
                "This computer cannot look for rooms. Type the room's address instead.",
                "这台电脑无法搜索房间，请直接输入房间的地址。",
                "這台電腦無法搜尋房間，請直接輸入房間的位址。",
            ),
            Self::HostIsNewer => phrase!(
                "The host has a newer version of the game. Update yours to join.",
                "房主的游戏版本比你的新，请先升级你的游戏。",
                "房主的遊戲版本比你的新，請先更新你的遊戲。",
            ),
            Self::HostIsOlder => phrase!(
                "The host has an older version of the game. Ask the host to update.",
                "房主的游戏版本比你的旧，请房主先升级。",
                "房主的遊戲版本比你的舊，請房主先更新。",
            ),
            Self::WrongCode => phrase!(
                "That is not the room's code. It is on the host's screen.",
                "房间口令不对。口令在房主的屏幕上。",
                "房間口令不對。口令在房主的畫面上。",
            ),
            Self::TooManyGuesses => phrase!(
                "Too many wrong codes. Try again in a minute.",
                "口令输错太多次了，请一分钟后再试。",
                "口令輸錯太多次了，請一分鐘後再試。",
            ),
            Self::Full => phrase!(
                "The room is full: it has six players.",
                "房间满了，已经有六位玩家。",
                "房間滿了，已經有六位玩家。",
            ),
            Self::Racing => phrase!(
                "A race is on in that room. Join when it is over; if you were in it, try again in a few seconds.",
                "这个房间正在比赛，请等这一局结束再加入；如果你刚才就在比赛中，请过几秒再试。",
                "這個房間正在比賽，請等這一局結束再加入；如果你剛才就在比賽中，請過幾秒再試。",
            ),
            Self::Removed => phrase!(
                "The host has taken you out of the room.",
                "房主把你请出了房间。",
                "房主把你請出了房間。",
            ),
            Self::Replaced => phrase!(
                "Your seat has been taken over from another connection.",
                "你的座位已由另一个连接接管。",
                "你的座位已由另一個連線接管。",
            ),
            Self::Dismissed => phrase!(
                "The host could not accept what this game sent, and closed the connection.",
                "房主无法接受本游戏发出的内容，断开了连接。",
                "房主無法接受本遊戲送出的內容，中斷了連線。",
            ),
            Self::NotAHost => phrase!(
                "What answers at that address is not a Lianliankan room.",
                "这个地址上回应的不是连连看的房间。",
                "這個位址上回應的不是連連看的房間。",
            ),
            Self::HostGone => phrase!("The host has gone.", "房主已经离开。", "房主已經離開。"),
            Self::SeatLost => phrase!(
                "The connection was down for too long, and the room has gone on without you.",
                "断线太久，房间已经不再等你了。",
                "斷線太久，房間已經不再等你了。",
            ),
            Self::CutOff => phrase!(
                "The host has been out of reach for 30 seconds.",
                "已经 30 秒联系不上房主。",
                "已經 30 秒聯絡不上房主。",
            ),
        }
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.phrase().text(Language::English))
    }
}

impl std::error::Error for Trouble {}
