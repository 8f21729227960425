//! Changes to a board that keep every solution of it. Races replay their random draws.

use std::collections::BTreeSet;

use crate::board::{Board, tile_indices};
use crate::cell::{Cell, EMPTY, Pair, Square};
use crate::rng::Rng;
use crate::shift::Packer;
use crate::space::Spot;

/// How many cells are tried for the first tile of an added pair.
const FIRST_TILE_TRIES: usize = 24;

/// A reflection that paths and the shift cannot tell from the original.
///
/// ```
/// use llk_engine::{Board, Mirror};
///
/// let board: Board = "shift: left\n1 2\n2 1\n3 3".parse()?;
/// let mirror = Mirror::of(&board).unwrap();
/// // Left to right would turn the shift round, so this one is top to bottom.
/// assert_eq!(mirror.board(&board).grid(), [[3, 3], [2, 1], [1, 2]]);
/// # Ok::<(), llk_engine::FileError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mirror {
    /// The last row and column, where that axis is reflected.
    last_row: Option<i32>,
    last_col: Option<i32>,
}

impl Mirror {
    /// Left to right if the shift allows, else top to bottom, else both. A shift that cuts an odd
    /// number of lines into unequal halves may allow none.
    pub fn of(board: &Board) -> Option<Self> {
        let (row, col) = (Some(board.rows() as i32 - 1), Some(board.cols as i32 - 1));
        let lanes = |board: &Board, place: &dyn Fn(Cell) -> Cell| -> BTreeSet<Vec<Cell>> {
            let cells = |lane: &Vec<usize>| lane.iter().map(|&at| place(board.cell(at))).collect();
            Packer::new(board).lanes().iter().map(cells).collect()
        };
        [(None, col), (row, None), (row, col)]
            .map(|(last_row, last_col)| Self { last_row, last_col })
            .into_iter()
            .find(|mirror| {
                lanes(board, &|cell| mirror.cell(cell)) == lanes(&mirror.board(board), &|cell| cell)
            })
    }

    pub fn cell(self, cell: Cell) -> Cell {
        let reflect = |at, last: Option<i32>| last.map_or(at, |last| last - at);
        Cell::new(reflect(cell.row(), self.last_row), reflect(cell.col(), self.last_col))
    }

    pub fn pair(self, Pair(a, b): Pair) -> Pair {
        Pair(self.cell(a), self.cell(b))
    }

    /// The reflection of a board of the size that this mirror was made for.
    pub fn board(self, board: &Board) -> Board {
        let source = |at| board.index(self.cell(board.cell(at)));
        Board {
            squares: (0..board.squares.len()).map(|at| board.squares[source(at)]).collect(),
            tags: (0..board.tags.len()).map(|at| board.tags[source(at)]).collect(),
            ..board.clone()
        }
    }
}

/// `board` with two more tiles, and the move that takes them off and leaves exactly `board` again.
/// `None` if no room is found.
pub fn add_pair(board: &Board, seed: u64) -> Option<(Board, Pair)> {
    let mut rng = Rng::new(seed);
    let face = board.squares[rng.pick(&tile_indices(&board.squares).collect::<Vec<_>>())?];
    let packer = Packer::new(board);
    let mut places = |board: &Board| {
        let mut empty: Vec<usize> =
            (0..board.squares.len()).filter(|&at| board.squares[at] == EMPTY).collect();
        rng.shuffle(&mut empty);
        empty
    };
    let firsts = places(board).into_iter().filter_map(|a| Some((a, put(board, &packer, a, face)?)));
    firsts.take(FIRST_TILE_TRIES).find_map(|(a, half)| {
        let space = half.space();
        let cross = |at| space.cross(Spot::of(board.cell(at)));
        places(&half).into_iter().filter(|&b| space.joins(&cross(a), &cross(b))).find_map(|b| {
            let (fuller, pair) =
                (put(&half, &packer, b, face)?, Pair(board.cell(a), board.cell(b)));
            let mut back = fuller.clone();
            (back.play(pair).is_ok() && back == *board).then_some((fuller, pair))
        })
    })
}

/// `board` with a tile at `at`, if the shift would let it lie there.
fn put(board: &Board, packer: &Packer, at: usize, face: Square) -> Option<Board> {
    let mut steps = packer.lanes().iter().flat_map(|lane| lane.windows(2));
    let would_slide = steps.any(|step| step[1] == at && board.squares[step[0]] == EMPTY);
    (!would_slide).then(|| {
        let mut board = board.clone();
        board.squares[at] = face;
        board
    })
}
