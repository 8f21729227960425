//! The data folder: `profile.json` with its backup, `game.json`, and the replays.
//!
//! Every file is written under another name, flushed, and renamed into place, so a kill or a power cut
//! leaves the old version or the new one. No file that could not be read whole is replaced until a
//! copy of it has been kept.

mod disk;
mod plugin;
mod recovery;
pub(crate) mod replays;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};

use llk_engine::phrase;
use llk_game::{Game, Profile, Recording, as_utf8};
use serde::{Deserialize, Serialize};

use crate::instance::Instance;
use crate::update::{Ghost, Notice};
pub(crate) use disk::{read_at_most, replace};
pub(crate) use plugin::{draft_with_store, render};
pub(crate) use recovery::MAX_PROFILE_BYTES;

const GAME: &str = "game.json";
const GAME_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedGame {
    version: u32,
    pub(crate) id: String,
    pub(crate) player: String,
    recording: Recording,
    pub(crate) ghost: Option<Ghost>,
}

impl SavedGame {
    pub(crate) fn new(
        id: String,
        player: String,
        recording: Recording,
        ghost: Option<Ghost>,
    ) -> Self {
        Self { version: GAME_VERSION, id, player, recording, ghost }
    }

    fn restore(bytes: &[u8]) -> Option<(Self, Game)> {
        let saved: Self = serde_json::from_slice(&as_utf8(bytes)).ok()?;
        let game =
            Game::restore(&saved.recording).ok().filter(|_| saved.version == GAME_VERSION)?;
        Some((saved, game))
    }
}

/// What the folder held.
#[derive(Default)]
pub(crate) struct Found {
    pub(crate) profile: Profile,
    pub(crate) game: Option<(SavedGame, Game)>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) needs_rewriting: bool,
}

pub(crate) struct Storage {
    folder: PathBuf,
    instance: Instance,
    /// Where the profile goes. `None` until the lock is held and all that was there is known to be safe.
    profile_path: Option<PathBuf>,
}

impl Storage {
    pub(crate) fn open(folder: PathBuf, instance: Instance) -> (Self, Found) {
        let mut storage = Self { folder, instance, profile_path: None };
        // If this fails, the first save tries again and reports why.
        let (found, _) = storage.read();
        (storage, found)
    }

    /// Makes the folder safe to write to, if it was not at first. The profile there may have changed
    /// or become readable since, so it is returned for merging.
    pub(crate) fn secure(&mut self) -> io::Result<Option<Profile>> {
        if self.profile_path.is_some() {
            return Ok(None);
        }
        let (found, secured) = self.read();
        secured.map(|()| Some(found.profile))
    }

    /// Writes the profile, by way of `draft`, and then the game: a finished game is deleted only
    /// once its result is safe.
    pub(crate) fn write(
        &mut self,
        profile: Option<&Profile>,
        game: Option<&SavedGame>,
        draft: impl FnOnce(&Path, &Profile) -> io::Result<()>,
    ) -> io::Result<()> {
        self.instance.hold()?;
        let path = self.profile_path.as_ref().ok_or_else(|| io::Error::other("not secured"))?;
        if let Some(profile) = profile {
            disk::replace_with(path, |scratch| draft(scratch, profile))?;
            let backup = recovery::backup_of(path);
            disk::replace_with(&backup, |scratch| std::fs::copy(path, scratch).map(drop))?;
            recovery::retire_side_file(&self.folder, path)?;
        }
        match game {
            Some(game) => replace(&self.folder.join(GAME), &serde_json::to_vec(game)?),
            None => disk::remove(&self.folder.join(GAME)),
        }
    }

    fn read(&mut self) -> (Found, io::Result<()>) {
        let mut found = Found::default();
        let locked = self.instance.hold();
        let path = recovery::read_profile(&self.folder, &mut found);
        let game = self.read_game(&mut found);
        let secured = locked.and(game).and(path).map(|path| self.profile_path = Some(path));
        (found, secured)
    }

    fn read_game(&self, found: &mut Found) -> io::Result<()> {
        let path = self.folder.join(GAME);
        let Some(bytes) = disk::read_if_present(&path)? else { return Ok(()) };
        found.game = SavedGame::restore(&bytes);
        if found.game.is_none() {
            found.notices.push(Notice::problem(phrase!(
                "The unfinished game could not be read, so its file is kept aside; your records are not affected.",
                "未完成的那一局读不出来，文件已另存；纪录不受影响。",
                "未完成的那一局讀不出來，檔案已另存；紀錄不受影響。",
            )));
            disk::keep_aside(&path, &bytes)?;
            disk::remove(&path)?;
        }
        Ok(())
    }
}
