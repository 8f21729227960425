//! Waiting for a file that another program holds. On Windows, virus scanners, the indexer and sync
//! clients each open a new file for a moment, and nobody else can then replace or remove it.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::files::{Files, Stamp};

/// In milliseconds. After these, the trouble is reported, and saving tries again by itself.
const PAUSES: [u64; 8] = [5, 10, 20, 40, 80, 160, 320, 640];

/// Windows' codes for: access denied, which is what replacing a held file gives; sharing violation;
/// and lock violation.
const HELD: [i32; 3] = [5, 32, 33];

/// Does `work` again for as long as it finds a file held.
pub(super) fn retry<T>(
    files: &dyn Files,
    work: impl Fn(&dyn Files) -> io::Result<T>,
) -> io::Result<T> {
    let is_held = |error: &io::Error| {
        let code = error.raw_os_error().filter(|_| cfg!(windows));
        error.kind() == io::ErrorKind::ResourceBusy || code.is_some_and(|code| HELD.contains(&code))
    };
    for pause in PAUSES {
        match work(files) {
            Err(error) if is_held(&error) => files.wait(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    work(files)
}

pub(super) struct Patient(pub(super) Arc<dyn Files>);

impl Files for Patient {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        retry(&*self.0, |files| files.open(path))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        retry(&*self.0, |files| files.write(path, bytes))
    }

    fn append(&self, path: &Path, at: u64, bytes: &[u8]) -> io::Result<()> {
        retry(&*self.0, |files| files.append(path, at, bytes))
    }

    fn stamp(&self, path: &Path) -> io::Result<Stamp> {
        retry(&*self.0, |files| files.stamp(path))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        retry(&*self.0, |files| files.list(folder))
    }

    fn flush(&self, path: &Path) -> io::Result<()> {
        retry(&*self.0, |files| files.flush(path))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        retry(&*self.0, |files| files.rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        retry(&*self.0, |files| files.remove(path))
    }

    fn lock(&self, folder: &Path) -> io::Result<()> {
        self.0.lock(folder)
    }

    fn wait(&self, pause: Duration) {
        self.0.wait(pause);
    }
}
