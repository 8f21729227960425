//! Places and faces.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A place on the board, or on the ring around it. `[0, 0]` is the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Cell(i32, i32);

impl Cell {
    pub const fn new(row: i32, col: i32) -> Self {
        Self(row, col)
    }

    pub const fn row(self) -> i32 {
        self.0
    }

    pub const fn col(self) -> i32 {
        self.1
    }

    /// The cell at `index` of a grid that is stored row by row.
    pub(crate) fn at(index: usize, cols: usize) -> Self {
        Self((index / cols) as i32, (index % cols) as i32)
    }

    pub(crate) fn distance(self, other: Self) -> u32 {
        self.0.abs_diff(other.0) + self.1.abs_diff(other.1)
    }
}

/// Counts from 1, as people do.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", i64::from(self.0) + 1, i64::from(self.1) + 1)
    }
}

/// The two cells of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Pair(pub Cell, pub Cell);

/// The face of a tile, from 1 to [`Kind::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Kind(pub(crate) u8);

impl Kind {
    pub const MAX: u8 = 42;

    pub const fn number(self) -> u8 {
        self.0
    }
}

/// What a cell holds, as board files and JSON number it: a kind, [`EMPTY`] or [`WALL`].
pub(crate) type Square = i8;
pub(crate) const EMPTY: Square = 0;
pub(crate) const WALL: Square = -1;
