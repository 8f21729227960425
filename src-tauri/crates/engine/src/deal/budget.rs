//! A bound on a search that is the same on every computer.

/// Steps that are left. It never steers a search, so one that ends in time ends as it would without.
pub(super) struct Budget(u64);

impl Budget {
    pub(super) const UNLIMITED: Self = Self(u64::MAX);

    /// A fifth of a second or so; the `walls` benchmark measures it.
    pub(super) const RESHUFFLE: Self = Self(150_000_000);

    /// Tells whether any are left.
    pub(super) fn spend(&mut self, steps: usize) -> bool {
        self.0 = self.0.saturating_sub(steps as u64);
        self.0 > 0
    }
}
