//! A setting holds the outline that was chosen, and not which board that was. So when a board is
//! edited, the settings that had its outline are given the new one.

use llk_engine::{Outline, Recipe};
use llk_game::{Settings, Setup};
use llk_workshop::Sketch;

pub(super) struct Redrawing {
    pub(super) old: Sketch,
    pub(super) new: Sketch,
    /// The rest of My boards.
    pub(super) others: Vec<Sketch>,
}

impl Redrawing {
    pub(super) fn apply(&self, settings: &mut Settings) {
        self.setup(&mut settings.setup);
        settings.other_modes.values_mut().for_each(|choice| self.setup(&mut choice.setup));
        if let Some(outline) = &mut settings.duo.outline {
            self.board(outline, &mut settings.duo.terms.recipe, Outline::without_marks);
        }
        if let Some(outline) = &mut settings.versus_outline {
            self.board(outline, &mut settings.versus.terms.recipe, Outline::without_marks);
        }
    }

    fn setup(&self, setup: &mut Setup) {
        match setup {
            Setup::Marked { setup, .. } => self.setup(setup),
            Setup::Outlined { outline, setup } => {
                if let Setup::Classic { recipe, .. }
                | Setup::Puzzle { recipe }
                | Setup::Relaxed { recipe } = &mut **setup
                {
                    self.board(outline, recipe, Outline::clone);
                }
            }
            _ => {}
        }
    }

    /// `as_played` gives a board's outline as this setting would have it.
    fn board(
        &self,
        outline: &mut Outline,
        recipe: &mut Recipe,
        as_played: fn(&Outline) -> Outline,
    ) {
        let has_outline = |it: &Sketch| it.outline().is_ok_and(|it| as_played(&it) == *outline);
        let has_rules = |it: &Sketch| (it.shift, it.paths) == (recipe.shift, recipe.paths);
        let is_anothers =
            !has_rules(&self.old) && self.others.iter().any(|it| has_outline(it) && has_rules(it));
        let (true, false, Ok(new)) = (has_outline(&self.old), is_anothers, self.new.outline())
        else {
            return;
        };
        // A shift that the player chose in the form stays theirs.
        let shift = if recipe.shift == self.old.shift { self.new.shift } else { recipe.shift };
        *recipe = Recipe { shift, difficulty: recipe.difficulty, ..self.new.recipe(&new) };
        *outline = as_played(&new);
    }
}
