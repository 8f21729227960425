//! Races on one board, against the computer or over a local network.
//!
//! A [`Host`] runs a room on a thread of its own. Everyone in it, whoever hosts included, is a
//! [`Player`] with a game of their own, so no input waits for the network. Players report their
//! actions; the room repeats each on its copy of their game, and alone decides the standings.
//! `docs/protocol.md` describes what crosses the wire.
//!
//! ```
//! use llk_engine::Language;
//! use llk_game::{Strength, Terms};
//! use llk_race::{Host, Order, Plan};
//!
//! let plan = Plan::new(Terms::default(), Language::English)?;
//! let (_host, mut player) = Host::offline(plan, "Mei");
//! player.order(Order::AddComputer { strength: Strength::Master });
//! while player.room().is_none_or(|room| room.racers.len() < 2) {
//!     player.poll(0);
//! }
//! assert_eq!(player.room().unwrap().racers[1].name, "Panda");
//! # Ok::<(), llk_game::SetupError>(())
//! ```

mod addresses;
mod blows;
mod bot;
mod dial;
mod discovery;
mod door;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod host;
mod link;
mod names;
mod player;
mod protocol;
mod room;
mod stopwatch;
mod trouble;
mod view;

pub use bot::Bot;
pub use discovery::{Finder, Nearby};
pub use host::Host;
pub use names::face_of;
pub use player::{Contact, Player};
pub use protocol::{DEFAULT_PORT, MAX_RACERS, Order};
pub use room::Plan;
pub use stopwatch::Stopwatch;
pub use trouble::Trouble;
pub use view::{Blow, Phase, Presence, Racer, RoomView, Seat, Standing};
