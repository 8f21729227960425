//! The shapes and shifts that the set-up screens offer, with their pictures.

use llk_engine::{Board, Cell, Kind, Pair, Phrase, Recipe, Rules, Shape, Shift, Slide};
use serde::Serialize;

/// As on the standard board, about.
const TILES_PER_KIND: u32 = 5;

#[derive(Serialize, specta::Type)]
pub(crate) struct Choices {
    /// The smallest first.
    pub shapes: Vec<ShapeChoice>,
    pub shifts: Vec<ShiftChoice>,
}

#[derive(Serialize, specta::Type)]
pub(crate) struct ShapeChoice {
    pub name: Phrase,
    /// Its rows: 1 for a tile, -1 for a wall.
    pub outline: Vec<Vec<i8>>,
    pub tiles: u32,
    /// With the kinds that suit it.
    pub recipe: Recipe,
}

#[derive(Serialize, specta::Type)]
pub(crate) struct ShiftChoice {
    pub shift: Shift,
    /// Where it takes each of a few tiles on a 4×4 board.
    pub slides: Vec<Slide>,
}

pub(crate) fn choices() -> Choices {
    let shape = |shape: Shape| ShapeChoice {
        name: shape.name().clone(),
        outline: shape.grid().to_vec(),
        tiles: shape.tiles(),
        recipe: in_shape(Recipe::default(), shape),
    };
    let mut shapes: Vec<_> = Shape::all().map(shape).collect();
    shapes.sort_by_key(|choice| choice.tiles);
    Choices { shapes, shifts: Shift::ALL.iter().flat_map(|&shift| picture(shift)).collect() }
}

/// With the kinds that suit the shape.
fn in_shape(recipe: Recipe, shape: Shape) -> Recipe {
    Recipe { kinds: (shape.tiles() / TILES_PER_KIND).min(Kind::MAX.into()), ..recipe }.shaped(shape)
}

/// `recipe` in any shape but its own. `chance` picks which.
pub(crate) fn another_shape(recipe: Recipe, chance: u64) -> Recipe {
    let others: Vec<_> = Shape::all().filter(|&shape| recipe.shape != Some(shape)).collect();
    in_shape(recipe, others[(chance % others.len() as u64) as usize])
}

/// `recipe` in each shape in turn, from the smallest up.
pub(crate) fn shape_in_turn(recipe: Recipe, turn: u32) -> Recipe {
    let mut shapes: Vec<_> = Shape::all().collect();
    shapes.sort_by_key(|shape| shape.tiles());
    in_shape(recipe, shapes[turn as usize % shapes.len()])
}

/// The real engine packs the board, after the twos have gone.
fn picture(shift: Shift) -> Option<ShiftChoice> {
    let grid = [[2, 0, 1, 2], [0, 1, 0, 1], [1, 0, 0, 0], [0, 1, 0, 1]].map(Vec::from);
    let mut board = Board::new(&grid, Rules { shift, ..Rules::default() }).ok()?;
    let cells: Vec<Cell> = board.tiles().filter(|it| it.1.number() == 1).map(|it| it.0).collect();
    let moved = board.play(Pair(Cell::new(0, 0), Cell::new(0, 3))).ok()?.slides;
    let slide =
        |from| moved.iter().copied().find(|it| it.from == from).unwrap_or(Slide { from, to: from });
    Some(ShiftChoice { shift, slides: cells.into_iter().map(slide).collect() })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_shape_deals_and_every_shift_has_a_picture_of_its_own() {
        let Choices { shapes, shifts } = choices();
        assert_eq!(shapes.iter().filter(|shape| shape.recipe.check().is_ok()).count(), 44);
        let ends =
            |it: &ShiftChoice| it.slides.iter().map(|slide| slide.to).collect::<BTreeSet<_>>();
        assert_eq!(shifts.iter().map(ends).collect::<BTreeSet<_>>().len(), Shift::ALL.len());
    }
}
