//! The moves that a search has seen and not yet tried, in one queue for each depth.

use std::collections::BinaryHeap;

use super::position::Tile;
use super::tree::NODE_BITS;
use super::watch::{Stopped, Watch};

/// How many moves the queues may have room for: 12 MB. One queue is held twice while it is copied.
pub(super) const ROOM: usize = (12 << 20) / size_of::<Offer>();

const TILE_BITS: u32 = 12;
const PARENT_SHIFT: u32 = 2 * TILE_BITS;
const RANK_SHIFT: u32 = PARENT_SHIFT + NODE_BITS;

/// Every rank is below this.
const RANKS: i32 = 1 << (u64::BITS - RANK_SHIFT);

/// A move from a node, packed under its rank so that comparing two is one instruction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Offer(u64);

impl Offer {
    pub(super) fn new(rank: i32, parent: usize, [a, b]: [Tile; 2]) -> Self {
        let rank = rank.clamp(0, RANKS - 1) as u64;
        Self(
            rank << RANK_SHIFT
                | (parent as u64) << PARENT_SHIFT
                | u64::from(a) << TILE_BITS
                | u64::from(b),
        )
    }

    pub(super) fn parent(self) -> usize {
        (self.0 >> PARENT_SHIFT) as usize % (1 << NODE_BITS)
    }

    pub(super) fn pair(self) -> [Tile; 2] {
        [self.0 >> TILE_BITS, self.0].map(|tile| tile as Tile % (1 << TILE_BITS))
    }

    fn raised(self, rise: i32) -> Self {
        Self::new((self.0 >> RANK_SHIFT) as i32 + rise, self.parent(), self.pair())
    }
}

pub(super) struct Frontier {
    queues: Vec<BinaryHeap<Offer>>,
    /// The sum of their capacities.
    held: usize,
}

impl Frontier {
    pub(super) fn new(depths: usize) -> Self {
        Self { queues: vec![BinaryHeap::new(); depths], held: 0 }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.queues.iter().all(BinaryHeap::is_empty)
    }

    pub(super) fn is_full(&self) -> bool {
        self.held >= ROOM
    }

    pub(super) fn push(&mut self, depth: usize, offer: Offer) {
        let queue = &mut self.queues[depth];
        if queue.len() == queue.capacity() {
            // Doubling would leave too much of the room unused.
            queue.reserve_exact(queue.len() / 4 + 32);
            self.held += queue.capacity() - queue.len();
        }
        queue.push(offer);
    }

    pub(super) fn pop(&mut self, depth: usize) -> Option<Offer> {
        self.queues[depth].pop()
    }

    /// Adds to the rank of every move.
    pub(super) fn raise(
        &mut self,
        rise: impl Fn(Offer) -> i32,
        watch: &mut Watch,
    ) -> Result<(), Stopped> {
        for queue in &mut self.queues {
            // Pushed one by one, because rebuilding a heap in place cannot be stopped half way.
            for offer in std::mem::replace(queue, BinaryHeap::with_capacity(queue.capacity())) {
                watch.tick()?;
                queue.push(offer.raised(rise(offer)));
            }
        }
        Ok(())
    }
}
