//! The data folder: `profile.json` with its backup, `game.json`, and the replays.
//!
//! Every file is written under another name, flushed, and renamed into place, so a kill or a power cut
//! leaves the old version or the new one. No file that could not be read whole is replaced until a
//! copy of it has been kept.

mod layout;
mod recovery;
pub(crate) mod replays;
mod safely;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use llk_game::{Game, Profile, Recording, as_utf8};
use serde::{Deserialize, Serialize};

use crate::files::Files;
use crate::messages::Problem;
use crate::ports::Shell;
use crate::update::{Ghost, Notice};
pub(crate) use layout::entries;
pub use layout::{Entries, lay_out};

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

/// A data folder that has been read.
pub struct Loaded {
    pub(crate) storage: Storage,
    pub(crate) found: Found,
}

impl Loaded {
    pub fn read(files: Arc<dyn Files>, folder: PathBuf) -> Self {
        let mut storage = Storage { files, folder, profile_path: None };
        // If this fails, the first save tries again and reports why.
        let (found, _) = storage.read();
        Self { storage, found }
    }
}

pub(crate) struct Storage {
    pub(crate) files: Arc<dyn Files>,
    pub(crate) folder: PathBuf,
    /// Where the profile goes. `None` until the lock is held and all that was there is known to be safe.
    profile_path: Option<PathBuf>,
}

impl Storage {
    /// Makes the folder safe to write to, if it was not at first. The profile there may have changed
    /// or become readable since, so it is returned for merging.
    pub(crate) fn secure(&mut self) -> io::Result<Option<Profile>> {
        if self.profile_path.is_some() {
            return Ok(None);
        }
        let (found, secured) = self.read();
        secured.map(|()| Some(found.profile))
    }

    /// Writes the profile, and then the game: a finished game is deleted only
    /// once its result is safe.
    pub(crate) fn write(
        &mut self,
        profile: Option<&Profile>,
        game: Option<&SavedGame>,
        shell: &dyn Shell,
    ) -> io::Result<()> {
        self.files.lock(&self.folder)?;
        let path = self.profile_path.as_ref().ok_or_else(|| io::Error::other("not secured"))?;
        if let Some(profile) = profile {
            self.files
                .replace_with(path, |scratch| shell.write_store(scratch, entries(profile)))?;
            let backup = recovery::backup_of(path);
            self.files.replace(&backup, &self.files.read_at_most(path, usize::MAX)?)?;
            recovery::retire_side_file(&*self.files, &self.folder, path)?;
        }
        match game {
            Some(game) => self.files.replace(&self.folder.join(GAME), &serde_json::to_vec(game)?),
            None => self.files.remove_if_present(&self.folder.join(GAME)),
        }
    }

    fn read(&mut self) -> (Found, io::Result<()>) {
        let mut found = Found::default();
        let locked = self.files.lock(&self.folder);
        let path = recovery::read_profile(&*self.files, &self.folder, &mut found);
        let game = self.read_game(&mut found);
        let secured = locked.and(game).and(path).map(|path| self.profile_path = Some(path));
        (found, secured)
    }

    fn read_game(&self, found: &mut Found) -> io::Result<()> {
        let path = self.folder.join(GAME);
        let Some(bytes) = self.files.read_if_present(&path)? else { return Ok(()) };
        found.game = SavedGame::restore(&bytes);
        if found.game.is_none() {
            found.notices.push(Problem::GameDamaged.into());
            self.files.keep_aside(&path, &bytes)?;
            self.files.remove_if_present(&path)?;
        }
        Ok(())
    }
}
