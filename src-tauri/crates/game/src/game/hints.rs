//! Hints, and the searches that they rest on.

use llk_engine::{Finding, Pair};

use super::{Game, Status};
use crate::event::{Event, Refusal};
use crate::recording::Action;
use crate::timeline::{Hint, Outlook, Question};
use crate::versus::Item;

impl Game {
    /// The search that would help most now, if any would. While the clock runs, a position that
    /// stays undecided is asked about several times.
    pub fn question(&self) -> Option<Question> {
        if !self.mode.allows.hint || self.is_between_stages() || self.is_over() {
            return None;
        }
        self.timeline.question(self.status() == Status::Playing, self.mode.allows.undo)
    }

    /// Takes in a [`Finding`] or a `&Verdict`. Gives the hint that was waiting for it, or tells what
    /// has become of an unproved one.
    pub fn answer(
        &mut self,
        question: &Question,
        finding: impl Into<Finding>,
        now: u64,
    ) -> Vec<Event> {
        let (mut events, finding) = (Vec::from_iter(self.tick(now)), finding.into());
        if finding.verdict.solution().is_some_and(|moves| !question.board.is_cleared_by(moves)) {
            return events;
        }
        let (was_lost, was_guess) =
            (self.timeline.first().outlook() == Outlook::Lost, self.shows_a_guess());
        self.timeline.learn(question, &finding);
        if !was_lost && self.timeline.first().outlook() == Outlook::Lost {
            events.push(Event::Unwinnable);
        }
        if self.hint_pending && self.timeline.now().outlook() != Outlook::Searching {
            self.hint_pending = false;
            events.extend(self.hint().unwrap_or_default());
        } else if was_guess && !self.shows_a_guess() && self.status() == Status::Playing {
            match self.timeline.now().hint {
                Some(hint) => events.extend(self.show(hint)),
                None if self.mode.gentle => events.extend(self.hint().unwrap_or_default()),
                None => events.push(Event::Hopeless),
            }
        }
        events
    }

    pub(super) fn shows_a_guess(&self) -> bool {
        self.timeline.now().hint.is_some_and(|hint| hint.is_guess)
    }

    pub(super) fn hint(&mut self) -> Result<Vec<Event>, Refusal> {
        let position = self.timeline.now();
        let (on_show, is_guess) = (position.hint, position.outlook() == Outlook::Unknown);
        let pair = match position.outlook() {
            Outlook::Searching if on_show.is_none() => {
                self.hint_pending = true;
                return Ok(vec![Event::HintPending]);
            }
            Outlook::Searching => on_show.map(|hint| hint.pair),
            // Playing on leads to a free reshuffle.
            Outlook::Lost if self.mode.gentle => position.likeliest_move(),
            Outlook::Lost => None,
            Outlook::Winnable => position.winning_move(),
            Outlook::Unknown => position.likeliest_move(),
        };
        let Some(pair) = pair else { return Ok(vec![Event::Hopeless]) };
        if position.was_hinted {
            // Looking again is free, and a guess may have got better meanwhile.
            let hint =
                on_show.filter(|it| !(it.is_guess && is_guess)).unwrap_or(Hint { pair, is_guess });
            self.selected = None;
            Ok(vec![self.show(hint)?])
        } else if is_guess {
            self.apply(Action::UnprovedHint(pair))
        } else {
            self.apply(Action::Hint(pair))
        }
    }

    pub(super) fn sell_hint(&mut self, pair: Pair) -> Result<Event, Refusal> {
        self.afford_hint()?;
        let is_guess = self.timeline.now().outlook() == Outlook::Unknown;
        let hinted = self.show(Hint { pair, is_guess })?;
        self.help.hints += 1;
        self.items.spend(Item::Hint);
        Ok(hinted)
    }

    /// Where hints are counted, it takes one in hand to ask, and that one stays there.
    pub(super) fn give_guess(&mut self, pair: Pair) -> Result<Event, Refusal> {
        self.have_hint()?;
        let hinted = self.show(Hint { pair, is_guess: true })?;
        self.help.free_hints += 1;
        self.timeline.now_mut().has_free_reshuffle = self.mode.allows.reshuffle;
        Ok(hinted)
    }

    pub(super) fn have_hint(&self) -> Result<(), Refusal> {
        self.allowance().is_none_or(|left| left.hints > 0).then_some(()).ok_or(Refusal::NoneLeft)
    }

    pub(super) fn afford_hint(&self) -> Result<(), Refusal> {
        self.have_hint()?;
        self.afford(self.mode.tariff.hint_ms)
    }

    fn show(&mut self, hint: Hint) -> Result<Event, Refusal> {
        let now = self.timeline.now_mut();
        let path = now.board.path(hint.pair).map_err(|_| Refusal::IllegalMove)?;
        (now.was_hinted, now.hint) = (true, Some(hint));
        Ok(Event::Hinted { path, proven: !hint.is_guess && now.solution().is_some() })
    }
}
