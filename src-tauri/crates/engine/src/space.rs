//! Which cells are taken, as one `u64` for each row and each column.
//!
//! Bit 0 is a fence, bit 1 the ring, then come up to 60 cells, the ring again and a fence. The fence
//! is always set, so a scan along a line needs no bounds.

use crate::board::Paths;
use crate::cell::{Cell, EMPTY, Square};

/// How far bit numbers lie from row and column numbers.
const MARGIN: usize = 2;

/// A cell in bit numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) row: u8,
    pub(crate) col: u8,
}

impl Spot {
    pub(crate) fn new(row: usize, col: usize) -> Self {
        Self { row: (row + MARGIN) as u8, col: (col + MARGIN) as u8 }
    }

    pub(crate) fn of(cell: Cell) -> Self {
        Self { row: (cell.row() + MARGIN as i32) as u8, col: (cell.col() + MARGIN as i32) as u8 }
    }

    pub(crate) fn cell(self) -> Cell {
        Cell::new(i32::from(self.row) - MARGIN as i32, i32::from(self.col) - MARGIN as i32)
    }

    pub(crate) fn index(self, cols: usize) -> usize {
        (usize::from(self.row) - MARGIN) * cols + usize::from(self.col) - MARGIN
    }
}

/// The cells that straight lines from a spot cover, its own included.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cross {
    pub(crate) spot: Spot,
    /// The columns reached along the spot's row.
    pub(crate) cols: u64,
    /// The rows reached along the spot's column.
    pub(crate) rows: u64,
}

#[derive(Clone)]
pub(crate) struct Space {
    rows: [u64; 64],
    cols: [u64; 64],
    height: usize,
    width: usize,
    /// An empty row and an empty column: the fence, and the ring when it is closed.
    frame: (u64, u64),
}

impl Space {
    /// A space to [`load`](Self::load) a grid into.
    pub(crate) fn new(height: usize, width: usize, paths: Paths) -> Self {
        let frame = |len: usize| match paths {
            Paths::Outside => 1 | !0 << (len + MARGIN + 1),
            Paths::Inside => 3 | !0 << (len + MARGIN),
        };
        let frame = (frame(width), frame(height));
        Self { rows: [frame.0; 64], cols: [frame.1; 64], height, width, frame }
    }

    pub(crate) fn load(&mut self, squares: &[Square]) {
        let cols = &mut self.cols[MARGIN..MARGIN + self.width];
        cols.fill(self.frame.1);
        for (row, line) in (MARGIN..MARGIN + self.height).zip(squares.chunks_exact(self.width)) {
            let mut bits = 0;
            for (col, (&square, column)) in line.iter().zip(cols.iter_mut()).enumerate() {
                let taken = u64::from(square != EMPTY);
                bits |= taken << col;
                *column |= taken << row;
            }
            self.rows[row] = self.frame.0 | bits << MARGIN;
        }
    }

    /// Empties a taken spot, or fills an empty one.
    pub(crate) fn toggle(&mut self, spot: Spot) {
        self.rows[usize::from(spot.row & 63)] ^= 1 << spot.col;
        self.cols[usize::from(spot.col & 63)] ^= 1 << spot.row;
    }

    /// The tiles and walls of a row of the board, with bit 0 for column 0.
    pub(crate) fn taken_in_row(&self, row: usize) -> u64 {
        (self.rows[row + MARGIN] ^ self.frame.0) >> MARGIN
    }

    /// Those of [`taken_in_row`](Self::taken_in_row) that may have a free cell beside them.
    pub(crate) fn exposed_in_row(&self, row: usize) -> u64 {
        let [above, line, below] =
            [row + MARGIN - 1, row + MARGIN, row + MARGIN + 1].map(|row| self.rows[row]);
        self.taken_in_row(row) & !(above & below & line << 1 & line >> 1) >> MARGIN
    }

    pub(crate) fn cross(&self, spot: Spot) -> Cross {
        Cross {
            spot,
            cols: run(self.row(spot.row), spot.col),
            rows: run(self.col(spot.col), spot.row),
        }
    }

    /// Whether a path with at most two turns joins two spots, whatever the spots themselves hold.
    ///
    /// Such a path is a lane with a stub at each end: a column that both spots reach sideways and
    /// that is clear between their rows, or the same with rows and columns exchanged.
    pub(crate) fn joins(&self, a: &Cross, b: &Cross) -> bool {
        self.clear_cols(a, b).next().is_some() || self.clear_rows(a, b).next().is_some()
    }

    pub(crate) fn clear_cols(&self, a: &Cross, b: &Cross) -> impl Iterator<Item = u8> {
        let gap = between(a.spot.row, b.spot.row);
        bits(a.cols & b.cols).filter(move |&col| self.col(col) & gap == 0)
    }

    pub(crate) fn clear_rows(&self, a: &Cross, b: &Cross) -> impl Iterator<Item = u8> {
        let gap = between(a.spot.col, b.spot.col);
        bits(a.rows & b.rows).filter(move |&row| self.row(row) & gap == 0)
    }

    fn row(&self, row: u8) -> u64 {
        self.rows[usize::from(row & 63)]
    }

    fn col(&self, col: u8) -> u64 {
        self.cols[usize::from(col & 63)]
    }
}

/// The numbers of the set bits, rising.
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        (mask != 0).then(|| {
            let lowest = mask.trailing_zeros() as u8;
            mask &= mask - 1;
            lowest
        })
    })
}

/// Bit `at` and the clear bits on either side of it.
fn run(line: u64, at: u8) -> u64 {
    let above = line & (!1 << at);
    let below = line & ((1 << at) - 1);
    (above & above.wrapping_neg()).wrapping_sub(2 << (below | 1).ilog2())
}

/// The bits strictly between two others.
fn between(a: u8, b: u8) -> u64 {
    ((1 << a.max(b)) - 1) & (!1 << a.min(b))
}
