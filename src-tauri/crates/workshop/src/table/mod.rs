//! Lists of word pairs as people keep them: in spreadsheets, in Anki, or typed line by line.
//!
//! Bytes become a [`Table`] of rows, and rows become pairs. Each guess on the way is in the
//! [`Preview`], and a [`Reading`] can overrule it.

mod anki;
mod brackets;
mod columns;
mod headings;
mod markdown;
mod numbering;
mod preview;
mod spreadsheet;
mod text;
mod typed;

use std::collections::BTreeSet;

use llk_text::decode_list;
use serde::{Deserialize, Serialize};

use crate::{Fault, WordList};
pub use preview::Preview;

/// Further columns are not looked at.
const MAX_COLUMNS: usize = 26;

/// How a file is to be read. Whatever is `None` is guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
pub struct Reading {
    pub encoding: Option<String>,
    pub separator: Option<Separator>,
    /// Whether the first row names the columns.
    pub heading: Option<bool>,
    pub sheet: Option<String>,
    /// Those of the fronts and of the backs, from 0.
    pub columns: Option<[u32; 2]>,
    /// Which part to take, from 0, of a file with more pairs than a list can hold.
    pub part: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "kebab-case")]
pub enum Separator {
    Tab,
    Comma,
    Semicolon,
    Bar,
    Colon,
    Space,
    /// Each line is cut where it reads best: at `=`, a dash, or a change of script.
    Typed,
}

/// The rows that have anything in them.
#[derive(Debug, Default)]
pub struct Table {
    rows: Vec<Row>,
    /// The encoding and separator of a text, or the sheet of a workbook, as they were taken.
    read_as: Reading,
    /// Every sheet that shows.
    sheets: Vec<String>,
    /// The lines that the file itself marks as headings.
    marked_headings: BTreeSet<usize>,
    /// The lines of a workbook with a number whose format cannot be shown.
    unformatted: Vec<usize>,
    changes: BTreeSet<Change>,
    /// How many cells held a picture and nothing else.
    pictures: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Row {
    /// Counts from 1.
    line: usize,
    cells: Vec<String>,
}

/// Something that was taken off the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Numbers,
    Dictionary,
    Markup,
    RepeatedFront,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    fn is_wide(&self) -> bool {
        self.filled().nth(1).is_some()
    }
}

impl Table {
    pub const MAX_BYTES: usize = 4 << 20;
    pub const MAX_ROWS: usize = 20 * WordList::MAX_PAIRS;
    pub const ENDINGS: [&str; 5] = ["csv", "tsv", "txt", "md", "xlsx"];

    pub fn is_spreadsheet(bytes: &[u8]) -> bool {
        matches!(bytes, [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..])
    }

    /// The rows of pasted text, with nothing guessed but where each is cut.
    pub fn cells(text: &str) -> Result<Vec<Vec<String>>, Fault> {
        let mut table = Self::default();
        table.fill(text.as_bytes(), &Reading::default())?;
        Ok(table.rows.into_iter().map(|row| row.cells).collect())
    }

    /// After a fault too, the table tells what was tried.
    fn fill(&mut self, bytes: &[u8], reading: &Reading) -> Result<(), Fault> {
        match bytes {
            _ if bytes.len() > Self::MAX_BYTES => Err(Fault::ListTooLarge),
            [b'P', b'K', 3, 4, ..] => spreadsheet::read(self, bytes, reading.sheet.as_deref()),
            _ if Self::is_spreadsheet(bytes) => Err(Fault::OtherSpreadsheet),
            _ => {
                let (text, encoding, is_garbled) = decode_list(bytes, reading.encoding.as_deref());
                self.read_as.encoding = Some(encoding.to_owned());
                if is_garbled || text.contains('\0') {
                    return Err(Fault::NotText);
                }
                text::read(self, &text, reading.separator)
            }
        }
    }

    fn push(
        &mut self,
        line: usize,
        cells: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), Fault> {
        // A side that is too long stays so.
        let cut = |cell: &str| crate::tidy(cell).chars().take(2 * WordList::MAX_SIDE).collect();
        let cells = cells.into_iter().take(MAX_COLUMNS).map(|cell| cut(cell.as_ref())).collect();
        let row = Row { line, cells };
        if row.filled().next().is_some() {
            self.rows.push(row);
        }
        if self.rows.len() > Self::MAX_ROWS { Err(Fault::TooManyRows) } else { Ok(()) }
    }
}

fn pattern(text: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(text).expect("a valid pattern")
}

/// Whether `test` holds for more than half of `items`.
fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<i64>() > 0
}

/// Chinese, Japanese or Korean.
fn is_east_asian(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' | '\u{20000}'..='\u{3ffff}')
}
