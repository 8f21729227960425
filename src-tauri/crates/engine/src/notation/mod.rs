//! Board files and outlines: written one way, and read in all the ways that people save them.

mod array;
mod chinese;
mod error;
mod free;
mod grid;
mod header;
mod row;
mod stacked;
mod text;

use std::fmt;
use std::str::FromStr;

use llk_text::{Source, decode};

use crate::board::{Board, Rules};
use crate::cell::{EMPTY, WALL};
use crate::marks::Mark;
use crate::outline::Outline;
use error::Fault;
pub use error::FileError;
use grid::Grid;
use row::Row;
pub(crate) use text::plain;

pub const MAX_FILE_BYTES: usize = 1 << 20;

/// How `.xlsx`, `.ods` and `.numbers` files begin, and how `.xls` and `.et` files do.
const SPREADSHEETS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

impl Board {
    /// Reads a board file in UTF-8, UTF-16 or a legacy encoding such as GBK.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        Drawing::from_bytes(bytes)?.board
    }
}

impl FromStr for Board {
    type Err = FileError;

    fn from_str(text: &str) -> Result<Self, FileError> {
        Self::from_bytes(text.as_bytes())
    }
}

/// What a board file or an outline file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// From a `name:` line, or else empty.
    pub name: String,
    pub rules: Rules,
    /// With its faces, or why they make no board.
    pub board: Result<Board, FileError>,
    /// Where its tiles are.
    pub outline: Outline,
    /// Whether it is written as an outline. With a `board` too, it could be meant as either.
    pub is_outline: bool,
}

impl Drawing {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        if SPREADSHEETS.iter().any(|mark| bytes.starts_with(mark)) {
            return Err(Fault::Spreadsheet.anywhere());
        }
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Fault::TooLarge.anywhere());
        }
        let text = decode(bytes, Source::Editor).0;
        let (name, text) = header::take_name(&text);
        let text = text::normalise(&text);
        let stacked = |error| match stacked::is_declared(&text) {
            true => Fault::Stacked.anywhere(),
            false => error,
        };
        read(&text).map(|drawing| Self { name, ..drawing }).map_err(stacked)
    }
}

/// Whatever reads as numbered kinds keeps that meaning. Only the rest is read more freely.
fn read(text: &str) -> Result<Drawing, FileError> {
    let (lines, array) = array::split_off(text)?;
    let mut rows: Vec<Row> = lines.lines().zip(1..).map(|(line, at)| Row::new(line, at)).collect();
    rows.extend(array);
    rows.retain(|row| !row.is_blank_line());
    while rows.pop_if(|row| row.is_only_separators()).is_some() {}

    match Grid::numbered(rows.clone()).map(|grid| (grid.board(), grid)) {
        Ok((Ok(_), grid)) => grid.drawing(),
        Ok((Err(error), grid)) => {
            let freely = Grid::free(rows).ok().and_then(|it| it.drawing().ok());
            freely.map_or_else(|| grid.drawing().map_err(|_| error), Ok)
        }
        Err(error) => Grid::free(rows).map_err(|it| it.unwrap_or(error))?.drawing(),
    }
}

/// Writes a board file.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "shift: {}\npaths: {}", self.rules.shift.name(), self.rules.paths.name())?;
        let cell = |at: usize| match (self.squares[at], self.tags.get(at).copied().flatten()) {
            (EMPTY, _) => ".".to_owned(),
            (WALL, tag) => tag.map_or('#', |(mark, _)| mark.letter()).to_string(),
            (kind, None) => kind.to_string(),
            (kind, Some((Mark::Fuse, moves))) => format!("{kind}f{moves}"),
            (kind, Some((mark, _))) => format!("{kind}{}", mark.letter()),
        };
        let cells: Vec<String> = (0..self.squares.len()).map(cell).collect();
        let width = cells.iter().map(String::len).max().unwrap_or(1);
        for row in cells.chunks(self.cols) {
            let padded: Vec<_> = row.iter().map(|cell| format!("{cell:>width$}")).collect();
            writeln!(f, "{}", padded.join(" "))?;
        }
        Ok(())
    }
}
