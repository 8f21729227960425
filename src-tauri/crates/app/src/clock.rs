//! The time, and a count of it that stands still while the computer sleeps.

use std::time::Instant;

use llk_game::Moment;

/// `Instant` counts sleep on Windows and not elsewhere. So the pulse reads the clock several times a
/// second, and a longer silence than this is taken for sleep on every system.
const LONGEST_GAP_MS: u64 = 2000;

pub trait Clock: Send + Sync {
    /// Milliseconds since any start. They never go back.
    fn steady_ms(&self) -> u64;

    /// The calendar's time, which its owner may set to anything.
    fn moment(&self) -> Moment;
}

pub struct SystemClock(Instant);

impl Default for SystemClock {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl Clock for SystemClock {
    fn steady_ms(&self) -> u64 {
        self.0.elapsed().as_millis() as u64
    }

    fn moment(&self) -> Moment {
        let now = jiff::Zoned::now();
        let at = now.timestamp().as_second().clamp(0, u32::MAX.into()) as u32;
        Moment { at, offset: now.offset().seconds() }
    }
}

/// The time as the session knows it.
pub(crate) struct Now {
    /// Spent awake.
    pub(crate) ms: u64,
    pub(crate) moment: Moment,
    steady_ms: u64,
    slept: bool,
}

impl Now {
    pub(crate) fn new(clock: &dyn Clock) -> Self {
        Self { ms: 0, moment: clock.moment(), steady_ms: clock.steady_ms(), slept: false }
    }

    pub(crate) fn advance(&mut self, clock: &dyn Clock) {
        let steady_ms = clock.steady_ms();
        match steady_ms - std::mem::replace(&mut self.steady_ms, steady_ms) {
            gap @ ..=LONGEST_GAP_MS => self.ms += gap,
            _ => self.slept = true,
        }
        self.moment = clock.moment();
    }

    /// Whether the computer has slept since this was last asked.
    pub(crate) fn take_slept(&mut self) -> bool {
        std::mem::take(&mut self.slept)
    }
}
