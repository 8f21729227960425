//! Dealing into a player's own outline. Saved games, replays and races repeat these draws.

use super::budget::Budget;
use super::{Deal, NoArrangement, Recipe, marked};
use crate::board::Rules;
use crate::marks::{Mark, MarkSet};
use crate::outline::Outline;
use crate::rng::Rng;

impl Outline {
    /// Fills it with the kinds, rules and difficulty of `recipe`. Any `marks` take the place of its
    /// own. Only walls and marks can make this fail, and the search is bounded by steps.
    pub fn deal(&self, recipe: Recipe, marks: MarkSet, seed: u64) -> Result<Deal, NoArrangement> {
        let outline = if marks.is_empty() { self.clone() } else { self.without_marks() };
        let blank = outline.blank(Rules { shift: recipe.shift, paths: recipe.paths });
        let recipe = Recipe { kinds: recipe.kinds.clamp(1, self.pairs().clamp(1, 42)), ..recipe };
        let is_free = blank.is_plain() && marks.is_empty();
        let mut budget = if is_free { Budget::for_walls_of(&blank) } else { Budget::OUTLINE };
        let drawn: Vec<Option<Mark>> = (0..blank.squares.len()).map(|at| blank.mark(at)).collect();
        let job = marked::Job { recipe, blank: &blank, drawn: &drawn, marks };
        let mut rng = Rng::new(seed);
        let mut deal = job.arrange(&mut rng, &mut budget).ok_or(NoArrangement)?;
        job.finish(&mut deal, &mut rng);
        // On the largest boards, a tile may go later than the longest fuse allows.
        let is_proved = is_free || deal.board.is_cleared_by(&deal.solution);
        (is_proved && self.pairs() > 0).then_some(deal).ok_or(NoArrangement)
    }

    /// For a [`deal`](Self::deal) that has failed, the mark that is in its way, or `None` if the walls
    /// are. The marks are taken away one sort at a time, until what is left can be dealt.
    pub fn hindrance(&self, recipe: Recipe, marks: MarkSet, seed: u64) -> Option<Mark> {
        use Mark::{Crate, FaceDown, Fuse, Gold, Ice, Key, Lock};

        let mut outline = if marks.is_empty() { self.clone() } else { self.without_marks() };
        let mut marks = marks;
        [Fuse, Lock, Ice, Crate, Key, FaceDown, Gold].into_iter().find(|&mark| {
            let fewer = (outline.without(mark), marks.iter().filter(|&it| it != mark).collect());
            let had_any = fewer != (outline.clone(), marks);
            (outline, marks) = fewer;
            had_any && outline.deal(recipe, marks, seed).is_ok()
        })
    }
}
