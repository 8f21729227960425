//! One game at a time for each data folder.
//!
//! The first instance holds a file lock. A later one leaves its request in a file beside the lock and
//! exits once that has been picked up. This works alike on every system, with or without D-Bus.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use llk_app::Files;
use llk_text::say;

use super::launch::Request;

const REQUEST: &str = "request.json";
const POLL: Duration = Duration::from_millis(50);
const POLLS: u32 = 300;

/// Takes the folder for this process, or tells that a running game has taken `request` over.
pub(crate) fn claim(files: &dyn Files, folder: &Path, request: &Request) -> io::Result<bool> {
    let path = folder.join(REQUEST);
    for poll in 0..POLLS {
        // A folder that cannot be written is no reason not to play: saving will try again.
        if !files.lock(folder).is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock) {
            let _ = fs::remove_file(&path);
            return Ok(true);
        }
        if poll == 0 {
            leave(folder, request)?;
        } else if !path.exists() {
            return Ok(false);
        }
        std::thread::sleep(POLL);
    }
    let _ = fs::remove_file(&path);
    Err(io::ErrorKind::TimedOut.into())
}

fn leave(folder: &Path, request: &Request) -> io::Result<()> {
    let (draft, path) =
        (folder.join(format!("request-{}.tmp", std::process::id())), folder.join(REQUEST));
    let written =
        fs::write(&draft, serde_json::to_vec(request)?).and_then(|()| fs::rename(&draft, &path));
    written.or_else(|error| {
        let _ = fs::remove_file(&draft);
        // An empty file fits on a full disk, and still brings the window forward.
        let is_told = fs::write(&path, []).is_ok();
        if is_told && *request == Request::default() { Ok(()) } else { Err(error) }
    })
}

/// Says that the running game could not be reached, which is no crash.
pub(crate) fn decline(error: &io::Error) -> ! {
    let message = match error.kind() {
        io::ErrorKind::TimedOut => say!("running-silent"),
        _ => say!("running-unreachable", cause = llk_app::cause(error)),
    };
    super::crash::tell_and_exit(&message.text(super::system_language()))
}

/// The request that a later launch has left in `folder`, if there is one.
pub(crate) fn take_request(folder: &Path) -> Option<Request> {
    let path = folder.join(REQUEST);
    let bytes = fs::read(&path).ok()?;
    fs::remove_file(&path).ok()?;
    Some(serde_json::from_slice(&bytes).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use llk_app::Disk;

    use super::*;

    #[test]
    fn a_second_launch_hands_over_and_a_third_takes_over_from_one_that_quits() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let launch = Request { file: None, code: Some("abc".into()) };
        let first = Disk::default();
        assert!(claim(&first, folder, &Request::default()).unwrap());
        let wait_for_request = || {
            while !folder.join(REQUEST).exists() {
                std::thread::sleep(POLL);
            }
        };
        std::thread::scope(|scope| {
            let second = scope.spawn(|| claim(&Disk::default(), folder, &launch).unwrap());
            wait_for_request();
            assert_eq!(take_request(folder), Some(launch.clone()));
            assert!(!second.join().unwrap());

            let third = scope.spawn(|| claim(&Disk::default(), folder, &launch).unwrap());
            wait_for_request();
            drop(first);
            assert!(third.join().unwrap());
        });
        assert_eq!(take_request(folder), None);
    }
}
