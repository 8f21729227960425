//! `profile.json` and its backup: the settings and the best times, written through the store plugin.

use std::io;
use std::path::{Path, PathBuf};

use llk_game::{Condition, GameResult, Profile};
use serde_json::json;

use super::layout::{Entries, entries};
use super::migrations::PROFILE_VERSION;
use super::patient::retry;
use super::safely::backup_of;
use super::{Folder, Harm};
use crate::history::History;
use crate::ports::Shell;

/// The entry that finds the current player again, if a kill comes between a new name's two writes.
pub(crate) const PLAYER_KEY: &str = "playerKey";

/// The store has the best game of this many tables, so its size does not grow with the history.
const TABLES: usize = 100;

/// `profile` has no records of its own.
pub(crate) fn store_entries(profile: &Profile, history: &History) -> Entries {
    let mut profile = profile.clone();
    profile.records = history.records().leaders(TABLES).cloned().collect::<Vec<_>>().into();
    let player = history.roster().named(&profile.settings.player);
    let mut entries = entries(&profile);
    entries.insert("version".into(), json!(PROFILE_VERSION));
    entries.insert(PLAYER_KEY.into(), json!(player.map(|player| &player.key)));
    entries
}

/// What the profile, its backup and any side file held.
#[derive(Default)]
pub(super) struct Contents {
    /// Without records.
    pub(super) profile: Profile,
    pub(super) results: Vec<GameResult>,
    pub(super) harm: Option<Harm>,
    pub(super) is_newer: bool,
    pub(super) needs_rewriting: bool,
    has_any: bool,
}

impl Contents {
    fn take(&mut self, bytes: &[u8]) -> Condition {
        let (mut profile, condition, version) = Profile::read_up_to(bytes, PROFILE_VERSION);
        let mut results = Vec::from(std::mem::take(&mut profile.records));
        if std::mem::replace(&mut self.has_any, true) {
            self.profile.merge(&profile);
            self.results.append(&mut results);
        } else {
            (self.profile, self.results) = (profile, results);
        }
        self.needs_rewriting |= condition != Condition::Newer && version != Some(PROFILE_VERSION);
        condition
    }

    /// Tells whether the file or its backup is a newer version's, and so must be left alone.
    fn read_with_backup(&mut self, folder: &Folder, path: &Path) -> io::Result<bool> {
        let mut read = |path: &Path| {
            let bytes = folder.read(path)?;
            io::Result::Ok(bytes.map(|bytes| (self.take(&bytes), bytes)))
        };
        let main = read(path);
        if let Ok(Some((condition @ (Condition::Sound | Condition::Newer), _))) = main {
            return Ok(condition == Condition::Newer);
        }
        let backup_path = backup_of(path);
        let backup = read(&backup_path);
        let copies = [(path, main?), (&backup_path, backup?)];
        if copies.iter().all(|(_, file)| file.is_none()) {
            return Ok(false);
        }
        self.needs_rewriting = true;
        self.harm = Some(if copies[0].1.is_some() { Harm::Damaged } else { Harm::Missing });
        let mut is_newer = false;
        for (path, file) in copies {
            match file {
                Some((Condition::Damaged, bytes)) => folder.files.keep_aside(path, &bytes)?,
                Some((Condition::Newer, _)) => is_newer = true,
                _ => {}
            }
        }
        Ok(is_newer)
    }
}

pub(super) struct ProfileFile {
    /// The file that is safe to overwrite.
    path: PathBuf,
    /// Copies whose games have been handed over. They are retired once the history has those.
    copies: Vec<PathBuf>,
}

/// A release that meets a newer profile saves beside it, in the side file of its own version.
fn side_files(folder: &Folder) -> impl DoubleEndedIterator<Item = PathBuf> {
    (1..=PROFILE_VERSION).map(|version| folder.path.join(format!("profile.v{version}.json")))
}

impl ProfileFile {
    /// Puts all that can be read into `contents`.
    pub(super) fn open(folder: &Folder, contents: &mut Contents) -> io::Result<Self> {
        let main = folder.path.join("profile.json");
        let mut sides = side_files(folder);
        let own_side = sides.next_back().unwrap_or_default();
        // Its settings are the later ones.
        let side_is_newer = contents.read_with_backup(folder, &own_side)?;
        let has_side = contents.has_any;
        contents.is_newer = contents.read_with_backup(folder, &main)?;
        for older in sides {
            contents.read_with_backup(folder, &older)?;
        }
        match (contents.is_newer, side_is_newer) {
            (false, _) => {
                contents.needs_rewriting |= has_side;
                Ok(Self { path: main, copies: Vec::new() })
            }
            (true, false) => Ok(Self { path: own_side, copies: Vec::new() }),
            (true, true) => Err(io::ErrorKind::Unsupported.into()),
        }
    }

    /// The games in the copies that have not been read yet. A profile of version 1 has all of its
    /// computer's games.
    pub(super) fn read_copies(&mut self, folder: &Folder) -> Vec<GameResult> {
        let is_a_side_file = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            name.starts_with("profile.v") && !name.contains('(')
        };
        let mut results = Vec::new();
        for copy in folder.copies_of("profile", "json") {
            if !self.copies.contains(&copy)
                && !is_a_side_file(&copy)
                && let Ok(Some(bytes)) = folder.files.read_if_present(&copy)
                && let (profile, Condition::Sound | Condition::Damaged, _) =
                    Profile::read_up_to(&bytes, PROFILE_VERSION)
            {
                results.append(&mut profile.records.into());
                self.copies.push(copy);
            }
        }
        results
    }

    pub(super) fn has_copies(&self) -> bool {
        !self.copies.is_empty()
    }

    /// Call this only once the history has every game, since the files that it replaces may have some.
    pub(super) fn write(
        &mut self,
        folder: &Folder,
        entries: Entries,
        shell: &dyn Shell,
    ) -> io::Result<()> {
        let (files, path) = (&folder.files, &self.path);
        folder.spare(path)?;
        // The store plugin goes to the disk by itself.
        let mut bytes = Vec::new();
        files.replace_with(path, |scratch| {
            retry(&**files, |_| shell.write_store(scratch, entries.clone()))?;
            bytes = files.read_at_most(scratch, usize::MAX)?;
            Ok(())
        })?;
        folder.note_saved(path, &bytes);
        files.replace(&backup_of(path), &bytes)?;
        self.copies.iter().try_for_each(|copy| folder.retire(copy))?;
        self.copies.clear();
        for side in side_files(folder).filter(|side| side != path) {
            files.remove_if_present(&backup_of(&side))?;
            folder.retire(&side)?;
        }
        Ok(())
    }
}
