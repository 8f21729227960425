//! One play-through of Lianliankan, and the records that it leaves.
//!
//! A [`Game`] turns an [`Input`] and a time into [`Event`]s. It reads no clock, file or system
//! randomness: times are milliseconds on any clock that the caller likes, and seeds are passed in.
//!
//! ```
//! use llk_engine::Cell;
//! use llk_game::{Game, Input, Start, Status};
//!
//! let mut game = Game::new(Start::drawn("1 1\n. .".parse()?), 0);
//! game.act(Input::Select(Cell::new(0, 0)), 500)?;
//! game.act(Input::Select(Cell::new(0, 1)), 900)?;
//! let view = game.view(2000);
//! assert_eq!((view.status, view.elapsed_ms, view.score), (Status::Won, 900, 10));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod achievements;
mod clock;
mod daily;
mod event;
mod game;
mod gifts;
mod journey;
mod modes;
mod profile;
mod progress;
mod recording;
mod records;
mod replay;
mod scoring;
mod settings;
mod setup;
mod start;
pub mod stored;
mod timeline;
mod versus;

pub use achievements::{Achievement, Collector, Feat, Grade, Headway, Medal, Prize, Reward, Shelf};
pub use daily::{Calendar, DayWon, Moment};
pub use event::{Event, Input, Mishap, Refusal};
pub use game::{FirecrackerView, Game, GameView, Offer, Price, StageView, Status, Tool};
pub use gifts::Gift;
pub use journey::{Idea, Level};
pub use modes::{
    Allows, Course, Detail, Lamp, Measure, Mode, Next, NextLevel, Shows, Stage, StarStep,
};
pub use profile::{Condition, Profile};
pub use progress::{MapLevel, Progress};
pub use recording::{Action, Recording, RecordingError};
pub use records::{
    Average, Bests, Cleared, Contents, Entry, FreshStart, GameResult, Outcome, Placing, Ranked,
    Records, Table, Tally,
};
pub use replay::{Playback, Replay, ReplayError};
pub use scoring::{Allowance, COMBO_PER_FLOURISH, Help, Tariff};
pub use settings::{
    Backdrop, Choice, Controls, DuoChoice, Settings, TextSize, Theme, TileSet, VersusChoice,
    small_board,
};
pub use setup::{Setup, SetupError};
pub use start::Start;
pub use timeline::{Outlook, Question};
pub use versus::{Attack, COMBO_PER_ITEM, Item, Strength, Terms};

/// How many pictures Relaxed's series has, as `relaxed-N.svg` in `assets/pictures`.
pub const RELAXED_PICTURES: u32 = 48;
