//! The unfinished games: each player has one for each mode. One game at a time is in play.

use llk_game::Input;

use super::solo::SoloGame;
use super::{Screen, Session};
use crate::update::Failure;

impl Session {
    /// Goes on with one of the current player's unfinished games.
    pub(crate) fn continue_game(&mut self, id: &str) -> Result<(), Failure> {
        self.outside_rooms()?;
        self.unfinished().find(|solo| solo.about.id == id).ok_or(Failure::NoGame)?;
        self.put_away();
        self.take_back(id);
        self.take_out(id);
        (self.screen, self.review) = (Screen::Solo, None);
        let (order, after) = (self.next_order(), self.latest_result());
        let solo = self.solo.as_mut().ok_or(Failure::NoGame)?;
        (solo.about.order, solo.about.after) = (order, after);
        // A Run comes back to the card that shows its next shift.
        if solo.game.is_between_stages() { Ok(()) } else { self.act(Input::Resume) }
    }

    /// The current player's, the latest first.
    pub(super) fn unfinished(&self) -> impl Iterator<Item = &SoloGame> {
        let all = self.solo.iter().chain(self.kept.iter().rev());
        all.filter(|solo| {
            solo.is_unfinished() && self.history.owner(&solo.about.player) == Some(self.player())
        })
    }

    /// Anyone's game that is in play or kept.
    pub(super) fn find_game(&self, id: &str) -> Option<&SoloGame> {
        self.solo.iter().chain(&self.kept).find(|solo| solo.about.id == id)
    }

    /// The name of whoever began a game, if they have since been merged into another player.
    pub(super) fn began_by(&self, solo: &SoloGame) -> Option<&str> {
        let player = self.history.roster().keyed(&solo.about.player)?;
        player.merged_into.is_some().then_some(&player.name)
    }

    /// Puts the current player's latest unfinished game in play, paused; or none.
    pub(super) fn show_latest(&mut self) {
        self.put_away();
        let latest = self.unfinished().next().map(|solo| solo.about.id.clone());
        latest.into_iter().for_each(|id| self.take_out(&id));
    }

    /// Takes the game out of play. An unfinished one is kept, paused.
    pub(super) fn put_away(&mut self) {
        self.pause();
        self.waiting = None;
        if let Some(solo) = self.solo.take().filter(SoloGame::is_unfinished) {
            self.kept.push(solo);
            self.kept.sort_by_key(|solo| solo.about.order);
        }
    }

    pub(super) fn next_order(&self) -> u64 {
        self.kept.last().map_or(1, |solo| solo.about.order.saturating_add(1))
    }

    fn take_out(&mut self, id: &str) {
        self.solo = self.kept.extract_if(.., |solo| solo.about.id == id).next();
    }
}
