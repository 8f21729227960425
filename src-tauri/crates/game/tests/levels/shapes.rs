use llk_engine::{Code, Recipe, Shape};

use crate::{assert_won_in_its_shape, distinct};

#[test]
fn every_shape_is_an_even_trimmed_rectangle_within_limits() {
    for shape in Shape::all() {
        let (id, grid, tiles) = (shape.id(), shape.grid(), shape.tiles());
        let (rows, cols) = (grid.len(), grid[0].len());
        assert!(grid.iter().all(|row| row.len() == cols), "{id} is ragged");
        assert!(rows <= 12 && cols <= 18, "{id} is {rows}×{cols}");
        assert!(tiles % 2 == 0 && (24..=140).contains(&tiles), "{id} has {tiles} tiles");
        for row in [0, rows - 1] {
            assert!(grid[row].iter().any(|&square| square != 0), "{id} has an empty border row");
        }
        for col in [0, cols - 1] {
            assert!(grid.iter().any(|row| row[col] != 0), "{id} has an empty border column");
        }
    }
}

#[test]
fn shapes_differ_in_id_drawing_and_each_name() {
    let count = Shape::all().count();
    assert!(count >= 36);
    assert_eq!(distinct(Shape::all().map(Shape::id)), count);
    assert_eq!(distinct(Shape::all().map(Shape::grid)), count);
    for info in llk_text::LANGUAGES {
        assert_eq!(distinct(Shape::all().map(|shape| shape.name().text(info.language))), count);
    }
}

#[test]
fn every_shape_has_a_code_that_survives_as_text() {
    for shape in Shape::all() {
        let code = Code::new(Recipe { kinds: 8, ..Recipe::default() }.shaped(shape), 7).unwrap();
        assert_eq!(code.to_string().parse(), Ok(code));
        assert_won_in_its_shape(code);
    }
}
