//! A new board at once, with no question asked. The game that is left stays among the unfinished
//! ones until the first match on the new board, so it can be taken back, even after a kill.

use llk_game::{Next, Setup};

use super::solo::SoloGame;
use super::{Action, NewGame, Session};
use crate::choices::{another_shape, shape_in_turn};
use crate::update::Failure;

impl Session {
    /// `setup`, in another shape for someone who likes surprises. Relaxed takes the shapes in turn.
    pub(crate) fn varied(&mut self, setup: Setup, is_surprise: bool) -> Setup {
        if !is_surprise {
            return setup.current();
        }
        if setup.mode().gentle {
            let turn = self.records().boards_cleared(self.player()).all();
            return setup.reshaped(|recipe| shape_in_turn(recipe, turn));
        }
        setup.current().reshaped(|recipe| another_shape(recipe, self.random()))
    }

    /// What the game on screen was set up with, for another board. `None` if it has only the one.
    pub(crate) fn next_setup(&mut self) -> Result<Option<Setup>, Failure> {
        self.permit(&Action::Restart)?;
        let solo = self.solo.as_ref().ok_or(Failure::NoGame)?;
        let (setup, settings) = (solo.game.start().setup().clone(), &self.profile.settings);
        if solo.is_trial || solo.about.drill.is_some() || solo.game.mode().next != Next::Another {
            return Ok(None);
        }
        let choice = settings.other_modes.get(setup.mode_name());
        let is_surprise = choice.map_or(settings.surprise, |it| it.surprise);
        Ok(Some(self.varied(setup, is_surprise)))
    }

    /// Starts `new`, or else the same board again, in the place of the game on screen.
    pub(crate) fn deal_another(&mut self, new: Option<NewGame>) -> Result<(), Failure> {
        // A word list goes on with the board that it has dealt already.
        let is_between_boards =
            self.solo.as_ref().is_some_and(|it| it.about.drill.is_some() && it.game.is_over());
        let next = self.unfinished().find(|it| is_between_boards && it.about.drill.is_some());
        if let Some(id) = next.map(|it| it.about.id.clone()) {
            return self.continue_game(&id);
        }
        let again = self.same_board().ok_or(Failure::NoGame)?;
        let new = match new {
            Some(new) => NewGame { restarts: again.restarts, ..new },
            None => again,
        };
        Ok(self.begin_anyway(NewGame { leaves: true, ..new })?)
    }

    /// The game that was left for `solo`, if that can still be taken back.
    pub(super) fn left_for(&self, solo: &SoloGame) -> Option<&SoloGame> {
        self.kept.iter().find(|it| self.was_left_for(it, solo))
    }

    /// Undoing a merge may have given the two games to different players.
    fn was_left_for(&self, old: &SoloGame, new: &SoloGame) -> bool {
        let owner = |solo: &SoloGame| self.history.owner(&solo.about.player);
        new.about.left.as_ref() == Some(&old.about.id) && owner(old) == owner(new)
    }

    /// Gives up the game that was left for `solo`, once that has a match or is over.
    pub(super) fn settle_left(&mut self, solo: &mut SoloGame) {
        if solo.about.left.is_some() && (solo.has_a_match() || solo.game.is_over()) {
            let left = self.left_for(solo).map(|it| it.about.id.clone());
            (solo.about.left, solo.has_changed) = (None, true);
            left.into_iter().for_each(|id| self.give_up(&id));
        }
    }

    /// Drops the board that game `id` was left for.
    pub(super) fn take_back(&mut self, id: &str) {
        let Some(old) = self.find_game(id) else { return };
        let successor = self.kept.iter().find(|it| self.was_left_for(old, it));
        successor.map(|it| it.about.id.clone()).into_iter().for_each(|id| self.give_up(&id));
    }

    /// A kept game is recorded as abandoned, if it was touched.
    pub(super) fn give_up(&mut self, id: &str) {
        if let Some(at) = self.kept.iter().position(|solo| solo.about.id == id) {
            let mut old = self.kept.remove(at);
            self.record(&mut old);
        }
    }
}
