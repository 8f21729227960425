//! Asking the caller whether to stop, often enough to be prompt and seldom enough to be cheap.

pub(super) struct Stopped;

pub(super) struct Watch<'a> {
    stop: &'a mut dyn FnMut() -> bool,
    ticks: u8,
}

impl<'a> Watch<'a> {
    pub(super) fn new(stop: &'a mut dyn FnMut() -> bool) -> Self {
        Self { stop, ticks: 0 }
    }

    pub(super) fn check(&mut self) -> Result<(), Stopped> {
        if (self.stop)() { Err(Stopped) } else { Ok(()) }
    }

    /// For steps that take less time than reading a clock: checks once in 256.
    pub(super) fn tick(&mut self) -> Result<(), Stopped> {
        self.ticks = self.ticks.wrapping_add(1);
        if self.ticks == 0 { self.check() } else { Ok(()) }
    }
}
