//! File operations that survive a kill at any moment.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

/// Reads up to one byte past `limit`: enough to know that a file is too large.
pub(crate) fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn read_if_present(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_with(path, |scratch| fs::write(scratch, bytes))
}

/// Has `write` fill a scratch file, and puts that in the place of `path`.
pub(super) fn replace_with(
    path: &Path,
    write: impl FnOnce(&Path) -> io::Result<()>,
) -> io::Result<()> {
    let scratch = path.with_added_extension("tmp");
    // Windows flushes only through a handle that may write.
    let flush = || File::options().write(true).open(&scratch)?.sync_all();
    if let Err(error) =
        write(&scratch).and_then(|()| flush()).and_then(|()| fs::rename(&scratch, path))
    {
        let _ = fs::remove_file(&scratch);
        return Err(error);
    }
    // This makes the rename itself durable. Not every system can open or flush a folder.
    let _ = path.parent().map(|folder| File::open(folder).and_then(|folder| folder.sync_all()));
    Ok(())
}

/// Keeps the bytes of a damaged file beside it. The same bytes are kept only once.
pub(super) fn keep_aside(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    replace(&path.with_added_extension(format!("damaged-{:016x}", hasher.finish())), bytes)
}
