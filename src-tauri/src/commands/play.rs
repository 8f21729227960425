//! Starting a game, and playing it.

use llk_app::{Choices, Command, Frame};
use llk_engine::{Cell, Phrase};
use llk_game::{Idea, Setup};
use tauri::WebviewWindow;

use super::profile::SettingChanges;
use super::{Reply, Shared};
use crate::desktop::dialogs;

delegate! {
    /// Replaces the player's unfinished game of the same mode. Here and below, one that has any
    /// progress shows as `replacing` instead, and waits for `decide_replacing`.
    new_game(setup: Setup) => NewGame;
    /// Deals a default game whose first three moves are guided.
    start_lesson() => StartLesson;
    /// Opens a board code, or the text of a board or replay file.
    open_text(text: String) => OpenText;
    /// Starts the same board again, during a game or after it.
    restart() => Restart;
    /// Starts the game that waits, or else goes on with the unfinished one.
    decide_replacing(replace: bool) => DecideReplacing;
    /// Goes on with one of the player's unfinished games.
    continue_game(id: String) => ContinueGame;
    select_tile(cell: Cell) => SelectTile;
    hint() => Hint;
    reshuffle() => Reshuffle;
    undo() => Undo;
    redo() => Redo;
    /// Goes back to the last position that is known to be winnable.
    rewind() => Rewind;
    /// In a puzzle, plays the next move of the solution.
    reveal() => Reveal;
    pause() => Pause;
    /// Between the boards of a Run, deals the next.
    resume() => Resume;
}

/// As `new_game`, with `changes` to the settings that are made only if the game does start.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn choose_game(app: Shared, seq: u32, setup: Setup, changes: SettingChanges) -> Reply {
    app.run(seq, Command::ChooseGame { setup, changes: changes.0 })
}

/// What is wrong with a setup, if anything.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn check_setup(setup: Setup) -> Option<Phrase> {
    setup.check().err().map(|error| error.phrase())
}

/// Asks for a board or replay file. What comes of it arrives as an update.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn open_file(window: WebviewWindow) {
    dialogs::open_file(&window);
}

/// The shapes and shifts to set a game up with.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn list_choices() -> Choices {
    llk_app::choices()
}

/// A few moves on a small board that show a rule at work.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn demonstrate(idea: Idea) -> Vec<Frame> {
    llk_app::frames(idea)
}
