//! The data in `assets/levels`: shapes, the Journey and the daily pools.

#[path = "levels/daily.rs"]
mod daily;
#[path = "levels/journey.rs"]
mod journey;
#[path = "levels/pinned.rs"]
mod pinned;
#[path = "../examples/calibrate/player.rs"]
mod player;
#[path = "levels/shapes.rs"]
mod shapes;
#[path = "levels/wonder.rs"]
mod wonder;

use std::collections::HashSet;
use std::hash::Hash;

use llk_engine::Code;

fn distinct<T: Eq + Hash>(items: impl IntoIterator<Item = T>) -> usize {
    items.into_iter().collect::<HashSet<T>>().len()
}

/// The dealer drops walls that defeat the rules, and a board that can be won would hide that.
fn assert_won_in_its_shape(code: Code) {
    let (recipe, deal) = (code.recipe(), code.deal());
    let outline: Vec<i8> = deal.board.grid().concat().into_iter().map(i8::signum).collect();
    assert_eq!(outline, recipe.shape.unwrap().grid().concat(), "{code}: {recipe:?}");
    assert!(deal.board.is_cleared_by(&deal.solution), "{code}: {recipe:?}");
}
