//! What is on screen. Each kind of play answers the same few questions.

use llk_engine::Finding;
use llk_game::{Event, Input, Question, Refusal};

use super::Session;
use super::replays::OpenReplay;
use super::room::Room;
use super::solo::SoloGame;
use crate::duo::Duo;

/// Behind any other, the solo game waits, paused.
pub(super) enum Screen {
    Solo,
    Replay(Box<OpenReplay>),
    Race(Box<Room>),
    Duo(Box<Duo>),
}

pub(super) trait Play {
    fn act(&mut self, input: Input, now: u64) -> Result<Vec<Event>, Refusal>;

    /// The search that it would like.
    fn question(&self) -> Option<Question>;

    fn answer(&mut self, question: &Question, finding: Finding, now: u64) -> Vec<Event>;

    /// What has happened because time has passed, if the player would see a difference.
    fn tick(&mut self, _now: u64) -> Option<Vec<Event>> {
        None
    }

    /// What is left of the countdown before its start.
    fn countdown_ms(&self, _now: u64) -> Option<u32> {
        None
    }
}

impl Session {
    /// `None` while a replay is on screen, or nothing is.
    pub(super) fn play(&self) -> Option<&dyn Play> {
        match &self.screen {
            Screen::Solo => Some(self.solo.as_ref()?),
            Screen::Replay(_) => None,
            Screen::Race(room) => Some(&room.racer),
            Screen::Duo(duo) => Some(&**duo),
        }
    }

    pub(super) fn play_mut(&mut self) -> Option<&mut dyn Play> {
        match &mut self.screen {
            Screen::Solo => Some(self.solo.as_mut()?),
            Screen::Replay(_) => None,
            Screen::Race(room) => Some(&mut room.racer),
            Screen::Duo(duo) => Some(&mut **duo),
        }
    }
}

impl Screen {
    pub(super) fn room_mut(&mut self) -> Option<&mut Room> {
        if let Self::Race(room) = self { Some(room) } else { None }
    }
}

impl Play for SoloGame {
    fn act(&mut self, input: Input, now: u64) -> Result<Vec<Event>, Refusal> {
        self.act(input, now)
    }

    fn question(&self) -> Option<Question> {
        self.game.question()
    }

    fn answer(&mut self, question: &Question, finding: Finding, now: u64) -> Vec<Event> {
        self.game.answer(question, finding, now)
    }

    fn tick(&mut self, now: u64) -> Option<Vec<Event>> {
        self.game.tick(now).map(|event| vec![event])
    }
}

impl Play for llk_race::Player {
    fn act(&mut self, input: Input, now: u64) -> Result<Vec<Event>, Refusal> {
        self.act(input, now)
    }

    fn question(&self) -> Option<Question> {
        self.game()?.question()
    }

    fn answer(&mut self, question: &Question, finding: Finding, now: u64) -> Vec<Event> {
        self.answer(question, finding, now)
    }

    fn countdown_ms(&self, now: u64) -> Option<u32> {
        self.countdown_ms(now)
    }
}

/// Its events are in its own view, side by side.
impl Play for Duo {
    fn act(&mut self, input: Input, now: u64) -> Result<Vec<Event>, Refusal> {
        match input {
            Input::Pause => drop(self.pause(now)),
            Input::Resume => self.resume(now),
            _ => return Err(Refusal::NotInThisMode),
        }
        Ok(Vec::new())
    }

    fn question(&self) -> Option<Question> {
        self.question()
    }

    fn answer(&mut self, question: &Question, finding: Finding, now: u64) -> Vec<Event> {
        self.answer(question, &finding, now);
        Vec::new()
    }

    fn tick(&mut self, now: u64) -> Option<Vec<Event>> {
        self.tick(now).then(Vec::new)
    }

    fn countdown_ms(&self, now: u64) -> Option<u32> {
        self.countdown_ms(now)
    }
}
