//! A player's own shape: places for tiles, with gaps, walls and marks, and no faces.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::board::{Board, GridError, Rules, tile_indices};
use crate::cell::{Cell, EMPTY, Kind, WALL};
use crate::marks::{Mark, Marked};

/// As on the standard board, about.
const TILES_PER_KIND: u32 = 5;

/// A small outline gets up to this many kinds all the same.
const FEW_KINDS: u32 = 4;

/// JSON has its rows joined by `/`, with `o` for a tile, `.` for a gap, `#` for a wall, and a mark's
/// letter for a cell that carries it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type), specta(type = String))]
#[serde(try_from = "String", into = "String")]
pub struct Outline(
    /// Every tile is of kind 1, and there may be an odd number of them.
    Box<Board>,
);

impl Outline {
    /// From a grid and marks as a [`Board`] has them. Faces and the lengths of fuses are dropped.
    pub fn new(grid: &[Vec<i8>], marks: &[Marked]) -> Result<Self, GridError> {
        let walls: Vec<Vec<_>> =
            grid.iter().map(|row| row.iter().map(|&it| it.min(EMPTY)).collect()).collect();
        let mut board = Board::new(&walls, Rules::default())?;
        board.squares = grid.iter().flatten().map(|&it| it.min(1)).collect();
        let unlit = |&it: &Marked| Marked { moves: (it.mark == Mark::Fuse).then_some(1), ..it };
        Ok(Self(board.with_marks(&marks.iter().map(unlit).collect::<Vec<_>>())?.into()))
    }

    pub fn rows(&self) -> u32 {
        self.0.rows() as u32
    }

    pub fn cols(&self) -> u32 {
        self.0.cols as u32
    }

    /// The rows, with 1 for a place, 0 for a gap and -1 for a wall or a crate.
    pub fn grid(&self) -> Vec<Vec<i8>> {
        self.0.grid()
    }

    pub fn marks(&self) -> Vec<Marked> {
        self.0.marks()
    }

    pub fn pairs(&self) -> u32 {
        self.0.pairs_left() as u32
    }

    /// How many kinds suit it.
    pub fn kinds(&self) -> u32 {
        let pairs = self.pairs();
        (2 * pairs / TILES_PER_KIND).max(FEW_KINDS.min(pairs / 2)).clamp(1, Kind::MAX.into())
    }

    /// Of an odd number of places, the one that stays empty: the unmarked one nearest the middle.
    pub fn spare(&self) -> Option<Cell> {
        let (board, middle) = (&self.0, [self.rows() as i32 - 1, self.cols() as i32 - 1]);
        let worth = |&at: &usize| {
            let (cell, mark) = (board.cell(at), board.mark(at));
            let far = (2 * cell.row() - middle[0]).pow(2) + (2 * cell.col() - middle[1]).pow(2);
            (mark == Some(Mark::Key), mark.is_some(), far)
        };
        let is_odd = tile_indices(&board.squares).count() % 2 == 1;
        tile_indices(&board.squares).min_by_key(worth).filter(|_| is_odd).map(|at| board.cell(at))
    }

    /// A crate leaves a gap.
    pub fn without_marks(&self) -> Self {
        Self(self.0.without(Mark::DEALT).without(&[Mark::Key]).into())
    }

    pub(crate) fn without(&self, mark: Mark) -> Self {
        Self(self.0.without(&[mark]).into())
    }

    pub fn without_walls(&self) -> Self {
        let mut bare = self.without_marks();
        bare.0.squares.iter_mut().for_each(|square| *square = EMPTY.max(*square));
        bare
    }

    /// With an even number of tiles, all of one kind.
    pub(crate) fn blank(&self, rules: Rules) -> Board {
        let mut board = Board { rules, ..*self.0.clone() };
        if let Some(at) = self.spare().map(|cell| board.index(cell)) {
            board.squares[at] = EMPTY;
            board.set_tag(at, None);
        }
        board
    }

    fn symbols(&self) -> Vec<char> {
        let symbol = |at: usize| match (self.0.mark(at), self.0.squares[at]) {
            (Some(mark), _) => mark.letter(),
            (None, EMPTY) => '.',
            (None, WALL) => '#',
            (None, _) => 'o',
        };
        (0..self.0.squares.len()).map(symbol).collect()
    }
}

/// Writes the rows of an outline file.
impl fmt::Display for Outline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_on_a_tile = |symbol: char| !"o.#%".contains(symbol);
        let symbols = self.symbols();
        let width = 1 + usize::from(symbols.iter().copied().any(is_on_a_tile));
        let cell = |&symbol: &char| match is_on_a_tile(symbol) {
            true => format!("o{symbol}"),
            false => format!("{symbol:width$}"),
        };
        symbols.chunks(self.0.cols).try_for_each(|row| {
            writeln!(f, "{}", row.iter().map(cell).collect::<Vec<_>>().join(" ").trim_end())
        })
    }
}

impl From<Outline> for String {
    fn from(outline: Outline) -> Self {
        let symbols = outline.symbols();
        symbols.chunks(outline.0.cols).map(Self::from_iter).collect::<Vec<_>>().join("/")
    }
}

impl TryFrom<String> for Outline {
    type Error = GridError;

    fn try_from(text: String) -> Result<Self, GridError> {
        let (mut grid, mut marks) = (Vec::new(), Vec::new());
        for (line, row) in text.split('/').zip(0..) {
            let square = |(symbol, col)| {
                let (cell, mark) = (Cell::new(row, col), Mark::from_letter(symbol));
                marks.extend(mark.map(|mark| Marked { cell, mark, moves: None }));
                match symbol {
                    '.' => Ok(EMPTY),
                    '#' | '%' => Ok(WALL),
                    _ if symbol == 'o' || mark.is_some() => Ok(1),
                    _ => Err(GridError::Mark { cell }),
                }
            };
            grid.push(line.chars().zip(0..).map(square).collect::<Result<_, _>>()?);
        }
        Self::new(&grid, &marks)
    }
}
