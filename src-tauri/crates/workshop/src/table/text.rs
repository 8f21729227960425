//! From text to rows: which separator it uses, if it uses one throughout.

use super::anki::Anki;
use super::{Separator, Table, brackets, is_east_asian, markdown, most, typed};
use crate::Fault;

/// Guesses rest on this many of the first lines.
pub(super) const SAMPLE: usize = 200;

impl Separator {
    /// Each with its name in Anki's files.
    pub(super) const ALL: [(Self, &str, u8); 6] = [
        (Self::Tab, "tab", b'\t'),
        (Self::Semicolon, "semicolon", b';'),
        (Self::Comma, "comma", b','),
        (Self::Bar, "pipe", b'|'),
        (Self::Colon, "colon", b':'),
        (Self::Space, "space", b' '),
    ];
}

pub(super) fn read(table: &mut Table, text: &str, chosen: Option<Separator>) -> Result<(), Fault> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // A chat program may have put a fence round it.
    let text = text.split('\n').map(|line| if line.starts_with("```") { "" } else { line });
    let (anki, text) = Anki::split_off(&text.collect::<Vec<_>>().join("\n"));
    let separator = chosen.or(anki.separator).unwrap_or_else(|| guess(&text));
    table.read_as.separator = Some(separator);
    let Some(&(_, _, byte)) = Separator::ALL.iter().find(|it| it.0 == separator) else {
        return typed::read(table, &text);
    };
    if separator == Separator::Bar && anki.separator.is_none() {
        return markdown::read(table, &text);
    }
    for (line, cells) in records(&text, byte) {
        let cells = match &cells[..] {
            // A line that was added by hand, where a tab was hard to type.
            [only] if !anki.has_html => only.splitn(2, ['=', '＝']).map(str::to_owned).collect(),
            _ => cells,
        };
        let words = anki.words(cells, table);
        table.push(line, words)?;
    }
    anki.drop_repeated_fronts(table);
    Ok(())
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
    let is_unclosed = read(true).take(10 * SAMPLE).any(|record| record.iter().any(swallows));
    read(!is_unclosed).map(move |record| {
        let (start, line) = record.position().map_or((0, 1), |at| (at.byte(), at.line()));
        // A record's position is that of the empty lines before it.
        let skipped = text.as_bytes()[start as usize..].iter().take_while(|&&it| it == b'\n');
        let cells: Vec<_> = record.iter().take(64).map(str::to_owned).collect();
        // A spreadsheet quotes such a cell, but a person who types the file does not.
        let is_by_hand = b",;".contains(&separator) && cells.iter().all(|it| it.len() < 1000);
        let cells = if is_by_hand { brackets::rejoin(cells, separator.into()) } else { cells };
        (line as usize + skipped.count(), cells)
    })
}

/// A tab, a semicolon or a comma that parts half of the lines or more, and does so most cleanly.
fn guess(text: &str) -> Separator {
    if markdown::is_meant(
        &text.lines().filter(|it| !it.is_empty()).take(SAMPLE).collect::<Vec<_>>(),
    ) {
        return Separator::Bar;
    }
    let lines = text.lines().filter(|line| line.contains(char::is_alphanumeric)).take(SAMPLE);
    let lines: Vec<_> = lines.map(|line| &line[..line.floor_char_boundary(4000)]).collect();
    let sample = lines.join("\n");
    let faults = |separator: u8| {
        let rows: Vec<_> = records(&sample, separator).map(|(_, cells)| cells).collect();
        let is_parted = |row: &&Vec<String>| row.len() > 1;
        let parted = rows.iter().filter(is_parted).count();
        let is_tab = separator == b'\t';
        let is_used = if is_tab {
            3 * parted >= rows.len() && lines.iter().any(|it| it.trim().contains('\t'))
        } else {
            2 * parted >= rows.len()
                && rows.last().is_some_and(|it| is_parted(&it) || parted > 1)
                && !most(&lines, |line| typed::is_typed(line, separator.into()))
        };
        let width = rows.last().map_or(0, Vec::len);
        let ragged = rows.iter().filter(|row| row.len() != width).count();
        let untidy = rows.iter().flatten().filter(|cell| is_untidy(cell)).count();
        is_used.then_some((!is_tab, ragged + untidy))
    };
    let usual = Separator::ALL[..3].iter().filter_map(|it| Some((faults(it.2)?, it.0)));
    usual.min_by_key(|it| it.0).map_or(Separator::Typed, |it| it.1)
}

/// What is left where a line was cut in the wrong place.
fn is_untidy(cell: &str) -> bool {
    cell.matches('"').count() % 2 == 1
        || cell.contains([',', ';'])
            && cell.contains(is_east_asian)
            && cell.contains(|c: char| c.is_ascii_alphabetic())
}
