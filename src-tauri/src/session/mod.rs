//! The profile, the solo game and the room. It touches no window, file or sound, and is told the time.

mod replays;
mod saving;
mod seat;
#[cfg(test)]
mod tests;
mod versus;

use std::sync::Arc;

use llk_engine::{Language, Phrase, Verdict, phrase};
use llk_game::{
    Event, Game, Input, Outcome, Playback, Profile, Question, Refusal, Replay, Start, Status,
};
use llk_race::Finder;
use serde_json::{Map, Value};

use crate::awake::{moment, unix_seconds};
use crate::lesson::Lesson;
use crate::storage::Found;
use crate::update::{Failure, Notice, Update, system_language};
use saving::Dirt;
use seat::Seat;
use versus::Visit;

pub(crate) struct Session {
    /// Shared with the thread that writes it out.
    profile: Arc<Profile>,
    seat: Option<Seat>,
    /// A replay, shown in place of the game for as long as it is open; and its id for the UI.
    watching: Option<(Playback, u32)>,
    visit: Option<Visit>,
    finder: Option<Finder>,
    /// Replays that are not on disk yet.
    unwritten: Vec<Replay>,
    next_command: u32,
    revision: u32,
    events: Vec<Event>,
    notices: Vec<Notice>,
    dirt: Dirt,
    unsaved: Option<Phrase>,
}

impl Session {
    pub(crate) fn new(found: Found) -> Self {
        let mut session = Self {
            profile: Arc::new(found.profile),
            seat: None,
            watching: None,
            visit: None,
            finder: None,
            unwritten: Vec::new(),
            next_command: 0,
            revision: 0,
            events: Vec::new(),
            notices: found.notices,
            dirt: Dirt::default(),
            unsaved: None,
        };
        session.dirt.profile += u32::from(found.needs_rewriting);
        // A kill between writing a result and deleting the saved game leaves both.
        let is_recorded = |id: &str| session.profile.records.results().iter().any(|r| r.id == id);
        if let Some((saved, game)) = found.game.filter(|(saved, _)| !is_recorded(&saved.id)) {
            let seat = Seat::new(saved.id, saved.player, game, &session.profile.records);
            session.seat = Some(Seat { ghost: saved.ghost, ..seat });
            session.record_if_over();
        }
        session
    }

    pub(crate) fn profile(&self) -> &Arc<Profile> {
        &self.profile
    }

    pub(crate) fn language(&self) -> Language {
        self.profile.settings.language.unwrap_or_else(system_language)
    }

    /// The search that the game on screen would like.
    pub(crate) fn question(&self) -> Option<Question> {
        self.visit.as_ref().map_or_else(|| self.game(), |visit| visit.player.game())?.question()
    }

    /// The solo game.
    pub(crate) fn game(&self) -> Option<&Game> {
        self.seat.as_ref().map(|seat| &seat.game)
    }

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

    /// Starts a game. The one before, if it was touched and not finished, is recorded as abandoned.
    pub(crate) fn begin(&mut self, start: Start, now: u64) -> Result<(), Failure> {
        self.outside_rooms()?;
        // Asked twice: first so that a refusal leaves the game in progress alone, and again because
        // the help used in that game comes out of the allowance.
        self.admitted(start.clone())?;
        self.tick(now);
        self.record();
        let game = Game::new(self.admitted(start)?, now);
        self.events.clear();
        self.watching = None;
        let (id, player) = (fresh_id(), self.profile.settings.player.clone());
        self.seat = Some(Seat::new(id, player, game, &self.profile.records));
        self.dirt.game += 1;
        Ok(())
    }

    fn admitted(&self, start: Start) -> Result<Start, Phrase> {
        let Profile { records, settings, .. } = &*self.profile;
        records.admit(start, &settings.player, moment()).map_err(|error| error.phrase())
    }

    pub(crate) fn begin_lesson(
        &mut self,
        (start, lesson): (Start, Lesson),
        now: u64,
    ) -> Result<(), Failure> {
        self.begin(start, now)?;
        self.seat.as_mut().ok_or(Failure::NoGame)?.lesson = Some(lesson);
        Ok(())
    }

    /// The same board again, and the same ghost if there is one.
    pub(crate) fn restart(&mut self, now: u64) -> Result<(), Failure> {
        let seat = self.seat.as_ref().ok_or(Failure::NoGame)?;
        self.begin_against(seat.game.start().clone(), seat.ghost.clone(), now)
    }

    pub(crate) fn act(&mut self, input: Input, now: u64) -> Result<(), Failure> {
        if self.watching.is_some() {
            return Err(Refusal::Paused.into());
        }
        if self.visit.is_some() {
            return self.act_in_race(input, now);
        }
        let events = self.seat.as_mut().ok_or(Failure::NoGame)?.act(input, now)?;
        if !matches!(events[..], [Event::Selected { .. } | Event::Deselected]) {
            self.dirt.game += 1;
        }
        self.note(events);
        Ok(())
    }

    /// Pauses the solo game, for something else to be shown.
    fn set_aside(&mut self, now: u64) {
        // One that is over, or paused behind a replay, has no need of it.
        let _ = self.act(Input::Pause, now);
    }

