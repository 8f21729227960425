//! The one position that the search under a shift is looking at, and its moves.

use crate::board::Board;
use crate::cell::{Cell, EMPTY, Square};
use crate::moves::Matcher;
use crate::space::{Space, Spot};

/// A tile, named by the index of the cell that it starts in.
pub(super) type Tile = u16;

/// How many squares are compared at once.
const WORD: usize = size_of::<u64>();

pub(super) struct Position {
    /// The grid, and after it padding for [`Self::alike`] to read.
    pub(super) squares: Vec<Square>,
    /// The tile in each cell, and anything where there is none.
    pub(super) tiles: Vec<Tile>,
    pub(super) space: Space,
    rows: usize,
    cols: usize,
}

impl Position {
    pub(super) fn new(board: &Board) -> Self {
        let mut squares = board.squares.clone();
        squares.resize(squares.len() + board.cols + WORD, EMPTY);
        let tiles = (0..board.squares.len() as Tile).collect();
        Self { squares, tiles, space: board.space(), rows: board.rows(), cols: board.cols }
    }

    /// Where a tile that is on the board lies.
    pub(super) fn cell_of(&self, tile: Tile) -> Cell {
        let at = self
            .tiles
            .iter()
            .zip(&self.squares)
            .position(|(&other, &kind)| other == tile && kind > EMPTY);
        Cell::at(at.expect("the tile is on the board"), self.cols)
    }

    pub(super) fn count(&self, kind: Square) -> u16 {
        self.squares.iter().map(|&square| u16::from(square == kind)).sum()
    }

    /// Half the length of the border round the tiles and walls: their open left and top sides.
    pub(super) fn outline(&self) -> u32 {
        let mut above = 0;
        let open_sides = |row| {
            let taken = self.space.taken_in_row(row);
            (taken & !(taken << 1)).count_ones()
                + (taken & !std::mem::replace(&mut above, taken)).count_ones()
        };
        (0..self.rows).map(open_sides).sum()
    }

    /// Lists the legal pairs: all of them, or else more than `enough`.
    ///
    /// Most tiles are shut in on all four sides, and those need no test unless a twin touches them.
    pub(super) fn moves(&self, matcher: &mut Matcher, enough: usize, moves: &mut Vec<[Tile; 2]>) {
        let mut like_above = 0;
        let lines = (0..self.rows).map(|row| {
            let (like_next, like_below) = (self.alike(row, 1), self.alike(row, self.cols));
            let touching = like_next | like_next << 1 | like_below | like_above;
            like_above = like_below;
            let chosen = self.space.exposed_in_row(row) | touching & self.space.taken_in_row(row);
            (&self.squares[row * self.cols..], chosen)
        });
        let tile = |spot: Spot| self.tiles[spot.index(self.cols)];
        moves.clear();
        matcher.each(&self.space, lines, enough, |a, b| moves.push([tile(a), tile(b)]));
    }

    /// The columns of a row whose square is repeated `step` squares on. Bits past the row mean nothing.
    fn alike(&self, row: usize, step: usize) -> u64 {
        const LOW: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        /// Multiplying by this brings the top bit of every byte into the top byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;
        let word = |at: usize| {
            let squares = &self.squares[at..at + WORD];
            u64::from_le_bytes(std::array::from_fn(|byte| squares[byte] as u8))
        };
        (0..self.cols.div_ceil(WORD)).fold(0, |alike, part| {
            let at = row * self.cols + part * WORD;
            // No square is 0x80 away from another, so the low seven bits tell them apart.
            let same = !(((word(at) ^ word(at + step)) & LOW) + LOW) & !LOW;
            alike | same.wrapping_mul(GATHER) >> 56 << (part * WORD)
        })
    }
}
