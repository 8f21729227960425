//! What the game was started to open.

use std::path::PathBuf;

use clap::Parser;
use llk_app::Incoming;
use serde::{Deserialize, Serialize};

/// Link pairs of tiles and clear the board
#[derive(Clone, Debug, Default, PartialEq, Parser, Serialize, Deserialize)]
#[command(version)]
pub(crate) struct Request {
    /// A board file to play
    pub(crate) file: Option<PathBuf>,
    /// The code of a board to play
    #[arg(long, conflicts_with = "file")]
    pub(crate) code: Option<String>,
}

impl From<Request> for Vec<Incoming> {
    fn from(Request { file, code }: Request) -> Self {
        super::dialogs::incoming(file).into_iter().chain(code.map(Incoming::Text)).collect()
    }
}

/// Answers `--version`, `--help` and wrong usage itself, before any display is needed.
pub(crate) fn from_args() -> Request {
    let Request { file, code } = Request::parse();
    // The request may go to an earlier instance, which has another working folder.
    Request { file: file.map(|file| std::path::absolute(&file).unwrap_or(file)), code }
}
