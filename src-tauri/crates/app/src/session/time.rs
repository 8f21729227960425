//! What happens because time has passed.

use super::{Screen, Session};
use crate::ports::Cue;

/// With the pulse and the write itself, a kill then costs less than a second on the clock.
const CLOCK_SAVE_MS: u64 = 600;

/// 29 MB an hour.
const IDLE_BYTES_PER_MS: u64 = 8;

/// The seconds before the end that are ticked out loud.
const LAST_SECONDS: u32 = 10;

/// With less than this left, a game turns urgent.
pub(crate) const URGENT_MS: u32 = 15_000;

/// The music calms down only well above that, or each match would change the tune.
const CALM_MS: u32 = 25_000;

/// A game that is handed over starts whether or not the desktop lets the window come forward. It
/// pauses if that has not happened after this long.
const COME_FORWARD_MS: u64 = 1700;

#[derive(Default)]
pub(super) struct Timers {
    clock_saved_at: u64,
    /// Since when another window has had the focus.
    away_since: Option<u64>,
    /// The second that was last counted aloud.
    counted: Option<u32>,
    is_urgent: bool,
    /// The local date at the last pulse, in days.
    day: Option<i64>,
}

impl Session {
    pub(crate) fn set_focused(&mut self, focused: bool) {
        self.timers.away_since = (!focused).then_some(self.now.ms);
    }

    pub(crate) fn is_focused(&self) -> bool {
        self.timers.away_since.is_none()
    }

    pub(crate) fn note_handover(&mut self) {
        self.set_focused(self.is_focused());
    }

    /// Tells whether the player would see a difference.
    pub(crate) fn pulse(&mut self) -> bool {
        let (now, time_up) = (self.now.ms, self.tick());
        let is_away = self.timers.away_since.is_some_and(|since| now > since + COME_FORWARD_MS);
        let must_pause = self.now.take_slept() || is_away;
        if self.is_playing() && now >= self.timers.clock_saved_at + self.clock_save_ms() {
            self.timers.clock_saved_at = now;
            self.solo.iter_mut().for_each(|solo| solo.has_changed = true);
            self.changes.note();
        }
        let is_another_day = self.turn_calendar();
        time_up || (must_pause && self.pause()) || is_another_day
    }

    /// A game of word pairs is saved with its whole list, and enters no table. The longer the list,
    /// the more seldom it is saved for its clock alone.
    fn clock_save_ms(&self) -> u64 {
        let drill = self.solo.as_ref().and_then(|solo| solo.about.drill.as_ref());
        CLOCK_SAVE_MS + drill.map_or(0, |drill| drill.size() as u64 / IDLE_BYTES_PER_MS)
    }

    /// Tells whether the date has changed, and with it the streak and the Daily's board.
    fn turn_calendar(&mut self) -> bool {
        let day = self.now.moment.day();
        self.timers.day.replace(day).is_some_and(|before| before != day)
    }

    /// What is left of a time limit or a countdown that is running down.
    pub(crate) fn left_ms(&self) -> Option<u32> {
        let countdown_ms = self.play()?.countdown_ms(self.now.ms);
        countdown_ms.or_else(|| self.game()?.left_ms().filter(|_| self.is_playing()))
    }

    /// The sound of a countdown that has reached another second.
    pub(crate) fn take_cue(&mut self) -> Option<Cue> {
        let is_race = match &self.screen {
            Screen::Duo(duo) => duo.is_playing(),
            screen => matches!(screen, Screen::Race(_)),
        };
        let (left_ms, at_zero) = (self.left_ms(), is_race.then_some(Cue::Go));
        let second = left_ms.map(|left| left.div_ceil(1000).max(1)).filter(|&s| s <= LAST_SECONDS);
        let is_new = std::mem::replace(&mut self.timers.counted, second) != second;
        second.map_or(at_zero, |_| Some(Cue::Tick)).filter(|_| is_new)
    }

    /// Whether time is short, if that has changed.
    pub(crate) fn take_urgency(&mut self) -> Option<bool> {
        let below = if self.timers.is_urgent { CALM_MS } else { URGENT_MS };
        let is_urgent = self.is_playing() && self.left_ms().is_some_and(|left| left < below);
        (std::mem::replace(&mut self.timers.is_urgent, is_urgent) != is_urgent).then_some(is_urgent)
    }

    /// Tells whether time has just run out, or a countdown has.
    fn tick(&mut self) -> bool {
        let now = self.now.ms;
        self.play_mut().and_then(|play| play.tick(now)).map(|events| self.note(events)).is_some()
    }
}
