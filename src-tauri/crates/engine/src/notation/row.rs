//! One line of a file, split into fields.

use super::error::{Fault, FileError, excerpt};
use crate::cell::{EMPTY, Kind, Square, WALL};
use crate::marks::{MAX_FUSE, Mark, Tag};

#[derive(Clone)]
pub(super) struct Row<'a> {
    /// Counts from 1.
    pub(super) line: usize,
    pub(super) fields: Vec<&'a str>,
}

impl<'a> Row<'a> {
    /// Splits at semicolons, commas or tabs, whichever comes first in that order, and at spaces.
    pub(super) fn new(text: &'a str, line: usize) -> Self {
        let bare = |field: &'a str| {
            field.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'')
        };
        let words = |field: &'a str| field.split_whitespace().map(bare).filter(|w| !w.is_empty());
        let parts: Vec<&str> = match [';', ',', '\t'].into_iter().find(|&s| text.contains(s)) {
            Some(separator) => text.split(separator).map(bare).collect(),
            None => return Self { line, fields: words(text).collect() },
        };
        // Where spaces separate the cells, an empty field is only indentation or padding.
        let spaced = parts.iter().any(|part| part.contains(char::is_whitespace));
        Self {
            line,
            fields: if spaced { parts.into_iter().flat_map(words).collect() } else { parts },
        }
    }

    pub(super) fn len(&self) -> usize {
        self.fields.len()
    }

    pub(super) fn is_blank_line(&self) -> bool {
        self.fields.is_empty()
    }

    pub(super) fn is_only_separators(&self) -> bool {
        self.filled().next().is_none()
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &'a str> {
        self.fields.iter().copied().filter(|field| !field.is_empty())
    }

    /// Whatever follows them, two cells at the start make a row.
    pub(super) fn starts_with_cells(&self) -> bool {
        self.filled().take(2).filter_map(square).count() == 2
    }

    /// Whether this line, above a grid `width` cells wide, is words rather than a mistyped row.
    pub(super) fn is_title(&self, width: usize) -> bool {
        let fields: Vec<&str> = self.filled().collect();
        let cells = fields.iter().filter(|field| content(field).is_some()).count();
        let text = fields.concat();
        match fields.as_slice() {
            _ if self.starts_with_cells() => false,
            // An underline, unless it is walls and gaps typed without spaces.
            _ if cells == 0 && !text.contains(char::is_alphanumeric) => !text.contains(['.', '#']),
            [only] if self.len() != width => {
                let is_a_date = only.matches(['-', '/']).count() == 2 && !only.starts_with('-');
                is_a_date || only.trim_start_matches('#').starts_with(char::is_alphabetic)
            }
            _ if !fields.iter().any(|field| is_word(field)) => false,
            // As wide as the grid, so it gets the benefit of no doubt.
            _ if fields.len() == width && width > 2 => cells * 2 < width,
            ["#", first, ..] | [first, ..] if is_word(first) => true,
            _ => cells * 2 <= fields.len(),
        }
    }

    pub(super) fn contents(&self) -> Result<Vec<(Square, Tag)>, FileError> {
        let fault = |field: &str| {
            if is_a_fuse(field) { Fault::Fuse(excerpt(field)) } else { Fault::cell(field) }
        };
        let read = |field: &&str| content(field).ok_or_else(|| fault(field).on(self.line));
        self.fields.iter().map(read).collect()
    }
}

/// Three letters in a row, or a Chinese character that is no numeral: more than a slip of the finger.
pub(super) fn is_word(field: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && !"〇零一二三四五六七八九十".contains(c);
    field.split(|c| !is_letter(c)).any(|letters| letters.len() >= 3)
}

/// A cell with its mark: `%`, `7i` or `7f12`.
pub(super) fn content(field: &str) -> Option<(Square, Tag)> {
    if field == "%" {
        return Some((WALL, Some((Mark::Crate, 0))));
    }
    let marked = || {
        let (kind, letter, moves) = split_mark(field)?;
        let moves = match Mark::from_letter(letter)? {
            Mark::Fuse => moves.parse().ok().filter(|moves| (1..=MAX_FUSE).contains(moves))?,
            _ => moves.is_empty().then_some(0)?,
        };
        Some((
            square(kind).filter(|&kind| kind > EMPTY)?,
            Some((Mark::from_letter(letter)?, moves)),
        ))
    };
    square(field).map(|square| (square, None)).or_else(marked)
}

/// The digits before a letter, that letter in lower case, and the digits after it.
fn split_mark(field: &str) -> Option<(&str, char, &str)> {
    let (kind, rest) = field.split_at(field.find(|c: char| !c.is_ascii_digit())?);
    let letter = rest.chars().next().filter(char::is_ascii_alphabetic)?;
    rest[1..]
        .bytes()
        .all(|byte| byte.is_ascii_digit())
        .then(|| (kind, letter.to_ascii_lowercase(), &rest[1..]))
}

fn is_a_fuse(field: &str) -> bool {
    split_mark(field).is_some_and(|(kind, letter, _)| letter == 'f' && square(kind) > Some(EMPTY))
}

fn square(field: &str) -> Option<Square> {
    match field {
        "" | "." => Some(EMPTY),
        "#" => Some(WALL),
        _ => {
            // Spreadsheets write 7 as 7.0, 7,00 or 7E+00.
            let number: f64 = field.replace(',', ".").parse().ok()?;
            // But "1." and ".0" are more likely two cells that lack a space.
            let is_whole = number.fract() == 0.0 && field.trim_matches('.') == field;
            (is_whole && (WALL.into()..=Kind::MAX.into()).contains(&number))
                .then_some(number as Square)
        }
    }
}

/// Drops the empty fields that are stray separators rather than empty cells.
///
/// Those are the ones that make a row longer than the others; and, in a file that marks its empty
/// cells with `.` or `0`, whole columns of them at either side.
pub(super) fn drop_padding(rows: &mut [Row]) {
    let used = |row: &Row| row.fields.iter().rposition(|f| !f.is_empty()).map_or(0, |at| at + 1);
    let marks_gaps = rows.iter().flat_map(Row::filled).any(|field| square(field) == Some(EMPTY));
    let mut width = rows.iter().map(used).max().unwrap_or(0);
    let mut indent = 0;
    if marks_gaps {
        let indents = rows.iter().filter_map(|row| row.fields.iter().position(|f| !f.is_empty()));
        indent = indents.min().unwrap_or(0);
    } else {
        let drawn = rows.iter().filter(|row| !row.is_only_separators());
        width = width.max(drawn.map(Row::len).min().unwrap_or(0));
    }
    for row in rows {
        row.fields.truncate(width);
        row.fields.drain(..indent.min(row.len()));
    }
}
