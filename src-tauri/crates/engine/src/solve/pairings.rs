//! Which twins may still be removed together, with a trail for taking decisions back.

use std::ops::Range;

/// Tiles are numbered so that each kind is one range.
pub(super) struct Pairings {
    count: usize,
    twins: Vec<Range<usize>>,
    banned: Vec<bool>,
    /// How many partners each tile has left.
    options: Vec<u16>,
    trail: Vec<(u16, u16)>,
}

/// A tile has no partner left.
pub(super) struct Conflict;

impl Pairings {
    /// `kinds` holds each tile's kind, sorted.
    pub(super) fn new(kinds: &[u8]) -> Self {
        let range =
            |kind| kinds.partition_point(|k| k < kind)..kinds.partition_point(|k| k <= kind);
        let twins: Vec<Range<usize>> = kinds.iter().map(range).collect();
        Self {
            count: kinds.len(),
            options: twins.iter().map(|twins| twins.len() as u16 - 1).collect(),
            banned: vec![false; kinds.len() * kinds.len()],
            trail: Vec::new(),
            twins,
        }
    }

    pub(super) fn twins(&self, tile: usize) -> Range<usize> {
        self.twins[tile].clone()
    }

    pub(super) fn partners(&self, tile: usize) -> impl Iterator<Item = usize> {
        self.twins(tile).filter(move |&twin| self.allows(tile, twin))
    }

    pub(super) fn is_decided(&self, tile: usize) -> bool {
        self.options[tile] == 1
    }

    fn allows(&self, a: usize, b: usize) -> bool {
        a != b && !self.banned[a * self.count + b]
    }

    /// Decides that `a` goes with `b`.
    pub(super) fn join(&mut self, a: usize, b: usize) -> Result<(), Conflict> {
        self.strike_rivals(a, b);
        self.settle(a)
    }

    /// Decides that `a` does not go with `b`.
    pub(super) fn part(&mut self, a: usize, b: usize) -> Result<(), Conflict> {
        self.strike(a, b);
        self.settle(a)
    }

    fn strike_rivals(&mut self, a: usize, b: usize) {
        for other in self.twins(a).filter(|&other| other != a && other != b) {
            self.strike(a, other);
            self.strike(b, other);
        }
    }

    fn strike(&mut self, a: usize, b: usize) {
        if self.allows(a, b) {
            self.set(a, b, true);
            self.trail.push((a as u16, b as u16));
        }
    }

    fn set(&mut self, a: usize, b: usize, banned: bool) {
        for (tile, twin) in [(a, b), (b, a)] {
            self.banned[tile * self.count + twin] = banned;
            self.options[tile] =
                self.options[tile].wrapping_add_signed(if banned { -1 } else { 1 });
        }
    }

    /// Draws the consequences within the kind of `tile`.
    fn settle(&mut self, tile: usize) -> Result<(), Conflict> {
        loop {
            let before = self.trail.len();
            for twin in self.twins(tile) {
                if self.options[twin] <= 1 {
                    let partner = self.partners(twin).next().ok_or(Conflict)?;
                    if self.options[partner] > 1 {
                        self.strike_rivals(twin, partner);
                    }
                }
            }
            // Among the last four, one pair implies the other.
            let open: Vec<usize> = self.twins(tile).filter(|&t| self.options[t] > 1).collect();
            if let [a, b, c, d] = open[..]
                && self.trail.len() == before
            {
                for [w, x, y, z] in [[a, b, c, d], [a, c, b, d], [a, d, b, c]] {
                    if self.allows(w, x) != self.allows(y, z) {
                        self.strike(w, x);
                        self.strike(y, z);
                    }
                }
            }
            if self.trail.len() == before {
                return Ok(());
            }
        }
    }

    pub(super) fn mark(&self) -> usize {
        self.trail.len()
    }

    pub(super) fn undo_to(&mut self, mark: usize) {
        while self.trail.len() > mark
            && let Some((a, b)) = self.trail.pop()
        {
            self.set(a.into(), b.into(), false);
        }
    }
}
