//! The profile, and what is on screen. It touches no window, file or sound, and is told the time.

mod players;
mod replays;
mod room;
mod saving;
mod solo;
mod starting;
mod time;

use std::sync::Arc;

use llk_engine::Verdict;
use llk_game::{Event, Game, Input, Outcome, Profile, Question, Refusal, Replay, Status};
use llk_race::Finder;
use llk_words::{Language, Phrase};

use crate::clock::Now;
use crate::storage::Found;
use crate::update::{Failure, Notice, Update};
use replays::OpenReplay;
use room::Room;
use saving::Changes;
use solo::SoloGame;
use time::Timers;

/// Behind a replay or a race, the solo game waits, paused.
enum Screen {
    Solo,
    Replay(Box<OpenReplay>),
    Race(Box<Room>),
}

pub(crate) struct Session {
    pub(crate) now: Now,
    pub(crate) system_language: Language,
    random: Box<dyn FnMut() -> u64 + Send>,
    /// Shared with the thread that writes it out.
    profile: Arc<Profile>,
    screen: Screen,
    solo: Option<SoloGame>,
    finder: Option<Finder>,
    /// Replays that are not on disk yet.
    unwritten: Vec<Replay>,
    changes: Changes,
    timers: Timers,
    next_command: u32,
    revision: u32,
    events: Vec<Event>,
    notices: Vec<Notice>,
    unsaved: Option<Phrase>,
}

impl Session {
    pub(crate) fn new(
        found: Found,
        now: Now,
        random: Box<dyn FnMut() -> u64 + Send>,
        system_language: Language,
    ) -> Self {
        let mut session = Self {
            now,
            system_language,
            random,
            profile: Arc::new(found.profile),
            screen: Screen::Solo,
            solo: None,
            finder: None,
            unwritten: Vec::new(),
            changes: Changes::default(),
            timers: Timers::default(),
            next_command: 0,
            revision: 0,
            events: Vec::new(),
            notices: found.notices,
            unsaved: None,
        };
        session.changes.profile += u32::from(found.needs_rewriting);
        // A kill between writing a result and deleting the saved game leaves both.
        let is_recorded = |id: &str| session.profile.records.results().iter().any(|r| r.id == id);
        if let Some((saved, game)) = found.game.filter(|(saved, _)| !is_recorded(&saved.id)) {
            let solo = SoloGame::new(saved.id, saved.player, game, &session.profile.records);
            session.solo = Some(SoloGame { ghost: saved.ghost, ..solo });
            session.note(Vec::new());
        }
        session
    }

    pub(crate) fn profile(&self) -> &Arc<Profile> {
        &self.profile
    }

    pub(crate) fn language(&self) -> Language {
        self.profile.settings.language.unwrap_or(self.system_language)
    }

    pub(crate) fn random(&mut self) -> u64 {
        (self.random)()
    }

    /// The search that the game on screen would like.
    pub(crate) fn question(&self) -> Option<Question> {
        match &self.screen {
            Screen::Solo => self.game()?.question(),
            Screen::Replay(_) => None,
            Screen::Race(room) => room.racer.game()?.question(),
        }
    }

    /// Whether the solo game's clock runs.
    pub(crate) fn is_playing(&self) -> bool {
        self.game().is_some_and(|game| game.status() == Status::Playing)
    }

    pub(crate) fn next_command(&self) -> u32 {
        self.next_command
    }

    /// Lets each numbered command through once, and in order.
    pub(crate) fn admit(&mut self, number: u32) -> Result<(), Failure> {
        let expected = self.next_command;
        match number.cmp(&expected) {
            std::cmp::Ordering::Less => return Err(Failure::Repeated { expected }),
            std::cmp::Ordering::Greater => return Err(Failure::OutOfOrder { expected }),
            std::cmp::Ordering::Equal => self.next_command += 1,
        }
        Ok(())
    }

