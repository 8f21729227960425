//! What the application is handed by whoever makes it.

use std::io;
use std::path::Path;
use std::sync::Arc;

use llk_engine::Finding;
use llk_text::Language;

use crate::clock::Clock;
use crate::incoming::Incoming;
use crate::search::Search;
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
    /// Where the game is on the web. Without it there are no links.
    pub web_address: Option<String>,
}

/// A sound that no event of the game stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// One of a countdown's last seconds.
    Tick,
    /// The start of a race.
    Go,
}

/// What a file dialog asks for: any number of files, or a folder.
pub struct Wanted {
    /// What such files are called, in the player's language.
    pub kind: String,
    pub endings: Vec<&'static str>,
    pub is_folder: bool,
}

/// A file for the player to keep.
pub struct Outgoing<'a> {
    /// The name to suggest, with its ending.
    pub name: String,
    pub ending: &'static str,
    /// What such files are called, in the player's language.
    pub kind: String,
    /// Its bytes. An export can be too large to hold in memory.
    pub pieces: Box<dyn Iterator<Item = Vec<u8>> + 'a>,
}

/// Runs searches away from a host's only thread.
pub trait Helper {
    /// `None` until `search` has ended.
    fn finding(&self, search: &Search) -> Option<Finding>;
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

    /// Asks the player for files, and waits for the answer.
    fn choose(&self, _wanted: &Wanted) -> Vec<Incoming> {
        Vec::new()
    }

    /// Asks the player where to, and writes the file there. Gives the name that they chose and how
    /// the writing went, or `None` if they chose none.
    fn save(&self, _file: Outgoing) -> Option<(String, io::Result<()>)> {
        None
    }

    /// Keeps what the data folder has refused somewhere else, in the place of what it kept before.
    fn set_spare(&self, _export: &[u8]) {}

    /// What that was last given, unless it was nothing.
    fn spare(&self) -> Option<Vec<u8>> {
        None
    }

    /// A host with only one thread has a helper, and nothing is then waited for. It takes the
    /// [steps](crate::App::step) itself.
    fn helper(&self) -> Option<&dyn Helper> {
        None
    }

    /// Called several times a second, with no lock held.
    fn pulse(&self) {}
}
