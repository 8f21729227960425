//! What the game was started to open.

use std::path::PathBuf;

use clap::Parser;
use llk_app::Request;

/// Link pairs of tiles and clear the board
#[derive(Parser)]
#[command(version)]
struct Launch {
    /// A board file to play
    file: Option<PathBuf>,
    /// The code of a board to play
    #[arg(long, conflicts_with = "file")]
    code: Option<String>,
}

/// Answers `--version`, `--help` and wrong usage itself, before any display is needed.
pub(crate) fn from_args() -> Request {
    let Launch { file, code } = Launch::parse();
    // The request may go to an earlier instance, which has another working folder.
    Request { file: file.map(|file| std::path::absolute(&file).unwrap_or(file)), code }
}
