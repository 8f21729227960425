//! Starting a game, and playing it.

use llk_engine::{Cell, Code, Phrase, phrase};
use llk_game::{Idea, Input, Setup, Start};
use tauri::WebviewWindow;

use super::{Reply, Shared, file_dialog};
use crate::demo::{self, Frame};
use crate::lesson::Lesson;
use crate::{files, window};

/// What is wrong with a setup, if anything.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn check_setup(setup: Setup) -> Option<Phrase> {
    setup.code(0).err().map(|error| error.phrase())
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn new_game(hub: Shared, seq: u32, setup: Setup) -> Reply {
    let start = Start::deal(setup, fresh_seed()).map_err(|error| error.phrase());
    hub.command(seq, |session, now| session.begin(start?, now))
}

/// Deals a default game whose first three moves are guided.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn start_lesson(hub: Shared, seq: u32) -> Reply {
    let lesson = Lesson::deal(fresh_seed());
    hub.command(seq, |session, now| session.begin_lesson(lesson, now))
}

/// Opens a board code, or the text of a board or replay file.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn open_text(hub: Shared, seq: u32, text: String) -> Reply {
    let opened = files::text(&text);
    hub.command(seq, |session, now| session.open(opened?, now))
}

/// Asks for a board or replay file. What comes of it arrives as an update.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn open_file(hub: Shared, window: WebviewWindow) {
    let kind = phrase!("Boards and replays", "棋盘和回放", "棋盤和重播");
    let hub = hub.inner().clone();
    file_dialog(&hub, &window, &kind, &["llk", "llkr", "txt", "csv", "tsv", "json"]).pick_file(
        move |file| window::open_file(&hub, file.and_then(|file| file.into_path().ok())),
    );
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn select_tile(hub: Shared, seq: u32, cell: Cell) -> Reply {
    act(&hub, seq, Input::Select(cell))
}

/// Starts the same board again, during a game or after it.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn restart(hub: Shared, seq: u32) -> Reply {
    hub.command(seq, |session, now| session.restart(now))
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn hint(hub: Shared, seq: u32) -> Reply {
    act(&hub, seq, Input::Hint)
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn reshuffle(hub: Shared, seq: u32) -> Reply {
    act(&hub, seq, Input::Reshuffle)
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn undo(hub: Shared, seq: u32) -> Reply {
    act(&hub, seq, Input::Undo)
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn redo(hub: Shared, seq: u32) -> Reply {
    act(&hub, seq, Input::Redo)
}

/// Goes back to the last position that is known to be winnable.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn rewind(hub: Shared, seq: u32) -> Reply {
    act(&hub, seq, Input::Rewind)
}

/// In a puzzle, plays the next move of the solution.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn reveal(hub: Shared, seq: u32) -> Reply {
    act(&hub, seq, Input::Reveal)
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn pause(hub: Shared, seq: u32) -> Reply {
    act(&hub, seq, Input::Pause)
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn resume(hub: Shared, seq: u32) -> Reply {
    act(&hub, seq, Input::Resume)
}

/// A few moves on a small board that show a rule at work.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn demonstrate(idea: Idea) -> Vec<Frame> {
    demo::frames(idea)
}

fn act(hub: &Shared, seq: u32, input: Input) -> Reply {
    hub.command(seq, |session, now| session.act(input, now))
}

fn fresh_seed() -> u64 {
    rand::random_range(0..Code::SHORT_SEEDS)
}
