//! The work that goes on beside the commands. Each kind is a step that a test can take by itself,
//! and a thread that takes it again and again. A host with one thread takes them all in turn.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use parking_lot::MutexGuard;

use crate::app::App;
use crate::session::Session;

const PULSE_MS: u32 = 200;

const SAVE_RETRY: Duration = Duration::from_secs(2);

/// A migration is written in pieces, so that it takes little memory and holds up no click.
const LINES_AT_ONCE: usize = 2000;

const POLL: Duration = Duration::from_millis(10);

impl App {
    pub fn spawn_workers(self: &Arc<Self>) {
        let rounds: [fn(&Self); 5] = [
            |app| {
                let pause = app.pulse();
                app.shell.pulse();
                thread::sleep(pause);
            },
            |app| {
                app.wait_for(|session| session.question().is_some());
                app.search();
            },
            |app| {
                app.wait_for(Session::needs_saving);
                if !app.save() {
                    let nothing_waits = |session: &mut Session| !session.is_a_result_waiting();
                    app.changed.wait_while_for(&mut app.session(), nothing_waits, SAVE_RETRY);
                }
            },
            |app| {
                app.wait_for(Session::needs_analysis);
                app.analyse();
            },
            |app| {
                app.wait_for(Session::needs_polling);
                app.poll();
                thread::sleep(POLL);
            },
        ];
        let app = self.clone();
        thread::spawn(move || {
            while !app.fetch_games() {
                thread::sleep(SAVE_RETRY);
            }
        });
        for round in rounds {
            let app = self.clone();
            thread::spawn(move || {
                loop {
                    round(&app);
                }
            });
        }
    }

    /// All the work that is due, for a host with a [helper](crate::Shell::helper). Tells how long
    /// the next step may wait.
    pub fn step(&self) -> Duration {
        let pause = self.pulse();
        self.search();
        self.analyse();
        let is_polling = self.session().needs_polling();
        if is_polling {
            self.poll();
        }
        let is_copying = self.copy_picture();
        self.save();
        match (is_copying, is_polling) {
            (true, _) => Duration::ZERO,
            (_, true) => POLL,
            _ => pause,
        }
    }

    /// Keeps time, and tells how long the next pulse may wait.
    pub fn pulse(&self) -> Duration {
        let mut session = self.session();
        if session.pulse() {
            self.send(&mut session);
        }
        if session.needs_saving() {
            self.changed.notify_all();
        }
        session.take_cue().into_iter().for_each(|cue| self.shell.cue(cue));
        session.take_urgency().into_iter().for_each(|urgent| self.shell.set_urgent(urgent));
        let until_next_second = session.left_ms().map_or(PULSE_MS, |left| left % 1000 + 1);
        Duration::from_millis(until_next_second.min(PULSE_MS).into())
    }

    /// Writes whatever has changed, off the path of a click, and tells whether that worked.
    pub fn save(&self) -> bool {
        let mut storage = self.storage.lock();
        if !self.session().needs_saving() {
            return true;
        }
        let read = storage.secure().and_then(|found| match found {
            Some(found) => Ok((Some(found), None)),
            None => Ok((None, storage.changes()?)),
        });
        let mut session = self.session();
        let has_news = read.as_ref().is_ok_and(|it| it.0.is_some() || it.1.is_some());
        let mut outcome = read.map(|(found, changed)| {
            found.into_iter().for_each(|found| session.rebase(found));
            changed.into_iter().for_each(|changed| session.catch_up(changed));
        });
        if let Some(best) = session.board_best().filter(|_| session.is_a_result_waiting()) {
            MutexGuard::unlocked(&mut session, || self.look_for_replay(&best));
        }
        // From the end of this loop to the batch the session stays locked, or a result could be
        // counted as saved that is not in the history yet.
        while outcome.is_ok() && session.history.has_unwritten() {
            let lines = session.history.unwritten(LINES_AT_ONCE);
            outcome = MutexGuard::unlocked(&mut session, || storage.append(&lines));
            if outcome.is_ok() {
                session.history.note_written(lines.len());
            }
        }
        let mut batch = session.batch();
        let outcome = outcome
            .and(MutexGuard::unlocked(&mut session, || storage.write(&mut batch, &*self.shell)));
        let saved = outcome.is_ok();
        match saved {
            true => self.empty_spare(),
            false if session.is_a_result_waiting() => self.fill_spare(&session),
            false => {}
        }
        let is_news = session.finish(&batch, outcome);
        drop(storage);
        if is_news || has_news {
            self.send(&mut session);
        }
        let copies = self.folder.take_new_copies();
        if !copies.is_empty() {
            session.ask_for_a_save();
            drop(session);
            self.unread.lock().add(&copies);
            self.fetch_games();
        }
        saved
    }

    /// Tries the saved games that the launch could not read, and tells whether none is left.
    pub fn fetch_games(&self) -> bool {
        let mut unread = self.unread.lock();
        if !unread.is_empty() && self.session().knows_players {
            let fetched = unread.fetch();
            if !fetched.games.is_empty() || !fetched.problems.is_empty() {
                let mut session = self.session();
                session.adopt(fetched);
                self.send(&mut session);
            }
        }
        unread.is_empty()
    }

    /// Fetches a room's news, and counts its race in.
    pub fn poll(&self) {
        let mut session = self.session();
        let (is_news, closed) = session.poll();
        if is_news {
            self.send(&mut session);
        }
        session.take_cue().into_iter().for_each(|cue| self.shell.cue(cue));
        // Closing a room may wait for its guests.
        drop(session);
        drop(closed);
    }

    fn wait_for(&self, wanted: impl Fn(&Session) -> bool) {
        self.changed.wait_while(&mut self.session(), |session| !wanted(session));
    }
}
