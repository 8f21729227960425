//! A checked grid with its rules, and the one way to change it: a legal move.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::cell::{Cell, EMPTY, Kind, Pair, Square, WALL};
use crate::marks::{Marked, State, Tag};
use crate::moves::MoveFinder;
use crate::path::{self, Obstacle, Path};
use crate::shift::{Packer, Shift};
use crate::space::Space;

/// Whether a path may use the ring of cells around the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Paths {
    #[default]
    Outside,
    Inside,
}

impl Paths {
    pub const ALL: [Self; 2] = [Self::Outside, Self::Inside];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Outside => "outside",
            Self::Inside => "inside",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub shift: Shift,
    pub paths: Paths,
}

/// Why a grid of numbers is not a board. Rows count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    #[error("a board has 2 to 40 rows, not {0}")]
    Rows(usize),
    #[error("a board has 2 to 60 columns, not {0}")]
    Cols(usize),
    #[error("row {} has {found} cells where the others have {expected}", row + 1)]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("{cell} holds {value}, which is no kind, gap or wall")]
    Value { cell: Cell, value: i8 },
    #[error("kind {kind} occurs {count} times, last at {last}; every kind needs an even number")]
    OddKind { kind: u8, count: usize, last: Cell },
    #[error("{cell} cannot carry its mark")]
    Mark { cell: Cell },
    #[error("there is a lock at {lock}, and no key")]
    NoKey { lock: Cell },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the cells are not two tiles of one kind")]
    NotTwins,
    #[error("no path with at most two turns joins the tiles")]
    Blocked,
    #[error("a tile is frozen or locked")]
    Held,
    #[error("the board is won or lost")]
    Over,
}

/// A tile's change of place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Slide {
    pub from: Cell,
    pub to: Cell,
}

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub kind: Kind,
    pub path: Path,
    pub slides: Vec<Slide>,
    /// The marks that it took, melted, broke, turned or opened, where they were before the shift.
    pub lifted: Vec<Marked>,
}

/// A grid within the size limits, on which every kind occurs an even number of times.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Board {
    pub(crate) rules: Rules,
    pub(crate) cols: usize,
    pub(crate) squares: Vec<Square>,
    /// One for each cell, or none at all on a board without marks.
    pub(crate) tags: Vec<Tag>,
    /// Whether its last gold tile has gone.
    pub(crate) struck_gold: bool,
}

impl Board {
    pub const ROWS: RangeInclusive<usize> = 2..=40;
    pub const COLS: RangeInclusive<usize> = 2..=60;

    /// Checks a grid in which 0 is empty, -1 a wall and 1 to 42 a kind.
    pub fn new(grid: &[Vec<i8>], rules: Rules) -> Result<Self, GridError> {
        if !Self::ROWS.contains(&grid.len()) {
            return Err(GridError::Rows(grid.len()));
        }
        // The commonest width is the intended one, so a short first row is blamed, not the second.
        let votes = |width: &usize| grid.iter().filter(|row| row.len() == *width).count();
        let cols = grid.iter().rev().map(Vec::len).max_by_key(votes).unwrap_or_default();
        if let Some(row) = grid.iter().position(|row| row.len() != cols) {
            return Err(GridError::Ragged { row, found: grid[row].len(), expected: cols });
        }
        if !Self::COLS.contains(&cols) {
            return Err(GridError::Cols(cols));
        }
        let board = Self::plain(rules, cols, grid.concat());
        let known = WALL..=Kind::MAX as Square;
        if let Some(at) = board.squares.iter().position(|square| !known.contains(square)) {
            return Err(GridError::Value { cell: board.cell(at), value: board.squares[at] });
        }
        for kind in 1..=Kind::MAX {
            let cells: Vec<_> = board.tiles().filter(|tile| tile.1 == Kind(kind)).collect();
            if cells.len() % 2 == 1 {
                let last = cells[cells.len() - 1].0;
                return Err(GridError::OddKind { kind, count: cells.len(), last });
            }
        }
        Ok(board)
    }

    pub(crate) fn plain(rules: Rules, cols: usize, squares: Vec<Square>) -> Self {
        Self { rules, cols, squares, tags: Vec::new(), struck_gold: false }
    }

