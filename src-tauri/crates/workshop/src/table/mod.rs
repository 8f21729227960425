//! Lists of word pairs as people keep them: in spreadsheets, in Anki, or typed line by line.

mod anki;
mod columns;
mod headings;
mod spreadsheet;
mod text;
mod typed;

use llk_text::{Phrase, Source, decode, say};
use serde::Serialize;

use crate::{Fault, WordList};

/// Further columns are not looked at.
const MAX_COLUMNS: usize = 26;

/// Room for a title or a heading above every few pairs.
const MAX_ROWS: usize = 2 * WordList::MAX_PAIRS;

/// How many lines a note names.
const LINES_NAMED: usize = 8;

/// The rows that have anything in them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    rows: Vec<Row>,
    /// The sheet that was read, where others have something in them too.
    sheet: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Row {
    /// Counts from 1.
    line: usize,
    cells: Vec<String>,
}

/// What was made of a table.
#[derive(Clone, Debug, Serialize, specta::Type)]
pub struct Preview {
    /// The text above the pairs, if there is any.
    pub title: String,
    /// Each column that has words: its number from 0, and its heading or else its first word.
    pub columns: Vec<(u32, String)>,
    /// The numbers of the fronts' column and of the backs'.
    pub chosen: [u32; 2],
    pub pairs: Vec<[String; 2]>,
    /// What was left out, and why.
    pub notes: Vec<Phrase>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

impl Table {
    pub const MAX_BYTES: usize = 4 << 20;
    pub const ENDINGS: [&str; 4] = ["csv", "tsv", "txt", "xlsx"];

    pub fn is_spreadsheet(bytes: &[u8]) -> bool {
        matches!(bytes, [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..])
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        match bytes {
            _ if bytes.len() > Self::MAX_BYTES => Err(Fault::ListTooLarge),
            [b'P', b'K', 3, 4, ..] => spreadsheet::read(bytes),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Fault::OtherSpreadsheet),
            _ => match decode(bytes, Source::Editor) {
                (text, false) if !text.contains('\0') => text::read(&text),
                _ => Err(Fault::NotText),
            },
        }
    }

    /// `chosen` are the columns of the fronts and the backs. Without them, the likeliest are taken.
    pub fn preview(&self, chosen: Option<[u32; 2]>) -> Result<Preview, Fault> {
        let layout = columns::Layout::of(&self.rows).ok_or(Fault::NoPairs)?;
        let [front, back] = chosen.map_or(layout.likeliest, |it| it.map(|column| column as usize));
        let (mut pairs, mut halves, mut long) = (Vec::new(), Vec::new(), Vec::new());
        for row in &layout.body {
            match [front, back].map(|column| row.cell(column)) {
                ["", _] | [_, ""] => halves.push(row.line),
                pair if pair.iter().any(|it| it.chars().count() > WordList::MAX_SIDE) => {
                    long.push(row.line);
                }
                pair => pairs.push(pair.map(str::to_owned)),
            }
        }
        if pairs.len() > WordList::MAX_PAIRS {
            return Err(Fault::TooManyPairs);
        }
        let notes = [
            self.sheet_note(),
            lines(&halves).map(|it| say!("list-one-side", lines = &*it)),
            lines(&long).map(|it| say!("list-long-side", lines = &*it, n = WordList::MAX_SIDE)),
        ];
        Ok(Preview {
            title: crate::name(layout.title),
            columns: layout.labels,
            chosen: [front as u32, back as u32],
            pairs,
            notes: notes.into_iter().flatten().collect(),
        })
    }

    pub fn sheet_note(&self) -> Option<Phrase> {
        self.sheet.as_deref().map(|name| say!("list-one-sheet", name = name))
    }

    /// Tab-separated text that reads as this table does, line for line.
    pub fn to_text(&self) -> String {
        text::write(&self.rows)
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
        if self.rows.len() > MAX_ROWS { Err(Fault::TooManyPairs) } else { Ok(()) }
    }
}

fn lines(numbers: &[usize]) -> Option<String> {
    let named = numbers.iter().take(LINES_NAMED).map(usize::to_string);
    let more = (numbers.len() > LINES_NAMED).then(|| format!("… ({})", numbers.len()));
    numbers.first().map(|_| named.chain(more).collect::<Vec<_>>().join(", "))
}

/// Chinese, Japanese or Korean.
fn is_east_asian(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' | '\u{20000}'..='\u{3ffff}')
}
