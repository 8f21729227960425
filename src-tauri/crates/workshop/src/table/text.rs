//! From text to rows: which separator it uses, if it uses one throughout.

use super::anki::Anki;
use super::{MAX_ROWS, Row, Table, is_east_asian, typed};
use crate::Fault;

/// The separator is chosen by so many of the first lines.
const SAMPLE: usize = 200;

pub(super) fn read(text: &str) -> Result<Table, Fault> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (anki, text) = Anki::split_off(&text);
    let mut table = Table::default();
    match anki.separator.or_else(|| separator(&text)) {
        Some(separator) => {
            for (line, cells) in records(&text, separator) {
                // A text field takes no tab, so a line that is added by hand has "=".
                let cells = match &cells[..] {
                    [only] => only.splitn(2, ['=', '＝']).map(str::to_owned).collect(),
                    _ => cells,
                };
                table.push(line, anki.words(cells))?;
            }
        }
        None => {
            let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
            let lines: Vec<_> = lines.take(MAX_ROWS + 1).collect();
            typed::split(&lines).try_for_each(|(line, cells)| table.push(line, cells))?;
        }
    }
    Ok(table)
}

pub(super) fn write(rows: &[Row]) -> String {
    let (mut text, mut line) = (String::new(), 1);
    for row in rows {
        text += &"\n".repeat(row.line.saturating_sub(line));
        let quoted = |cell: &String| match cell.starts_with(['"', '#']) {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.clone(),
        };
        text += row.cells.iter().map(quoted).collect::<Vec<_>>().join("\t").trim_end();
        line = row.line;
    }
    text + "\n"
}

/// Each with its line. A quote that is never closed is taken as a plain character, since it would
/// swallow every line after it.
fn records(text: &str, separator: u8) -> impl Iterator<Item = (usize, Vec<String>)> {
    let read = |quoting| {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true).quoting(quoting);
        builder.from_reader(text.as_bytes()).into_records().flatten()
    };
    let swallows = |cell: &str| {
        cell.lines().skip(1).any(|line| line.contains(char::from(separator)))
            && !text.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
    };
    let is_unclosed = read(true).take(MAX_ROWS).any(|record| record.iter().any(swallows));
    read(!is_unclosed).map(|record| {
        let (start, line) = record.position().map_or((0, 1), |at| (at.byte(), at.line()));
        // A record's position is that of the empty lines before it.
        let skipped = text.as_bytes()[start as usize..].iter().take_while(|&&it| it == b'\n');
        (line as usize + skipped.count(), record.iter().take(64).map(str::to_owned).collect())
    })
}

/// A tab, a semicolon or a comma that parts half of the lines or more, and does so most cleanly.
fn separator(text: &str) -> Option<u8> {
    let lines = text.lines().filter(|line| line.contains(char::is_alphanumeric)).take(SAMPLE);
    let sample = lines.collect::<Vec<_>>().join("\n");
    let faults = |separator: u8| {
        let rows: Vec<_> = records(&sample, separator).map(|(_, cells)| cells).collect();
        let is_parted = |row: &&Vec<String>| row.len() > 1;
        let parted = rows.iter().filter(is_parted).count();
        let is_used = match separator {
            b'\t' => 3 * parted >= rows.len() && sample.lines().any(|it| it.trim().contains('\t')),
            _ => {
                2 * parted >= rows.len()
                    && rows.last().is_some_and(|it| is_parted(&it) || parted > 1)
            }
        };
        let width = rows.last().map_or(0, Vec::len);
        let ragged = rows.iter().filter(|row| row.len() != width).count();
        let untidy = rows.iter().flatten().filter(|cell| is_untidy(cell)).count();
        // In "cat 猫,小猫" the comma is part of the meaning.
        let is_typed =
            2 * rows.iter().filter(|row| typed::has_both_sides(&row[0])).count() > rows.len();
        let is_tab = separator == b'\t';
        (is_used && (is_tab || !is_typed)).then_some((!is_tab, ragged + untidy))
    };
    b"\t;,".iter().filter_map(|&it| Some((faults(it)?, it))).min_by_key(|it| it.0).map(|it| it.1)
}

/// What is left where a line was cut in the wrong place.
fn is_untidy(cell: &str) -> bool {
    cell.matches('"').count() % 2 == 1
        || cell.contains([',', ';'])
            && cell.contains(is_east_asian)
            && cell.contains(|c: char| c.is_ascii_alphabetic())
}