    pub fn rows(&self) -> usize {
        self.squares.len() / self.cols
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The rows, numbered as [`Board::new`] takes them.
    pub fn grid(&self) -> Vec<Vec<i8>> {
        self.squares.chunks(self.cols).map(<[Square]>::to_vec).collect()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.rows() as i32).contains(&cell.row()) && (0..self.cols as i32).contains(&cell.col())
    }

    /// The tile in `cell`, if it holds one.
    pub fn kind_at(&self, cell: Cell) -> Option<Kind> {
        let square = self.contains(cell).then(|| self.squares[self.index(cell)])?;
        (square > EMPTY).then_some(Kind(square as u8))
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Kind)> + '_ {
        tile_indices(&self.squares).map(|at| (self.cell(at), Kind(self.squares[at] as u8)))
    }

    pub fn pairs_left(&self) -> usize {
        tile_indices(&self.squares).count() / 2
    }

    /// The path that a move would show: the fewest turns, then the shortest.
    pub fn path(&self, Pair(a, b): Pair) -> Result<Path, IllegalMove> {
        if a == b || self.kind_at(a).is_none() || self.kind_at(a) != self.kind_at(b) {
            return Err(IllegalMove::NotTwins);
        }
        if !self.is_plain() && self.state() != State::Playing {
            return Err(IllegalMove::Over);
        }
        if self.is_held(self.index(a)) || self.is_held(self.index(b)) {
            return Err(IllegalMove::Held);
        }
        path::best(&self.space(), a, b).ok_or(IllegalMove::Blocked)
    }

    /// What stands between twins that cannot be joined; `None` for any other pair.
    pub fn obstacle(&self, pair: Pair) -> Option<Obstacle> {
        (self.path(pair) == Err(IllegalMove::Blocked)).then(|| path::obstacle(&self.space(), pair))
    }

    /// Every legal move, once, with its cells in reading order.
    pub fn moves(&self) -> Vec<Pair> {
        let mut moves = Vec::with_capacity(32);
        MoveFinder::new(self).each(&self.squares, |a, b| moves.push(Pair(a.cell(), b.cell())));
        if !self.is_plain() {
            let (is_on, is_free) =
                (self.state() == State::Playing, |cell| !self.is_held(self.index(cell)));
            moves.retain(|&Pair(a, b)| is_on && is_free(a) && is_free(b));
        }
        moves
    }

    /// Removes a pair, changes the marks that this touches, and applies the shift.
    pub fn play(&mut self, pair: Pair) -> Result<Played, IllegalMove> {
        let path = self.path(pair)?;
        let (a, b) = (self.index(pair.0), self.index(pair.1));
        let kind = Kind(self.squares[a] as u8);
        let mut origins: Vec<usize> = (0..self.squares.len()).collect();
        let lifted =
            self.take(&mut Packer::new(self), (a, b), |from, to| origins[to] = origins[from]);
        let slides = tile_indices(&self.squares)
            .filter(|&at| origins[at] != at)
            .map(|at| Slide { from: self.cell(origins[at]), to: self.cell(at) })
            .collect();
        Ok(Played { kind, path, slides, lifted })
    }

    /// Whether every move is legal in its turn, and the last one wins the board.
    pub fn is_cleared_by(&self, solution: &[Pair]) -> bool {
        let mut board = self.clone();
        solution.iter().all(|&pair| board.play(pair).is_ok()) && board.state() == State::Won
    }

    pub(crate) fn space(&self) -> Space {
        let mut space = Space::new(self.rows(), self.cols, self.rules.paths);
        space.load(&self.squares);
        space
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.cols)
    }

    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row() as usize * self.cols + cell.col() as usize
    }
}

pub(crate) fn tile_indices(squares: &[Square]) -> impl Iterator<Item = usize> + '_ {
    (0..squares.len()).filter(|&at| squares[at] > EMPTY)
}

/// A board as JSON has it.
#[derive(Serialize, Deserialize)]
struct Stored {
    shift: Shift,
    paths: Paths,
    grid: Vec<Vec<i8>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<Marked>,
}

impl From<Board> for Stored {
    fn from(board: Board) -> Self {
        Self {
            shift: board.rules.shift,
            paths: board.rules.paths,
            grid: board.grid(),
            marks: board.marks(),
        }
    }
}

impl TryFrom<Stored> for Board {
    type Error = GridError;

    fn try_from(Stored { shift, paths, grid, marks }: Stored) -> Result<Self, GridError> {
        Self::new(&grid, Rules { shift, paths })?.with_marks(&marks)
    }
}
