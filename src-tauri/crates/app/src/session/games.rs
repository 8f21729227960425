//! The unfinished games: each player has one for each mode. One game at a time is in play.

use llk_game::{Input, Progress};

use super::solo::SoloGame;
use super::{Screen, Session};
use crate::storage::{Fetched, FoundGame, game_file};
use crate::update::Failure;

impl Session {
    /// Goes on with one of the current player's unfinished games.
    pub(crate) fn continue_game(&mut self, id: &str) -> Result<(), Failure> {
        self.outside_rooms()?;
        self.unfinished().find(|solo| solo.about.id == id).ok_or(Failure::NoGame)?;
        self.put_away();
        self.take_out(id);
        self.screen = Screen::Solo;
        let order = self.next_order();
        let solo = self.solo.as_mut().ok_or(Failure::NoGame)?;
        solo.about.order = order;
        // A Run comes back to the card that shows its next shift.
        if solo.game.is_between_stages() { Ok(()) } else { self.act(Input::Resume) }
    }

    /// Takes in the saved games that have been read.
    pub(crate) fn adopt(&mut self, Fetched { games, problems }: Fetched) {
        problems.into_iter().for_each(|problem| self.tell(problem));
        for FoundGame { about, game, file } in games {
            self.history.recognise(&about.player);
            let is_here = self.solo.iter().chain(&self.kept).any(|it| it.about.id == about.id);
            // A kill between writing a result and deleting the game's file leaves both.
            let is_recorded = self.history.has(&about.id);
            let is_misplaced = file != game_file(&about.id);
            if is_recorded || is_misplaced {
                self.obsolete.push(file);
                self.changes.note();
            }
            if is_here || is_recorded {
                continue;
            }
            let mut solo = SoloGame { has_changed: is_misplaced, ..SoloGame::new(about, game) };
            if solo.game.is_over() {
                self.record(&mut solo);
            } else {
                self.kept.push(solo);
            }
        }
        self.kept.sort_by_key(|solo| solo.about.order);
        self.settle_players();
        if self.solo.is_none() {
            self.show_latest();
        }
    }

    /// The Journey, with the help that an unfinished level has used taken out of the hand.
    pub(crate) fn levels(&self) -> Progress {
        let mut progress = self.records().progress(self.player());
        for view in
            self.unfinished().map(|solo| solo.game.view(0)).filter(|it| it.setup.level().is_some())
        {
            let left = &mut progress.allowance;
            left.hints = left.hints.saturating_sub(view.help.hints);
            left.reshuffles = left.reshuffles.saturating_sub(view.help.reshuffles);
        }
        progress
    }

    /// The current player's, the latest first.
    pub(super) fn unfinished(&self) -> impl Iterator<Item = &SoloGame> {
        let all = self.solo.iter().chain(self.kept.iter().rev());
        all.filter(|solo| {
            !solo.game.is_over() && self.history.owner(&solo.about.player) == Some(self.player())
        })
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
        if let Some(solo) = self.solo.take().filter(|solo| !solo.game.is_over()) {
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
