//! A disk in memory that can be made to fail.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use llk_app::{Files, Stamp};
use parking_lot::Mutex;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Op {
    Read,
    Write,
    Rename,
    Remove,
}

type Fault = Box<dyn FnMut(Op, &str) -> Option<ErrorKind> + Send>;

#[derive(Default)]
pub(crate) struct Memory {
    pub(crate) contents: Mutex<BTreeMap<PathBuf, Vec<u8>>>,
    pub(crate) bytes_written: Mutex<usize>,
    pub(crate) fault: Mutex<Option<Fault>>,
}

impl Memory {
    /// `fault` is asked before each operation, with the file's name.
    pub(crate) fn fail(&self, fault: impl FnMut(Op, &str) -> Option<ErrorKind> + Send + 'static) {
        *self.fault.lock() = Some(Box::new(fault));
    }

    pub(crate) fn fill_up(&self) {
        self.fail(|op, _| (op == Op::Write).then_some(ErrorKind::StorageFull));
    }

    /// As a kill or a power cut: after `count` more changes, nothing reaches the disk.
    pub(crate) fn die_after(&self, mut count: u32) {
        self.fail(move |op, _| {
            count = count.saturating_sub(u32::from(op != Op::Read));
            (count == 0 && op != Op::Read).then_some(ErrorKind::Other)
        });
    }

    pub(crate) fn mend(&self) {
        *self.fault.lock() = None;
    }

    pub(crate) fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        self.contents.lock().insert(name.into(), bytes.as_ref().to_vec());
    }

    pub(crate) fn get(&self, name: &str) -> Option<Vec<u8>> {
        self.contents.lock().get(Path::new(name)).cloned()
    }

    /// The paths with `part` in them.
    pub(crate) fn names(&self, part: &str) -> Vec<String> {
        let contents = self.contents.lock();
        let names = contents.keys().map(|path| path.to_string_lossy().replace('\\', "/"));
        names.filter(|name| name.contains(part)).collect()
    }

    /// The contents of the files with `part` in their paths.
    pub(crate) fn matching(&self, part: &str) -> Vec<Vec<u8>> {
        let contents = self.contents.lock();
        let found = contents.iter().filter(|(path, _)| path.to_string_lossy().contains(part));
        found.map(|(_, bytes)| bytes.clone()).collect()
    }

    fn check(&self, op: Op, path: &Path) -> io::Result<()> {
        let name = path.to_string_lossy();
        let fault = self.fault.lock().as_mut().and_then(|fault| fault(op, &name));
        fault.map_or(Ok(()), |kind| Err(kind.into()))
    }
}

impl Files for Memory {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let bytes = self.contents.lock().get(path).cloned().ok_or(ErrorKind::NotFound)?;
        self.check(Op::Read, path)?;
        Ok(Box::new(Cursor::new(bytes)))
    }

    /// A write that fails leaves half of its bytes.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let outcome = self.check(Op::Write, path);
        let length = if outcome.is_ok() { bytes.len() } else { bytes.len() / 2 };
        self.contents.lock().insert(path.to_owned(), bytes[..length].to_vec());
        *self.bytes_written.lock() += length;
        outcome
    }

    fn append(&self, path: &Path, at: u64, bytes: &[u8]) -> io::Result<()> {
        let outcome = self.check(Op::Write, path);
        let mut contents = self.contents.lock();
        let file = contents.entry(path.to_owned()).or_default();
        if file.len() < at as usize {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        file.truncate(at as usize);
        file.extend(&bytes[..if outcome.is_ok() { bytes.len() } else { bytes.len() / 2 }]);
        *self.bytes_written.lock() += bytes.len();
        outcome
    }

    fn stamp(&self, path: &Path) -> io::Result<Stamp> {
        let contents = self.contents.lock();
        let bytes = contents.get(path).ok_or(ErrorKind::NotFound)?;
        let version = BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes).into();
        Ok(Stamp { length: bytes.len() as u64, version })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.check(Op::Read, folder)?;
        if self.contents.lock().contains_key(folder) {
            return Err(ErrorKind::NotADirectory.into());
        }
        let contents = self.contents.lock();
        if !contents.keys().any(|path| path.starts_with(folder)) && folder != Path::new("") {
            return Err(ErrorKind::NotFound.into());
        }
        Ok(contents.keys().filter(|path| path.parent() == Some(folder)).cloned().collect())
    }

    fn flush(&self, _path: &Path) -> io::Result<()> {
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.check(Op::Rename, to)?;
        let mut contents = self.contents.lock();
        let bytes = contents.remove(from).ok_or(ErrorKind::NotFound)?;
        contents.insert(to.to_owned(), bytes);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.check(Op::Remove, path)?;
        self.contents.lock().remove(path).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn wait(&self, _pause: Duration) {}

    fn lock(&self, _folder: &Path) -> io::Result<()> {
        Ok(())
    }
}
