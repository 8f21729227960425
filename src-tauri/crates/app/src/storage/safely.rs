//! File operations that survive a kill at any moment.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::files::Files;

impl dyn Files {
    /// Reads up to one byte past `limit`: enough to know that a file is too large.
    pub(crate) fn read_at_most(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(path)?.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub(super) fn read_if_present(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        if_present(self.read_at_most(path, usize::MAX))
    }

    pub(super) fn remove_if_present(&self, path: &Path) -> io::Result<()> {
        if_present(self.remove(path)).map(drop)
    }

    pub(crate) fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.replace_with(path, |scratch| self.write(scratch, bytes))
    }

    /// Writes a file whole, one piece at a time, or leaves what was there.
    pub fn replace_in_pieces(
        &self,
        path: &Path,
        mut pieces: impl Iterator<Item = Vec<u8>>,
    ) -> io::Result<()> {
        self.replace_with(path, |scratch| {
            self.write(scratch, &[])?;
            let append = |at: u64, piece: Vec<u8>| {
                self.append(scratch, at, &piece).map(|()| at + piece.len() as u64)
            };
            pieces.try_fold(0, append).map(drop)
        })
    }

    /// Has `write` fill a scratch file, and puts that in the place of `path`.
    pub(super) fn replace_with(
        &self,
        path: &Path,
        write: impl FnOnce(&Path) -> io::Result<()>,
    ) -> io::Result<()> {
        let scratch = path.with_added_extension("tmp");
        write(&scratch)
            .and_then(|()| self.flush(&scratch))
            .and_then(|()| self.rename(&scratch, path))
            .inspect_err(|_| drop(self.remove(&scratch)))
    }

    /// Keeps the bytes of a damaged file beside it. The same bytes are kept only once.
    pub(super) fn keep_aside(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.replace(&path.with_added_extension(format!("damaged-{:016x}", digest(bytes))), bytes)
    }
}

pub(super) fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// An id that is the same each time that it is worked out from `source`.
pub(crate) fn derived_id(source: impl Hash) -> String {
    format!("{:016x}", digest(source))
}

pub(super) fn if_present<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

pub(super) fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

/// A name for the file of game `id`. An imported id may be anything, and is then stood in for.
pub(super) fn file_name(id: &str, extension: &str) -> String {
    if id.len() == 16 && id.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return format!("{id}.{extension}");
    }
    let hex: String = id.bytes().take(64).map(|byte| format!("{byte:02x}")).collect();
    format!("x{hex}.{extension}")
}

/// Whether a file is named as JSON. macOS and sync tools keep hidden files of their own under such names.
pub(super) fn is_json(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.ends_with(".json") && !name.starts_with('.')
}
