//! The time that races are measured by.

use std::time::Duration;

/// Counts milliseconds, also while the computer sleeps: the other racers play on meanwhile.
pub struct Stopwatch(Duration);

impl Default for Stopwatch {
    fn default() -> Self {
        Self(uptime())
    }
}

impl Stopwatch {
    /// Since it was made. They never go back.
    pub fn ms(&self) -> u64 {
        uptime().saturating_sub(self.0).as_millis() as u64
    }
}

/// `Instant` stands still during sleep on these systems, so another of their clocks is read.
#[cfg(any(target_os = "linux", target_os = "macos"))]
fn uptime() -> Duration {
    use rustix::time::{ClockId, clock_gettime};

    #[cfg(target_os = "linux")]
    let time = clock_gettime(ClockId::Boottime);
    #[cfg(target_os = "macos")]
    let time = clock_gettime(ClockId::Monotonic);
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// On Windows, `Instant` counts sleep.
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn uptime() -> Duration {
    use std::sync::LazyLock;
    use std::time::Instant;

    static FIRST_READ: LazyLock<Instant> = LazyLock::new(Instant::now);
    FIRST_READ.elapsed()
}
