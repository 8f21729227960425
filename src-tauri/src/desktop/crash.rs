//! A failure leaves a log and a message, never just a vanished window.

use std::backtrace::Backtrace;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use llk_app::{Clock, SystemClock};
use llk_text::say;

use super::{platform, system_language};

/// Set for the process that shows the message. A crashed one cannot be trusted to: its event loop may
/// be the very thing that failed, or may hold the toolkit's lock.
const MESSAGE_VARIABLE: &str = "LIANLIANKAN_CRASH_MESSAGE";

/// Reports any panic from now on; or, in the process started for that, shows the report and exits.
pub(crate) fn watch(folder: &Path) {
    if let Ok(message) = std::env::var(MESSAGE_VARIABLE) {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Warning);
        dialog.set_title("Lianliankan 连连看").set_description(message).show();
        std::process::exit(0);
    }
    let folder = folder.to_owned();
    std::panic::set_hook(Box::new(move |panic| {
        // A sound driver's trouble costs the sound, and not the game.
        let thread = std::thread::current();
        if !thread
            .name()
            .is_some_and(|name| name == crate::audio::THREAD || name.starts_with("cpal"))
        {
            report(&folder, &panic.to_string());
        }
        let _ = write_log(&folder, &panic.to_string());
    }));
}

pub(crate) fn report(folder: &Path, cause: &str) -> ! {
    let log = write_log(folder, cause).or_else(|_| write_log(&std::env::temp_dir(), cause));
    let log = log.unwrap_or_default();
    let message = say!("crash-report", cause = cause, log = &*log.to_string_lossy());
    tell_and_exit(&message.text(system_language()))
}

pub(super) fn tell_and_exit(message: &str) -> ! {
    // With no standard error or no way to start a process, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{message}");
    if platform::has_display() {
        let _ = std::env::current_exe()
            .and_then(|exe| Command::new(exe).env(MESSAGE_VARIABLE, message).spawn());
    }
    std::process::exit(1)
}

fn write_log(folder: &Path, cause: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let path = folder.join("lianliankan-crash.log");
    let mut log = OpenOptions::new().create(true).append(true).open(&path)?;
    let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    let (time, backtrace) = (SystemClock::default().moment().at, Backtrace::force_capture());
    writeln!(log, "Lianliankan {version} on {system}, Unix time {time}\n{cause}\n{backtrace}")?;
    Ok(path)
}
