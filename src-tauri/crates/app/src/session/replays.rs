//! Watching a replay.

use llk_game::{Playback, Replay};

use super::reviewing::OpenReview;
use super::{Screen, Session};
use crate::messages::Problem;
use crate::update::{Failure, ShownGame, Watching};

/// A longer step is a jump along the scrub bar, and what it passes is neither shown nor heard.
const LONGEST_STEP_MS: u32 = 1500;

pub(super) struct OpenReplay {
    playback: Playback,
    /// The revision at which it was opened, which names it for the UI.
    opened_at: u32,
    /// The review that it was opened from, which comes back when it is closed.
    review: Option<OpenReview>,
}

impl OpenReplay {
    pub(super) fn view(&self) -> ShownGame {
        let playback = &self.playback;
        let (result, at_ms) = (playback.replay().result().clone(), playback.at_ms());
        ShownGame {
            watching: Some(Watching { result, at_ms, length_ms: playback.length_ms() }),
            ..ShownGame::of(
                format!("replay-{}", self.opened_at),
                playback.game().view(at_ms.into()),
            )
        }
    }
}

impl Session {
    pub(crate) fn watch(&mut self, replay: Replay) -> Result<(), Problem> {
        self.outside_rooms()?;
        self.history.see(&self.profile.settings.player, &replay.board_name());
        let open = OpenReplay {
            playback: Playback::new(replay),
            opened_at: self.revision,
            review: self.review.take(),
        };
        self.cover(Screen::Replay(open.into()));
        Ok(())
    }

    pub(crate) fn seek(&mut self, to_ms: u32) -> Result<(), Failure> {
        let Screen::Replay(open) = &mut self.screen else { return Err(Failure::NoGame) };
        let step = to_ms.checked_sub(open.playback.at_ms());
        let events = open.playback.seek(to_ms);
        if step.is_some_and(|step| step <= LONGEST_STEP_MS) {
            self.events.extend(events);
        }
        Ok(())
    }

    pub(crate) fn stop_watching(&mut self) {
        if let Screen::Replay(open) = &mut self.screen {
            self.review = open.review.take();
            self.screen = Screen::Solo;
        }
    }

    /// The replay of game `id`, if it is at hand without reading the disk.
    pub(crate) fn replay(&self, id: &str) -> Option<&Replay> {
        let watched = match &self.screen {
            Screen::Replay(open) => Some(open.playback.replay()),
            _ => None,
        };
        watched.into_iter().chain(&self.unwritten).find(|replay| replay.result().id == id)
    }
}
