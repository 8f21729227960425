//! Keeping track of what has yet to reach the disk.

use std::io;

use super::Session;
use crate::messages::{News, Problem};
use crate::storage::{Batch, Changed, Found, SavedGame, store_entries};

/// Changes are numbered from 1.
#[derive(Default)]
pub(super) struct Changes {
    made: u32,
    /// The last that a round of writing has taken on, and the last that such a round has ended with.
    taken: u32,
    pub(super) tried: u32,
    written: u32,
    /// The last that a result panel waits for.
    pub(super) awaited: u32,
    /// Whether the store is behind.
    pub(super) store: bool,
}

impl Changes {
    pub(super) fn note(&mut self) -> u32 {
        self.made += 1;
        self.made
    }
}

impl Session {
    pub(crate) fn needs_saving(&self) -> bool {
        self.changes.made > self.changes.written || self.history.has_unwritten()
    }

    /// Each save begins with a look for what other programs have done to the folder.
    pub(crate) fn ask_for_a_save(&mut self) {
        self.changes.note();
    }

    pub(crate) fn is_a_result_waiting(&self) -> bool {
        self.changes.awaited > self.changes.tried
    }

    /// Takes in the stored history and profile, which could not be secured at launch.
    pub(crate) fn rebase(&mut self, found: Found) {
        let owners: Vec<_> = self.keys().map(|key| key.clone()).collect();
        // Not whoever has a merged player's games for now: undoing the merge must bring them back.
        let name_of = |key: &String| self.history.roster().keyed(key).map(|it| it.name.clone());
        let owners: Vec<_> = owners.iter().map(name_of).collect();
        let has_played = self.history.roster().named(self.player()).is_some();
        self.history.rebase(found.history);
        self.tell_of_copies(found.games_in_copies);
        let keys: Vec<_> =
            owners.into_iter().map(|name| name.map(|it| self.history.enrol(&it))).collect();
        for (key, new) in self.keys().zip(keys) {
            new.into_iter().for_each(|new| *key = new);
        }
        let player = self.player().to_owned();
        self.profile.merge(&found.profile);
        if has_played {
            self.profile.settings.player = player;
        }
        (self.is_secured, self.knows_players, self.changes.store) = (true, true, true);
        self.find_player();
    }

    /// Takes in what another program has done to the history since it was last read.
    pub(crate) fn catch_up(&mut self, Changed { history, results }: Changed) {
        let before = self.records().results().len();
        history.into_iter().for_each(|stored| self.history.merge(stored));
        self.history.absorb(results);
        self.tell_of_copies(self.records().results().len().saturating_sub(before));
        self.changes.store = true;
        self.find_player();
    }

    /// What to write beside the history. If that is behind, nothing may be removed or replaced that
    /// could hold a result.
    pub(crate) fn batch(&mut self) -> Batch {
        self.changes.taken = self.changes.made;
        let games = self.solo.iter_mut().chain(&mut self.kept).filter(|it| it.is_unfinished());
        let changed = games.filter_map(|it| std::mem::take(&mut it.has_changed).then_some(&*it));
        let mut batch = Batch {
            games: changed.map(|solo| SavedGame::new(solo.about.clone(), &solo.game)).collect(),
            replays: self.unwritten.clone(),
            ..Batch::default()
        };
        if !self.history.has_unwritten() {
            batch.obsolete.clone_from(&self.obsolete);
            let is_behind = std::mem::take(&mut self.changes.store);
            batch.store = is_behind.then(|| store_entries(&self.profile, &self.history));
        }
        batch
    }

    /// Notes how a round of writing went, and tells whether the player would see a difference.
    pub(crate) fn finish(&mut self, batch: &Batch, outcome: io::Result<()>) -> bool {
        let (was_failing, was_awaited) = (self.unsaved.is_some(), self.is_a_result_waiting());
        self.changes.tried = self.changes.taken;
        self.unsaved = outcome.err().map(|error| Problem::CannotSave(error).phrase());
        if self.unsaved.is_some() {
            self.solo.iter_mut().chain(&mut self.kept).for_each(|solo| solo.has_changed = true);
            self.changes.store = true;
            self.changes.note();
        } else {
            self.changes.written = self.changes.taken;
            let written = self.unwritten.drain(..batch.replays.len());
            self.stored_replays.extend(written.map(|replay| replay.result().id.clone()));
            self.obsolete.drain(..batch.obsolete.len());
            if was_failing {
                self.tell(News::SavedAgain);
            }
        }
        was_awaited || was_failing != self.unsaved.is_some()
    }

    pub(super) fn tell_of_copies(&mut self, games: usize) {
        if games > 0 {
            self.tell(News::GamesFound { games });
        }
    }

    /// Every player's key that the session holds.
    fn keys(&mut self) -> impl Iterator<Item = &mut String> {
        let games = self.solo.iter_mut().chain(&mut self.kept).map(|solo| &mut solo.about.player);
        games.chain(self.screen.room_mut().map(|room| &mut room.owner))
    }
}
