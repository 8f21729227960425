//! Settings, and who is playing. Nothing that is done to a player loses a game: each change can be undone.

use llk_game::Settings;
use serde_json::{Map, Value};

use super::Session;
use crate::history::{PICTURES, Player};
use crate::messages::{News, Problem};
use crate::storage::PLAYER_KEY;
use crate::update::{FormerPlayer, PlayerView};

/// The settings that follow the player. The others belong to the computer.
const PERSONAL: [&str; 8] =
    ["setup", "otherModes", "hidePace", "album", "surprise", "textSize", "largeTiles", "hideClock"];

impl Session {
    /// The name of the current player.
    pub(crate) fn player(&self) -> &str {
        &self.profile.settings.player
    }

    pub(crate) fn change_settings(&mut self, changes: &Map<String, Value>) -> Result<(), Problem> {
        let mut settings = self.profile.settings.clone();
        if !settings.choose(changes) {
            return Err(Problem::InvalidSetting);
        }
        let wanted = std::mem::replace(&mut settings.player, self.player().to_owned());
        for name in &settings.players {
            let name = self.history.roster().meant(name).to_owned();
            self.history.enrol(&name);
        }
        if settings.tutored {
            self.end_guide();
        }
        let wanted = self.history.roster().meant(&wanted).to_owned();
        if wanted != self.player() {
            self.keep_likes();
            // A newcomer takes over the other likes, but this one would cost them their records.
            settings.album = None;
            settings.change(&self.likes_of(&wanted));
            // Settings that come with this very command replace the ones that the player had stored.
            settings.change(&personal(changes.clone()));
        }
        if settings != self.profile.settings {
            *self.edit_settings() = settings;
        }
        if self.history.roster().named(&wanted).is_some_and(|player| !player.is_active()) {
            self.restore_player(&wanted)?;
        }
        self.switch_to(wanted);
        Ok(())
    }

    /// Makes one change to the settings in use and to each player's own, wherever it leaves them valid.
    pub(crate) fn edit_everyones_settings(&mut self, edit: impl Fn(&mut Settings)) {
        let edited = |before: &Settings| {
            let mut settings = before.clone();
            edit(&mut settings);
            Some(settings).filter(|it| it != before && it.is_valid())
        };
        if let Some(settings) = edited(&self.profile.settings) {
            *self.edit_settings() = settings;
        }
        for Player { name, likes, .. } in self.history.roster().players.clone() {
            let mut own = Settings::default();
            own.change(&likes);
            if let Some(settings) = edited(&own) {
                self.history.set_likes(&name, personal(settings.fields()));
            }
        }
    }

    /// Adds a player, and makes it their turn.
    pub(crate) fn add_player(&mut self, typed: &str) -> Result<(), Problem> {
        self.check_name_is_free(typed, None)?;
        self.change_settings(&Map::from_iter([("player".to_owned(), typed.into())]))
    }

    /// Two names that differ only in letter case, or in width, would be taken for one.
    fn check_name_is_free(&self, name: &str, but_for: Option<&str>) -> Result<(), Problem> {
        let plain = |name: &str| {
            name.trim().chars().map(llk_text::narrow).collect::<String>().to_lowercase()
        };
        let mut others =
            self.history.roster().players.iter().filter(|it| Some(&*it.name) != but_for);
        match others.find(|other| plain(&other.name) == plain(name)) {
            Some(other) if other.is_active() => Err(Problem::NameTaken),
            Some(_) => Err(Problem::NameOfFormerPlayer),
            None => Ok(()),
        }
    }

    /// Takes the current player's games so far out of the tables.
    pub(crate) fn start_records_afresh(&mut self) -> Result<(), Problem> {
        let name = self.player().to_owned();
        let start = self.records().fresh_start(&name, self.now.moment.at);
        self.edit_player(&name, |player| player.fresh_starts.push(start))
    }

    /// Undoes the last [`start_records_afresh`](Self::start_records_afresh).
    pub(crate) fn restore_records(&mut self) -> Result<(), Problem> {
        let name = self.player().to_owned();
        self.edit_player(&name, |player| drop(player.fresh_starts.pop()))
    }

    /// Gives the current player another name, on their past games too.
    pub(crate) fn rename_player(&mut self, typed: &str) -> Result<(), Problem> {
        let name = typed.trim();
        if name.encode_utf16().count() > Settings::MAX_NAME_LENGTH {
            return Err(Problem::InvalidSetting);
        }
        self.check_name_is_free(name, Some(self.player()))?;
        let old = self.player().to_owned();
        self.edit_player(&old, |player| name.clone_into(&mut player.name))?;
        name.clone_into(&mut self.edit_settings().player);
        self.settle_players();
        self.sign_challenge();
        Ok(())
    }

    pub(crate) fn set_picture(&mut self, picture: u8) -> Result<(), Problem> {
        if !(1..=PICTURES).contains(&picture) {
            return Err(Problem::InvalidSetting);
        }
        let name = self.player().to_owned();
        self.edit_player(&name, |player| player.picture = picture)
    }