    pub(crate) fn act(&mut self, input: Input) -> Result<(), Failure> {
        let now = self.now.ms;
        let events = match &mut self.screen {
            Screen::Solo => {
                let events = self.solo.as_mut().ok_or(Failure::NoGame)?.act(input, now)?;
                if !matches!(events[..], [Event::Selected { .. } | Event::Deselected]) {
                    self.changes.game += 1;
                }
                events
            }
            Screen::Replay(_) => return Err(Refusal::Paused.into()),
            Screen::Race(room) => room.racer.act(input, now)?,
        };
        self.note(events);
        Ok(())
    }

    pub(crate) fn answer(&mut self, question: &Question, verdict: &Verdict) {
        let now = self.now.ms;
        let events = match (&mut self.screen, &mut self.solo) {
            (Screen::Solo, Some(solo)) => solo.game.answer(question, verdict, now),
            (Screen::Race(room), _) => room.racer.answer(question, verdict, now),
            _ => return,
        };
        self.note(events);
    }

    pub(crate) fn tell(&mut self, notice: impl Into<Notice>) {
        self.notices.push(notice.into());
    }

    /// The state, with the events and notices that no update has carried yet.
    pub(crate) fn update(&mut self) -> Update {
        self.revision += 1;
        let (now, tried, settings) =
            (self.now.ms, self.changes.profile_tried, &self.profile.settings);
        let solo = || Some(self.solo.as_ref()?.view(now, !settings.tutored, tried));
        let (sitting, versus) = match &self.screen {
            Screen::Solo => (solo(), None),
            Screen::Replay(replay) => (Some(replay.view()), None),
            // Until the host has answered, the screen stays as it was.
            Screen::Race(room) if room.racer.room().is_none() => (solo(), Some(room.view(now))),
            Screen::Race(room) => (room.race_view(now, tried), Some(room.view(now))),
        };
        Update {
            revision: self.revision,
            sitting,
            versus,
            nearby: self.finder.as_ref().map(Finder::rooms).unwrap_or_default(),
            events: std::mem::take(&mut self.events),
            settings: settings.clone(),
            usual: settings.setup.mode(),
            notices: std::mem::take(&mut self.notices),
            unsaved: self.unsaved.clone(),
        }
    }

    /// The solo game.
    fn game(&self) -> Option<&Game> {
        self.solo.as_ref().map(|solo| &solo.game)
    }

    /// Puts a replay or a race on screen.
    fn cover(&mut self, screen: Screen) {
        // A game that is over, or paused behind a replay, has no need of it.
        let _ = self.act(Input::Pause);
        self.screen = screen;
    }

    /// Passes on what has happened in the game on screen, and records that game if it has ended.
    fn note(&mut self, events: Vec<Event>) {
        if let Screen::Race(_) = self.screen {
            self.record_race(false);
        } else if let Some(SoloGame { lesson, game, .. }) = &mut self.solo {
            // The lesson ends with its last move, or when a reshuffle has scattered it.
            let scattered = events.iter().any(|event| matches!(event, Event::Reshuffled { .. }));
            let is_over = game.is_over();
            if lesson.take_if(|lesson| scattered || lesson.guide(game.board()).is_none()).is_some()
            {
                self.edit_profile().settings.tutored = true;
            }
            if is_over {
                self.record();
            }
        }
        self.events.extend(events);
    }

    fn record(&mut self) {
        let Some(mut solo) = self.solo.take() else { return };
        if solo.summary.is_none()
            && let Some(result) =
                solo.game.result(solo.id.clone(), solo.player.clone(), self.now.moment.at)
        {
            if solo.game.is_over() {
                self.unwritten.push(Replay::new(&solo.game, result.clone()));
            }
            let Profile { records, settings, .. } = self.edit_profile();
            // Whoever has won a game needs no guide.
            settings.tutored |= result.outcome == Outcome::Won;
            records.merge([result.clone()]);
            solo.summarise(result, records);
            solo.recorded_in = self.changes.profile;
            self.changes.game += 1;
        }
        self.solo = Some(solo);
    }

    fn edit_profile(&mut self) -> &mut Profile {
        self.changes.profile += 1;
        Arc::make_mut(&mut self.profile)
    }

    fn fresh_id(&mut self) -> String {
        format!("{:016x}", self.random())
    }
}
