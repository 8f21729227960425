//! Everything that the UI can ask for. Commands only delegate.
//!
//! Those that change play take a number, `seq`, because invokes can arrive out of order or twice.
//! All run off the main thread.

mod play;
mod profile;
mod replay;
mod versus;

use std::path::Path;
use std::sync::Arc;

use llk_engine::{Language, Phrase};
use llk_game::{Settings, Tariff};
use serde::Serialize;
use specta::Type;
use tauri::{State, WebviewWindow, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};
use tauri_specta::{Builder, ErrorHandlingMode, collect_commands, collect_events};

use crate::hub::Hub;
use crate::update::{Failure, Notice, Update, system_language};

type Shared<'a> = State<'a, Arc<Hub>>;
type Reply = Result<Update, Failure>;

pub(crate) fn api() -> Builder<Wry> {
    Builder::new()
        .commands(collect_commands![
            start,
            toggle_full_screen,
            play::check_setup,
            play::new_game,
            play::start_lesson,
            play::open_text,
            play::open_file,
            play::select_tile,
            play::hint,
            play::reshuffle,
            play::undo,
            play::redo,
            play::rewind,
            play::reveal,
            play::restart,
            play::pause,
            play::resume,
            profile::change_settings,
            play::demonstrate,
            replay::watch_replay,
            replay::seek_replay,
            replay::close_replay,
            replay::race_ghost,
            replay::export_replay,
            versus::race_computers,
            versus::host_room,
            versus::seek_rooms,
            versus::join_room,
            versus::order_room,
            versus::leave_room,
            versus::aim,
            versus::attack,
            profile::rename_player,
            profile::list_levels,
            profile::list_days,
            profile::list_records,
            profile::export_profile,
            profile::import_profile,
        ])
        .events(collect_events![Update])
        .constant("VERSION", env!("CARGO_PKG_VERSION"))
        .constant("TARIFF", Tariff::STANDARD)
        .constant("MAX_NAME_LENGTH", Settings::MAX_NAME_LENGTH)
        .constant("MAX_RACERS", llk_race::MAX_RACERS)
        .constant("COMBO_PER_ITEM", llk_game::COMBO_PER_ITEM)
        .error_handling(ErrorHandlingMode::Result)
        .disable_serde_phases()
}

#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
struct Greeting {
    update: Update,
    /// The number for the next command.
    seq: u32,
    system_language: Language,
}

/// Everything that a page needs when it loads, in mid-game too.
#[tauri::command(async)]
#[specta::specta]
fn start(hub: Shared) -> Greeting {
    let (update, seq) = hub.greet();
    Greeting { update, seq, system_language: system_language() }
}

#[tauri::command(async)]
#[specta::specta]
fn toggle_full_screen(window: WebviewWindow) {
    // A desktop that refuses leaves the window as it is, which the player can see.
    let _ = window.is_fullscreen().and_then(|full| window.set_fullscreen(!full));
}

/// A file dialog over the window. The page never names a path, so it can reach no file by itself.
fn file_dialog(
    hub: &Hub,
    window: &WebviewWindow,
    kind: &Phrase,
    endings: &[&str],
) -> FileDialogBuilder<Wry> {
    let language = hub.session.lock().language();
    window.dialog().file().set_parent(window).add_filter(kind.text(language), endings)
}

/// Does `work` with the file that a dialog chose, if it chose one, and tells the player how it went.
fn report(
    hub: &Hub,
    file: Option<FilePath>,
    work: impl FnOnce(&Hub, &Path) -> Result<Notice, Phrase>,
) {
    if let Some(path) = file.and_then(|file| file.into_path().ok()) {
        hub.tell(work(hub, &path).unwrap_or_else(Notice::problem));
    }
}

#[cfg(test)]
mod tests {
    /// `npm run bindings` rewrites the file.
    #[test]
    fn the_bindings_are_fresh() {
        let committed = concat!(env!("CARGO_MANIFEST_DIR"), "/../ui/src/bindings.ts");
        let folder = tempfile::tempdir().unwrap();
        let fresh = folder.path().join("bindings.ts");
        super::api().export(specta_typescript::Typescript::default(), &fresh).unwrap();
        if std::env::var_os("UPDATE_BINDINGS").is_some() {
            std::fs::copy(&fresh, committed).unwrap();
        }
        let same = std::fs::read(fresh).unwrap() == std::fs::read(committed).unwrap();
        assert!(same, "ui/src/bindings.ts is stale: run `npm run bindings`");
    }
}
