//! A sheet of an `.xlsx` file, as its cells show.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, NumberFormat, Reader, SheetType, SheetVisible, Xlsx};
use ssfmt::{DateSystem, FormatOptions};

use super::{MAX_COLUMNS, Row, Table};
use crate::{Fault, WordList};

/// What the archive may unpack to. The reader holds all of a workbook's text in memory.
const MAX_UNPACKED: u64 = 32 << 20;

const SYSTEM_DATE: u32 = 14;

/// Reads the sheet called `chosen`, or else the first that shows and has two columns.
pub(super) fn read(table: &mut Table, bytes: &[u8], chosen: Option<&str>) -> Result<(), Fault> {
    check_size(bytes)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|_| Fault::OtherSpreadsheet)?;
    let sheets = book.sheets_metadata().iter();
    let shown =
        sheets.filter(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
    table.sheets = shown.map(|sheet| sheet.name.clone()).take(100).collect();
    let names = table.sheets.iter().filter(|name| chosen.is_none_or(|it| it == *name));
    let mut read = names.map(|name| (name.clone(), sheet(&mut book, name)));
    let has_pairs = |it: &(String, Result<Vec<Row>, Fault>)| {
        it.1.as_ref().map_or(true, |rows| rows.iter().any(Row::is_wide))
    };
    let first = read.next().ok_or_else(|| chosen.map_or(Fault::NoPairs, |_| Fault::NoSuchSheet))?;
    let (name, rows) =
        if has_pairs(&first) { first } else { read.find(has_pairs).unwrap_or(first) };
    table.read_as.sheet = Some(name);
    table.rows = rows?;
    Ok(())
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
fn sheet(book: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Vec<Row>, Fault> {
    let date_system =
        if book.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    let mut cells = book.worksheet_cells_reader(name).map_err(|_| Fault::Damaged)?;
    let mut rows = BTreeMap::<usize, Vec<String>>::new();
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(|_| Fault::Damaged)? {
        let (row, column) = (cell.get_position().0 as usize, cell.get_position().1 as usize);
        let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
        let text = shown(cell.get_value(), format, &options);
        if column < MAX_COLUMNS && !text.trim().is_empty() {
            let cells = rows.entry(row.min(1 << 20)).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        if rows.len() > Table::MAX_ROWS {
            return Err(Fault::TooManyRows);
        }
    }
    let mut table = Table::default();
    rows.into_iter().try_for_each(|(row, cells)| table.push(row + 1, cells))?;
    Ok(table.rows)
}

fn shown(value: &DataRef, format: Option<&NumberFormat>, options: &FormatOptions) -> String {
    let cut = |text: &str| text.chars().take(4 * WordList::MAX_SIDE).collect();
    let (number, plain) = match value {
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            return cut(text);
        }
        DataRef::SharedString(text) => return cut(text),
        DataRef::Bool(value) => return value.to_string().to_uppercase(),
        DataRef::Error(_) | DataRef::Empty => return String::new(),
        DataRef::Int(number) => (*number as f64, "General"),
        DataRef::Float(number) => (*number, "General"),
        DataRef::DateTime(moment) => (moment.as_f64(), "yyyy-mm-dd"),
    };
    // A date in the system's own style has no format in the file, and is written the one clear way.
    let own = format.filter(|it| it.format_id != Some(SYSTEM_DATE) && it.format_code.len() <= 255);
    let code = own.map(|it| &*it.format_code).filter(|it| !["", "General", "@"].contains(it));
    ssfmt::format(number, code.unwrap_or(plain), options).unwrap_or_else(|_| number.to_string())
}
