//! The system's file dialogs. The page never names a path, so it can reach no file by itself.

use std::path::PathBuf;
use std::sync::Arc;

use llk_app::{App, Request};
use llk_words::{Phrase, say};
use tauri::{Manager, WebviewWindow, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};

pub(crate) fn open_file(window: &WebviewWindow) {
    let endings = ["llk", "llkr", "txt", "csv", "tsv", "json"];
    dialog(window, &say!("filter-boards"), &endings)
        .pick_file(then(window, |app, path| app.open(Request { file: Some(path), code: None })));
}

pub(crate) fn export_replay(window: &WebviewWindow, id: String) {
    dialog(window, &say!("filter-replays"), &["llkr"])
        .set_file_name("lianliankan.llkr")
        .save_file(then(window, move |app, path| app.export_replay(&id, &path)));
}

pub(crate) fn export_profile(window: &WebviewWindow) {
    dialog(window, &say!("filter-records"), &["json"])
        .set_file_name("lianliankan-records.json")
        .save_file(then(window, |app, path| app.export_profile(&path)));
}

pub(crate) fn import_profile(window: &WebviewWindow) {
    dialog(window, &say!("filter-records"), &["json"])
        .pick_file(then(window, |app, path| app.import_profile(&path)));
}

fn dialog(window: &WebviewWindow, kind: &Phrase, endings: &[&str]) -> FileDialogBuilder<Wry> {
    let language = window.state::<Arc<App>>().language();
    window.dialog().file().set_parent(window).add_filter(kind.text(language), endings)
}

/// Does `work` with the file that a dialog chose, if it chose one.
fn then<Work: FnOnce(&App, PathBuf) + Send + 'static>(
    window: &WebviewWindow,
    work: Work,
) -> impl FnOnce(Option<FilePath>) + Send + use<Work> {
    let app = window.state::<Arc<App>>().inner().clone();
    move |file| {
        if let Some(path) = file.and_then(|file| file.into_path().ok()) {
            work(&app, path);
        }
    }
}
