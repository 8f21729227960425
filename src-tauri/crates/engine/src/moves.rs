//! Listing every legal pair, which searches do millions of times.
//!
//! Boards are random, so a branch on what a cell holds is mispredicted half the time, and that costs
//! more than the arithmetic. The loops here are flat, and filter by advancing a counter.

use crate::board::Board;
use crate::cell::{EMPTY, Square};
use crate::space::{Cross, Space, Spot, bits};

/// Scratch room for listing the moves of positions that share a size and rules.
pub(crate) struct MoveFinder {
    space: Space,
    cols: usize,
    matcher: Matcher,
}

impl MoveFinder {
    pub(crate) fn new(board: &Board) -> Self {
        let space = Space::new(board.rows(), board.cols, board.rules.paths);
        Self { space, cols: board.cols, matcher: Matcher::new(board) }
    }

    pub(crate) fn each(&mut self, squares: &[Square], found: impl FnMut(Spot, Spot)) {
        self.space.load(squares);
        let lines = squares.chunks_exact(self.cols).enumerate();
        let lines = lines.map(|(row, line)| (line, self.space.taken_in_row(row)));
        self.matcher.each(&self.space, lines, usize::MAX, found);
    }
}

/// The part of [`MoveFinder`] that a caller with its own [`Space`] needs.
pub(crate) struct Matcher {
    /// Each tile, with the place here of the one before it of its kind. Place 0 means none.
    tiles: Vec<(Cross, u16)>,
    /// Tiles, each with the earlier twin that it is to be tried with next.
    waiting: Vec<(u16, u16)>,
    /// The pairs of one round whose straight lines overlap.
    likely: Vec<(u16, u16)>,
}

impl Matcher {
    pub(crate) fn new(board: &Board) -> Self {
        let room = board.squares.len() + 1;
        Self {
            tiles: Vec::with_capacity(room),
            waiting: vec![(0, 0); room],
            likely: vec![(0, 0); room],
        }
    }

    /// Finds the legal pairs among chosen cells. `lines` gives each row with the columns chosen in it.
    ///
    /// May stop early once it has found more than `enough`: trying all twins of a common kind is slow.
    pub(crate) fn each<'a>(
        &mut self,
        space: &Space,
        lines: impl Iterator<Item = (&'a [Square], u64)>,
        enough: usize,
        mut found: impl FnMut(Spot, Spot),
    ) {
        let Self { tiles, waiting, likely } = self;
        tiles.clear();
        tiles.push((Cross::default(), 0));
        let mut latest = [0; 64];
        let mut count = 0;
        for (row, (line, chosen)) in lines.enumerate() {
            for col in bits(chosen).map(usize::from) {
                if line[col] > EMPTY {
                    let place = tiles.len() as u16;
                    let earlier = std::mem::replace(&mut latest[line[col] as usize & 63], place);
                    tiles.push((space.cross(Spot::new(row, col)), earlier));
                    waiting[count] = (place, earlier);
                    count += usize::from(earlier != 0);
                }
            }
        }
        let mut pairs = 0;
        while count > 0 && pairs <= enough {
            let (mut kept, mut overlapping) = (0, 0);
            for at in 0..count {
                let (tile, twin) = waiting[at];
                let (a, (b, earlier)) = (&tiles[usize::from(tile)].0, &tiles[usize::from(twin)]);
                likely[overlapping] = (tile, twin);
                overlapping += usize::from((a.cols & b.cols) | (a.rows & b.rows) != 0);
                waiting[kept] = (tile, *earlier);
                kept += usize::from(*earlier != 0);
            }
            for &(tile, twin) in &likely[..overlapping] {
                let (a, b) = (&tiles[usize::from(twin)].0, &tiles[usize::from(tile)].0);
                if space.joins(a, b) {
                    found(a.spot, b.spot);
                    pairs += 1;
                }
            }
            count = kept;
        }
    }
}
