//! Races on one board, against the computer or over a local network.
//!
//! A [`Host`] runs a room, one step at a time. Everyone in it, whoever hosts included, is a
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
//! let (mut host, mut player) = Host::offline(plan, "Mei", 1);
//! player.order(Order::AddComputer { strength: Strength::Master });
//! host.step(0);
//! player.poll(0);
//! assert_eq!(player.room().unwrap().racers[1].name, "Panda");
//! # Ok::<(), llk_game::SetupError>(())
//! ```

// Without sockets, nothing reads a message from bytes, or connects as a guest.
#![cfg_attr(not(feature = "network"), allow(dead_code))]

mod admission;
mod attacks;
mod bot;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod host;
mod link;
mod names;
#[cfg(feature = "network")]
mod network;
mod player;
mod protocol;
mod room;
mod stopwatch;
mod trouble;
mod view;

pub use bot::Bot;
pub use host::Host;
pub use names::face_of;
#[cfg(feature = "network")]
pub use network::Finder;
pub use player::{Contact, Player};
pub use protocol::{DEFAULT_PORT, MAX_RACERS, Order};
pub use room::Plan;
pub use stopwatch::Stopwatch;
pub use trouble::Trouble;
pub use view::{Blow, Nearby, Phase, Presence, Racer, RoomView, Seat, Standing};
