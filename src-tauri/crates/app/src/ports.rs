//! What the application is handed by whoever makes it.

use std::io;
use std::path::Path;
use std::sync::Arc;

use llk_text::Language;

use crate::clock::Clock;
use crate::storage::Entries;
use crate::update::Update;

/// The files are handed to [`Loaded::read`](crate::Loaded::read), which need not wait for a window.
pub struct Ports {
    pub clock: Arc<dyn Clock>,
    pub random: Box<dyn FnMut() -> u64 + Send>,
    pub shell: Arc<dyn Shell>,
    pub system_language: Language,
    /// The locale that dates follow, such as `en-GB`, if the host knows it.
    pub region: Option<String>,
}

/// A sound that no event of the game stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// One of a countdown's last seconds.
    Tick,
    /// The start of a race.
    Go,
}

/// The window around the application.
pub trait Shell: Send + Sync {
    /// Delivers an update that no command asked for. No lock is held, so this may wait.
    fn send(&self, update: &Update);

    /// Sees every update as it is made, for its sounds. This must not wait.
    fn observe(&self, _update: &Update) {}

    fn cue(&self, _cue: Cue) {}

    /// Time has begun to run short, or there is enough of it again.
    fn set_urgent(&self, _urgent: bool) {}

    /// Writes a key-value store to `path`, as [`lay_out`](crate::lay_out) arranges it.
    fn write_store(&self, path: &Path, entries: Entries) -> io::Result<()>;

    /// Called several times a second, with no lock held.
    fn pulse(&self) {}
}
