//! The first sheet of an `.xlsx` file that shows and has two columns.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::{MAX_COLUMNS, MAX_ROWS, Table};
use crate::{Fault, WordList};

/// What the archive may unpack to. The reader holds all of a workbook's text in memory.
const MAX_UNPACKED: u64 = 32 << 20;

pub(super) fn read(bytes: &[u8]) -> Result<Table, Fault> {
    check_size(bytes)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|_| Fault::OtherSpreadsheet)?;
    let sheets = book.sheets_metadata().iter();
    let shown =
        sheets.filter(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).take(32).collect();
    let has_pairs = |table: &Table| table.rows.iter().any(|row| row.filled().count() > 1);
    let tables = names.iter().map(|name| (name, sheet(&mut book, name)));
    let mut tables = tables.filter(|(_, table)| table.as_ref().map_or(true, has_pairs));
    let (name, table) = tables.next().ok_or(Fault::NoPairs)?;
    Ok(Table { sheet: tables.next().map(|_| crate::name(name)), ..table? })
}

/// By unpacking, since the sizes that an archive states may be false.
fn check_size(bytes: &[u8]) -> Result<(), Fault> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| Fault::Damaged)?;
    let mut room = MAX_UNPACKED;
    for number in 0..archive.len() {
        let part = archive.by_index(number).map_err(|_| Fault::Damaged)?;
        let size =
            io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| Fault::Damaged)?;
        room = room.checked_sub(size).ok_or(Fault::ListTooLarge)?;
    }
    Ok(())
}

/// Cell by cell, so that a stray one in a far corner costs nothing.
fn sheet(book: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Table, Fault> {
    let mut cells = book.worksheet_cells_reader(name).map_err(|_| Fault::Damaged)?;
    let mut rows = BTreeMap::<usize, Vec<String>>::new();
    while let Some(cell) = cells.next_cell().map_err(|_| Fault::Damaged)? {
        let (row, column) = (cell.get_position().0 as usize, cell.get_position().1 as usize);
        let text = shown(cell.get_value());
        if column < MAX_COLUMNS && !text.trim().is_empty() {
            let cells = rows.entry(row.min(1 << 20)).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        if rows.len() > MAX_ROWS {
            return Err(Fault::TooManyPairs);
        }
    }
    let mut table = Table::default();
    rows.into_iter().try_for_each(|(row, cells)| table.push(row + 1, cells))?;
    Ok(table)
}

fn shown(value: &DataRef) -> String {
    let cut = |text: &str| text.chars().take(4 * WordList::MAX_SIDE).collect();
    match value {
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            cut(text)
        }
        DataRef::SharedString(text) => cut(text),
        DataRef::Int(number) => number.to_string(),
        // A spreadsheet shows 15 digits, so 0.1 + 0.2 is 0.3 there.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        // Someone typed the word, and the spreadsheet took it for a value.
        DataRef::Bool(value) => value.to_string(),
        DataRef::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (.., hour, minute, _, _) if moment.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
        },
        DataRef::Error(_) | DataRef::Empty => String::new(),
    }
}
