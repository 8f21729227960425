//! The `key: value` lines above the grid.

use super::error::{Fault, FileError, excerpt};
use super::row::{Row, is_word};
use crate::board::{Paths, Rules};
use crate::shift::Shift;

#[derive(Default)]
pub(super) struct Header {
    shift: Option<Shift>,
    paths: Option<Paths>,
}

impl Header {
    pub(super) fn rules(&self) -> Rules {
        Rules { shift: self.shift.unwrap_or_default(), paths: self.paths.unwrap_or_default() }
    }

    /// Reads `row` if it is a header line, and tells whether it was.
    pub(super) fn take(&mut self, row: &Row) -> Result<bool, FileError> {
        let line = row.filled().collect::<Vec<_>>().join(" ").to_lowercase();
        let marked = line.split_once([':', '=']);
        // A spreadsheet may have the key and the value in two cells, with no colon.
        let unmarked = line.split_once(' ').filter(|_| row.filled().count() <= 3);
        let Some((key, value)) = marked.or(unmarked) else { return Ok(false) };
        let key = key.trim_matches(['#', '"', ' ']);
        let words = value.split([' ', '_', '-', '"']).filter(|word| !word.is_empty());
        let value = words.collect::<Vec<_>>().join("-");
        let shift = Shift::ALL.iter().copied().find(|shift| shift.name() == value);
        let paths = Paths::ALL.into_iter().find(|paths| paths.name() == value);
        let outcome = match key {
            "shift" => set(&mut self.shift, shift.ok_or(Fault::Shift(excerpt(&value))), "shift"),
            "paths" => set(&mut self.paths, paths.ok_or(Fault::Paths(excerpt(&value))), "paths"),
            _ if marked.is_none() => return Ok(false),
            "name" | "title" | "author" | "code" => Ok(()),
            // Passing over a misspelt key would change the rules without a word.
            _ if shift.is_some() || paths.is_some() => Err(Fault::Key(excerpt(key))),
            _ => return Ok(is_word(key)),
        };
        outcome.map(|()| true).map_err(|fault| fault.on(row.line))
    }
}

fn set<T: Copy + PartialEq>(
    slot: &mut Option<T>,
    value: Result<T, Fault>,
    key: &'static str,
) -> Result<(), Fault> {
    let value = value?;
    if *slot.get_or_insert(value) == value { Ok(()) } else { Err(Fault::Conflict(key)) }
}
