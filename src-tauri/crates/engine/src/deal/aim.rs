//! How the dealer's player heeds marks: it goes for fuses in time, and for what would be left held.

use super::table::Table;
use crate::board::Board;
use crate::marks::Mark;
use crate::rng::Rng;

pub(super) struct Aim {
    /// Each fuse's moves and starting cell, the shortest first.
    fuses: Vec<(u16, usize)>,
    /// The share of moves that are aimed when there is cause. Each play-through has its own, so that
    /// a retry goes another way.
    eagerness: usize,
}

impl Aim {
    /// `None` on a board without marks, for which no number is drawn.
    pub(super) fn of(board: &Board, rng: &mut Rng) -> Option<Self> {
        (!board.is_plain()).then(|| {
            let mut fuses: Vec<_> = board.fuses().map(|(at, moves)| (moves, at)).collect();
            fuses.sort_unstable();
            Self { fuses, eagerness: 65 + rng.below(36) }
        })
    }

    /// Two free tiles that a path joins, whatever their faces, if something calls for them.
    pub(super) fn pair(
        &self,
        table: &Table,
        is_retrying: bool,
        rng: &mut Rng,
    ) -> Option<(usize, usize)> {
        let board = table.board();
        let burning = self
            .fuses
            .iter()
            .filter_map(|&(moves, origin)| Some((moves, table.that_began_at(origin)?)));
        // A fuse is due once there is little more time than it takes to dig it and the shorter ones out.
        let digging = board.rows().min(board.cols());
        let burning: Vec<_> = burning.take(8).collect();
        let is_due = burning
            .iter()
            .zip(table.moves_made() + digging..)
            .any(|(fuse, by)| usize::from(fuse.0) <= by);
        let held = table.tiles().len() - table.free().len();
        let target = if is_due {
            burning[0].1
        } else if is_retrying || 3 * held >= table.tiles().len() {
            let wanted = [Mark::Ice, Mark::Key, Mark::Crate]
                .into_iter()
                .flat_map(|mark| board.cells_with(mark));
            rng.pick(&wanted.collect::<Vec<_>>())?
        } else {
            return None;
        };
        if !rng.percent(if is_retrying { self.eagerness / 2 } else { self.eagerness }) {
            return None;
        }
        let distance = |tile: usize, to: usize| board.cell(tile).distance(board.cell(to));
        let mut near = table.free().to_vec();
        rng.shuffle(&mut near);
        near.sort_by_key(|&tile| distance(tile, target));
        let (tile, mut partners) = near
            .into_iter()
            .map(|tile| (tile, table.reachable(tile).collect::<Vec<_>>()))
            .find(|it| !it.1.is_empty())?;
        rng.shuffle(&mut partners);
        // With two fuses, one move may have to serve both.
        let second = burning
            .iter()
            .map(|fuse| fuse.1)
            .find(|&fuse| fuse != tile)
            .filter(|_| is_due && rng.percent(50));
        let partner = match second {
            Some(fuse) => partners.iter().min_by_key(|&&other| distance(other, fuse)),
            None => {
                partners.iter().find(|&&other| table.are_twins(tile, other)).or(partners.first())
            }
        };
        Some((tile, *partner?))
    }
}
