//! Grids as other games write them: outlines, letters for faces, and kinds numbered above 42.

use std::collections::BTreeSet;

use super::error::{Fault, FileError};
use super::grid::{Grid, Writing};
use super::header::Header;
use super::row::{self, Row};
use crate::cell::{EMPTY, Kind, Square};
use crate::marks::{Mark, Tag};

/// What an outline may write for a tile, beside 1.
const PLACES: &str = "oxOX*";

/// Among numbers, these are likelier slips for 0 and 1, or another game's wall, than faces.
const SLIPS: &str = "oOlIxX*";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Face {
    /// A gap, a wall, or a kind that keeps its number.
    Plain(Square),
    Number(u32),
    Symbol(char),
}

impl Face {
    fn is_tile(self) -> bool {
        !matches!(self, Self::Plain(..=EMPTY))
    }

    fn is_one_of(self, symbols: &str) -> bool {
        matches!(self, Self::Symbol(symbol) if symbols.contains(symbol))
    }
}

impl Grid {
    /// The error is `None` where the rows are no such grid either.
    pub(super) fn free(mut rows: Vec<Row>) -> Result<Self, Option<FileError>> {
        let is_a_row = |row: &Row| row.filled().all(|field| cell(field).is_some());
        let is_packed = rows.last().ok_or(None)?.filled().count() == 1
            && !rows.iter().any(|row| row.filled().count() > 1 && is_a_row(row));
        let unpacked: Vec<Row> =
            rows.iter().map(|row| if is_packed { unpack(row) } else { row.clone() }).collect();
        let width = unpacked.last().map_or(0, Row::len);
        let mut header = Header::default();
        let mut first = 0;
        while let (Some(row), Some(cells)) = (rows.get(first), unpacked.get(first)) {
            let fits = cells.len() == width && is_a_row(cells) && !is_a_name(row);
            let is_above = row.is_only_separators()
                || !fits && (header.take(row)? || is_a_heading(row, cells, width));
            if !is_above {
                break;
            }
            first += 1;
        }
        rows = unpacked[first..].to_vec();
        row::drop_padding(&mut rows);
        let read = |row: &Row| row.fields.iter().map(|it| cell(it)).collect::<Option<Vec<_>>>();
        let cells: Vec<_> = rows.iter().map(read).collect::<Option<_>>().ok_or(None)?;

        let all = cells.iter().flatten().map(|cell| cell.0);
        let faces: BTreeSet<Face> = all.filter(|face| face.is_tile()).collect();
        let writing = writing(&faces, is_packed).ok_or(None)?;
        let numbers = numbers(&faces).ok_or(Fault::Kinds(faces.len()).anywhere())?;
        let square = |face| match face {
            Face::Plain(square) => square,
            _ => numbers.iter().find(|it| it.1 == face).map_or(EMPTY, |it| it.0),
        };
        let written = |&(kind, face): &(Square, Face)| match face {
            Face::Symbol(symbol) => (kind, symbol.to_string()),
            Face::Number(number) => (kind, number.to_string()),
            Face::Plain(square) => (kind, square.to_string()),
        };
        Ok(Self {
            rules: header.rules(),
            lines: rows.iter().map(|row| row.line).collect(),
            cells: (cells.iter())
                .map(|row| row.iter().map(|&(face, tag)| (square(face), tag)).collect())
                .collect(),
            renumbered: numbers.iter().map(written).collect(),
            writing,
        })
    }
}

/// A row that is one field, with each of its characters as a cell.
fn unpack<'a>(row: &Row<'a>) -> Row<'a> {
    match row.filled().collect::<Vec<_>>()[..] {
        [only] if only.len() > 1 => {
            Row { line: row.line, fields: only.split_inclusive(|_| true).collect() }
        }
        _ => row.clone(),
    }
}

/// A word such as "Heart", which happens to be as wide as the grid.
fn is_a_name(row: &Row) -> bool {
    let is_capitalised = |word: &str| {
        word.starts_with(char::is_uppercase) && word.chars().skip(1).all(char::is_lowercase)
    };
    row.filled().count() == 1 && row.filled().all(|it| row::is_word(it) && is_capitalised(it))
}

/// Whether `row`, which has `cells` and is no row of the grid as it stands, is a title rather than a
/// mistyped row.
fn is_a_heading(row: &Row, cells: &Row, width: usize) -> bool {
    let is_places = |field: &str| field.chars().all(|c| PLACES.contains(c) || "01.#".contains(c));
    match row.filled().count() {
        1 if cells.filled().all(is_places) => false,
        _ => is_a_name(row) || row.is_title(width),
    }
}

fn cell(field: &str) -> Option<(Face, Tag)> {
    let numbered = || row::content(field).map(|(square, tag)| (Face::Plain(square), tag));
    numbered().or_else(|| match field.chars().take(3).collect::<Vec<_>>()[..] {
        ['-'] => Some((Face::Plain(EMPTY), None)),
        [symbol] if symbol.is_ascii_alphabetic() || symbol == '*' => {
            Some((Face::Symbol(symbol), None))
        }
        [place @ ('o' | 'O'), letter] if letter != '%' => {
            Some((Face::Symbol(place), Some((Mark::from_letter(letter.to_ascii_lowercase())?, 1))))
        }
        _ => {
            let (digits, rest) =
                field.split_at(field.find(|c: char| !c.is_ascii_digit()).unwrap_or(field.len()));
            // Whatever may follow a small number may follow a large one.
            let tag = row::content(&format!("1{rest}")).filter(|it| it.0 == 1)?.1;
            let number =
                digits.parse().ok().filter(|it| (u32::from(Kind::MAX) + 1..10_000).contains(it))?;
            Some((Face::Number(number), tag))
        }
    })
}

/// `None` for faces that are likelier a mistake than a meaning.
fn writing(faces: &BTreeSet<Face>, is_packed: bool) -> Option<Writing> {
    let (symbols, numbers): (Vec<Face>, Vec<Face>) =
        faces.iter().partition(|face| matches!(face, Face::Symbol(_)));
    let are_places = faces.iter().all(|&face| face == Face::Plain(1) || face.is_one_of(PLACES));
    match (symbols.len(), numbers.len()) {
        (0, 0) => None,
        (2.., 0) if are_places => Some(Writing::Either),
        _ if are_places => Some(Writing::Places),
        // With nothing between them, 1 and 2 may as well be 12.
        (_, 1..) if is_packed => None,
        (1.., 1..) if symbols.iter().all(|face| face.is_one_of(SLIPS)) => None,
        _ => Some(Writing::Faces),
    }
}

/// For each face that needs one, a kind that no other has. `None` if there are too few.
fn numbers(faces: &BTreeSet<Face>) -> Option<Vec<(Square, Face)>> {
    let mut unused = (1..=Kind::MAX as Square).filter(|&kind| !faces.contains(&Face::Plain(kind)));
    let others = faces.iter().filter(|face| !matches!(face, Face::Plain(_)));
    others.map(|&face| Some((unused.next()?, face))).collect()
}
