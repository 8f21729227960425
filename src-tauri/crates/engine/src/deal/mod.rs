//! Deals and reshuffles that come with the proof that they can be won.
//!
//! The tiles are shuffled fairly, and then played by a random player. Whenever that player is stuck,
//! two faces among the tiles that are left change places, so that a pair can go. Paths and shifts do
//! not depend on faces, and the tiles already removed keep theirs, so every earlier move stays legal:
//! the play-through is a solution of the mended board. Few faces move, so the board has no pattern
//! that a fair shuffle lacks. Difficulty is a few more such swaps, which open or bury pairs.
//!
//! Board codes, races and format 1 recordings replay this module's random draws. Any change in what it draws, or in
//! what order, needs a new generator version beside this one.

mod aim;
mod budget;
mod dealer;
mod easing;
mod marked;
mod outlined;
mod relocate;
mod table;

use llk_text::{Phrase, say};
use serde::{Deserialize, Serialize};

use crate::board::{Board, Paths, Rules};
use crate::cell::{EMPTY, Kind, Pair, Square};
use crate::phrase::error_from_phrase;
use crate::rng::Rng;
use crate::shape::Shape;
use crate::shift::Shift;
use budget::Budget;

/// How many pairs a deal leaves open at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    /// Board codes number the difficulties in this order.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

/// A board, and moves that clear it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub board: Board,
    pub solution: Vec<Pair>,
}

/// What to deal. [`Code::new`](crate::Code::new) checks it and adds a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Recipe {
    pub rows: u32,
    pub cols: u32,
    pub kinds: u32,
    pub shift: Shift,
    pub paths: Paths,
    pub difficulty: Difficulty,
    /// `None` fills the rectangle. A shape has its own `rows` and `cols`: see [`Recipe::shaped`].
    #[cfg_attr(feature = "specta", specta(type = Option<String>))]
    pub shape: Option<Shape>,
}

impl Default for Recipe {
    fn default() -> Self {
        let Rules { shift, paths } = Rules::default();
        Self {
            rows: 8,
            cols: 10,
            kinds: 15,
            shift,
            paths,
            difficulty: Difficulty::default(),
            shape: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecipeError {
    Rows(u32),
    Cols(u32),
    Kinds(u32),
    MoreKindsThanPairs { kinds: u32, pairs: u32 },
    NotTheShapesSize,
}

impl RecipeError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Rows(n) => say!("recipe-rows", n = *n),
            Self::Cols(n) => say!("recipe-cols", n = *n),
            Self::Kinds(n) => say!("recipe-kinds", n = *n),
            Self::NotTheShapesSize => say!("recipe-shape-size"),
            Self::MoreKindsThanPairs { kinds, pairs } => {
                say!("recipe-too-many-kinds", kinds = *kinds, pairs = *pairs)
            }
        }
    }
}
error_from_phrase!(RecipeError);

impl Recipe {
    /// This recipe in the outline of `shape`.
    pub fn shaped(self, shape: Shape) -> Self {
        let (rows, cols) = shape.size();
        Self { rows, cols, shape: Some(shape), ..self }
    }

    pub fn check(&self) -> Result<(), RecipeError> {
        let Self { rows, cols, kinds, shape, .. } = *self;
        let pairs = shape.map_or(rows.saturating_mul(cols), Shape::tiles) / 2;
        if shape.is_some_and(|shape| shape.size() != (rows, cols)) {
            Err(RecipeError::NotTheShapesSize)
        } else if !Board::ROWS.contains(&(rows as usize)) {
            Err(RecipeError::Rows(rows))
        } else if !Board::COLS.contains(&(cols as usize)) {
            Err(RecipeError::Cols(cols))
        } else if !(1..=u32::from(Kind::MAX)).contains(&kinds) {
            Err(RecipeError::Kinds(kinds))
        } else if kinds > pairs {
            Err(RecipeError::MoreKindsThanPairs { kinds, pairs })
        } else {
            Ok(())
        }
    }

    /// Its outline, with tiles of one kind.
    fn blank(&self) -> Board {
        let (rows, cols) = (self.rows as usize, self.cols as usize);
        let mut squares =
            self.shape.map_or_else(|| vec![1; rows * cols], |shape| shape.grid().concat());
        if self.shape.is_none() && squares.len() % 2 == 1 {
            squares[rows / 2 * cols + cols / 2] = EMPTY;
        }
        Board::plain(Rules { shift: self.shift, paths: self.paths }, cols, squares)
    }

    /// Deals a recipe that has passed [`Recipe::check`].
    pub(crate) fn deal(&self, seed: u64) -> Deal {
        let mut board = self.blank();
        number_faces(&mut board, self.kinds);
        let (mut rng, mut budget) = (Rng::new(seed), Budget::UNLIMITED);
        let mut arrange = |board: &Board| {
            dealer::arrange(board, self.difficulty, &mut rng, dealer::THOROUGH, &mut budget)
        };
        arrange(&board).unwrap_or_else(|_| {
            // Any code must deal, even one that joins a shape with rules that its walls defeat. Without
            // walls, the topmost tile can always reach another in its own row or the next one down.
            board.squares.iter_mut().for_each(|square| *square = EMPTY.max(*square));
            arrange(&board).expect("a board without walls never dead-ends")
        })
    }
}

/// Gives the tiles their faces in pairs, each kind in its turn.
fn number_faces(board: &mut Board, kinds: u32) {
    for (tile, square) in board.squares.iter_mut().filter(|square| **square > EMPTY).enumerate() {
        *square = (tile / 2 % kinds as usize + 1) as Square;
    }
}

/// The walls leave no winnable place for the tiles, as far as a bounded search can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the walls leave no winnable arrangement of these tiles")]
pub struct NoArrangement;

/// Rearranges a board's tiles so that it can be won.
///
/// The same cells stay taken. Only where walls make that hopeless do some tiles move to free cells.
/// Marks stay in their cells, but for the fewest that must go or be lengthened. Gold always stays.
/// The search is bounded by steps, so it answers quickly, and alike on every computer.
pub fn reshuffle(board: &Board, seed: u64) -> Result<Deal, NoArrangement> {
    rearrange(board, seed, Budget::for_walls_of(board))
}

/// [`reshuffle`] as format 1 recordings repeat it. On a board thick with walls it can take minutes.
pub fn reshuffle_unbounded(board: &Board, seed: u64) -> Result<Deal, NoArrangement> {
    rearrange(board, seed, Budget::UNLIMITED)
}

fn rearrange(board: &Board, seed: u64, mut budget: Budget) -> Result<Deal, NoArrangement> {
    let mut rng = Rng::new(seed);
    if !board.is_plain() {
        return easing::rearrange(board, &mut rng);
    }
    dealer::arrange(board, Difficulty::Normal, &mut rng, dealer::THOROUGH, &mut budget)
        .or_else(|stranded| relocate::rescue(board, stranded, &mut rng, &mut budget))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_thick_with_walls_uses_up_its_steps_and_is_refused() {
        let board =
            include_str!("../../../../../tests/fixtures/walled-reshuffle.llk").parse().unwrap();
        let (mut rng, mut budget) = (Rng::new(1), Budget::RESHUFFLE);
        let stranded =
            dealer::arrange(&board, Difficulty::Normal, &mut rng, 0, &mut budget).unwrap_err();
        assert_eq!(relocate::rescue(&board, stranded, &mut rng, &mut budget), Err(NoArrangement));
        assert!(!budget.spend(0));
    }
}
