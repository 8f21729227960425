//! Starting a solo game. Every way of doing that goes through [`Session::begin`].

use llk_game::{Game, Replay, Start};
use llk_workshop::Drill;
use serde_json::{Map, Value};

use super::solo::SoloGame;
use super::{Screen, Session};
use crate::ghost::Ghost;
use crate::identify::Playable;
use crate::messages::Problem;
use crate::storage::GameInfo;
use crate::update::{Arrival, Failure};
use crate::workshop::start_on;

pub(crate) struct NewGame {
    pub(super) start: Start,
    pub(super) ghost: Option<Ghost>,
    pub(super) guided: bool,
    pub(super) drill: Option<Drill>,
    pub(super) is_trial: bool,
    /// The id of the game that this one starts over.
    pub(super) restarts: Option<String>,
    /// Whether the game in its way is left without a question, to be taken back if need be.
    pub(super) leaves: bool,
    /// Changes to the settings, which are made only if the game does start.
    pub(super) settings: Map<String, Value>,
}

impl From<Start> for NewGame {
    fn from(start: Start) -> Self {
        Self {
            start,
            ghost: None,
            guided: false,
            drill: None,
            is_trial: false,
            restarts: None,
            leaves: false,
            settings: Map::new(),
        }
    }
}

impl NewGame {
    pub(crate) fn guided(start: Start) -> Self {
        Self { guided: true, ..start.into() }
    }

    pub(crate) fn trial(start: Start) -> Self {
        Self { is_trial: true, ..start.into() }
    }

    pub(crate) fn with_settings(start: Start, settings: Map<String, Value>) -> Self {
        Self { settings, ..start.into() }
    }

    /// A replay's board, with the replay as the ghost.
    pub(crate) fn against(replay: &Replay) -> Self {
        Self { ghost: Some(Ghost::of(replay)), ..replay.start().into() }
    }
}

impl Session {
    /// Starts a game in the place of the player's unfinished one of that mode. If that one
    /// [has progress](SoloGame::has_progress), the new game waits for [`decide`](Self::decide).
    pub(crate) fn begin(&mut self, new: NewGame) -> Result<(), Problem> {
        self.outside_rooms()?;
        // A game that is refused must leave the one in progress alone.
        self.admitted(new.start.clone())?;
        if !self.profile.settings.clone().change(&new.settings) {
            return Err(Problem::InvalidSetting);
        }
        self.pause();
        if !new.leaves && self.replaced_by(&new).is_some_and(SoloGame::has_progress) {
            self.waiting = Some(new);
            return Ok(());
        }
        self.replace_with(new)
    }

    /// As [`begin`](Self::begin), for a board from someone who may be further on in the Journey, or
    /// a day ahead. It is then a Classic game.
    pub(crate) fn begin_anyway(&mut self, new: NewGame) -> Result<(), Problem> {
        let start = self.admitted(new.start.clone()).unwrap_or_else(|_| new.start.unbound());
        self.begin(NewGame { start, ..new })
    }

    /// Replaces the unfinished game with the one that waits, or else goes on with it.
    pub(crate) fn decide(&mut self, replace: bool) -> Result<(), Failure> {
        let new = self.waiting.take().ok_or(Failure::NoGame)?;
        match self.replaced_by(&new).map(|solo| solo.about.id.clone()) {
            Some(kept) if !replace => self.continue_game(&kept),
            _ => Ok(self.replace_with(new)?),
        }
    }

    pub(crate) fn open(&mut self, playable: Playable) -> Result<(), Problem> {
        match playable {
            Playable::Either(sketch) => {
                self.outside_rooms()?;
                self.pause();
                self.arrival = Some(Arrival::Either { sketch: *sketch });
                Ok(())
            }
            Playable::Outline(sketch) => {
                let start = start_on(&sketch, self.seed())?;
                self.begin(start.into())
            }
            Playable::Challenge(challenge) => self.show_challenge(challenge),
            Playable::Board(start) => self.begin_anyway((*start).into()),
            Playable::Replay(replay) => self.watch(*replay),
        }
    }

    pub(crate) fn restart(&mut self) -> Result<(), Failure> {
        let new = self.same_board().ok_or(Failure::NoGame)?;
        Ok(self.begin_anyway(new)?)
    }

    /// The board on screen again, with the same ghost and guide.
    pub(super) fn same_board(&self) -> Option<NewGame> {
        let SoloGame { about, game, is_trial, .. } = self.solo.as_ref()?;
        Some(NewGame {
            ghost: about.ghost.clone(),
            guided: about.guided,
            drill: about.drill.clone(),
            is_trial: *is_trial,
            restarts: Some(about.id.clone()),
            ..game.start().clone().into()
        })
    }

    /// After a merge or an import, a player may have several games of one mode. The one that is
    /// started over goes first, then the latest that they began themselves, then anyone's.
    pub(super) fn replaced_by(&self, new: &NewGame) -> Option<&SoloGame> {
        let mode = new.start.setup().mode_name();
        let is_in_the_way =
            |solo: &&SoloGame| !new.is_trial && solo.game.start().setup().mode_name() == mode;
        self.unfinished().filter(is_in_the_way).min_by_key(|solo| {
            (new.restarts.as_ref() != Some(&solo.about.id), self.began_by(solo).is_some())
        })
    }

    /// The game in the way is recorded as abandoned, if it was touched.
    fn replace_with(&mut self, new: NewGame) -> Result<(), Problem> {
        let old = self.replaced_by(&new);
        let mut replaced = old.map(|solo| solo.about.id.clone());
        // However many boards are dealt after it, the game that was left waits for a match on one.
        let mut left = old.and_then(|it| self.left_for(it)).map(|it| it.about.id.clone());
        if new.leaves && left.is_none() && old.is_some_and(|it| it.has_progress() || it.is_known())
        {
            left = replaced.take();
        }
        let start = self.admitted(new.start)?;
        self.put_away();
        replaced.into_iter().for_each(|id| self.give_up(&id));
        if !new.settings.is_empty() {
            self.edit_settings().choose(&new.settings);
        }
        let board = start.board_name();
        let is_playing_it = |it: &SoloGame| it.is_known() && it.game.start().board_name() == board;
        let has_met =
            self.history.has_met(self.player(), &board) || self.unfinished().any(is_playing_it);
        let has_pictures = self.profile.settings.album.is_some() && new.drill.is_none();
        let start = start.with_practice(has_met).with_pictures(has_pictures);
        let mut game = Game::new(start, self.now.ms);
        game.begin_dealing();
        if new.is_trial {
            self.history.see(&self.profile.settings.player, &board);
        }
        let about = GameInfo {
            id: self.fresh_id(),
            player: self.player_key(),
            order: self.next_order(),
            ghost: new.ghost,
            guided: new.guided && !self.profile.settings.tutored,
            drill: new.drill,
            left,
            after: self.latest_result(),
            ..GameInfo::default()
        };
        let is_trial = new.is_trial;
        self.solo = Some(SoloGame { has_changed: true, is_trial, ..SoloGame::new(about, game) });
        (self.screen, self.review, self.challenge) = (Screen::Solo, None, None);
        self.events.clear();
        self.changes.note();
        Ok(())
    }

    fn admitted(&self, start: Start) -> Result<Start, Problem> {
        self.records().admit(start, self.player(), self.now.moment).map_err(Problem::Setup)
    }
}
