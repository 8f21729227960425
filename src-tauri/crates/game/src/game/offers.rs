//! The tools that a game has, what each costs, and whether it can be used now. Screens show these
//! offers, and [`Game::act`] refuses by the same rules.

use llk_engine::State;
use serde::Serialize;

use super::Game;
use crate::event::{Input, Refusal};
use crate::timeline::Outlook;

/// Past these, help is refused. A game can then only go forwards, so its replay stays within
/// [`Replay::MAX_BYTES`](crate::Replay::MAX_BYTES).
const MAX_ACTIONS: usize = 100_000;
const MAX_RESHUFFLES: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Tool {
    Hint,
    Reshuffle,
    Undo,
    Redo,
    Rewind,
    Reveal,
    Firecracker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Price {
    /// It usually has a price, but not in this position.
    Waived,
    /// Time that is added to the clock, or taken from a limit.
    Added {
        ms: u32,
    },
    Taken {
        ms: u32,
    },
    Life,
    Item,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Offer {
    pub tool: Tool,
    pub price: Option<Price>,
    /// How many are in hand, where they are counted.
    pub left: Option<u32>,
    /// Why it cannot be used now.
    pub refusal: Option<Refusal>,
}

impl Tool {
    pub const ALL: [(Self, Input); 7] = [
        (Self::Hint, Input::Hint),
        (Self::Reshuffle, Input::Reshuffle),
        (Self::Reveal, Input::Reveal),
        (Self::Undo, Input::Undo),
        (Self::Redo, Input::Redo),
        (Self::Rewind, Input::Rewind),
        (Self::Firecracker, Input::Firecracker),
    ];
}

impl Game {
    pub(super) fn offers(&self) -> Vec<Offer> {
        let offer = |tool| Offer {
            tool,
            price: self.price(tool),
            left: match tool {
                Tool::Hint => self.allowance().map(|left| left.hints),
                Tool::Firecracker => Some(self.firecrackers.in_hand),
                _ => None,
            },
            refusal: self.permit(tool).err(),
        };
        Tool::ALL.iter().map(|it| it.0).filter(|&tool| self.has(tool)).map(offer).collect()
    }

    /// Whether the player may use `tool` at this moment.
    pub(super) fn permit(&self, tool: Tool) -> Result<(), Refusal> {
        let is_too_long =
            self.actions.len() >= MAX_ACTIONS || self.reshuffles.len() >= MAX_RESHUFFLES;
        match tool {
            _ if self.is_over() => Err(Refusal::Over),
            _ if !self.clock.is_running() => Err(Refusal::Paused),
            _ if is_too_long && tool != Tool::Reveal => Err(Refusal::TooLong),
            _ => self.allow(tool),
        }
    }

    /// The part of [`permit`](Self::permit) that holds for a recorded action too.
    pub(super) fn allow(&self, tool: Tool) -> Result<(), Refusal> {
        let (now, tariff) = (self.timeline.now(), self.mode.tariff);
        let (behind, ahead) = self.timeline.room();
        let unless = |is_refused: bool, refusal| if is_refused { Err(refusal) } else { Ok(()) };
        match tool {
            _ if !self.has(tool) => Err(Refusal::NotInThisMode),
            Tool::Hint if now.was_hinted => Ok(()),
            Tool::Hint if now.outlook() == Outlook::Unknown => self.have_hint(),
            Tool::Hint => self.afford_hint(),
            Tool::Reshuffle if now.board.state() == State::Lost => Err(Refusal::BurntOut),
            Tool::Reshuffle if now.has_free_reshuffle => Ok(()),
            Tool::Reshuffle if let Some(stages) = &self.stages => {
                unless(!stages.has_spare_life(), Refusal::LastLife)
            }
            Tool::Reshuffle => {
                unless(self.allowance().is_some_and(|left| left.reshuffles == 0), Refusal::NoneLeft)
                    .and(self.afford(tariff.reshuffle_ms))
            }
            Tool::Undo => {
                unless(behind == 0, Refusal::NothingToUndo).and(self.afford(tariff.undo_ms))
            }
            Tool::Firecracker => unless(self.firecrackers.in_hand == 0, Refusal::NoneLeft),
            Tool::Redo => unless(ahead == 0, Refusal::NothingToRedo),
            Tool::Reveal if now.solution().is_some() => Ok(()),
            // A solution is shown from the last position that has one.
            Tool::Rewind | Tool::Reveal => {
                let steps = self.timeline.steps_to_winnable().ok_or(Refusal::NoneWinnable)?;
                unless(steps == 0, Refusal::NothingToUndo).and(self.afford(tariff.undo_ms))
            }
        }
    }

    fn has(&self, tool: Tool) -> bool {
        let allows = self.mode.allows;
        match tool {
            Tool::Hint => allows.hint,
            Tool::Reshuffle => allows.reshuffle,
            Tool::Undo | Tool::Redo | Tool::Rewind => allows.undo,
            Tool::Reveal => allows.reveal,
            Tool::Firecracker => self.firecracker().is_some(),
        }
    }

    fn price(&self, tool: Tool) -> Option<Price> {
        let (now, tariff) = (self.timeline.now(), self.mode.tariff);
        let time = |ms| match self.mode.limit_ms {
            _ if ms == 0 => None,
            Some(_) => Some(Price::Taken { ms }),
            None => Some(Price::Added { ms }),
        };
        match tool {
            Tool::Hint if now.has_free_reshuffle => time(tariff.hint_ms).and(Some(Price::Waived)),
            Tool::Hint => time(tariff.hint_ms),
            Tool::Reshuffle if self.mode.gentle => None,
            Tool::Reshuffle if now.has_free_reshuffle => Some(Price::Waived),
            Tool::Reshuffle if self.stages.is_some() => Some(Price::Life),
            Tool::Reshuffle if self.mode.raced => Some(Price::Item),
            Tool::Reshuffle => time(tariff.reshuffle_ms),
            Tool::Undo | Tool::Rewind => time(tariff.undo_ms),
            Tool::Redo | Tool::Reveal | Tool::Firecracker => None,
        }
    }
}
