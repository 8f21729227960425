//! What can be wrong with a board file, and how to say it.

use llk_text::{Phrase, say};

use crate::deal::RecipeError;
use crate::phrase::error_from_phrase;
use crate::shift::Shift;

/// Why a board file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    line: Option<usize>,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    TooLarge,
    Spreadsheet,
    NoGrid,
    Unclosed,
    Cell(String),
    Fuse(String),
    NoKey,
    Ragged { found: usize, expected: usize },
    OddKind { kind: String, count: usize },
    Kinds(usize),
    Outline,
    Stacked,
    Rows(usize),
    Cols(usize),
    Shift(String),
    Paths(String),
    Key(String),
    Conflict(&'static str),
}

/// Enough of a player's text to find it by, and nothing that a terminal would act on.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(24).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect()
}

impl Fault {
    pub(super) fn cell(text: &str) -> Self {
        Self::Cell(excerpt(text))
    }

    pub(super) fn on(self, line: usize) -> FileError {
        FileError { line: Some(line), fault: self }
    }

    pub(super) fn anywhere(self) -> FileError {
        FileError { line: None, fault: self }
    }

    fn phrase(&self) -> Phrase {
        match self {
            Self::TooLarge => say!("file-too-large"),
            Self::Spreadsheet => say!("file-spreadsheet"),
            Self::Unclosed => say!("file-unclosed"),
            Self::NoGrid => say!("file-no-grid"),
            Self::Cell(text) => say!("file-cell", text = &**text),
            Self::Fuse(text) => say!("file-fuse", text = &**text),
            Self::NoKey => say!("file-no-key"),
            Self::Ragged { found, expected } => {
                say!("file-ragged", found = *found, expected = *expected)
            }
            Self::OddKind { kind, count } => {
                say!("file-odd-kind", kind = &**kind, count = *count)
            }
            Self::Kinds(count) => say!("file-kinds", count = *count),
            Self::Outline => say!("file-outline"),
            Self::Stacked => say!("file-stacked"),
            Self::Rows(found) => RecipeError::Rows(*found as u32).phrase(),
            Self::Cols(found) => RecipeError::Cols(*found as u32).phrase(),
            Self::Shift(name) => {
                let all = Shift::ALL.iter().map(|s| s.name()).collect::<Vec<_>>().join(", ");
                say!("file-shift", name = &**name, all = &*all)
            }
            Self::Paths(name) => say!("file-paths", name = &**name),
            Self::Key(key) => say!("file-key", key = &**key),
            Self::Conflict(key) => say!("file-conflict", key = *key),
        }
    }
}

impl FileError {
    /// The line at fault, counting from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub fn phrase(&self) -> Phrase {
        let cause = self.fault.phrase();
        let Some(line) = self.line else { return cause };
        say!("file-line", line = line, cause = cause)
    }
}
error_from_phrase!(FileError);
