//! The rules of Lianliankan, and nothing else: no file, clock or system randomness is touched.
//!
//! ```
//! use llk_engine::{Board, Cell, Pair};
//!
//! let mut board: Board = "1 2 1
//!                         3 2 3".parse()?;
//! let played = board.play(Pair(Cell::new(0, 0), Cell::new(0, 2)))?;
//! assert_eq!(played.path.turns(), 2); // round the outside
//! assert_eq!(board.pairs_left(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cell;
mod code;
mod deal;
mod marks;
mod moves;
mod notation;
mod outline;
mod path;
mod phrase;
mod rng;
mod shape;
mod shift;
mod solve;
mod space;
mod tamper;

pub use board::{Board, GridError, IllegalMove, Paths, Played, Rules, Slide};
pub use cell::{Cell, Kind, Pair};
pub use code::{Code, CodeError};
pub use deal::{
    Deal, Difficulty, NoArrangement, Recipe, RecipeError, reshuffle, reshuffle_unbounded,
};
pub use llk_text::{Language, Phrase};
pub use marks::{Mark, MarkSet, Marked, State};
pub use notation::{Drawing, FileError, MAX_FILE_BYTES};
pub use outline::Outline;
pub use path::{Obstacle, Path, Reach};
pub use shape::Shape;
pub use shift::Shift;
pub use solve::{Finding, Verdict, adapt, search, solve};
pub use tamper::{Mirror, add_pair};
