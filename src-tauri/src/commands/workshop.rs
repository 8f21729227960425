//! Own boards, pictures and word lists.

use llk_app::{Change, Command, DeletedThing, Draft, Judgement, Kept, OwnAlbum, OwnBoard, OwnList};
use llk_engine::Phrase;
use llk_workshop::{Album, Picture, Preview, Sketch, WordList};
use tauri::WebviewWindow;

use super::{Reply, Shared};
use crate::desktop::dialogs;

delegate! {
    change_workshop(change: Change) => ChangeWorkshop;
    /// Starts a Classic game on a board from the editor.
    play_sketch(sketch: Sketch) => PlaySketch;
    /// Starts a trial, which replaces no game and is not recorded.
    try_sketch(sketch: Sketch) => TrySketch;
    /// Deals the first board of a list.
    play_list(list: WordList) => PlayList;
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn list_boards(app: Shared) -> Kept<OwnBoard> {
    app.boards()
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn list_albums(app: Shared) -> Kept<OwnAlbum> {
    app.albums()
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn list_lists(app: Shared) -> Kept<OwnList> {
    app.lists()
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn read_album(app: Shared, id: String) -> Option<Album> {
    app.album(&id)
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn list_deleted(app: Shared) -> Kept<DeletedThing> {
    app.deleted()
}

/// By kind, the player's own pictures for the game on screen.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn read_faces(app: Shared) -> Vec<Option<Picture>> {
    app.faces()
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn read_draft(app: Shared) -> Draft {
    app.draft()
}

/// Whether a board in the editor can be won. A later call cuts this one's search short.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn judge_sketch(app: Shared, sketch: Sketch) -> Judgement {
    app.judge(&sketch)
}

/// The word pairs in typed or pasted text.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn preview_list(text: String, columns: Option<[u32; 2]>) -> Result<Preview, Phrase> {
    llk_app::preview_list(&text, columns)
}

/// Asks for files, or a folder, for the workshop's page on show. What comes of it arrives as updates.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn bring_files(window: WebviewWindow, folder: bool) {
    dialogs::bring_files(&window, folder);
}

/// Asks where to, and writes one of My boards as a file, for which `name` is suggested.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn export_board(window: WebviewWindow, id: String, name: String) {
    dialogs::export_board(&window, id, &name);
}

/// Asks where to, and writes a list with its settings.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn export_list(window: WebviewWindow, list: WordList) {
    dialogs::export_list(&window, list);
}
