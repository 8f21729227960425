//! Two at one screen. Their game is shown in place of the solo game, which waits, paused.

use llk_game::DuoChoice;

use super::{Screen, Session};
use crate::duo::Duo;
use crate::messages::Problem;
use crate::update::Failure;

impl Session {
    pub(crate) fn start_duo(&mut self, mut choice: DuoChoice) -> Result<(), Problem> {
        if self.duo().is_err() {
            self.outside_rooms()?;
        }
        if choice.surprise {
            (choice.terms, choice.outline) = (choice.terms.in_another_shape(self.random()), None);
        }
        let (seed, now) = (self.seed(), self.now.ms);
        let duo = Duo::new(choice.clone(), seed, now, self.duo().ok().map(|it| &*it))
            .map_err(Problem::Setup)?;
        self.cover(Screen::Duo(duo.into()));
        if self.profile.settings.duo != choice {
            self.edit_settings().duo = choice;
        }
        Ok(())
    }

    pub(crate) fn duo(&mut self) -> Result<&mut Duo, Failure> {
        let Screen::Duo(duo) = &mut self.screen else { return Err(Failure::NoGame) };
        Ok(duo)
    }

    pub(crate) fn end_duo(&mut self) -> Result<(), Failure> {
        self.duo()?;
        self.screen = Screen::Solo;
        Ok(())
    }
}
