//! What can be made of a finished game: its review, its player's habits, and a challenge.
//!
//! No file or clock is touched here.

mod analysis;
mod challenge;
mod fault;
mod habits;
mod review;

pub use analysis::Searcher;
pub use challenge::{Challenge, Claim};
pub use fault::Fault;
pub use habits::{Card, Habit, Habits, Sort};
pub use review::{Cause, Move, Position, Review, TurningPoint};
