//! Reviews, habits, and the picture of a result.

use llk_app::Command;
use llk_coach::{Card, Habits, Sort};
use tauri::WebviewWindow;

use super::{Reply, Shared};
use crate::desktop::dialogs;

delegate! {
    /// Opens the review of a result, or of the replay being watched. Its verdicts arrive as an update.
    review_game(id: String) => ReviewGame;
    show_move(index: u32) => ShowMove;
    /// Plays on from the position before a move, as practice.
    try_from_move(index: u32) => TryFromMove;
    /// Leaves the verdicts that are still missing unknown.
    stop_analysis() => StopAnalysis;
    close_review() => CloseReview;
}

/// The sorts of pair that the player is slow to see.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn list_habits(app: Shared) -> Habits {
    app.habits()
}

/// Positions for a minute's drill.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn deal_cards(app: Shared, sort: Sort) -> Vec<Card> {
    app.cards(sort)
}

/// Asks where to, and writes a PNG file.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn export_card(window: WebviewWindow, png: Vec<u8>) {
    dialogs::export_card(&window, png);
}
