//! Positions under a shift as keys: strings of bytes that are equal only if the positions are.

use super::position::{Position, Tile};
use crate::board::{Board, tile_indices};
use crate::cell::{EMPTY, Square, WALL};
use crate::shift::Packer;
use crate::space::{Spot, bits};

pub(super) trait Layout {
    const LANES_CROSS: bool;

    /// The key of the board as given, a whole number of 8-byte words.
    fn start(&self) -> Vec<u8>;

    /// Plays a move on a key.
    fn advance(&self, key: &mut [u8], pair: [Tile; 2]);

    /// Sets out a key that has had a move played on it. `position` must be the one that was last set
    /// out, or at first the board as given.
    fn set_out(&mut self, key: &[u8], position: &mut Position);
}

/// For shifts whose lanes do not cross. A tile never leaves its lane, so the set of tiles left fixes
/// the position, whatever the order of the moves, and the key is one bit for each tile.
#[derive(Clone)]
pub(super) struct Parallel<'a> {
    board: &'a Board,
    lanes: Vec<Lane>,
    /// Each tile's bit in the key.
    places: Vec<usize>,
    words: usize,
}

#[derive(Clone)]
struct Lane {
    cells: Vec<(Tile, Spot)>,
    /// Its first bit in the key. The others follow in the same word.
    place: usize,
    /// The tiles that were last set out, and the cells that they fill.
    shown: u64,
    filled: u64,
}

impl<'a> Parallel<'a> {
    /// `None` when lanes cross.
    pub(super) fn new(board: &'a Board) -> Option<Self> {
        let mut lanes = Packer::new(board).lanes().to_vec();
        let mut in_lane = vec![false; board.squares.len()];
        if lanes.iter().flatten().any(|&at| std::mem::replace(&mut in_lane[at], true)) {
            return None;
        }
        lanes.extend(tile_indices(&board.squares).filter(|&at| !in_lane[at]).map(|at| vec![at]));

        let mut places = vec![0; board.squares.len()];
        let mut end = 0_usize;
        let lanes = lanes.iter().map(|lane| {
            let place = if end % 64 + lane.len() > 64 { end.next_multiple_of(64) } else { end };
            end = place + lane.len();
            let mut filled = 0;
            for (step, &at) in lane.iter().enumerate() {
                places[at] = place + step;
                filled |= u64::from(board.squares[at] > EMPTY) << step;
            }
            let cells = lane.iter().map(|&at| (at as Tile, Spot::of(board.cell(at)))).collect();
            // The board as given may have gaps, so no key may pass for what is shown.
            Lane { cells, place, shown: u64::MAX, filled }
        });
        Some(Self { board, lanes: lanes.collect(), places, words: end.div_ceil(64) })
    }

    fn toggle(&self, key: &mut [u8], tile: usize) {
        key[self.places[tile] / 8] ^= 1 << (self.places[tile] % 8);
    }
}

impl Layout for Parallel<'_> {
    const LANES_CROSS: bool = false;

    fn start(&self) -> Vec<u8> {
        let mut key = vec![0; self.words * 8];
        tile_indices(&self.board.squares).for_each(|tile| self.toggle(&mut key, tile));
        key
    }

    fn advance(&self, key: &mut [u8], pair: [Tile; 2]) {
        pair.into_iter().for_each(|tile| self.toggle(key, tile.into()));
    }

    fn set_out(&mut self, key: &[u8], position: &mut Position) {
        let (words, _) = key.as_chunks();
        let (squares, tiles, kinds) =
            (&mut position.squares[..], &mut position.tiles[..], &self.board.squares[..]);
        for Lane { cells, place, shown, filled } in &mut self.lanes {
            let left =
                u64::from_le_bytes(words[*place / 64]) >> (*place % 64) & ((1 << cells.len()) - 1);
            if std::mem::replace(shown, left) == left {
                continue;
            }
            let packed = (1 << left.count_ones()) - 1;
            for step in bits(std::mem::replace(filled, packed) ^ packed) {
                let (at, spot) = cells[usize::from(step)];
                position.space.toggle(spot);
                squares[usize::from(at)] = EMPTY;
            }
            for (step, &(at, _)) in bits(left).zip(cells.iter()) {
                let (tile, _) = cells[usize::from(step)];
                tiles[usize::from(at)] = tile;
                squares[usize::from(at)] = kinds[usize::from(tile)];
            }
        }
    }
}

/// For `inward` and `outward`, where the order of the moves matters. The key names the tile in each cell.
#[derive(Clone)]
pub(super) struct Crossing<'a> {
    board: &'a Board,
    lanes: Vec<Vec<usize>>,
}

/// A cell of a [`Crossing`] key that holds no tile.
const VACANT: [u8; 2] = [u8::MAX; 2];

impl<'a> Crossing<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        Self { board, lanes: Packer::new(board).lanes().to_vec() }
    }
}

impl Layout for Crossing<'_> {
    const LANES_CROSS: bool = true;

    fn start(&self) -> Vec<u8> {
        let mut cells = vec![VACANT; self.board.squares.len().next_multiple_of(4)];
        tile_indices(&self.board.squares).for_each(|at| cells[at] = (at as Tile).to_le_bytes());
        cells.into_flattened()
    }

    fn advance(&self, key: &mut [u8], pair: [Tile; 2]) {
        let (cells, _) = key.as_chunks_mut();
        for cell in cells.iter_mut() {
            let tile = Tile::from_le_bytes(*cell);
            *cell = if (tile == pair[0]) | (tile == pair[1]) { VACANT } else { *cell };
        }
        for lane in &self.lanes {
            let mut gap = 0;
            for &from in lane {
                let tile = std::mem::replace(&mut cells[from], VACANT);
                cells[lane[gap]] = tile;
                gap += usize::from(tile != VACANT);
            }
        }
    }

    fn set_out(&mut self, key: &[u8], position: &mut Position) {
        let given: &[Square] = &self.board.squares;
        for (at, (&cell, &square)) in key.as_chunks().0.iter().zip(given).enumerate() {
            let tile = Tile::from_le_bytes(cell);
            let bare = if square == WALL { WALL } else { EMPTY };
            position.tiles[at] = tile;
            position.squares[at] = *given.get(usize::from(tile)).unwrap_or(&bare);
        }
        position.space.load(&position.squares[..given.len()]);
    }
}
