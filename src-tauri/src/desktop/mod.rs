//! The desktop around the application: its window, menus, dialogs and store.

pub(crate) mod awake;
pub(crate) mod crash;
pub(crate) mod dialogs;
mod fitting;
pub(crate) mod geometry;
pub(crate) mod instance;
pub(crate) mod launch;
pub(crate) mod menu;
pub(crate) mod platform;
pub(crate) mod revival;
mod spare;
mod store;
pub(crate) mod webview2;
pub(crate) mod window;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use llk_app::{App, Cue, Entries, Incoming, Outgoing, Shell, Update, Wanted};
use llk_sound::Order;
use llk_text::Language;
use tauri::{AppHandle, Emitter, Manager};

use crate::audio::Audio;

pub(crate) struct Desktop {
    pub(crate) handle: AppHandle,
    pub(crate) folder: PathBuf,
    pub(crate) audio: Audio,
    pub(crate) awake: awake::Awake,
}

impl Shell for Desktop {
    fn send(&self, update: &Update) {
        // This fails only when the window has gone.
        let _ = self.handle.emit("update", update);
    }

    fn observe(&self, update: &Update) {
        self.awake.set(update.versus.is_some());
        update.sounds().for_each(|order| self.audio.send(order));
    }

    fn cue(&self, cue: Cue) {
        self.audio.send(cue.into());
    }

    fn set_urgent(&self, urgent: bool) {
        self.audio.send(Order::Urgent(urgent));
    }

    fn write_store(&self, path: &Path, entries: Entries) -> io::Result<()> {
        store::write(&self.handle, path, entries)
    }

    fn set_spare(&self, export: &[u8]) {
        // The player has been told already that nothing can be saved.
        let _ = self.handle.path().app_cache_dir().map(|cache| spare::write(&cache, export));
    }

    fn spare(&self) -> Option<Vec<u8>> {
        spare::read(&self.handle.path().app_cache_dir().ok()?)
    }

    fn choose(&self, wanted: &Wanted) -> Vec<Incoming> {
        dialogs::choose(&self.handle, wanted)
    }

    fn save(&self, file: Outgoing) -> Option<(String, io::Result<()>)> {
        dialogs::save(&self.handle, file)
    }

    fn pulse(&self) {
        if let Some(request) = instance::take_request(&self.folder) {
            window::hand_over(&self.handle, || request.into());
        }
    }
}

/// `None` in the moments between the window's opening and the application's start.
fn app(handle: &AppHandle) -> Option<Arc<App>> {
    handle.try_state::<Arc<App>>().map(|app| app.inner().clone())
}

pub(crate) fn system_language() -> Language {
    Language::for_locale(&sys_locale::get_locale().unwrap_or_default())
}
