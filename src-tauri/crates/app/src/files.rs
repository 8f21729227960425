//! The few things that the application does to files, and the real disk that does them.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use parking_lot::Mutex;

/// Differs after any program has written to a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    pub length: u64,
    /// Such as the time of the last write.
    pub version: u128,
}

pub trait Files: Send + Sync {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// Makes or overwrites a file, and its folder. The bytes need not have reached the disk.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Puts `bytes` in the place of all that follows the first `at` bytes of a file, which is made if
    /// need be. `UnexpectedEof` means that it has fewer.
    fn append(&self, path: &Path, at: u64, bytes: &[u8]) -> io::Result<()>;

    fn stamp(&self, path: &Path) -> io::Result<Stamp>;

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// Returns once a file's bytes are on the disk.
    fn flush(&self, path: &Path) -> io::Result<()>;

    /// Replaces `to` in one step.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Takes the data folder for this process, unless it has it already. `WouldBlock` means that
    /// another process has.
    fn lock(&self, folder: &Path) -> io::Result<()>;

    /// Gives another program time to let go of a file.
    fn wait(&self, pause: Duration) {
        std::thread::sleep(pause);
    }
}

#[derive(Default)]
pub struct Disk {
    lock: Mutex<Option<File>>,
}

impl Files for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        path.parent().map(fs::create_dir_all).transpose()?;
        File::create(path)?.write_all(bytes)
    }

    fn append(&self, path: &Path, at: u64, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::options().create(true).write(true).truncate(false).open(path)?;
        if file.metadata()?.len() < at {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        file.set_len(at)?;
        file.seek(SeekFrom::Start(at))?;
        file.write_all(bytes)
    }

    fn stamp(&self, path: &Path) -> io::Result<Stamp> {
        let file = fs::metadata(path)?;
        let written = file.modified().ok().and_then(|at| at.duration_since(UNIX_EPOCH).ok());
        Ok(Stamp { length: file.len(), version: written.unwrap_or_default().as_nanos() })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
    }

    fn flush(&self, path: &Path) -> io::Result<()> {
        // Windows flushes only through a handle that may write.
        let file = File::options().write(true).open(path)?;
        file.sync_all()
            .or_else(|error| if is_unsupported(&error) { flush_plainly(&file) } else { Err(error) })
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)?;
        // This makes the rename itself durable. Not every system can open or flush a folder.
        let _ = to.parent().map(|folder| File::open(folder).and_then(|folder| folder.sync_all()));
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn lock(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let mut held = self.lock.lock();
        if held.is_none() {
            let file = File::options()
                .create(true)
                .write(true)
                .truncate(false)
                .open(folder.join("lock"))?;
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Err(io::ErrorKind::WouldBlock.into());
            }
            // Any other error means a file system without locks, where saving must still work.
            *held = Some(file);
        }
        Ok(())
    }
}

/// Whether a file system has no such flush. A network share may not, and must still be usable.
fn is_unsupported(error: &io::Error) -> bool {
    /// `ENOTTY` and `ENOTSUP`, which is how SMB answers the `F_FULLFSYNC` behind `sync_all`.
    const ON_MACOS: [i32; 2] = [25, 45];
    let code = error.raw_os_error().filter(|_| cfg!(target_os = "macos"));
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
        || code.is_some_and(|code| ON_MACOS.contains(&code))
}

#[cfg(target_os = "macos")]
fn flush_plainly(file: &File) -> io::Result<()> {
    rustix::fs::fsync(file)
        .map_err(io::Error::from)
        .or_else(|error| is_unsupported(&error).then_some(()).ok_or(error))
}

/// Elsewhere, `sync_all` was the plain flush.
#[cfg(not(target_os = "macos"))]
fn flush_plainly(_file: &File) -> io::Result<()> {
    Ok(())
}
