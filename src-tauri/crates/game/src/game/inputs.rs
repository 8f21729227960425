//! From what the player asks for to the action that it means.

use llk_engine::{Cell, Mark, Pair, State};

use super::{Game, Tool};
use crate::event::{Event, Input, Refusal};
use crate::recording::Action;

const MISSES_BEFORE_OFFERING_HELP: u32 = 3;

impl Game {
    /// Applies an input made at `now`. If time ran out first, that is the only event.
    pub fn act(&mut self, input: Input, now: u64) -> Result<Vec<Event>, Refusal> {
        if let Some(time_up) = self.tick(now) {
            // Any other input was meant for the board as it lay before.
            if input == Input::Pause {
                self.halt();
            }
            return Ok(vec![time_up]);
        }
        if let Some(&(tool, _)) = Tool::ALL.iter().find(|it| it.1 == input) {
            self.permit(tool)?;
        }
        if self.clock.is_running() && !matches!(input, Input::Pause | Input::Resume) {
            self.dealt_at_ms = None;
        }
        match input {
            _ if self.outcome.is_some() => Err(Refusal::Over),
            Input::Pause => {
                self.halt();
                Ok(Vec::new())
            }
            Input::Resume if !self.is_between_stages() => {
                self.clock.start(now);
                Ok(Vec::new())
            }
            Input::Resume => self.apply(Action::NextStage).inspect(|_| self.clock.start(now)),
            Input::Take(gift) => self.apply(Action::Take(gift)).inspect(|_| self.clock.start(now)),
            _ if !self.clock.is_running() => Err(Refusal::Paused),
            Input::Select(cell) => self.select(cell).inspect(|_| self.rest_between_stages()),
            Input::Firecracker => self.set_off().inspect(|_| self.rest_between_stages()),
            Input::Hint => self.hint(),
            Input::Reshuffle => self.apply(Action::Reshuffle),
            Input::Undo => self.apply(Action::Undo(1)),
            Input::Redo => self.apply(Action::Redo),
            Input::Rewind => self.rewind(),
            Input::Throw(attack) => self.apply(Action::Throw(attack)),
            Input::Suffer(attack) => self.apply(Action::Suffer(attack)),
            Input::Reveal => match self.timeline.now().solution() {
                Some(&[next, ..]) => self.apply(Action::Reveal(next)),
                _ => self.rewind(),
            },
        }
    }

    fn select(&mut self, cell: Cell) -> Result<Vec<Event>, Refusal> {
        if !self.board().contains(cell) {
            return Err(Refusal::OutOfRange);
        }
        if self.board().state() == State::Lost {
            return Err(Refusal::BurntOut);
        }
        if let Some(mark) = self.board().mark_at(cell).filter(|&it| it.holds() || it == Mark::Crate)
        {
            return Ok(vec![Event::Held { cell, mark }]);
        }
        let kind = self.board().kind_at(cell).ok_or(Refusal::NoTile)?;
        let pair = match self.selected.take() {
            Some(first) if first == cell => return Ok(vec![Event::Deselected]),
            Some(first) if self.board().kind_at(first) == Some(kind) => Pair(first, cell),
            _ => {
                self.selected = Some(cell);
                return Ok(vec![Event::Selected { cell }]);
            }
        };
        let Some(obstacle) = self.board().obstacle(pair) else {
            return self.apply(Action::Match(pair));
        };
        // Neither tile stays selected, so the next two clicks are a new pair, whichever they are.
        let mut events = vec![Event::Blocked { pair, obstacle }];
        self.misses += 1;
        if self.misses.is_multiple_of(MISSES_BEFORE_OFFERING_HELP) {
            events.push(Event::Struggling);
        }
        Ok(events)
    }

    fn rest_between_stages(&mut self) {
        if self.is_between_stages() {
            self.halt();
        }
    }

    fn rewind(&mut self) -> Result<Vec<Event>, Refusal> {
        let steps = self.timeline.steps_to_winnable().ok_or(Refusal::NoneWinnable)?;
        self.apply(Action::Undo(steps as u32))
    }
}
