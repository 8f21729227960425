//! Settings, players and records.

use llk_app::Command;
use llk_game::{Calendar, Progress, RecordBook, Settings, Shelf};
use tauri::{AppHandle, WebviewWindow};

use super::{Reply, Shared};
use crate::desktop::{dialogs, menu};

delegate! {
    /// Renames the current player. To switch to another, change the `player` setting.
    rename_player(name: String) => RenamePlayer;
    /// Gives the current player one of the animal faces, from 1 to 42.
    set_picture(picture: u8) => SetPicture;
    merge_player(name: String, into: String) => MergePlayer;
    delete_player(name: String) => DeletePlayer;
    /// Undoes a deletion or a merge.
    restore_player(name: String) => RestorePlayer;
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn change_settings(
    app: Shared,
    handle: AppHandle,
    seq: u32,
    changes: SettingChanges,
) -> Reply {
    app.run(seq, Command::ChangeSettings { changes: changes.0 }).inspect(|_| menu::refresh(&handle))
}

/// Any of the settings. A caller names only those that it knows, so new ones never break it.
#[derive(serde::Deserialize, specta::Type)]
pub(super) struct SettingChanges(
    #[specta(type = Settings)] pub(super) serde_json::Map<String, serde_json::Value>,
);

#[tauri::command(async)]
#[specta::specta]
pub(super) fn list_records(app: Shared) -> RecordBook {
    app.records()
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn list_levels(app: Shared) -> Progress {
    app.levels()
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn list_days(app: Shared) -> Calendar {
    app.days()
}

/// The player's achievements and medals.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn list_shelf(app: Shared) -> Shelf {
    app.shelf()
}

/// Asks where to, and writes a copy of the profile. What comes of it arrives as an update.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn export_profile(window: WebviewWindow) {
    dialogs::export_profile(&window);
}

/// Asks for an exported profile, and merges it. What comes of it arrives as an update.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn import_profile(window: WebviewWindow) {
    dialogs::import_profile(&window);
}
