//! A bound on a search that is the same on every computer.

use crate::board::Board;
use crate::cell::WALL;

/// Steps that are left. It never steers a search, so one that ends in time ends as it would without.
pub(super) struct Budget(u64);

impl Budget {
    pub(super) const UNLIMITED: Self = Self(u64::MAX);

    /// A fifth of a second or so; the `walls` benchmark measures it.
    pub(super) const RESHUFFLE: Self = Self(150_000_000);

    /// For the tries that look for the least change to a board's marks.
    pub(super) const EASING: Self = Self(60_000_000);

    /// For all the tries at a player's own outline with marks.
    pub(super) const OUTLINE: Self = Self(400_000_000);

    /// Without walls, the first pass of a reshuffle succeeds.
    pub(super) fn for_walls_of(board: &Board) -> Self {
        if board.squares.contains(&WALL) { Self::RESHUFFLE } else { Self::UNLIMITED }
    }

    /// Tells whether any are left.
    pub(super) fn spend(&mut self, steps: usize) -> bool {
        self.0 = self.0.saturating_sub(steps as u64);
        self.0 > 0
    }
}
