//! What Home's large button does: it goes on with what the player was doing.

use llk_game::{Detail, Outcome, Setup};
use serde::Serialize;

use super::Session;
use super::solo::SoloGame;

#[derive(Clone, Debug, PartialEq, Serialize, specta::Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Onward {
    /// One of the unfinished games.
    Continue {
        id: String,
    },
    Level {
        setup: Setup,
        details: Vec<Detail>,
    },
    /// Another board of the setup that the player last chose.
    Usual,
}

impl Session {
    pub(super) fn onward(&self) -> Onward {
        let (latest, usual) = (self.records().latest(self.player()), &self.profile.settings.setup);
        // A newcomer who asks for no clock must not be led back to the game that had one.
        let is_wanted = |solo: &&SoloGame| {
            let is_plain = matches!(solo.game.start().setup().mode_name(), "classic" | "relaxed");
            latest.is_some() || !is_plain || solo.game.mode().gentle == usual.mode().gentle
        };
        let unfinished = self.unfinished().find(is_wanted);
        let is_newer = |id: &String| {
            unfinished.is_none_or(|solo| solo.about.after.as_ref().is_some_and(|it| it != id))
        };
        let since = latest.filter(|result| is_newer(&result.id));
        let level = since.filter(|it| it.setup.level().is_some()).and_then(|it| match it.outcome {
            Outcome::Won => Some(Setup::Journey { level: it.setup.mode().next_level?.id }),
            _ => Some(it.setup.clone()),
        });
        let is_usual = since.is_some_and(|it| it.setup.mode_name() == usual.mode_name());
        let of_mode =
            |name| self.unfinished().find(|it| it.game.start().setup().mode_name() == name);
        let next = match &level {
            Some(setup) => of_mode(setup.mode_name()),
            None if is_usual => of_mode(usual.mode_name()),
            None => unfinished,
        };
        match (next, level) {
            (Some(solo), _) => Onward::Continue { id: solo.about.id.clone() },
            (None, Some(setup)) => Onward::Level { details: setup.mode().details, setup },
            (None, None) => Onward::Usual,
        }
    }

    /// What a game notes when it is played, to tell later whether another has been finished since.
    pub(super) fn latest_result(&self) -> Option<String> {
        Some(self.records().latest(self.player()).map(|it| it.id.clone()).unwrap_or_default())
    }
}
