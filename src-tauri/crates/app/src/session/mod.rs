//! The players, their games, and what is on screen. It touches no window, file or sound, and is told the time.

mod actions;
mod adopting;
mod albums;
mod challenges;
mod drills;
mod duo;
mod family;
mod games;
mod leaving;
#[cfg(feature = "network")]
mod network;
mod onward;
mod pictures;
mod players;
mod replays;
mod results;
mod reviewing;
mod room;
mod saving;
mod screen;
mod solo;
mod starting;
mod time;

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use llk_engine::{Code, Finding};
use llk_game::{Event, Game, Input, Profile, Question, Records, Replay, Settings, Status};
use llk_race::Nearby;
use llk_text::{Language, Phrase};

use crate::clock::Now;
use crate::history::History;
use crate::storage::Found;
use crate::update::{Arrival, Failure, Notice, ShownGame, Update, WorkshopState};
pub use actions::Action;
pub use challenges::ChallengeView;
use challenges::OpenChallenge;
pub(crate) use family::{Family, Member};
pub use onward::Onward;
pub use pictures::{HiddenPicture, PictureSource};
use reviewing::OpenReview;
use saving::Changes;
use screen::Screen;
use solo::SoloGame;
pub(crate) use starting::NewGame;
use time::Timers;
#[cfg(test)]
pub(crate) use time::URGENT_MS;