    /// Gives one player's games to another.
    pub(crate) fn merge_player(&mut self, name: &str, into: &str) -> Result<(), Problem> {
        self.outside_rooms()?;
        if name == into || !self.is_player(name) || !self.is_player(into) {
            return Err(Problem::NoSuchPlayer);
        }
        let key = self.history.enrol(into);
        self.edit_player(name, |player| player.merged_into = Some(key))?;
        self.settle_players();
        Ok(())
    }

    pub(crate) fn delete_player(&mut self, name: &str) -> Result<(), Problem> {
        self.outside_rooms()?;
        if !self.is_player(name) {
            return Err(Problem::NoSuchPlayer);
        }
        let other = self.players().into_iter().find(|other| other.name != name);
        self.history.enrol(&other.ok_or(Problem::OnlyPlayer)?.name);
        self.edit_player(name, |player| player.deleted = true)?;
        self.settle_players();
        Ok(())
    }

    /// Undoes a deletion or a merge.
    pub(crate) fn restore_player(&mut self, name: &str) -> Result<(), Problem> {
        self.history
            .roster()
            .named(name)
            .filter(|it| !it.is_active())
            .ok_or(Problem::NoSuchPlayer)?;
        self.edit_player(name, |player| (player.deleted, player.merged_into) = (false, None))?;
        self.tell(News::PlayerRestored(name.to_owned()));
        self.settle_players();
        Ok(())
    }

    pub(super) fn players(&self) -> Vec<PlayerView> {
        let roster = self.history.roster();
        let view = |it: &Player| PlayerView { name: it.name.clone(), picture: it.picture };
        let mut players: Vec<_> = roster.active().map(view).collect();
        // Someone without a name joins the roster with their first game.
        if roster.named(self.player()).is_none() {
            players.push(PlayerView {
                name: self.player().to_owned(),
                picture: roster.free_picture(),
            });
        }
        players
    }

    pub(super) fn former_players(&self) -> Vec<FormerPlayer> {
        let roster = self.history.roster();
        let view = |it: &Player| FormerPlayer {
            name: it.name.clone(),
            picture: it.picture,
            merged_into: roster.owner(&it.key).map(|owner| owner.name.clone()),
        };
        roster.players.iter().filter(|player| !player.is_active()).map(view).collect()
    }

    /// What the current player's games are stored under.
    pub(super) fn player_key(&mut self) -> String {
        self.history.enrol(&self.profile.settings.player)
    }

    /// Finds the current player again in a roster that has just been read.
    pub(super) fn find_player(&mut self) {
        let key = self.profile.other_entries().get(PLAYER_KEY).and_then(Value::as_str);
        let roster = self.history.roster();
        if roster.named(self.player()).is_none()
            && let Some(name) = key.and_then(|key| roster.keyed(key)).map(|it| it.name.clone())
        {
            self.edit_settings().player = name;
        }
        self.settle_players();
    }

    /// After a change of the roster: the current player is an active one, the settings list them
    /// all, and the game in play is the current player's.
    pub(super) fn settle_players(&mut self) {
        if !self.player().is_empty() {
            self.player_key();
        }
        let roster = self.history.roster();
        let heir = |it: &Player| roster.owner(&it.key).or_else(|| roster.active().next());
        let player = roster.named(self.player()).and_then(heir).map(|it| it.name.clone());
        let names: Vec<_> =
            roster.active().map(|it| it.name.clone()).filter(|it| !it.is_empty()).collect();
        if let Some(player) = player.filter(|player| player != self.player()) {
            self.keep_likes();
            let likes = self.likes_of(&player);
            self.edit_settings().change(&likes);
            self.edit_settings().player = player;
            self.show_latest();
        }
        if names != self.profile.settings.players {
            self.edit_settings().players = names;
        }
        let owner = self.solo.as_ref().map(|solo| self.history.owner(&solo.about.player));
        if owner != Some(Some(self.player())) {
            self.show_latest();
        }
    }

    fn switch_to(&mut self, name: String) {
        if name != self.player() {
            self.edit_settings().player = name;
            self.stop_watching();
            (self.review, self.challenge) = (None, None);
            self.show_latest();
        }
        self.settle_players();
    }

    fn keep_likes(&mut self) {
        let settings = &self.profile.settings;
        self.history.set_likes(&settings.player, personal(settings.fields()));
    }

    /// Someone new has none, and so begins with the last player's.
    pub(super) fn likes_of(&self, name: &str) -> Map<String, Value> {
        personal(self.history.roster().named(name).map(|it| it.likes.clone()).unwrap_or_default())
    }

    fn is_player(&self, name: &str) -> bool {
        self.players().iter().any(|player| player.name == name)
    }

    pub(super) fn edit_player(
        &mut self,
        name: &str,
        edit: impl FnOnce(&mut Player),
    ) -> Result<(), Problem> {
        // The roster on disk may be another than the one at hand.
        if !self.is_secured {
            return Err(Problem::PlayersUnread);
        }
        self.history.enrol(name);
        self.history.edit_roster(|roster| roster.named_mut(name).map_or((), edit));
        self.changes.store = true;
        self.changes.note();
        Ok(())
    }
}

pub(super) fn personal(mut settings: Map<String, Value>) -> Map<String, Value> {
    settings.retain(|key, _| PERSONAL.contains(&&**key));
    settings
}
