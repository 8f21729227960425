//! Replays and ghosts. `id` is that of a result, or of the replay being watched.

use llk_app::Command;
use tauri::WebviewWindow;

use super::{Reply, Shared};
use crate::desktop::dialogs;

delegate! {
    watch_replay(id: String) => WatchReplay;
    /// Goes to a time of the replay. A short step forward brings the events that it passes.
    seek_replay(ms: u32) => SeekReplay;
    close_replay() => CloseReplay;
    race_ghost(id: String) => RaceGhost;
}

/// Asks where to, and writes a replay file. What comes of it arrives as an update.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn export_replay(window: WebviewWindow, id: String) {
    dialogs::export_replay(&window, id);
}