    /// Tells whether time has just run out.
    pub(crate) fn tick(&mut self, now: u64) -> bool {
        let time_up = self.seat.as_mut().and_then(|seat| seat.game.tick(now));
        time_up.map(|event| self.note(vec![event])).is_some()
    }

    pub(crate) fn answer(&mut self, question: &Question, verdict: &Verdict, now: u64) {
        if let Some(visit) = &mut self.visit {
            let events = visit.player.answer(question, verdict, now);
            self.note_race(events, now);
        } else if let Some(events) =
            self.seat.as_mut().map(|seat| seat.game.answer(question, verdict, now))
        {
            self.note(events);
        }
    }

    pub(crate) fn change_settings(&mut self, changes: &Map<String, Value>) -> Result<(), Failure> {
        let mut settings = self.profile.settings.clone();
        if !settings.change(changes) {
            let message =
                phrase!("That is not a valid setting.", "这项设置无效。", "這項設定無效。");
            return Err(message.into());
        }
        if !settings.player.is_empty() && !settings.players.contains(&settings.player) {
            settings.players.push(settings.player.clone());
        }
        if settings != self.profile.settings {
            self.edit_profile().settings = settings;
        }
        Ok(())
    }

    /// Gives the current player another name, on their past games too.
    pub(crate) fn rename_player(&mut self, name: &str) -> Result<(), Failure> {
        let old = self.profile.settings.player.clone();
        if name != old && self.profile.records.results().iter().any(|result| result.player == name)
        {
            let message = phrase!(
                "Another player has that name.",
                "已经有人用这个名字了。",
                "已經有人用這個名字了。"
            );
            return Err(message.into());
        }
        self.change_settings(&Map::from_iter([("player".to_owned(), name.into())]))?;
        let Profile { records, settings, .. } = self.edit_profile();
        records.rename(&old, name);
        settings.players.retain(|other| *other != old || other == name);
        if let Some(seat) = self.seat.as_mut().filter(|seat| seat.player == old) {
            name.clone_into(&mut seat.player);
        }
        Ok(())
    }

    /// Tells how many games were new.
    pub(crate) fn merge(&mut self, other: &Profile) -> usize {
        let added = self.edit_profile().merge(other);
        if let Some(seat) = self.seat.as_mut().filter(|seat| !seat.game.is_over()) {
            seat.bests = self.profile.records.bests(seat.game.start().setup());
        }
        added
    }

    pub(crate) fn tell(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    /// The state, with the events and notices that no update has carried yet.
    pub(crate) fn update(&mut self, now: u64) -> Update {
        self.revision += 1;
        let tutored = self.profile.settings.tutored;
        let solo = || Some(self.seat.as_ref()?.sitting(now, !tutored, self.dirt.profile_tried));
        let sitting = match self.visit.as_ref().filter(|visit| visit.player.room().is_some()) {
            Some(visit) => visit.sitting(now, self.dirt.profile_tried),
            None => self.watched().or_else(solo),
        };
        Update {
            revision: self.revision,
            sitting,
            versus: self.visit.as_ref().map(|visit| visit.view(now)),
            nearby: self.finder.as_ref().map(Finder::rooms).unwrap_or_default(),
            events: std::mem::take(&mut self.events),
            settings: self.profile.settings.clone(),
            notices: std::mem::take(&mut self.notices),
            unsaved: self.unsaved.clone(),
        }
    }

    fn note(&mut self, events: Vec<Event>) {
        // The lesson ends with its last move, or when a reshuffle has scattered it.
        let scattered = events.iter().any(|event| matches!(event, Event::Reshuffled { .. }));
        if let Some(Seat { lesson, game, .. }) = &mut self.seat
            && lesson.take_if(|lesson| scattered || lesson.guide(game.board()).is_none()).is_some()
        {
            self.edit_profile().settings.tutored = true;
        }
        self.events.extend(events);
        self.record_if_over();
    }

    fn record_if_over(&mut self) {
        if self.game().is_some_and(Game::is_over) {
            self.record();
        }
    }

    fn record(&mut self) {
        let Some(mut seat) = self.seat.take() else { return };
        if seat.summary.is_none()
            && let Some(result) =
                seat.game.result(seat.id.clone(), seat.player.clone(), unix_seconds())
        {
            if seat.game.is_over() {
                self.unwritten.push(Replay::new(&seat.game, result.clone()));
            }
            let Profile { records, settings, .. } = self.edit_profile();
            // Whoever has won a game needs no guide.
            settings.tutored |= result.outcome == Outcome::Won;
            records.merge([result.clone()]);
            seat.summarise(result, records);
            seat.recorded_in = self.dirt.profile;
            self.dirt.game += 1;
        }
        self.seat = Some(seat);
    }

    fn edit_profile(&mut self) -> &mut Profile {
        self.dirt.profile += 1;
        Arc::make_mut(&mut self.profile)
    }
}

fn fresh_id() -> String {
    format!("{:016x}", rand::random::<u64>())
}
