//! Starting a solo game.

use std::mem::discriminant;

use llk_coach::Challenge;
use llk_game::{Game, Replay, Start};
use llk_workshop::Drill;

use super::solo::SoloGame;
use super::{Screen, Session};
use crate::messages::Problem;
use crate::opening::Opened;
use crate::storage::About;
use crate::update::{Arrival, Failure, Ghost};
use crate::workshop::start_on;

pub(crate) struct NewGame {
    pub(super) start: Start,
    pub(super) ghost: Option<Ghost>,
    pub(super) guided: bool,
    pub(super) drill: Option<Drill>,
}

impl From<Start> for NewGame {
    fn from(start: Start) -> Self {
        Self { start, ghost: None, guided: false, drill: None }
    }
}

impl NewGame {
    pub(crate) fn guided(start: Start) -> Self {
        Self { guided: true, ..start.into() }
    }

    /// A replay's board, with the replay as the ghost.
    pub(crate) fn against(replay: &Replay) -> Self {
        let ghost = Ghost {
            player: replay.result().player.clone(),
            splits: replay.splits(),
            ..Ghost::default()
        };
        Self { ghost: Some(ghost), ..replay.start().into() }
    }

    fn answering(Challenge { code, name, splits, .. }: Challenge) -> Self {
        let ghost = Ghost { player: name, splits, challenger: true, ..Ghost::default() };
        Self { ghost: Some(ghost), ..Start::shared(code).into() }
    }
}

impl Session {
    /// Starts a game in the place of the player's unfinished one of that mode, which is recorded as
    /// abandoned if it was touched. With `ask`, one that has a pair cleared waits for [`decide`](Self::decide).
    pub(crate) fn begin(&mut self, new: NewGame, ask: bool) -> Result<(), Problem> {
        self.outside_rooms()?;
        // Asked twice: first so that a refusal leaves the game in progress alone, and again because
        // the help used in that game comes out of the allowance.
        self.admitted(new.start.clone())?;
        self.pause();
        let replaced = self.replaced_by(&new);
        if ask && replaced.is_some_and(|solo| solo.game.pairs_cleared() > 0) {
            self.waiting = Some(new);
            return Ok(());
        }
        let replaced = replaced.map(|solo| solo.about.id.clone());
        self.put_away();
        if let Some(at) =
            self.kept.iter().position(|solo| Some(&solo.about.id) == replaced.as_ref())
        {
            let mut old = self.kept.remove(at);
            self.record(&mut old);
        }
        let board = new.start.board_name();
        let is_playing_it = |it: &SoloGame| it.is_known() && it.game.start().board_name() == board;
        let has_met =
            self.history.has_met(self.player(), &board) || self.unfinished().any(is_playing_it);
        let has_pictures = self.profile.settings.album.is_some() && new.drill.is_none();
        let start = self.admitted(new.start)?.with_practice(has_met).with_pictures(has_pictures);
        let game = Game::new(start, self.now.ms);
        let about = About {
            id: self.fresh_id(),
            player: self.player_key(),
            order: self.next_order(),
            ghost: new.ghost.map(|ghost| Ghost { lead_ms: None, ..ghost }),
            guided: new.guided && !self.profile.settings.tutored,
            drill: new.drill,
            ..About::default()
        };
        self.solo = Some(SoloGame { has_changed: true, ..SoloGame::new(about, game) });
        (self.screen, self.review) = (Screen::Solo, None);
        self.events.clear();
        self.changes.note();
        Ok(())
    }

    /// As [`begin`](Self::begin), for a board from someone who may be further on in the Journey, or
    /// a day ahead. It is then a Classic game.
    pub(crate) fn begin_anyway(&mut self, new: NewGame, ask: bool) -> Result<(), Problem> {
        let start = self.admitted(new.start.clone()).unwrap_or_else(|_| new.start.unbound());
        self.begin(NewGame { start, ..new }, ask)
    }

    /// Replaces the unfinished game with the one that waits, or else goes on with it.
    pub(crate) fn decide(&mut self, replace: bool) -> Result<(), Failure> {
        let new = self.waiting.take().ok_or(Failure::NoGame)?;
        match self.replaced_by(&new).map(|solo| solo.about.id.clone()) {
            Some(kept) if !replace => self.continue_game(&kept),
            _ => Ok(self.begin(new, false)?),
        }
    }

    pub(crate) fn open(&mut self, opened: Opened, ask: bool) -> Result<(), Problem> {
        match opened {
            Opened::Either(sketch) if ask => {
                self.outside_rooms()?;
                self.pause();
                self.arrival = Some(Arrival::Either { sketch: *sketch });
                Ok(())
            }
            // A caller that cannot be asked gets the board that the first release made of it.
            Opened::Either(sketch) => self.begin(Start::drawn(sketch.board()?).into(), false),
            Opened::Outline(sketch) => {
                let start = start_on(&sketch, self.seed())?;
                self.begin(start.into(), ask)
            }
            Opened::Challenge(challenge) => self.begin_anyway(NewGame::answering(challenge), ask),
            Opened::Board(start) => self.begin_anyway((*start).into(), ask),
            Opened::Replay(replay) => self.watch(*replay),
        }
    }

    /// The same board again, with the same ghost and guide.
    pub(crate) fn restart(&mut self, ask: bool) -> Result<(), Failure> {
        let SoloGame { about, game, .. } = self.solo.as_ref().ok_or(Failure::NoGame)?;
        let new = NewGame {
            start: game.start().clone(),
            ghost: about.ghost.clone(),
            guided: about.guided,
            drill: about.drill.clone(),
        };
        Ok(self.begin_anyway(new, ask)?)
    }

    pub(super) fn replaced_by(&self, new: &NewGame) -> Option<&SoloGame> {
        let mode = discriminant(new.start.setup().base());
        self.unfinished().find(|solo| discriminant(solo.game.start().setup().base()) == mode)
    }

    fn admitted(&self, start: Start) -> Result<Start, Problem> {
        self.records().admit(start, self.player(), self.now.moment).map_err(Problem::Setup)
    }
}
