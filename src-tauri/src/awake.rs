//! Time that stands still while the computer sleeps.
//!
//! `Instant` counts sleep on Windows and not elsewhere. So the pulse reads this clock several times a
//! second, and a long silence is taken for sleep on every system.

use std::time::{Duration, Instant, SystemTime};

use llk_game::Moment;

const LONGEST_GAP: Duration = Duration::from_secs(2);

pub(crate) struct AwakeClock {
    last: Instant,
    awake: Duration,
    slept: bool,
}

impl AwakeClock {
    pub(crate) fn new(start: Instant) -> Self {
        Self { last: start, awake: Duration::ZERO, slept: false }
    }

    /// The milliseconds spent awake until `instant`.
    pub(crate) fn read(&mut self, instant: Instant) -> u64 {
        let gap = instant.duration_since(std::mem::replace(&mut self.last, instant));
        if gap > LONGEST_GAP {
            self.slept = true;
        } else {
            self.awake += gap;
        }
        self.awake.as_millis() as u64
    }

    /// Whether the computer has slept since this was last asked.
    pub(crate) fn take_slept(&mut self) -> bool {
        std::mem::take(&mut self.slept)
    }
}

pub(crate) fn unix_seconds() -> u32 {
    let since = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    since.as_secs().try_into().unwrap_or(u32::MAX)
}

/// Now, with the system's time zone.
pub(crate) fn moment() -> Moment {
    Moment { at: unix_seconds(), offset: jiff::Zoned::now().offset().seconds() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_of_silence_is_not_counted() {
        let start = Instant::now();
        let mut clock = AwakeClock::new(start);
        let mut read = |ms| (clock.read(start + Duration::from_millis(ms)), clock.take_slept());
        assert_eq!(
            [read(200), read(3_600_200), read(3_600_400)],
            [(200, false), (200, true), (400, false)]
        );
    }
}
