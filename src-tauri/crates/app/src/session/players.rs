//! Settings, and who is playing.

use llk_game::Profile;
use serde_json::{Map, Value};

use super::Session;
use crate::messages::Problem;

impl Session {
    pub(crate) fn change_settings(&mut self, changes: &Map<String, Value>) -> Result<(), Problem> {
        let mut settings = self.profile.settings.clone();
        if !settings.change(changes) {
            return Err(Problem::InvalidSetting);
        }
        if !settings.player.is_empty() && !settings.players.contains(&settings.player) {
            settings.players.push(settings.player.clone());
        }
        if settings != self.profile.settings {
            self.edit_profile().settings = settings;
        }
        Ok(())
    }

    /// Gives the current player another name, on their past games too.
    pub(crate) fn rename_player(&mut self, name: &str) -> Result<(), Problem> {
        let old = self.profile.settings.player.clone();
        if name != old && self.profile.records.results().iter().any(|result| result.player == name)
        {
            return Err(Problem::NameTaken);
        }
        self.change_settings(&Map::from_iter([("player".to_owned(), name.into())]))?;
        let Profile { records, settings, .. } = self.edit_profile();
        records.rename(&old, name);
        settings.players.retain(|other| *other != old || other == name);
        if let Some(solo) = self.solo.as_mut().filter(|solo| solo.player == old) {
            name.clone_into(&mut solo.player);
        }
        Ok(())
    }

    /// Tells how many games were new.
    pub(crate) fn merge(&mut self, other: &Profile) -> usize {
        let added = self.edit_profile().merge(other);
        if let Some(solo) = self.solo.as_mut().filter(|solo| !solo.game.is_over()) {
            solo.bests = self.profile.records.bests(solo.game.start().setup());
        }
        added
    }
}
