//! Which album each game takes its faces from.

use serde_json::Value;

use super::solo::SoloGame;
use super::{Screen, Session};
use crate::workshop::Faces;

impl Session {
    /// Of the solo game, if that is on screen.
    pub(crate) fn faces(&self) -> Option<&Faces> {
        self.solo.as_ref().filter(|_| matches!(self.screen, Screen::Solo))?.about.faces.as_ref()
    }

    /// The ids of the games whose pictures are not noted yet, each with its player's album.
    pub(crate) fn games_without_faces(&self) -> Vec<(String, String)> {
        let album_of = |solo: &SoloGame| {
            let player = self.history.roster().owner(&solo.about.player)?;
            if player.name == self.player() {
                return self.profile.settings.album.clone();
            }
            player.likes.get("album").and_then(Value::as_str).map(str::to_owned)
        };
        let games = self.solo.iter().chain(&self.kept);
        let bare = games.filter(|it| it.about.faces.is_none() && it.game.start().is_pictured());
        bare.filter_map(|solo| Some((solo.about.id.clone(), album_of(solo)?))).collect()
    }

    /// An album with more pictures than the game has kinds gives them in turn, from game to game.
    /// The turn follows from the history, so a kill before the first save changes no face.
    pub(crate) fn set_faces(&mut self, id: &str, mut faces: Faces) {
        let pictured = self.records().results().iter().filter(|it| it.pictured).count();
        let Some(solo) = self.solo.iter_mut().chain(&mut self.kept).find(|it| it.about.id == id)
        else {
            return;
        };
        let kinds = solo.game.board().tiles().map(|tile| usize::from(tile.1.number())).max();
        // A game of release 0.2 has been played with the first ones.
        let is_new = solo.game.actions().is_empty();
        if let Some(kinds) = kinds.filter(|&kinds| is_new && kinds < faces.pictures.len()) {
            let turn = pictured * kinds % faces.pictures.len();
            faces.pictures.rotate_left(turn);
        }
        (solo.about.faces, solo.has_changed) = (Some(faces), true);
        self.changes.note();
    }

    pub(crate) fn switch_album_off(&mut self) {
        self.edit_settings().album = None;
    }
}
