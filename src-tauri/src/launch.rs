//! What the game was started to open.

use std::path::PathBuf;

use clap::Parser;
use serde::{Deserialize, Serialize};

/// Link pairs of tiles and clear the board
#[derive(Clone, Debug, Default, PartialEq, Eq, Parser, Serialize, Deserialize)]
#[command(version)]
pub(crate) struct Launch {
    /// A board file to play
    pub(crate) file: Option<PathBuf>,
    /// The code of a board to play
    #[arg(long, conflicts_with = "file")]
    pub(crate) code: Option<String>,
}

/// Answers `--version`, `--help` and wrong usage itself, before any display is needed.
pub(crate) fn from_args() -> Launch {
    let mut launch = Launch::parse();
    // The request may go to an earlier instance, which has another working folder.
    launch.file = launch.file.map(|file| std::path::absolute(&file).unwrap_or(file));
    launch
}
