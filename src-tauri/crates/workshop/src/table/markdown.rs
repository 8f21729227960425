//! Tables in Markdown, and other rows that are parted by bars.

use super::{Change, Table};
use crate::Fault;

/// Such as `|---|:--|`, under a table's headings.
fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: \t".contains(c))
}

pub(super) fn is_meant(lines: &[&str]) -> bool {
    let is_row = |line: &&str| line.trim().starts_with('|') && line.trim().ends_with('|');
    lines.iter().any(|line| is_rule(line)) || super::most(lines, is_row)
}

/// `text` without the marks round it that make it bold or code.
pub(super) fn plain(text: &str) -> &str {
    let inside = |mark: &&str| {
        text.strip_prefix(mark)?.strip_suffix(mark).filter(|it| it.contains(char::is_alphanumeric))
    };
    ["**", "__", "*", "`"].iter().find_map(inside).unwrap_or(text)
}

pub(super) fn read(table: &mut Table, text: &str) -> Result<(), Fault> {
    for (line, number) in text.lines().zip(1..) {
        if is_rule(line) {
            let above = table.rows.last().filter(|row| row.line + 1 == number);
            table.marked_headings.extend(above.map(|row| row.line));
            continue;
        }
        let line = line.trim().replace("\\|", "\0");
        let written = line
            .strip_prefix('|')
            .unwrap_or(&line)
            .split('|')
            .map(str::trim)
            .take(super::MAX_COLUMNS);
        let is_marked = written.clone().any(|cell| plain(cell) != cell || cell.contains("<br>"));
        table.changes.extend(is_marked.then_some(Change::Markup));
        table.push(
            number,
            written.map(|cell| plain(cell).replace('\0', "|").replace("<br>", " ")),
        )?;
    }
    Ok(())
}
