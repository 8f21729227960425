//! A stopwatch that is told the time.

#[derive(Clone, Debug)]
pub(crate) struct Clock {
    played_ms: u32,
    /// The caller's time when `played_ms` was right, while the clock runs.
    seen: Option<u64>,
}

impl Clock {
    pub(crate) fn stopped_at(played_ms: u32) -> Self {
        Self { played_ms, seen: None }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.seen.is_some()
    }

    /// The time played at `now`. A `now` before the last one counts as no time at all.
    pub(crate) fn read(&self, now: u64) -> u32 {
        let passed = self.seen.map_or(0, |seen| now.saturating_sub(seen));
        self.played_ms.saturating_add(passed.try_into().unwrap_or(u32::MAX))
    }

    pub(crate) fn played_ms(&self) -> u32 {
        self.played_ms
    }

    pub(crate) fn advance(&mut self, now: u64) {
        self.played_ms = self.read(now);
        self.seen = self.seen.map(|seen| seen.max(now));
    }

    pub(crate) fn start(&mut self, now: u64) {
        self.seen.get_or_insert(now);
    }

    pub(crate) fn stop(&mut self) {
        self.seen = None;
    }
}
