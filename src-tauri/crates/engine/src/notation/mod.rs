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
    let grid = rows.iter().map(Row::squares).collect::<Result<Vec<_>, _>>()?;
    Board::new(&grid, header.rules()).map_err(|error| locate(error, rows))
}

fn locate(error: GridError, rows: &[Row]) -> FileError {
    let (fault, row) = match error {
        GridError::Rows(found) => (Fault::Rows(found), (found - 1).min(*Board::ROWS.end())),
        GridError::Cols(found) => (Fault::Cols(found), 0),
        GridError::Ragged { row, found, expected } => (Fault::Ragged { found, expected }, row),
        GridError::Value { cell, value } => (Fault::Cell(value.to_string()), cell.row() as usize),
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
        let width = if self.squares.iter().any(|&square| square > 9) { 2 } else { 1 };
        for row in self.squares.chunks(self.cols) {
            let cells = row.iter().map(|&square| match square {
                EMPTY => format!("{:>width$}", '.'),
                WALL => format!("{:>width$}", '#'),
                kind => format!("{kind:>width$}"),
            });
            writeln!(f, "{}", cells.collect::<Vec<_>>().join(" "))?;
        }
        Ok(())
    }
}