pub(crate) struct Session {
    pub(crate) now: Now,
    pub(crate) system_language: Language,
    pub(crate) web_address: Option<String>,
    random: Box<dyn FnMut() -> u64 + Send>,
    /// The settings, and what a later release has stored beside them. Its records are empty.
    pub(crate) profile: Profile,
    pub(crate) history: History,
    /// Whether the list of players could be read. Until it is, no saved game can be given an owner.
    pub(crate) knows_players: bool,
    is_secured: bool,
    screen: Screen,
    /// The current player's game in play, or their last result.
    solo: Option<SoloGame>,
    /// Everyone's other unfinished games, the latest last.
    kept: Vec<SoloGame>,
    /// A game that waits for leave to replace an unfinished one.
    pub(crate) waiting: Option<NewGame>,
    #[cfg(feature = "network")]
    finder: Option<llk_race::Finder>,
    nearby: Vec<Nearby>,
    /// Replays that are not on disk yet.
    pub(crate) unwritten: Vec<Replay>,
    /// The ids of the replays that have been seen on disk.
    pub(crate) stored_replays: HashSet<String>,
    /// The files of saved games that are needed no longer.
    obsolete: Vec<PathBuf>,
    changes: Changes,
    timers: Timers,
    next_command: u32,
    revision: u32,
    events: Vec<Event>,
    notices: Vec<Notice>,
    unsaved: Option<Phrase>,
    pub(crate) review: Option<OpenReview>,
    pub(crate) challenge: Option<OpenChallenge>,
    pub(crate) workshop: WorkshopState,
    /// For the next update.
    pub(crate) arrival: Option<Arrival>,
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
            web_address: None,
            random,
            profile: found.profile,
            history: found.history,
            knows_players: found.knows_players,
            is_secured: found.is_secured,
            screen: Screen::Solo,
            solo: None,
            kept: Vec::new(),
            waiting: None,
            obsolete: Vec::new(),
            #[cfg(feature = "network")]
            finder: None,
            nearby: Vec::new(),
            unwritten: Vec::new(),
            stored_replays: HashSet::new(),
            changes: Changes::default(),
            timers: Timers::default(),
            next_command: 0,
            revision: 0,
            events: Vec::new(),
            notices: Vec::new(),
            unsaved: None,
            review: None,
            challenge: None,
            workshop: WorkshopState::default(),
            arrival: None,
        };
        found.problems.into_iter().for_each(|problem| session.tell(problem));
        session.tell_of_copies(found.games_in_copies);
        if found.needs_rewriting || !found.is_secured && !found.knows_players {
            session.edit_settings();
        }
        session.find_player();
        session
    }

    pub(crate) fn records(&self) -> &Records {
        self.history.records()
    }

    pub(crate) fn language(&self) -> Language {
        self.profile.settings.language.unwrap_or(self.system_language)
    }

    pub(crate) fn random(&mut self) -> u64 {
        (self.random)()
    }

    /// For a deal.
    pub(crate) fn seed(&mut self) -> u64 {
        self.random() % Code::SHORT_SEEDS
    }

    /// The search that the game on screen would like.
    pub(crate) fn question(&self) -> Option<Question> {
        self.play()?.question()
    }

    /// Whether the solo game's clock runs.
    pub(crate) fn is_playing(&self) -> bool {
        self.game().is_some_and(|game| game.status() == Status::Playing)
    }

    /// Stops the clock of the solo game, or of the two at the screen, and tells whether it was running.
    pub(crate) fn pause(&mut self) -> bool {
        if let Screen::Duo(duo) = &mut self.screen {
            return duo.pause(self.now.ms);
        }
        self.is_playing() && self.act(Input::Pause).is_ok()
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
        let events = self.play_mut().ok_or(Failure::NoGame)?.act(input, now)?;
        if self.solo.as_ref().is_some_and(|solo| solo.has_changed) {
            self.changes.note();
        }
        self.waiting.take_if(|_| input != Input::Pause);
        self.note(events);
        Ok(())
    }

    /// The page shows the faces of game `id` now.
    pub(crate) fn start_clock(&mut self, id: &str) {
        if let Some(solo) = self.solo.as_mut().filter(|solo| solo.about.id == id) {
            solo.game.start_clock(self.now.ms);
        }
    }

    pub(crate) fn answer(&mut self, question: &Question, finding: Finding) {
        let now = self.now.ms;
        let events = self.play_mut().map(|play| play.answer(question, finding, now));
        self.note(events.unwrap_or_default());
    }

    pub(crate) fn tell(&mut self, notice: impl Into<Notice>) {
        self.notices.push(notice.into());
    }

    /// The state, with the events and notices that no update has carried yet.
    pub(crate) fn update(&mut self) -> Update {
        self.revision += 1;
        let now = self.now.ms;
        let duo = self.duo().ok().map(|duo| duo.view(now));
        let (tried, settings) = (self.changes.tried, &self.profile.settings);
        let describe = |solo: &SoloGame| solo.as_unfinished(self.began_by(solo));
        let solo = || {
            let solo = self.solo.as_ref()?;
            let left = self.left_for(solo).map(describe);
            Some(ShownGame { left, ..solo.view(now, self.records(), self.player(), tried) })
        };
        let (sitting, versus) = match &self.screen {
            Screen::Solo => (solo(), None),
            Screen::Duo(_) => (None, None),
            Screen::Replay(replay) => (Some(replay.view()), None),
            // Until the host has answered, the screen stays as it was.
            Screen::Race(room) if room.racer.room().is_none() => (solo(), Some(room.view(now))),
            Screen::Race(room) => (room.race_view(now, tried), Some(room.view(now))),
        };
        let ids = sitting.iter().flat_map(|shown| {
            let summary = shown.summary.as_ref();
            let result =
                summary.map(|it| &it.result).or(shown.watching.as_ref().map(|it| &it.result));
            let best = summary.and_then(|it| it.board_best.as_ref());
            result.into_iter().chain(best).map(|it| &it.id)
        });
        let ids: BTreeSet<_> = ids.chain(self.review.as_ref().map(|it| &it.result.id)).collect();
        Update {
            revision: self.revision,
            actions: self.open_actions(ids.into_iter()),
            sitting,
            versus,
            duo,
            review: self.review.as_ref().map(OpenReview::view),
            challenge: self.challenge.as_ref().map(|it| it.view.clone()),
            onward: self.onward(),
            newcomer: self.records().results().is_empty(),
            nearby: self.nearby.clone(),
            unfinished: self.unfinished().map(describe).collect(),
            replacing: self.waiting.as_ref().and_then(|it| self.replaced_by(it)).map(describe),
            players: self.players(),
            former_players: self.former_players(),
            events: std::mem::take(&mut self.events),
            settings: settings.clone(),
            usual: settings.setup.clone().current().mode(),
            notices: std::mem::take(&mut self.notices),
            unsaved: self.unsaved.clone(),
            workshop: self.workshop,
            arrival: self.arrival.take(),
        }
    }

    /// The solo game.
    fn game(&self) -> Option<&Game> {
        self.solo.as_ref().map(|solo| &solo.game)
    }

    /// Puts something in the solo game's place.
    fn cover(&mut self, screen: Screen) {
        self.pause();
        (self.screen, self.waiting, self.review) = (screen, None, None);
    }

    /// Passes on what has happened in the game on screen, and records that game if it has ended.
    fn note(&mut self, mut events: Vec<Event>) {
        if let Screen::Race(_) = self.screen {
            self.record_race(false);
        } else if let Some(mut solo) = self.solo.take() {
            // The lesson ends with its last move, or when a reshuffle has scattered it.
            let scattered = events.iter().any(|event| matches!(event, Event::Reshuffled { .. }));
            let is_taught = solo
                .lesson
                .as_ref()
                .is_some_and(|it| scattered || it.guide(solo.game.board()).is_none());
            self.settle_left(&mut solo);
            if solo.game.is_over() && solo.ending.is_none() {
                self.record(&mut solo);
                // A first result has nothing to beat.
                let ending = solo.ending.as_ref().filter(|it| it.bests[1].score.is_some());
                events.extend(ending.filter(|it| it.summary.is_own_best).map(|_| Event::NewBest));
            }
            self.solo = Some(solo);
            if is_taught {
                self.end_guide();
            }
        }
        self.events.extend(events);
    }

    fn end_guide(&mut self) {
        for solo in self.solo.iter_mut().chain(&mut self.kept).filter(|solo| solo.about.guided) {
            (solo.about.guided, solo.lesson, solo.has_changed) = (false, None, true);
        }
        if !self.profile.settings.tutored {
            self.edit_settings().tutored = true;
        }
    }

    fn edit_settings(&mut self) -> &mut Settings {
        self.changes.store = true;
        self.changes.note();
        &mut self.profile.settings
    }

    pub(crate) fn fresh_id(&mut self) -> String {
        format!("{:016x}", self.random())
    }
}
