//! Everything that the UI can ask for. Each command hands over to the app crate, or to the desktop.
//!
//! Those that change play take a number, `seq`, because invokes can arrive out of order or twice.
//! All run off the main thread.

/// Declares commands that do nothing but run the app's `Command` with the same fields.
macro_rules! delegate {
    ($($(#[$doc:meta])* $name:ident($($field:ident: $type:ty),*) => $command:ident;)+) => {$(
        $(#[$doc])*
        #[tauri::command(async)]
        #[specta::specta]
        pub(super) fn $name(app: Shared, seq: u32 $(, $field: $type)*) -> Reply {
            app.run(seq, Command::$command { $($field),* })
        }
    )+};
}

mod play;
mod profile;
mod replay;
mod review;
mod versus;
mod workshop;

use std::sync::Arc;

use llk_app::{App, Failure, Greeting, Update};
use llk_engine::Board;
use llk_game::{Settings, Tariff};
use serde::Serialize;
use specta::Type;
use tauri::{State, WebviewWindow, Wry};
use tauri_specta::{Builder, ErrorHandlingMode, collect_commands, collect_events};

type Shared<'a> = State<'a, Arc<App>>;
type Reply = Result<Update, Failure>;

#[derive(Clone, Serialize, Type, tauri_specta::Event)]
#[tauri_specta(event_name = "update")]
pub(crate) struct UpdateEvent(pub(crate) Update);

pub(crate) fn api() -> Builder<Wry> {
    Builder::new()
        .commands(collect_commands![
            start,
            toggle_full_screen,
            play::check_setup,
            play::list_choices,
            play::new_game,
            play::choose_game,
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
            play::decide_replacing,
            play::continue_game,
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
            versus::start_duo,
            versus::pick_in_duo,
            versus::use_in_duo,
            versus::end_duo,
            review::review_game,
            review::show_move,
            review::try_from_move,
            review::stop_analysis,
            review::close_review,
            review::list_habits,
            review::deal_cards,
            review::export_card,
            profile::rename_player,
            profile::set_picture,
            profile::merge_player,
            profile::delete_player,
            profile::restore_player,
            profile::list_levels,
            profile::list_days,
            profile::list_shelf,
            profile::list_records,
            profile::export_profile,
            profile::import_profile,
            workshop::change_workshop,
            workshop::play_sketch,
            workshop::try_sketch,
            workshop::list_deleted,
            workshop::read_faces,
            workshop::play_list,
            workshop::list_boards,
            workshop::list_albums,
            workshop::list_lists,
            workshop::read_album,
            workshop::read_draft,
            workshop::judge_sketch,
            workshop::preview_list,
            workshop::bring_files,
            workshop::export_board,
            workshop::export_list,
        ])
        .events(collect_events![UpdateEvent])
        .constant("VERSION", env!("CARGO_PKG_VERSION"))
        .constant("LANGUAGES", llk_text::LANGUAGES)
        .constant("TARIFF", Tariff::STANDARD)
        .constant("MAX_NAME_LENGTH", Settings::MAX_NAME_LENGTH)
        .constant("MAX_RACERS", llk_race::MAX_RACERS)
        .constant("COMBO_PER_ITEM", llk_game::COMBO_PER_ITEM)
        .constant("URGENT_MS", llk_app::URGENT_MS)
        .constant("COMBO_PER_FLOURISH", llk_game::COMBO_PER_FLOURISH)
        .constant("MARKS", llk_engine::Mark::DEALT)
        .constant("MAX_KIND", llk_engine::Kind::MAX)
        .constant("BOARD_LIMITS", [Board::ROWS, Board::COLS].map(|it| [*it.start(), *it.end()]))
        .constant("MAX_ITEM_NAME", llk_workshop::MAX_NAME)
        .constant("PAIRS_PER_BOARD", llk_workshop::WordList::PER_BOARD)
        .error_handling(ErrorHandlingMode::Result)
        .disable_serde_phases()
}

/// Everything that a page needs when it loads, in mid-game too.
#[tauri::command(async)]
#[specta::specta]
fn start(app: Shared) -> Greeting {
    app.greet()
}

#[tauri::command(async)]
#[specta::specta]
fn toggle_full_screen(window: WebviewWindow) {
    // A desktop that refuses leaves the window as it is, which the player can see.
    let _ = window.is_fullscreen().and_then(|full| window.set_fullscreen(!full));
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
