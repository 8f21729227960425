//! Keeping track of what has yet to reach the disk.

use std::io;
use std::sync::Arc;

use llk_game::{Profile, Replay};

use super::Session;
use crate::messages::{News, Problem};
use crate::storage::SavedGame;

/// Counts changes, and the last of them that has been written.
#[derive(Clone, Copy, Default)]
pub(super) struct Changes {
    pub(super) profile: u32,
    pub(super) profile_tried: u32,
    profile_written: u32,
    pub(super) game: u32,
    game_written: u32,
}

/// One round of writing, done without the session's lock.
pub(crate) struct Batch {
    /// Present if it has changed.
    pub(crate) profile: Option<Arc<Profile>>,
    /// `None` deletes the saved game.
    pub(crate) game: Option<SavedGame>,
    pub(crate) replays: Vec<Replay>,
    changes: Changes,
}

impl Session {
    pub(crate) fn needs_saving(&self) -> bool {
        self.changes.profile > self.changes.profile_written
            || self.changes.game > self.changes.game_written
    }

    /// Whether a result panel may be waiting for the disk.
    pub(crate) fn has_untried_profile(&self) -> bool {
        self.changes.profile > self.changes.profile_tried
    }

    pub(crate) fn batch(&self) -> Batch {
        let unfinished = self.solo.as_ref().filter(|solo| !solo.game.is_over());
        Batch {
            profile: (self.changes.profile > self.changes.profile_written)
                .then(|| self.profile.clone()),
            game: unfinished.map(|solo| {
                SavedGame::new(
                    solo.id.clone(),
                    solo.player.clone(),
                    solo.game.recording(),
                    solo.ghost.clone(),
                )
            }),
            replays: self.unwritten.clone(),
            changes: self.changes,
        }
    }

    /// Notes how a batch went, and tells whether the player would see a difference.
    pub(crate) fn finish(&mut self, batch: &Batch, outcome: io::Result<()>) -> bool {
        let was_failing = self.unsaved.is_some();
        self.changes.profile_tried = batch.changes.profile;
        self.unsaved = outcome.err().map(|error| Problem::CannotSave(error).phrase());
        if self.unsaved.is_none() {
            (self.changes.profile_written, self.changes.game_written) =
                (batch.changes.profile, batch.changes.game);
            self.unwritten.drain(..batch.replays.len());
            if was_failing {
                self.tell(News::SavedAgain);
            }
        }
        batch.profile.is_some() || was_failing != self.unsaved.is_some()
    }
}
