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

pub(super) fn read(table: &mut Table, text: &str) -> Result<(), Fault> {
    for (line, number) in text.lines().zip(1..) {
        if is_rule(line) {
            let above = table.rows.last().map(|row| row.line).filter(|&it| it + 1 == number);
            table.marked_heading = table.marked_heading.or(above);
            continue;
        }
        let line = line.trim().replace("\\|", "\0");
        let cells = line.strip_prefix('|').unwrap_or(&line).split('|').map(|cell| {
            let cell = cell.trim();
            let plain = ["**", "__", "*", "`"].iter().find_map(|mark| {
                cell.strip_prefix(mark)?.strip_suffix(mark).filter(|it| !it.is_empty())
            });
            (plain.is_some(), plain.unwrap_or(cell).replace('\0', "|"))
        });
        let (marked, cells): (Vec<bool>, Vec<String>) = cells.take(super::MAX_COLUMNS).unzip();
        table.changes.extend(marked.contains(&true).then_some(Change::Markup));
        table.push(number, cells)?;
    }
    Ok(())
}
