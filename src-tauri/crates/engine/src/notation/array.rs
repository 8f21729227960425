//! A grid pasted from code, such as `board = [[1, 2], [2, 1]];`.

use super::error::{Fault, FileError};
use super::row::Row;

const OPEN: [char; 2] = ['[', '{'];
const CLOSE: [char; 2] = [']', '}'];

/// The lines above a nested array, and its rows. Without an array, the whole text and no rows.
pub(super) fn split_off(text: &str) -> Result<(&str, Vec<Row<'_>>), FileError> {
    let Some(start) = find_start(text) else { return Ok((text, Vec::new())) };
    let above = &text[..text[..start].rfind('\n').map_or(0, |end| end + 1)];
    let mut line = above.lines().count() + 1;
    // `shift: down` must not vanish as if it were the name of a variable.
    let lead = text[above.len()..start].to_lowercase();
    if lead.contains("shift") || lead.contains("paths") {
        return Err(Fault::cell(lead.trim()).on(line));
    }
    let (mut rows, mut depth) = (Vec::new(), 0);
    let mut rest = &text[start..];
    while let Some(first) = rest.chars().next() {
        let taken = if let Some(inner) = innermost(rest) {
            rows.push(Row::new(inner.trim_end().trim_end_matches(','), line));
            inner.len() + 2
        } else if rest.starts_with("//") || first == '#' {
            rest.find('\n').unwrap_or(rest.len())
        } else if rest.starts_with("vec!") {
            "vec!".len()
        } else if first.is_whitespace() || "[]{},;)".contains(first) {
            depth += i32::from(OPEN.contains(&first)) - i32::from(CLOSE.contains(&first));
            first.len_utf8()
        } else if depth > 0 && !rest.contains(CLOSE) {
            break;
        } else {
            return Err(Fault::cell(rest.lines().next().unwrap_or(rest)).on(line));
        };
        line += rest[..taken].matches('\n').count();
        rest = &rest[taken..];
    }
    // What is left of an array that was cut off between two rows would pass for a whole board.
    if depth > 0 {
        return Err(Fault::Unclosed.on(text.trim_end().lines().count()));
    }
    Ok((above, rows))
}

/// What stands between the bracket that `text` starts with and its partner, if no other opens there.
fn innermost(text: &str) -> Option<&str> {
    let inside = text.strip_prefix(OPEN)?;
    let end = inside.find(|c| OPEN.contains(&c) || CLOSE.contains(&c))?;
    inside[end..].starts_with(CLOSE).then(|| &inside[..end])
}

/// Where a bracket opens straight into another, or a line starts with a bracketed list of numbers.
fn find_start(text: &str) -> Option<usize> {
    let is_list = |inner: &str| inner.contains([',', ' ']) && !inner.contains(char::is_alphabetic);
    text.match_indices(OPEN).map(|(at, _)| at).find(|&at| {
        let next = text[at + 1..].trim_start().trim_start_matches("vec!");
        let before = text[..at].trim_end_matches([' ', '\t']);
        let starts_line = before.is_empty() || before.ends_with('\n');
        let nested = innermost(next).is_some_and(|inner| !inner.contains(';'));
        nested || (starts_line && innermost(&text[at..]).is_some_and(is_list))
    })
}
