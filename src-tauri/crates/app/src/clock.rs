//! The time, and a count of it that stands still while the computer sleeps, unless a race is on.

use llk_game::Moment;
use llk_race::Stopwatch;

/// The pulse reads the clock several times a second, so a longer silence than this is taken for sleep.
const LONGEST_GAP_MS: u64 = 2000;

pub trait Clock: Send + Sync {
    /// Milliseconds since any start, sleep included. They never go back.
    fn steady_ms(&self) -> u64;

    /// The calendar's time, which its owner may set to anything.
    fn moment(&self) -> Moment;
}

#[derive(Default)]
pub struct SystemClock(Stopwatch);

impl Clock for SystemClock {
    fn steady_ms(&self) -> u64 {
        self.0.ms()
    }

    fn moment(&self) -> Moment {
        let now = jiff::Zoned::now();
        let at = now.timestamp().as_second().clamp(0, u32::MAX.into()) as u32;
        Moment { at, offset: now.offset().seconds() }
    }
}

/// The time as the session knows it.
pub(crate) struct Now {
    /// Spent awake, or in a room.
    pub(crate) ms: u64,
    /// A race never pauses, so in a room the time asleep counts too.
    pub(crate) counts_sleep: bool,
    pub(crate) moment: Moment,
    steady_ms: u64,
    slept: bool,
}

impl Now {
    pub(crate) fn new(clock: &dyn Clock) -> Self {
        Self {
            ms: 0,
            counts_sleep: false,
            moment: clock.moment(),
            steady_ms: clock.steady_ms(),
            slept: false,
        }
    }

    pub(crate) fn advance(&mut self, clock: &dyn Clock) {
        let steady_ms = clock.steady_ms();
        match steady_ms - std::mem::replace(&mut self.steady_ms, steady_ms) {
            gap if gap <= LONGEST_GAP_MS || self.counts_sleep => self.ms += gap,
            _ => self.slept = true,
        }
        self.moment = clock.moment();
    }

    /// Whether the computer has slept since this was last asked.
    pub(crate) fn take_slept(&mut self) -> bool {
        std::mem::take(&mut self.slept)
    }
}
