//! One game, with what the session keeps beside it.

use llk_game::{Bests, Event, Game, GameResult, Input, Outcome, Records, Refusal};

use crate::lesson::Lesson;
use crate::update::{Ghost, ShownGame, Summary};

pub(super) struct SoloGame {
    pub(super) id: String,
    /// Who began the game. Someone else may have taken over the window since.
    pub(super) player: String,
    pub(super) game: Game,
    pub(super) bests: Bests,
    pub(super) summary: Option<Summary>,
    /// The change of the profile that has this game's result in it.
    pub(super) recorded_in: u32,
    pub(super) lesson: Option<Lesson>,
    pub(super) ghost: Option<Ghost>,
}

impl SoloGame {
    pub(super) fn new(id: String, player: String, game: Game, records: &Records) -> Self {
        let bests = records.bests(game.start().setup());
        Self { id, player, game, bests, summary: None, recorded_in: 0, lesson: None, ghost: None }
    }

    pub(super) fn act(&mut self, input: Input, now: u64) -> Result<Vec<Event>, Refusal> {
        let events = self.game.act(input, now)?;
        match (&mut self.ghost, events.first()) {
            (Some(ghost), Some(Event::Matched { .. } | Event::Redone)) => {
                let split = self
                    .game
                    .pairs_cleared()
                    .checked_sub(1)
                    .and_then(|last| ghost.splits.get(last));
                ghost.lead_ms =
                    split.and_then(|split| split.checked_signed_diff(self.game.elapsed_ms()));
            }
            (Some(ghost), Some(Event::Undone)) => ghost.lead_ms = None,
            _ => {}
        }
        Ok(events)
    }

    /// `records` have the result in them already.
    pub(super) fn summarise(&mut self, result: GameResult, records: &Records) {
        self.summary = Some(Summary {
            placing: records.placing(&result),
            stars: self
                .game
                .mode()
                .stars(result.time_ms)
                .filter(|_| result.outcome == Outcome::Won),
            leader: records.leader(&result.setup).map(|leader| leader.id.clone()),
            result,
        });
    }

    /// `profile_tried` is the last change of the profile that has been taken to the disk.
    pub(super) fn view(&self, now: u64, guided: bool, profile_tried: u32) -> ShownGame {
        ShownGame {
            id: self.id.clone(),
            game: self.game.view(now),
            bests: self.bests,
            summary: self.summary.clone().filter(|_| profile_tried >= self.recorded_in),
            guide: self.lesson.as_ref().filter(|_| guided).and_then(|l| l.guide(self.game.board())),
            ghost: self.ghost.clone(),
            watching: None,
        }
    }
}
