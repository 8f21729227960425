//! A sheet of an `.xlsx` file, as its cells show.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::sync::LazyLock;

use calamine::{DataRef, NumberFormat, Reader, SheetType, SheetVisible, Xlsx};
use regex_lite::Regex;
use ssfmt::{DateSystem, FormatOptions};

use super::{MAX_COLUMNS, Row, Table, pattern};
use crate::{Fault, WordList};

/// What the archive may unpack to. The reader holds all of a workbook's text in memory.
const MAX_UNPACKED: u64 = 32 << 20;

const SYSTEM_DATE: u32 = 14;

/// Chinese numerals, years of an era, and the names of months and days in some language.
static LOCAL: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[DBNum|\[\$-.*\].*(?:ddd|mmm|g+e)"));
static ENGLISH: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\[\$-(?:[0-9A-F]*09|en-\w+)\]"));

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
    let has_pairs = |it: &(String, Result<Table, Fault>)| {
        it.1.as_ref().map_or(true, |sheet| sheet.rows.iter().any(Row::is_wide))
    };
    let first = read.next().ok_or_else(|| chosen.map_or(Fault::NoPairs, |_| Fault::NoSuchSheet))?;
    let (name, sheet) =
        if has_pairs(&first) { first } else { read.find(has_pairs).unwrap_or(first) };
    table.read_as.sheet = Some(name);
    Table { rows: table.rows, unformatted: table.unformatted, .. } = sheet?;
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
fn sheet(book: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Table, Fault> {
    let date_system =
        if book.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    let mut cells = book.worksheet_cells_reader(name).map_err(|_| Fault::Damaged)?;
    let mut table = Table::default();
    let mut rows = BTreeMap::<usize, Vec<String>>::new();
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(|_| Fault::Damaged)? {
        let (row, column) = (cell.get_position().0 as usize, cell.get_position().1 as usize);
        let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
        let (text, is_local) = shown(cell.get_value(), format, &options);
        if column < MAX_COLUMNS && !text.trim().is_empty() {
            let cells = rows.entry(row.min(1 << 20)).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
            table.unformatted.extend(is_local.then_some(row + 1));
        }
        if rows.len() > Table::MAX_ROWS {
            return Err(Fault::TooManyRows);
        }
    }
    table.unformatted.dedup();
    rows.into_iter().try_for_each(|(row, cells)| table.push(row + 1, cells))?;
    Ok(table)
}

/// Tells too whether its format is a local one that cannot be shown. It then has a plain one.
fn shown(
    value: &DataRef,
    format: Option<&NumberFormat>,
    options: &FormatOptions,
) -> (String, bool) {
    let cut = |text: &str| (text.chars().take(4 * WordList::MAX_SIDE).collect(), false);
    let (number, plain) = match value {
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            return cut(text);
        }
        DataRef::SharedString(text) => return cut(text),
        DataRef::Bool(value) => return cut(&value.to_string().to_uppercase()),
        DataRef::Error(_) | DataRef::Empty => return cut(""),
        DataRef::Int(number) => (*number as f64, "General"),
        DataRef::Float(number) => (*number, "General"),
        DataRef::DateTime(moment) if moment.as_f64() < 1.0 => (moment.as_f64(), "h:mm"),
        DataRef::DateTime(moment) => (moment.as_f64(), "yyyy-mm-dd"),
    };
    // A date in the system's own style has no format in the file, and is written the one clear way.
    let own = format.filter(|it| it.format_id != Some(SYSTEM_DATE) && it.format_code.len() <= 255);
    let code = own.map(|it| &*it.format_code).filter(|it| !["", "General", "@"].contains(it));
    let code = code.map(|code| with_weekday(code, number, options));
    let is_local =
        own.and_then(|it| it.format_id).is_some_and(|id| matches!(id, 27..=36 | 50..=58))
            || code.as_ref().is_some_and(|code| LOCAL.is_match(code) && !ENGLISH.is_match(code));
    let code = code.as_deref().filter(|_| !is_local).unwrap_or(plain);
    (ssfmt::format(number, code, options).unwrap_or_else(|_| number.to_string()), is_local)
}

/// Spells out `aaa` and `aaaa`, the day of the week in Chinese, Japanese and Korean.
fn with_weekday(code: &str, date: f64, options: &FormatOptions) -> String {
    let (days, before, after) = match code {
        _ if !code.contains("aaa") => return code.to_owned(),
        _ if code.contains("411]") || code.contains("ja-JP") => ("日月火水木金土", "", "曜日"),
        _ if code.contains("412]") || code.contains("ko-KR") => ("일월화수목금토", "", "요일"),
        _ => ("日一二三四五六", "星期", ""),
    };
    let english = ssfmt::format(date, "ddd", options).unwrap_or_default();
    let day = "SunMonTueWedThuFriSat".find(&english).and_then(|at| days.chars().nth(at / 3));
    let day = day.unwrap_or('?');
    code.replace("aaaa", &format!("\"{before}{day}{after}\"")).replace("aaa", &format!("\"{day}\""))
}
