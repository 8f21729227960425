//! The boards, codes and replays that a player brings.

use std::path::{Path, PathBuf};

use llk_engine::{Board, Code, MAX_FILE_BYTES};
use llk_game::{Replay, Start};
use serde::{Deserialize, Serialize};

use crate::files::Files;
use crate::messages::Problem;

/// What a launch, a drop or a dialog asks to have opened.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub file: Option<PathBuf>,
    pub code: Option<String>,
}

pub(crate) enum Opened {
    Board(Box<Start>),
    Replay(Box<Replay>),
}

impl From<Start> for Opened {
    fn from(start: Start) -> Self {
        Self::Board(start.into())
    }
}

impl Request {
    /// `None` if it asks for nothing.
    pub(crate) fn read(&self, files: &(dyn Files + 'static)) -> Option<Result<Opened, Problem>> {
        let file = |path: &Path| {
            let bytes = files.read_at_most(path, MAX_FILE_BYTES).map_err(Problem::CannotRead);
            bytes.and_then(|bytes| contents(&bytes)).map_err(|problem| problem.in_file(path))
        };
        self.file.as_deref().map(file).or_else(|| self.code.as_deref().map(code))
    }
}

/// Typed or pasted text: what a file may hold, a code, or a message with a code in it.
pub(crate) fn text(text: &str) -> Result<Opened, Problem> {
    contents(text.as_bytes()).or_else(|problem| {
        let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        let quoted = words.filter(|word| word.contains('-')).find_map(|word| word.parse().ok());
        let is_one_line = !text.trim().contains(['\n', '\r']);
        match quoted {
            // Boards and replays name their codes too, and a mistake in one must not go unreported.
            _ if text.contains("shift:") || text.contains("[[") => Err(problem),
            Some(quoted) => Ok(Start::from_code(quoted).into()),
            None if is_one_line && text.len() < 100 && !text.contains('[') => code(text),
            None => Err(problem),
        }
    })
}

fn code(text: &str) -> Result<Opened, Problem> {
    text.parse::<Code>().map(|code| Start::from_code(code).into()).map_err(Problem::Code)
}

fn contents(bytes: &[u8]) -> Result<Opened, Problem> {
    if Replay::is_meant(bytes) {
        return Ok(Opened::Replay(Replay::read(bytes).map_err(Problem::Replay)?.into()));
    }
    let board = Board::from_bytes(bytes).map_err(Problem::Board)?;
    if board.pairs_left() == 0 {
        return Err(Problem::NoTiles);
    }
    Ok(Start::drawn(board).into())
}
