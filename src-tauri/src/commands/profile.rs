//! Settings and records.

use std::collections::BTreeSet;
use std::path::Path;

use llk_engine::{Phrase, phrase};
use llk_game::{Calendar, Progress, RecordBook, Settings};
use tauri::WebviewWindow;

use super::{Reply, Shared, file_dialog, report};
use crate::awake::moment;
use crate::files;
use crate::hub::Hub;
use crate::storage::render;
use crate::update::Notice;

#[tauri::command(async)]
#[specta::specta]
pub(super) fn change_settings(hub: Shared, seq: u32, changes: SettingChanges) -> Reply {
    hub.command(seq, |session, _| session.change_settings(&changes.0))
        .inspect(|_| crate::menu::refresh(&hub))
}

/// Any of the settings. A caller names only those that it knows, so new ones never break it.
#[derive(serde::Deserialize, specta::Type)]
pub(super) struct SettingChanges(
    #[specta(type = Settings)] serde_json::Map<String, serde_json::Value>,
);

/// Renames the current player. To switch to another, change the `player` setting.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn rename_player(hub: Shared, seq: u32, name: String) -> Reply {
    hub.command(seq, |session, _| session.rename_player(&name))
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn list_records(hub: Shared) -> RecordBook {
    let profile = hub.session.lock().profile().clone();
    profile.records.book(&profile.settings.player)
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn list_levels(hub: Shared) -> Progress {
    let profile = hub.session.lock().profile().clone();
    profile.records.progress(&profile.settings.player)
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn list_days(hub: Shared) -> Calendar {
    let profile = hub.session.lock().profile().clone();
    profile.records.calendar(&profile.settings.player, moment())
}

/// Asks where to, and writes a copy of the profile. What comes of it arrives as an update.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn export_profile(hub: Shared, window: WebviewWindow) {
    let hub = hub.inner().clone();
    let dialog =
        file_dialog(&hub, &window, &kind(), &["json"]).set_file_name("lianliankan-records.json");
    dialog.save_file(move |file| report(&hub, file, export));
}

/// Asks for an exported profile, and merges it. What comes of it arrives as an update.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn import_profile(hub: Shared, window: WebviewWindow) {
    let hub = hub.inner().clone();
    file_dialog(&hub, &window, &kind(), &["json"])
        .pick_file(move |file| report(&hub, file, import));
}

fn kind() -> Phrase {
    phrase!("Lianliankan records", "连连看纪录", "連連看紀錄")
}

fn export(hub: &Hub, path: &Path) -> Result<Notice, Phrase> {
    let profile = hub.session.lock().profile().clone();
    // The replays that the records screen can reach.
    let tables = profile.records.book("").tables;
    let listed = tables.iter().flat_map(|table| table.top.iter().chain(&table.unaided));
    let ids: BTreeSet<&str> = listed.map(|result| result.id.as_str()).collect();
    let replays: Vec<_> = ids.into_iter().flat_map(|id| hub.replay(id)).collect();
    files::export(path, &render(&profile, &replays))?;
    let games = profile.records.results().len();
    Ok(Notice::news(phrase!(
        "Games exported: {games}.",
        "已导出 {games} 局。",
        "已匯出 {games} 局。"
    )))
}

fn import(hub: &Hub, path: &Path) -> Result<Notice, Phrase> {
    let files::Import { profile, replays, whole } = files::import(path)?;
    let mut session = hub.session.lock();
    session.keep_replays(replays);
    let added = session.merge(&profile);
    Ok(if whole {
        Notice::news(phrase!(
            "New games imported: {added}.",
            "已导入 {added} 局新纪录。",
            "已匯入 {added} 局新紀錄。"
        ))
    } else {
        Notice::problem(phrase!(
            "The file is damaged, so only part of it could be read. New games imported: {added}.",
            "文件已损坏，只读出了一部分。已导入 {added} 局新纪录。",
            "檔案已損毀，只讀出了一部分。已匯入 {added} 局新紀錄。",
        ))
    })
}
