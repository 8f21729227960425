//! Board files: written one way, and read in all the ways that people save them.

mod array;
mod chinese;
mod error;
mod header;
mod row;
mod text;

use std::fmt;
use std::str::FromStr;

use llk_words::{Source, decode};

use crate::board::{Board, GridError};
use crate::cell::{EMPTY, WALL};
use crate::marks::Mark;
use error::Fault;
pub use error::FileError;
use header::Header;
use row::Row;
pub(crate) use text::plain;

pub const MAX_FILE_BYTES: usize = 1 << 20;

/// How `.xlsx`, `.ods` and `.numbers` files begin, and how `.xls` and `.et` files do.
const SPREADSHEETS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

impl Board {
    /// Reads a board file in UTF-8, UTF-16 or a legacy encoding such as GBK.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        if SPREADSHEETS.iter().any(|mark| bytes.starts_with(mark)) {
            return Err(Fault::Spreadsheet.anywhere());
        }
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Fault::TooLarge.anywhere());
        }
        read(&decode(bytes, Source::Editor).0)
    }
}

impl FromStr for Board {
    type Err = FileError;

    fn from_str(text: &str) -> Result<Self, FileError> {
        Self::from_bytes(text.as_bytes())
    }
}

fn read(text: &str) -> Result<Board, FileError> {
    let text = text::normalise(text);
    let (lines, array) = array::split_off(&text)?;
    let mut rows: Vec<Row> = lines.lines().zip(1..).map(|(line, at)| Row::new(line, at)).collect();
    rows.extend(array);
    rows.retain(|row| !row.is_blank_line());
    while rows.pop_if(|row| row.is_only_separators()).is_some() {}

    let width = rows.last().map_or(0, Row::len);
    let mut header = Header::default();
    let mut first = 0;
    while let Some(row) = rows.get(first)
        && (row.is_only_separators() || header.take(row)? || row.is_title(width))
    {
        first += 1;
    }
    let rows = &mut rows[first..];
    if rows.is_empty() {
        return Err(Fault::NoGrid.anywhere());
    }
    row::drop_padding(rows);
    let contents = rows.iter().map(Row::contents).collect::<Result<Vec<_>, _>>()?;
    let grid: Vec<Vec<_>> =
        contents.iter().map(|row| row.iter().map(|cell| cell.0).collect()).collect();
    let mut board = Board::new(&grid, header.rules()).map_err(|error| locate(error, rows))?;
    for (at, &(_, tag)) in
        contents.iter().flatten().enumerate().filter(|(_, cell)| cell.1.is_some())
    {
        board.set_tag(at, tag);
    }
    let marks = board.marks();
    board.with_marks(&marks).map_err(|error| locate(error, rows))
}

fn locate(error: GridError, rows: &[Row]) -> FileError {
    let (fault, row) = match error {
        GridError::Rows(found) => (Fault::Rows(found), (found - 1).min(*Board::ROWS.end())),
        GridError::Cols(found) => (Fault::Cols(found), 0),
        GridError::Ragged { row, found, expected } => (Fault::Ragged { found, expected }, row),
        GridError::Value { cell, value } => (Fault::Cell(value.to_string()), cell.row() as usize),
        GridError::Mark { cell } => (Fault::Cell(cell.to_string()), cell.row() as usize),
        GridError::NoKey { lock } => (Fault::NoKey, lock.row() as usize),
        GridError::OddKind { kind, count, last } => {
            (Fault::OddKind { kind, count }, last.row() as usize)
        }
    };
    fault.on(rows[row].line)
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
