//! The application, with no window: a [`Command`] goes in, and an [`Update`] comes out.
//!
//! Its clock, randomness and files are handed in, as [`Ports`], so a test can play a week of games
//! in milliseconds.

mod api;
mod app;
mod choices;
mod clock;
mod coaching;
mod demo;
mod duo;
mod files;
mod ghost;
mod history;
mod identify;
mod incoming;
mod lesson;
mod links;
mod messages;
mod opening;
mod ports;
mod search;
mod session;
mod sounds;
mod spare;
mod storage;
mod transfer;
mod update;
mod workers;
mod workshop;

pub use api::{Answer, Command};
pub use app::App;
pub use clock::{Clock, SystemClock};
pub use duo::{DuoView, Side};
pub use files::{Disk, Files, Stamp};
pub use ghost::{Ghost, Margin, Unit};
#[cfg(fuzzing)]
pub use identify::fuzz;
pub use incoming::{File, Incoming};
pub use links::Linked;
pub use messages::cause;
pub use ports::{Cue, Helper, Outgoing, Ports, Shell, Wanted};
pub use search::Search;
pub use session::{Action, ChallengeView, HiddenPicture, Onward, PictureSource};
pub use storage::{Craft, Draft, Entries, ListDraft, Loaded, lay_out};
pub use update::*;
pub use workshop::{Change, DeletedThing, Judgement, Kept, OwnAlbum, OwnBoard, OwnList, Target};
