//! The `key: value` lines above the grid.

use super::chinese::english;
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
        if row.starts_with_cells() {
            return Ok(false);
        }
        let line = row.filled().collect::<Vec<_>>().join(" ").to_lowercase();
        self.read(&line).map_err(|fault| fault.on(row.line))
    }

    fn read(&mut self, line: &str) -> Result<bool, Fault> {
        let marked = line.split_once([':', '=']);
        // A spreadsheet may have the key and the value in two cells, with no colon.
        let Some((key, value)) = marked.or_else(|| line.split_once(' ')) else { return Ok(false) };
        let written = key.trim_matches(['#', '"', ' ']);
        let key = english(written);
        let is_a_setting = marked.is_some() || !value.contains(' ');
        let value = english(&words(value).join("-")).to_owned();
        let shift = Shift::ALL.iter().copied().find(|shift| shift.name() == value);
        let paths = Paths::ALL.into_iter().find(|paths| paths.name() == value);
        // 备注: 无 is a note that says "none".
        let is_a_note = matches!(key, "name" | "title" | "author" | "code")
            || value == "none" && !written.is_ascii();
        match key {
            "shift" if is_a_setting || shift.is_some() => {
                set(&mut self.shift, shift.ok_or(Fault::Shift(excerpt(&value))), "shift")?;
            }
            "paths" if is_a_setting => {
                set(&mut self.paths, paths.ok_or(Fault::Paths(excerpt(&value))), "paths")?;
            }
            // Passing over a misspelt or misplaced key would change the rules without a word.
            _ if marked.is_some() && !is_a_note && (shift.is_some() || paths.is_some()) => {
                return Err(Fault::Key(excerpt(written)));
            }
            _ if hides_a_rule(line) => return Err(Fault::Key(excerpt(line))),
            _ => return Ok(marked.is_some() && is_word(key)),
        }
        Ok(true)
    }
}

/// The name that a line near the top gives, and the text to read on with. A name in “these” quotes
/// is taken out of that, since it may look like a rule or a row.
pub(super) fn take_name(text: &str) -> (String, String) {
    let mut top = text.split(['\n', '\r']).take(8);
    let Some(value) = top.find_map(|line| line.trim().strip_prefix("name:")) else {
        return (String::new(), text.to_owned());
    };
    let value = value.trim_matches([' ', '\t', ',', ';']);
    match value.strip_prefix('“').and_then(|it| it.strip_suffix('”')) {
        Some(name) => (name.to_owned(), text.replacen(value, "", 1)),
        None => (value.to_owned(), text.to_owned()),
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split([' ', '_', '-', '"', ':', '=']).filter(|word| !word.is_empty()).collect()
}

/// Whether something like `shift` or `paths` stands right before one of its values.
fn hides_a_rule(line: &str) -> bool {
    let starts = |name: &str, value: &str| name.split('-').next() == Some(value);
    words(line).windows(2).any(|two| {
        (two[0].starts_with("sh") && Shift::ALL.iter().any(|shift| starts(shift.name(), two[1])))
            || (two[0].starts_with("pa") && Paths::ALL.iter().any(|paths| paths.name() == two[1]))
    })
}

fn set<T: Copy + PartialEq>(
    slot: &mut Option<T>,
    value: Result<T, Fault>,
    key: &'static str,
) -> Result<(), Fault> {
    let value = value?;
    if *slot.get_or_insert(value) == value { Ok(()) } else { Err(Fault::Conflict(key)) }
}
