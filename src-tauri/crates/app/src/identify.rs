//! The boards, codes and replays that a player brings.

use std::path::{Path, PathBuf};

use llk_coach::{Challenge, Fault};
use llk_engine::{Code, Drawing, MAX_FILE_BYTES};
use llk_game::{Replay, Start};
use llk_text::{Source, decode};
use llk_workshop::{ListFile, Sketch, WordList};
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
    Challenge(Challenge),
    Outline(Box<Sketch>),
    /// What reads both as a board, whose faces it has, and as an outline.
    Either(Box<Sketch>),
}

/// A list for a class goes to the workshop, and all else into play.
pub(crate) enum Brought {
    Play(Opened),
    List(WordList),
}

impl From<Start> for Brought {
    fn from(start: Start) -> Self {
        Self::Play(Opened::Board(start.into()))
    }
}

impl Request {
    pub fn file(path: &Path) -> Self {
        Self { file: Some(path.to_owned()), code: None }
    }

    /// `None` if it asks for nothing.
    pub(crate) fn read(&self, files: &(dyn Files + 'static)) -> Option<Result<Brought, Problem>> {
        let file = |path: &Path| {
            let bytes = files.read_at_most(path, Replay::MAX_BYTES).map_err(Problem::CannotRead);
            bytes.and_then(|bytes| contents(&bytes)).map_err(|problem| problem.in_file(path))
        };
        self.file.as_deref().map(file).or_else(|| self.code.as_deref().map(code))
    }
}

/// Typed or pasted text: what a file may hold, a code, or a message with a code in it.
pub(crate) fn text(text: &str) -> Result<Brought, Problem> {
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
        let is_packed = |it: &str| it.len() > 2 && it.chars().all(|c| "01oxOX*.-#".contains(c));
        matches!(fields[..], [only] if is_packed(only))
            || fields.len() >= 2 && 2 * fields.iter().filter(is_a_cell).count() >= fields.len()
    };
    text.len() > MAX_FILE_BYTES
        || text.contains("[[")
        || text.contains("shift:")
        || text.split(['\n', '\r']).filter(is_a_row).count() >= 2
}

fn code(text: &str) -> Result<Brought, Problem> {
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

fn contents(bytes: &[u8]) -> Result<Brought, Problem> {
    // An export has replays in it.
    if transfer::is_meant(bytes) {
        return Err(Problem::RecordsForBoard);
    }
    if ListFile::is_meant(bytes) {
        return Ok(Brought::List(ListFile::read(bytes)?));
    }
    if Replay::is_meant(bytes) {
        let replay = Replay::read(bytes).map_err(Problem::Replay)?;
        return Ok(Brought::Play(Opened::Replay(replay.into())));
    }
    let drawing = Drawing::from_bytes(bytes);
    // Broken into lines, a challenge may look like rows of letters, but never like a whole board or
    // an outline. Those are what they are, whatever their name or notes say.
    let is_playable = drawing.as_ref().is_ok_and(|it| it.board.is_ok() || it.is_outline);
    if bytes.len() <= Challenge::MAX_BYTES && !is_playable {
        let text = decode(bytes, Source::Editor).0;
        match Challenge::find(&text) {
            Err(Fault::NoChallenge) => {}
            // The mistake to report is the one in the board.
            Err(Fault::Garbled) if is_drawn(&text) => {}
            found => return Ok(Brought::Play(Opened::Challenge(found.map_err(Problem::Coach)?))),
        }
    }
    let drawing = drawing.map_err(Problem::Board)?;
    // Dealt with one kind, an outline is the board that it also reads as.
    let may_differ = drawing.is_outline && drawing.outline.kinds() > 1;
    let (has_tiles, sketch) = (drawing.outline.pairs() > 0, Sketch::from(drawing.clone()));
    match drawing.board {
        Ok(_) if !has_tiles => Err(Problem::NoTiles),
        Ok(board) if may_differ => {
            let sketch = Sketch { grid: board.grid(), marks: board.marks(), ..sketch };
            Ok(Brought::Play(Opened::Either(sketch.into())))
        }
        Ok(board) => Ok(Start::drawn(board).into()),
        Err(_) if drawing.is_outline && has_tiles => {
            Ok(Brought::Play(Opened::Outline(sketch.into())))
        }
        Err(error) => Err(Problem::Board(error)),
    }
}
