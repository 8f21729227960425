//! What can be done now, apart from playing. An update lists what [`Session::permit`] lets through.

use llk_game::{GameResult, Setup};
use serde::Serialize;

use super::{Screen, Session};
use crate::messages::Problem;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, specta::Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    /// Any other game, or anything that is opened from a file or pasted.
    Start,
    Restart,
    /// Practice from a position of the open review.
    TryFromMove,
    Watch {
        id: String,
    },
    Race {
        id: String,
    },
    Review {
        id: String,
    },
}

impl Session {
    pub(crate) fn permit(&self, action: &Action) -> Result<(), Problem> {
        let needs = |is_there: bool| is_there.then_some(()).ok_or(Problem::NoReplay);
        match action {
            Action::Start => self.outside_rooms(),
            Action::Restart => self.outside_rooms().and(needs(self.solo.is_some())),
            Action::TryFromMove => {
                needs(self.review.as_ref().is_some_and(|it| !it.review.moves.is_empty()))?;
                // Nobody minds being left by the computer.
                match &self.screen {
                    Screen::Race(room) if !room.is_online() => Ok(()),
                    _ => self.outside_rooms(),
                }
            }
            Action::Watch { id } | Action::Race { id } => {
                self.outside_rooms().and(needs(self.has_replay(id) && !self.is_of_words(id)))
            }
            Action::Review { id } => {
                let is_at_hand = self.has_replay(id) || self.ended_game(id).is_some();
                needs(is_at_hand && !self.is_of_words(id))
            }
        }
    }

    /// With those for the finished games that have these `ids`.
    pub(crate) fn open_actions<'a>(&self, ids: impl Iterator<Item = &'a String>) -> Vec<Action> {
        let of_game = |id: &String| {
            let id = || id.clone();
            [Action::Watch { id: id() }, Action::Race { id: id() }, Action::Review { id: id() }]
        };
        let general = [Action::Start, Action::Restart, Action::TryFromMove];
        general
            .into_iter()
            .chain(ids.flat_map(of_game))
            .filter(|it| self.permit(it).is_ok())
            .collect()
    }

    /// The best game on its board, which the result on screen offers to race.
    pub(crate) fn board_best(&self) -> Option<String> {
        Some(self.solo.as_ref()?.ending.as_ref()?.summary.board_best.as_ref()?.id.clone())
    }

    fn has_replay(&self, id: &str) -> bool {
        self.replay(id).is_some() || self.stored_replays.contains(id)
    }

    /// A replay has no words in it, so it would show a board that was never played.
    fn is_of_words(&self, id: &str) -> bool {
        let result = self.records().find(id).or(self.replay(id).map(|it| it.result()));
        matches!(result, Some(GameResult { setup: Setup::Words { .. }, .. }))
    }
}
