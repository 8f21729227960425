//! A game of several boards: its lives, its bar of time, and the step from one board to the next.

use serde::Serialize;

use super::restoring::Reshuffler;
use super::{FirecrackerView, Game};
use crate::clock::Clock;
use crate::event::{Event, Mishap, Refusal};
use crate::gifts::{Gift, Gifts};
use crate::modes::{Course, Stage};
use crate::records::Outcome;
use crate::scoring::Combo;
use crate::timeline::{Position, Timeline};

/// How far along its course a game is.
#[derive(Clone, Debug)]
pub(super) struct StageProgress {
    course: Course,
    /// Of its code.
    seed: u64,
    /// `None` in a Run that has none.
    pub(super) gifts: Option<Gifts>,
    pub(super) index: usize,
    lives: u32,
    /// The time played at which the bar is empty.
    pub(super) empty_at_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct StageView {
    /// From 1.
    pub number: u32,
    pub count: u32,
    pub lives: u32,
    /// What the bar holds, and what is on it.
    pub bar_ms: u32,
    pub left_ms: u32,
    /// Between two boards, the one to come.
    pub next: Option<Stage>,
    /// Between two boards, the gifts to take one of.
    pub offers: Vec<Gift>,
    pub gifts: Vec<Gift>,
    pub firecracker: Option<FirecrackerView>,
}

impl StageProgress {
    pub(super) fn new(course: Course, seed: u64) -> Self {
        Self {
            seed,
            gifts: course.has_gifts.then(Gifts::default),
            index: 0,
            lives: course.lives,
            empty_at_ms: course.stages[0].seconds * 1000,
            course,
        }
    }

    fn bar_ms(&self) -> u32 {
        let seconds = self.course.stages[self.index].seconds;
        self.gifts.as_ref().map_or(seconds * 1000, |gifts| gifts.bar_ms(seconds))
    }

    fn offers(&self) -> Vec<Gift> {
        self.gifts.iter().flat_map(|_| Gift::offers(self.seed, self.index)).collect()
    }

    fn fill(&mut self, played_ms: u32) {
        self.empty_at_ms = played_ms.saturating_add(self.bar_ms());
    }

    pub(super) fn reward_match(&mut self, played_ms: u32) {
        let full = played_ms.saturating_add(self.bar_ms());
        let refill_ms = self.course.refill_ms + self.gifts.as_ref().map_or(0, Gifts::refill_ms);
        self.empty_at_ms = self.empty_at_ms.saturating_add(refill_ms).min(full);
    }

    /// Tells whether another board follows, which in a Run without gifts earns a life.
    pub(super) fn clear(&mut self) -> bool {
        let has_more = self.index + 1 < self.course.stages.len();
        self.lives += u32::from(has_more && self.gifts.is_none());
        has_more
    }

    /// The pairs on the first `count` boards.
    pub(super) fn pairs(&self, count: usize) -> usize {
        self.course
            .stages
            .iter()
            .take(count)
            .map(|it| (it.recipe.rows * it.recipe.cols / 2) as usize)
            .sum()
    }

    pub(super) fn has_spare_life(&self) -> bool {
        self.lives > 1
    }
}

impl Game {
    /// Whether a board of a Run is cleared, and the next is not dealt yet.
    pub fn is_between_stages(&self) -> bool {
        !self.is_over() && self.stages.is_some() && self.board().pairs_left() == 0
    }

    /// All that have been in hand so far.
    pub(super) fn hints_earned(&self) -> Option<u32> {
        let stages = self.stages.as_ref()?;
        let cleared = stages.index as u32 + u32::from(self.is_between_stages());
        Some(stages.course.hints + stages.gifts.as_ref().map_or(cleared, Gifts::hints))
    }

    pub(super) fn next_stage(&mut self, gift: Option<Gift>) -> Result<Event, Refusal> {
        let is_due = self.is_between_stages();
        let stages = self.stages.as_mut().filter(|_| is_due).ok_or(Refusal::NotInThisMode)?;
        let offers = stages.offers();
        if !gift.map_or(offers.is_empty(), |gift| offers.contains(&gift)) {
            return Err(Refusal::NoGift);
        }
        let deal = stages.course.code(stages.index + 1, stages.seed).ok_or(Refusal::Over)?.deal();
        stages.gifts.iter_mut().for_each(|gifts| gifts.0.extend(gift));
        stages.lives += u32::from(gift == Some(Gift::Life));
        stages.index += 1;
        stages.fill(self.clock.played_ms());
        // A recording that is only being followed has no use for one.
        let solution = matches!(self.reshuffler, Reshuffler::Search).then_some(deal.solution);
        self.timeline =
            Timeline::new(Position::new(deal.board, self.timeline.now().score, solution));
        (self.combo, self.bonus) = (Combo::default(), 0);
        Ok(Event::StageBegan)
    }

    /// Takes a life for each time that the bar has emptied, at the very moment when it did.
    pub(super) fn drain(&mut self) -> Option<Event> {
        let mut event = None;
        while !self.is_over() && !self.is_between_stages() {
            let stages = self.stages.as_mut()?;
            let at_ms = stages.empty_at_ms;
            if at_ms > self.clock.played_ms() {
                break;
            }
            if stages.has_spare_life() {
                stages.fill(at_ms);
            } else {
                self.clock = Clock::stopped_at(at_ms);
            }
            event = Some(self.lose_life(Mishap::EmptyBar));
        }
        event
    }

    pub(super) fn lose_life(&mut self, cause: Mishap) -> Event {
        let lives = self.stages.as_mut().map_or(0, |stages| {
            stages.lives -= 1;
            stages.lives
        });
        let mut slides = Vec::new();
        if lives == 0 {
            self.end(Outcome::OutOfLives);
        } else if let Ok(Some((position, flights))) = self.reshuffled() {
            (*self.timeline.now_mut(), slides) = (position, flights);
        }
        (self.selected, self.hint_pending, self.dealt_at_ms) = (None, false, None);
        Event::LifeLost { cause, slides }
    }

    pub(super) fn stage_view(&self, played_ms: u32) -> Option<StageView> {
        let stages = self.stages.as_ref()?;
        let all = &stages.course.stages;
        Some(StageView {
            number: stages.index as u32 + 1,
            count: all.len() as u32,
            lives: stages.lives,
            bar_ms: stages.bar_ms(),
            left_ms: stages.empty_at_ms.saturating_sub(played_ms),
            next: all.get(stages.index + 1).copied().filter(|_| self.is_between_stages()),
            offers: if self.is_between_stages() { stages.offers() } else { Vec::new() },
            gifts: stages.gifts.clone().unwrap_or_default().0,
            firecracker: self.firecracker(),
        })
    }
}
