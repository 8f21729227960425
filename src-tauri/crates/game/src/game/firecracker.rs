//! A Run's firecracker: a long combo charges it, and it clears a few pairs at once.

use serde::Serialize;

use super::Game;
use crate::event::{Event, Refusal};
use crate::recording::Action;

/// More could be saved up to blow a whole late stage away.
const MOST_IN_HAND: u32 = 3;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Firecrackers {
    pub(super) in_hand: u32,
    /// The matches that the one that was just set off has yet to make.
    pub(super) burst_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct FirecrackerView {
    /// How many matches of one combo charge it.
    pub charge: u32,
    pub pairs: u32,
}

impl Game {
    pub(super) fn firecracker(&self) -> Option<FirecrackerView> {
        let gifts = self.stages.as_ref()?.gifts.as_ref()?;
        Some(FirecrackerView { charge: gifts.charge(), pairs: gifts.burst() })
    }

    pub(super) fn charge(&mut self, combo: u32) -> Option<Event> {
        let is_due = combo.is_multiple_of(self.firecracker()?.charge)
            && self.firecrackers.in_hand < MOST_IN_HAND;
        self.firecrackers.in_hand += u32::from(is_due);
        is_due.then_some(Event::Charged)
    }

    /// It plays only moves of a solution. Where none is known, its bang first shakes the tiles into
    /// a board that has one.
    pub(super) fn set_off(&mut self) -> Result<Vec<Event>, Refusal> {
        let shakes = self.timeline.now().solution().is_none();
        let mut events = self.apply(Action::Firecracker { shakes })?;
        while self.firecrackers.burst_left > 0
            && let Some(&[next, ..]) = self.timeline.now().solution()
        {
            events.extend(self.apply(Action::Burst(next))?);
        }
        Ok(events)
    }

    pub(super) fn light(&mut self, shakes: bool) -> Result<Vec<Event>, Refusal> {
        self.allow(super::Tool::Firecracker)?;
        let mut events = vec![Event::Bang];
        if shakes {
            let (position, slides) = self.reshuffled()?.ok_or(Refusal::NoArrangement)?;
            *self.timeline.now_mut() = position;
            events.push(Event::Reshuffled { slides, automatic: false });
        }
        self.firecrackers.in_hand -= 1;
        self.firecrackers.burst_left = self.firecracker().map_or(0, |it| it.pairs);
        Ok(events)
    }
}
