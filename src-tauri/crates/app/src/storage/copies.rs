//! Living with backup and sync tools. They write over the game's files, and leave copies beside them.
//!
//! The folder remembers what it has read from each file, or written to it. A file that has other
//! bytes by the time it is replaced or removed is first copied, as a sync tool would copy it. From
//! there on it is one more copy to take in.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use parking_lot::Mutex;

use super::Folder;
use super::safely::{digest, if_present};

/// What a copy's name ends with once it has been taken in.
const TAKEN_IN: &str = "merged";

#[derive(Default)]
pub(super) struct Known {
    digests: Mutex<HashMap<PathBuf, u64>>,
    /// The copies that this process has made, until someone asks for them.
    copies: Mutex<Vec<PathBuf>>,
    pub(super) cards: super::cards::Cards,
}

impl Folder {
    /// Reads a file that may be replaced later. Only the first reading counts as known: what is
    /// saved afterwards may rest on that one.
    pub(super) fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        let bytes = self.files.read_if_present(path)?;
        if let Some(bytes) = &bytes {
            self.known.digests.lock().entry(path.to_owned()).or_insert_with(|| digest(bytes));
        }
        Ok(bytes)
    }

    pub(super) fn save(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.spare(path)?;
        self.files.replace(path, bytes)?;
        self.note_saved(path, bytes);
        Ok(())
    }

    pub(super) fn note_saved(&self, path: &Path, bytes: &[u8]) {
        self.known.digests.lock().insert(path.to_owned(), digest(bytes));
    }

    pub(super) fn remove(&self, path: &Path) -> io::Result<()> {
        self.spare(path)?;
        self.files.remove_if_present(path)?;
        self.known.digests.lock().remove(path);
        self.forget_card(path);
        Ok(())
    }

    /// Makes a copy of `path` if another program has written to it.
    pub(super) fn spare(&self, path: &Path) -> io::Result<()> {
        let Some(bytes) = self.files.read_if_present(path)? else { return Ok(()) };
        let found = digest(&bytes);
        if self.known.digests.lock().get(path) != Some(&found) {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let copy = path.with_file_name(format!("{stem} (copy {found:016x}).json"));
            self.files.replace(&copy, &bytes)?;
            self.known.digests.lock().insert(path.to_owned(), found);
            self.known.copies.lock().push(copy);
        }
        Ok(())
    }

    /// The copies that [`spare`](Self::spare) has made since this was last asked.
    pub(crate) fn take_new_copies(&self) -> Vec<PathBuf> {
        std::mem::take(&mut self.known.copies.lock())
    }

    /// The files at the top of the folder that are copies of `STEM.EXTENSION` or of its backup,
    /// whatever a tool has put before, inside or after that name.
    pub(super) fn copies_of(&self, stem: &str, extension: &str) -> Vec<PathBuf> {
        let mut paths = self.files.list(&self.path).unwrap_or_default();
        paths.retain(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let own = format!("{stem}.{extension}");
            name.contains(stem)
                && name.contains(&format!(".{extension}"))
                && name.trim_end_matches(".bak") != own
                && !name.starts_with('.')
                && ![".tmp", ".damaged-", ".merged"].iter().any(|part| name.contains(part))
        });
        paths.sort();
        paths
    }

    /// Renames a copy that has been taken in, so that it is kept and not read again.
    pub(super) fn retire(&self, copy: &Path) -> io::Result<()> {
        let mut name = copy.with_added_extension(TAKEN_IN);
        // A tool may give its next copy the same name.
        for number in 2.. {
            if if_present(self.files.stamp(&name))?.is_none() {
                break;
            }
            name = copy.with_added_extension(format!("{number}.{TAKEN_IN}"));
        }
        if_present(self.files.rename(copy, &name)).map(drop)
    }
}
