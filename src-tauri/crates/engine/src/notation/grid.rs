//! A file's cells, on their way to being a board or an outline.

use super::error::{Fault, FileError};
use super::header::Header;
use super::row::{self, Row};
use super::{Drawing, stacked};
use crate::board::{Board, GridError, Rules};
use crate::cell::{Cell, Square};
use crate::marks::{Mark, Marked, Tag};
use crate::outline::Outline;

pub(super) struct Grid {
    pub(super) rules: Rules,
    /// Each row's line in the file.
    pub(super) lines: Vec<usize>,
    pub(super) cells: Vec<Vec<(Square, Tag)>>,
    /// How the file writes the kinds that were given other numbers.
    pub(super) renumbered: Vec<(Square, String)>,
    pub(super) writing: Writing,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Writing {
    Faces,
    Places,
    Either,
}

impl Grid {
    /// Reads kinds from 1 to 42, with separators between them.
    pub(super) fn numbered(mut rows: Vec<Row>) -> Result<Self, FileError> {
        let width = rows.last().map_or(0, Row::len);
        let mut header = Header::default();
        let mut first = 0;
        while let Some(row) = rows.get(first)
            && (row.is_only_separators() || header.take(row)? || row.is_title(width))
        {
            first += 1;
        }
        let rows = &mut rows[first..];
        if rows.is_empty() {
            return Err(Fault::NoGrid.anywhere());
        }
        row::drop_padding(rows);
        let cells = rows.iter().map(Row::contents).collect::<Result<Vec<_>, _>>()?;
        let has_faces = cells.iter().flatten().any(|&(square, _)| square > 1);
        Ok(Self {
            rules: header.rules(),
            lines: rows.iter().map(|row| row.line).collect(),
            cells,
            renumbered: Vec::new(),
            writing: if has_faces { Writing::Faces } else { Writing::Either },
        })
    }

    pub(super) fn board(&self) -> Result<Board, FileError> {
        Board::new(&self.squares(), self.rules)
            .and_then(|board| board.with_marks(&self.marks()))
            .map_err(|error| self.locate(error))
    }

    pub(super) fn drawing(&self) -> Result<Drawing, FileError> {
        let squares = self.squares();
        let (board, is_outline) = (self.board(), self.writing != Writing::Faces);
        let is_numbered = board.is_ok() && self.renumbered.is_empty();
        if !is_numbered && stacked::are_layers(&squares, &self.lines) {
            return Err(Fault::Stacked.anywhere());
        }
        Ok(Drawing {
            name: String::new(),
            rules: self.rules,
            outline: Outline::new(&squares, &self.marks()).map_err(|error| self.locate(error))?,
            board: if self.writing == Writing::Places {
                Err(Fault::Outline.anywhere())
            } else {
                board
            },
            is_outline,
        })
    }

    fn squares(&self) -> Vec<Vec<Square>> {
        self.cells.iter().map(|row| row.iter().map(|cell| cell.0).collect()).collect()
    }

    fn marks(&self) -> Vec<Marked> {
        let rows = self.cells.iter().zip(0..);
        rows.flat_map(|(cells, row)| {
            cells.iter().zip(0..).filter_map(move |(&(_, tag), col)| {
                let (mark, moves) = tag?;
                Some(Marked::new(Cell::new(row, col), mark, (mark == Mark::Fuse).then_some(moves)))
            })
        })
        .collect()
    }

    fn locate(&self, error: GridError) -> FileError {
        let (fault, row) = match error {
            GridError::Rows(found) => (Fault::Rows(found), (found - 1).min(*Board::ROWS.end())),
            GridError::Cols(found) => (Fault::Cols(found), 0),
            GridError::Ragged { row, found, expected } => (Fault::Ragged { found, expected }, row),
            GridError::Value { cell, value } => {
                (Fault::Cell(value.to_string()), cell.row() as usize)
            }
            GridError::Mark { cell } => (Fault::Cell(cell.to_string()), cell.row() as usize),
            GridError::NoKey { lock } => (Fault::NoKey, lock.row() as usize),
            GridError::OddKind { kind, count, last } => {
                let written = self.renumbered.iter().find(|it| it.0 == kind as Square);
                let kind = written.map_or_else(|| kind.to_string(), |it| it.1.clone());
                (Fault::OddKind { kind, count }, last.row() as usize)
            }
        };
        fault.on(self.lines[row])
    }
}
