//! The system's file dialogs. The page never names a path, so it can reach no file by itself.

use std::path::PathBuf;
use std::sync::Arc;

use llk_app::{App, Request, Target};
use llk_text::{Phrase, say};
use llk_workshop::{ListFile, Picture, Table, WordList};
use tauri::{Manager, WebviewWindow, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};

const OPENED: [&str; 7] = ["llk", "llkr", ListFile::ENDING, "txt", "csv", "tsv", "json"];

pub(crate) fn open_file(window: &WebviewWindow) {
    dialog(window, &say!("filter-boards"), &OPENED)
        .pick_file(then(window, |app, path| app.open(Request::file(&path))));
}

pub(crate) fn bring_files(window: &WebviewWindow, folder: bool) {
    let app = window.state::<Arc<App>>().inner().clone();
    let one = then(window, |app, path| app.bring(&[path]));
    let dialog = match app.target() {
        _ if folder => return window.dialog().file().set_parent(window).pick_folder(one),
        Some(Target::Lists) => {
            let endings = [&Table::ENDINGS[..], &[ListFile::ENDING]].concat();
            return dialog(window, &say!("filter-lists"), &endings).pick_file(one);
        }
        Some(Target::Pictures { .. }) => {
            // Cameras write the endings in capitals, and GTK tells those apart.
            let capitals = Picture::ENDINGS.map(str::to_uppercase);
            let endings = [Picture::ENDINGS, capitals.each_ref().map(String::as_str)].concat();
            dialog(window, &say!("filter-pictures"), &endings)
        }
        _ => dialog(window, &say!("filter-boards"), &OPENED),
    };
    dialog.pick_files(move |files| {
        if let Some(files) = files {
            app.bring(&files.into_iter().flat_map(FilePath::into_path).collect::<Vec<_>>());
        }
    });
}

pub(crate) fn export_board(window: &WebviewWindow, id: String, name: &str) {
    dialog(window, &say!("filter-boards"), &["llk"])
        .set_file_name(file_name(name, "llk"))
        .save_file(then(window, move |app, path| app.export_board(&id, &path)));
}

pub(crate) fn export_list(window: &WebviewWindow, list: WordList) {
    dialog(window, &say!("filter-lists"), &[ListFile::ENDING])
        .set_file_name(file_name(&list.name, ListFile::ENDING))
        .save_file(then(window, move |app, path| app.export_list(list, &path)));
}

/// A player's name for something, as a file's name that every system takes.
fn file_name(name: &str, ending: &str) -> String {
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    format!(
        "{}.{ending}",
        if words.is_empty() { "lianliankan".to_owned() } else { words.join("-") }
    )
}

pub(crate) fn export_replay(window: &WebviewWindow, id: String) {
    dialog(window, &say!("filter-replays"), &["llkr"])
        .set_file_name("lianliankan.llkr")
        .save_file(then(window, move |app, path| app.export_replay(&id, &path)));
}

pub(crate) fn export_card(window: &WebviewWindow, png: Vec<u8>) {
    dialog(window, &say!("filter-pictures"), &["png"])
        .set_file_name("lianliankan.png")
        .save_file(then(window, move |app, path| app.export_card(&png, &path)));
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
