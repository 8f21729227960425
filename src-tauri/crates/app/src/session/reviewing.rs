//! The review that is open, beside whatever is on screen.

use llk_coach::Review;
use llk_game::{Game, GameResult, Replay, Start};

use super::{Action, Screen, Session};
use crate::update::{Failure, ReviewView, Rival};

pub(crate) struct OpenReview {
    /// Tells it from a later review of the same game.
    pub(crate) number: u32,
    pub(super) result: GameResult,
    pub(crate) review: Review,
    best: Option<Rival>,
    /// The move on show, once the player has chosen one.
    chosen: Option<u32>,
    /// `None` once the analysis has ended.
    pub(crate) percent: Option<u32>,
    pub(crate) is_stopped: bool,
}

impl OpenReview {
    pub(super) fn view(&self) -> ReviewView {
        let (review, longest) = (&self.review, self.review.longest());
        let turn = review.turning_point.as_ref().map(|it| it.index);
        let at = self.chosen.or(turn).or(longest.first().copied()).unwrap_or_default();
        ReviewView {
            result: self.result.clone(),
            mode: self.result.setup.mode(),
            moves: review.moves.clone(),
            turning_point: review.turning_point.clone(),
            longest,
            best: self.best.clone(),
            percent: self.percent,
            at,
            position: review.position(at as usize),
        }
    }
}

impl Session {
    pub(crate) fn open_review(&mut self, replay: &Replay, review: Review, best: Option<Rival>) {
        self.pause();
        self.history.see(&self.profile.settings.player, &replay.board_name());
        let (number, result) = (self.revision, replay.result().clone());
        let (chosen, percent) = (None, Some(0));
        self.review =
            Some(OpenReview { number, result, review, best, chosen, percent, is_stopped: false });
    }

    pub(crate) fn show_move(&mut self, index: u32) -> Result<(), Failure> {
        let open = self.review.as_mut().filter(|it| (index as usize) < it.review.moves.len());
        open.ok_or(Failure::NoGame)?.chosen = Some(index);
        Ok(())
    }

    /// Plays on from the position before a move, in the place of any earlier practice.
    pub(crate) fn try_from_move(&mut self, index: u32) -> Result<(), Failure> {
        let board = self.review.as_ref().and_then(|it| it.review.board(index as usize));
        let start = Start::practice(board.ok_or(Failure::NoGame)?.clone());
        self.permit(&Action::TryFromMove)?;
        drop(self.leave_room());
        Ok(self.begin(start.into())?)
    }

    /// The game whose result is on screen, even if no replay of it is kept.
    pub(crate) fn ended_game(&self, id: &str) -> Option<(&Game, &GameResult)> {
        let game = match &self.screen {
            Screen::Race(room) if room.racer.race_id() == Some(id) => room.racer.game(),
            _ => self.solo.as_ref().filter(|it| it.about.id == id).map(|it| &it.game),
        };
        game.zip(self.records().find(id))
    }
}
