//! What it is worth to remove each tile, learned while searching.
//!
//! Positions that differ only in which easy pairs have gone are countless and all end alike. A tile
//! that the search has seldom got rid of is worth more, which draws it away from those and on to
//! whatever blocks the board.

use super::position::Tile;
use super::tree::{Node, ROOT};
use super::watch::{Stopped, Watch};

/// What a tile gains in worth when it is gone from e times fewer positions.
const SCALE: f32 = 27.0;

/// Added to every share, so that a tile that has never gone has a finite worth.
const FLOOR: f32 = 0.001;

/// How much of the old counts each lesson keeps.
const RETAINED: f32 = 0.8;

pub(super) struct Weights {
    worth: Worth,
    /// How many positions were counted, and from how many of them each tile was gone.
    positions: f32,
    gone: Vec<f32>,
}

/// A number for each tile.
pub(super) struct Worth(Vec<i32>);

impl Worth {
    pub(super) fn of(&self, [a, b]: [Tile; 2]) -> i32 {
        self.0[usize::from(a)] + self.0[usize::from(b)]
    }
}

impl Weights {
    pub(super) fn new(cells: usize) -> Self {
        Self { worth: Worth(vec![0; cells]), positions: 0.0, gone: vec![0.0; cells] }
    }

    pub(super) fn of(&self, pair: [Tile; 2]) -> i32 {
        self.worth.of(pair)
    }

    /// Counts the nodes from `first` on, and tells how much each tile's worth rose.
    pub(super) fn learn(
        &mut self,
        nodes: &[Node],
        first: usize,
        watch: &mut Watch,
    ) -> Result<Worth, Stopped> {
        self.gone.iter_mut().for_each(|gone| *gone *= RETAINED);
        self.positions = self.positions * RETAINED + (nodes.len() - first) as f32;
        // The pair that leads to a node is gone from every position below it.
        let mut below = vec![0.0; nodes.len()];
        for (at, node) in nodes.iter().enumerate().skip(ROOT + 1).rev() {
            watch.tick()?;
            let count = below[at] + f32::from(at >= first);
            below[node.parent as usize] += count;
            node.pair.into_iter().for_each(|tile| self.gone[usize::from(tile)] += count);
        }
        let rises = self.worth.0.iter_mut().zip(&self.gone).map(|(worth, gone)| {
            let learned = (-SCALE * (gone / self.positions + FLOOR).ln()) as i32;
            learned - std::mem::replace(worth, learned)
        });
        Ok(Worth(rises.collect()))
    }
}
