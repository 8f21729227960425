//! Keeping track of what has yet to reach the disk.

use std::io;
use std::sync::Arc;

use llk_engine::phrase;
use llk_game::{Profile, Replay};

use super::Session;
use crate::storage::SavedGame;
use crate::update::Notice;

/// Counts changes, and the last of them that has been written.
#[derive(Clone, Copy, Default)]
pub(super) struct Dirt {
    pub(super) profile: u32,
    pub(super) profile_tried: u32,
    profile_written: u32,
    pub(super) game: u32,
    game_written: u32,
}

/// One round of writing, done without the session's lock.
pub(crate) struct Chore {
    /// Present if it has changed.
    pub(crate) profile: Option<Arc<Profile>>,
    /// `None` deletes the saved game.
    pub(crate) game: Option<SavedGame>,
    pub(crate) replays: Vec<Replay>,
    dirt: Dirt,
}

impl Session {
    pub(crate) fn needs_saving(&self) -> bool {
        self.dirt.profile > self.dirt.profile_written || self.dirt.game > self.dirt.game_written
    }

    /// Whether a result panel may be waiting for the disk.
    pub(crate) fn has_untried_profile(&self) -> bool {
        self.dirt.profile > self.dirt.profile_tried
    }

    /// Has the time on a running clock saved.
    pub(crate) fn save_clock(&mut self) {
        self.dirt.game += u32::from(self.is_playing());
    }

    pub(crate) fn chore(&self) -> Chore {
        let unfinished = self.seat.as_ref().filter(|seat| !seat.game.is_over());
        Chore {
            profile: (self.dirt.profile > self.dirt.profile_written).then(|| self.profile.clone()),
            game: unfinished.map(|seat| {
                SavedGame::new(
                    seat.id.clone(),
                    seat.player.clone(),
                    seat.game.recording(),
                    seat.ghost.clone(),
                )
            }),
            replays: self.unwritten.clone(),
            dirt: self.dirt,
        }
    }

    /// Notes how a chore went, and tells whether the player would see a difference.
    pub(crate) fn finish(&mut self, chore: &Chore, outcome: io::Result<()>) -> bool {
        let was_failing = self.unsaved.is_some();
        self.dirt.profile_tried = chore.dirt.profile;
        self.unsaved = outcome.err().map(|error| {
            let cause = crate::files::cause(&error);
            let [en, simplified, traditional] = cause.each();
            phrase!(
                "Cannot save: {en}. Play on; the game saves as soon as it can.",
                "无法保存：{simplified}。可以继续玩，一旦能保存就会自动保存。",
                "無法儲存：{traditional}。可以繼續玩，一旦能儲存就會自動儲存。",
            )
        });
        if self.unsaved.is_none() {
            (self.dirt.profile_written, self.dirt.game_written) =
                (chore.dirt.profile, chore.dirt.game);
            self.unwritten.drain(..chore.replays.len());
            if was_failing {
                let message = phrase!("Everything is saved again.", "已全部保存。", "已全部儲存。");
                self.tell(Notice::news(message));
            }
        }
        chore.profile.is_some() || was_failing != self.unsaved.is_some()
    }
}
