//! The system's file dialogs. The page never names a path, so it can reach no file by itself.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use llk_app::{Disk, Files, Incoming, Outgoing, Wanted};
use tauri::{AppHandle, Manager, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};

pub(crate) fn incoming(paths: impl IntoIterator<Item = PathBuf>) -> Vec<Incoming> {
    let disk = Arc::new(Disk::default());
    paths.into_iter().map(|path| Incoming::at(disk.clone(), &path)).collect()
}

pub(super) fn choose(handle: &AppHandle, wanted: &Wanted) -> Vec<Incoming> {
    // Cameras write the endings in capitals, and GTK tells those apart.
    let capitals: Vec<_> = wanted.endings.iter().map(|it| it.to_uppercase()).collect();
    let endings: Vec<_> =
        wanted.endings.iter().copied().chain(capitals.iter().map(String::as_str)).collect();
    let chosen = match wanted.is_folder {
        true => dialog(handle).blocking_pick_folder().map(|folder| vec![folder]),
        false => dialog(handle).add_filter(&wanted.kind, &endings).blocking_pick_files(),
    };
    incoming(chosen.into_iter().flatten().flat_map(FilePath::into_path))
}

pub(super) fn save(handle: &AppHandle, file: Outgoing) -> Option<(String, io::Result<()>)> {
    let dialog = dialog(handle).add_filter(&file.kind, &[file.ending]).set_file_name(&file.name);
    let path = dialog.blocking_save_file()?.into_path().ok()?;
    let disk: &dyn Files = &Disk::default();
    Some((
        path.file_name()?.to_string_lossy().into_owned(),
        disk.replace_in_pieces(&path, file.pieces),
    ))
}

fn dialog(handle: &AppHandle) -> FileDialogBuilder<Wry> {
    handle.webview_windows().values().fold(handle.dialog().file(), FileDialogBuilder::set_parent)
}
