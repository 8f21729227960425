//! The boards, codes and replays that a player brings.

use std::path::{Path, PathBuf};

use llk_engine::{Board, Code, MAX_FILE_BYTES};
use llk_game::{Replay, Start};
use serde::{Deserialize, Serialize};

use crate::files::Files;
use crate::messages::Problem;
use crate::transfer;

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
            let bytes = files.read_at_most(path, Replay::MAX_BYTES).map_err(Problem::CannotRead);
            bytes.and_then(|bytes| contents(&bytes)).map_err(|problem| problem.in_file(path))
        };
        self.file.as_deref().map(file).or_else(|| self.code.as_deref().map(code))
    }
}

/// Typed or pasted text: what a file may hold, a code, or a message with a code in it.
pub(crate) fn text(text: &str) -> Result<Opened, Problem> {
    match contents(text.as_bytes()) {
        // A board names its code too, and a mistake in its rows must not go unreported.
        Err(Problem::Board(_)) if !is_drawn(text) => code(text),
        opened => opened,
    }
}

/// Whether `text` has an array, a rule, or two lines that are mostly cells.
fn is_drawn(text: &str) -> bool {
    let is_a_row = |line: &&str| {
        let fields = line.split(|c: char| c.is_whitespace() || ",;[]，；、".contains(c));
        let fields: Vec<&str> = fields.filter(|field| !field.is_empty()).collect();
        let is_a_cell = |it: &&&str| {
            // With or without a mark, as in 7i or 7f12.
            let kind = it.split_once(|c| "ikldgfIKLDGF".contains(c)).map_or(**it, |(kind, _)| kind);
            (1..=2).contains(&kind.chars().count())
                && it.len() <= 6
                && kind.chars().all(|c| c.is_numeric() || ".#%-".contains(c))
        };
        fields.len() >= 2 && 2 * fields.iter().filter(is_a_cell).count() >= fields.len()
    };
    text.len() > MAX_FILE_BYTES
        || text.contains("[[")
        || text.contains("shift:")
        || text.split(['\n', '\r']).filter(is_a_row).count() >= 2
}

fn code(text: &str) -> Result<Opened, Problem> {
    let bare = text.parse::<Code>();
    let found = bare.map_or_else(|_| Code::find_all(text), |code| vec![Ok(code)]);
    let mut codes = found.iter().flatten();
    match (codes.next(), found.first().copied().unwrap_or(bare)) {
        (Some(code), _) if codes.any(|other| other != code) => Err(Problem::SeveralCodes),
        (Some(code), _) => Ok(Start::shared(*code).into()),
        (None, Err(error))
            if !found.is_empty()
                || !text.trim().contains(char::is_whitespace) && text.is_ascii() =>
        {
            Err(Problem::Code(error))
        }
        (None, _) => Err(Problem::NoCode),
    }
}

fn contents(bytes: &[u8]) -> Result<Opened, Problem> {
    // An export has replays in it.
    if transfer::is_meant(bytes) {
        return Err(Problem::RecordsForBoard);
    }
    if Replay::is_meant(bytes) {
        return Ok(Opened::Replay(Replay::read(bytes).map_err(Problem::Replay)?.into()));
    }
    let board = Board::from_bytes(bytes).map_err(Problem::Board)?;
    if board.pairs_left() == 0 {
        return Err(Problem::NoTiles);
    }
    Ok(Start::drawn(board).into())
}
