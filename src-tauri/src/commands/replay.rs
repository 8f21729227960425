//! Replays and ghosts. `id` is that of a result, or of the replay being watched.

use llk_engine::phrase;
use tauri::WebviewWindow;

use super::{Reply, Shared, file_dialog, report};
use crate::files;
use crate::update::Notice;

#[tauri::command(async)]
#[specta::specta]
pub(super) fn watch_replay(hub: Shared, seq: u32, id: String) -> Reply {
    let replay = hub.replay(&id);
    hub.command(seq, |session, now| session.watch(replay?, now))
}

/// Goes to a time of the replay. A short step forward brings the events that it passes.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn seek_replay(hub: Shared, seq: u32, ms: u32) -> Reply {
    hub.command(seq, |session, _| session.seek(ms))
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn close_replay(hub: Shared, seq: u32) -> Reply {
    hub.command(seq, |session, _| {
        session.stop_watching();
        Ok(())
    })
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn race_ghost(hub: Shared, seq: u32, id: String) -> Reply {
    let replay = hub.replay(&id);
    hub.command(seq, |session, now| session.race(&replay?, now))
}

/// Asks where to, and writes a replay file. What comes of it arrives as an update.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn export_replay(hub: Shared, window: WebviewWindow, id: String) {
    let hub = hub.inner().clone();
    let dialog = file_dialog(&hub, &window, &phrase!("Replays", "回放", "重播"), &["llkr"]);
    dialog.set_file_name("lianliankan.llkr").save_file(move |file| {
        report(&hub, file, |hub, path| {
            files::export(path, serde_json::json!(hub.replay(&id)?).to_string().as_bytes())?;
            Ok(Notice::news(phrase!("Replay saved.", "回放已保存。", "重播已儲存。")))
        });
    });
}
