//! What a race adds to a game: its terms, and the items that combos earn.

use llk_engine::{Board, Mirror, Outline, Recipe, Shape};
use serde::{Deserialize, Serialize};

use crate::setup::SetupError;
use crate::start::fingerprint;

/// Every so many matches of one combo earn an item.
pub const COMBO_PER_ITEM: u32 = 4;

/// Every rival's board crosses the network, and is drawn in miniature.
const MAX_CELLS: u32 = 600;

/// How well a computer player plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Strength {
    Beginner,
    Skilled,
    Master,
}

impl Strength {
    pub const ALL: &[Self] = &[Self::Beginner, Self::Skilled, Self::Master];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Skilled => "skilled",
            Self::Master => "master",
        }
    }
}

/// What a room races on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Terms {
    pub recipe: Recipe,
    pub items: bool,
}

impl Terms {
    pub fn check(&self) -> Result<(), SetupError> {
        self.recipe.check()?;
        let fits = self.recipe.rows * self.recipe.cols <= MAX_CELLS;
        let has_marks =
            self.recipe.shape.is_some_and(|shape| shape.marks().iter().any(Option::is_some));
        if has_marks {
            return Err(SetupError::Marks);
        }
        fits.then_some(()).ok_or(SetupError::RaceBoard)
    }

    /// These terms in any other built-in shape, with the kinds that suit it. `chance` picks the shape.
    pub fn in_another_shape(self, chance: u64) -> Self {
        let shaped = |shape: Shape| {
            let kinds = Outline::new(shape.grid(), &[]).ok()?.kinds();
            let terms = Self { recipe: Recipe { kinds, ..self.recipe }.shaped(shape), ..self };
            (self.recipe.shape != Some(shape) && terms.check().is_ok()).then_some(terms)
        };
        let others: Vec<Self> = Shape::all().filter_map(shaped).collect();
        chance.checked_rem(others.len() as u64).map_or(self, |at| others[at as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Attack {
    /// Reflects the board.
    Mirror,
    /// Hides its faces for three seconds.
    Fog,
    /// Adds two pairs to it.
    Pairs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Item {
    Hint,
    Reshuffle,
    #[serde(untagged)]
    Attack(Attack),
}

impl Item {
    /// The item that is earned after `earlier` others on a game that began as `board`. Everyone in
    /// a race draws the same ones in the same order.
    pub(crate) fn drawn(board: &Board, earlier: usize) -> Self {
        let [fog, pairs, mirror] = [Attack::Fog, Attack::Pairs, Attack::Mirror].map(Self::Attack);
        let deck = [fog, Self::Hint, pairs, Self::Reshuffle, mirror];
        let size = deck.len() - usize::from(Mirror::of(board).is_none());
        deck[((fingerprint(board) % size as u64) as usize + earlier) % size]
    }
}
