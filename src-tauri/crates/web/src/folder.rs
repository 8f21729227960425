//! The data folder, in memory. It notes what changes, for the worker's script to store in one
//! transaction.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use llk_app::{Files, Stamp};
use parking_lot::Mutex;

/// A file's path, and its bytes unless it has gone.
pub type Change = (String, Option<Arc<[u8]>>);

#[derive(Default)]
pub struct Folder(Mutex<State>);

#[derive(Default)]
struct State {
    /// Each with the number of the write that made it.
    files: BTreeMap<PathBuf, (Arc<[u8]>, u128)>,
    writes: u128,
    changed: BTreeSet<PathBuf>,
}

impl State {
    fn get(&self, path: &Path) -> io::Result<&(Arc<[u8]>, u128)> {
        self.files.get(path).ok_or(ErrorKind::NotFound.into())
    }

    fn put(&mut self, path: &Path, bytes: Arc<[u8]>) {
        self.writes += 1;
        self.files.insert(path.into(), (bytes, self.writes));
        self.changed.insert(path.into());
    }

    fn take(&mut self, path: &Path) -> io::Result<Arc<[u8]>> {
        let (bytes, _) = self.files.remove(path).ok_or(ErrorKind::NotFound)?;
        self.changed.insert(path.into());
        Ok(bytes)
    }
}

impl Folder {
    /// Adds a file that the browser has stored.
    pub fn restore(&self, path: &str, bytes: &[u8]) {
        self.0.lock().files.insert(path.into(), (bytes.into(), 0));
    }

    /// Since this was last asked.
    pub fn take_changes(&self) -> Vec<Change> {
        let mut state = self.0.lock();
        let change = |path: PathBuf, state: &State| {
            let bytes = state.files.get(&path).map(|it| it.0.clone());
            (path.to_string_lossy().into_owned(), bytes)
        };
        std::mem::take(&mut state.changed).into_iter().map(|it| change(it, &state)).collect()
    }
}

impl Files for Folder {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.0.lock().get(path)?.0.clone())))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.0.lock().put(path, bytes.into());
        Ok(())
    }

    fn append(&self, path: &Path, at: u64, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.0.lock();
        let old = state.get(path).map_or(&[][..], |it| &it.0);
        let kept = old.get(..at as usize).ok_or(ErrorKind::UnexpectedEof)?;
        let new = [kept, bytes].concat();
        state.put(path, new.into());
        Ok(())
    }

    fn stamp(&self, path: &Path) -> io::Result<Stamp> {
        let state = self.0.lock();
        let (bytes, version) = state.get(path)?;
        Ok(Stamp { length: bytes.len() as u64, version: *version })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let state = self.0.lock();
        Ok(state.files.keys().filter(|path| path.parent() == Some(folder)).cloned().collect())
    }

    fn flush(&self, _path: &Path) -> io::Result<()> {
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut state = self.0.lock();
        let bytes = state.take(from)?;
        state.put(to, bytes);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.0.lock().take(path).map(drop)
    }

    fn lock(&self, _folder: &Path) -> io::Result<()> {
        Ok(())
    }

    fn wait(&self, _pause: Duration) {}
}
