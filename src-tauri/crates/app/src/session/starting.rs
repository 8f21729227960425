//! Starting a solo game.

use llk_game::{Game, Profile, Replay, Start};

use super::solo::SoloGame;
use super::{Screen, Session};
use crate::lesson::Lesson;
use crate::messages::Problem;
use crate::opening::Opened;
use crate::update::{Failure, Ghost};

impl Session {
    /// Starts a game. The one before, if it was touched and not finished, is recorded as abandoned.
    pub(crate) fn begin(&mut self, start: Start) -> Result<(), Problem> {
        self.start_game(start).map(drop)
    }

    pub(crate) fn begin_lesson(&mut self, start: Start, lesson: Lesson) -> Result<(), Problem> {
        self.start_game(start)?.lesson = Some(lesson);
        Ok(())
    }

    pub(crate) fn open(&mut self, opened: Opened) -> Result<(), Problem> {
        match opened {
            Opened::Board(start) => self.begin(*start),
            Opened::Replay(replay) => self.watch(*replay),
        }
    }

    /// The same board again, and the same ghost if there is one.
    pub(crate) fn restart(&mut self) -> Result<(), Failure> {
        let solo = self.solo.as_ref().ok_or(Failure::NoGame)?;
        Ok(self.begin_against(solo.game.start().clone(), solo.ghost.clone())?)
    }

    /// Starts a replay's board, with the replay as the ghost.
    pub(crate) fn race(&mut self, replay: &Replay) -> Result<(), Problem> {
        let player = replay.result().player.clone();
        self.begin_against(
            replay.start(),
            Some(Ghost { player, splits: replay.splits(), lead_ms: None }),
        )
    }

    fn begin_against(&mut self, start: Start, ghost: Option<Ghost>) -> Result<(), Problem> {
        // A friend may be further on in the Journey, or a day ahead.
        let start = self.admitted(start.clone()).unwrap_or_else(|_| start.unbound());
        self.start_game(start)?.ghost = ghost.map(|ghost| Ghost { lead_ms: None, ..ghost });
        Ok(())
    }

    fn start_game(&mut self, start: Start) -> Result<&mut SoloGame, Problem> {
        self.outside_rooms()?;
        // Asked twice: first so that a refusal leaves the game in progress alone, and again because
        // the help used in that game comes out of the allowance.
        self.admitted(start.clone())?;
        self.tick();
        self.record();
        let game = Game::new(self.admitted(start)?, self.now.ms);
        self.events.clear();
        self.screen = Screen::Solo;
        self.changes.game += 1;
        let (id, player) = (self.fresh_id(), self.profile.settings.player.clone());
        Ok(self.solo.insert(SoloGame::new(id, player, game, &self.profile.records)))
    }

    fn admitted(&self, start: Start) -> Result<Start, Problem> {
        let Profile { records, settings, .. } = &*self.profile;
        records.admit(start, &settings.player, self.now.moment).map_err(Problem::Setup)
    }
}
