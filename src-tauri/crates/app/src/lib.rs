//! The application, with no window: a [`Command`] goes in, and an [`Update`] comes out.
//!
//! Its clock, randomness and files are handed in, as [`Ports`], so a test can play a week of games
//! in milliseconds. This crate is internal, and outside the compatibility promise.

mod app;
mod choices;
mod clock;
mod coaching;
mod command;
mod demo;
mod duo;
mod files;
mod ghost;
mod history;
mod lesson;
mod messages;
mod opening;
mod ports;
mod search;
mod session;
mod storage;
mod transfer;
mod update;
mod workers;
mod workshop;

pub use app::App;
pub use choices::{Choices, choices};
pub use clock::{Clock, SystemClock};
pub use command::Command;
pub use demo::{Frame, frames};
pub use duo::{DuoChoice, DuoView, Side};
pub use files::{Disk, Files, Stamp};
pub use ghost::{Ghost, Margin, Unit};
pub use messages::cause;
pub use opening::Request;
pub use ports::{Cue, Ports, Shell};
pub use session::URGENT_MS;
pub use storage::{Craft, Draft, Entries, Loaded, TypedList, lay_out};
pub use update::*;
pub use workshop::{
    Change, DeletedThing, Judgement, Kept, OwnAlbum, OwnBoard, OwnList, Target, preview_list,
};
