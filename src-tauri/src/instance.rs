//! One game at a time for each data folder.
//!
//! The first instance holds a file lock. A later one leaves its request in a file beside the lock and
//! exits once that has been picked up. This works alike on every system, with or without D-Bus.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::launch::Launch;

const REQUEST: &str = "request.json";
const POLL: Duration = Duration::from_millis(50);
const POLLS: u32 = 300;

pub(crate) struct Instance {
    folder: PathBuf,
    lock: Option<File>,
}

impl Instance {
    /// `None` when a running game has taken `launch` over.
    pub(crate) fn claim(folder: &Path, launch: &Launch) -> io::Result<Option<Self>> {
        let mut instance = Self { folder: folder.to_owned(), lock: None };
        let request = folder.join(REQUEST);
        for poll in 0..POLLS {
            // A folder that cannot be written is no reason not to play: saving will try again.
            if !instance.hold().is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock) {
                let _ = fs::remove_file(&request);
                return Ok(Some(instance));
            }
            if poll == 0 {
                let draft = folder.join(format!("request-{}.tmp", std::process::id()));
                fs::write(&draft, serde_json::to_vec(launch)?)?;
                fs::rename(&draft, &request)?;
            } else if !request.exists() {
                return Ok(None);
            }
            std::thread::sleep(POLL);
        }
        let _ = fs::remove_file(&request);
        Err(io::Error::other("the game is already running, and does not answer"))
    }

    /// Takes the lock, unless it is held already.
    pub(crate) fn hold(&mut self) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        if self.lock.is_none() {
            let file = File::options()
                .create(true)
                .write(true)
                .truncate(false)
                .open(self.folder.join("lock"))?;
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Err(io::Error::new(
                    io::ErrorKind::WouldBlock,
                    "another window has the records open",
                ));
            }
            // Any other error means a file system without locks, where saving must still work.
            self.lock = Some(file);
        }
        Ok(())
    }
}

/// The request that a later launch has left in `folder`, if there is one.
pub(crate) fn take_request(folder: &Path) -> Option<Launch> {
    let path = folder.join(REQUEST);
    let bytes = fs::read(&path).ok()?;
    fs::remove_file(&path).ok()?;
    serde_json::from_slice(&bytes).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_launch_hands_over_and_a_third_takes_over_from_one_that_quits() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let launch = Launch { file: None, code: Some("abc".into()) };
        let first = Instance::claim(folder, &Launch::default()).unwrap().unwrap();
        let wait_for_request = || {
            while !folder.join(REQUEST).exists() {
                std::thread::sleep(POLL);
            }
        };
        std::thread::scope(|scope| {
            let second = scope.spawn(|| Instance::claim(folder, &launch).unwrap());
            wait_for_request();
            assert_eq!(take_request(folder), Some(launch.clone()));
            assert!(second.join().unwrap().is_none());

            let third = scope.spawn(|| Instance::claim(folder, &launch).unwrap());
            wait_for_request();
            drop(first);
            assert!(third.join().unwrap().is_some());
        });
        assert_eq!(take_request(folder), None);
    }
}
