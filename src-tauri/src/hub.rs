//! Where commands, window events and the background threads meet the session.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::Instant;

use llk_engine::{Phrase, phrase};
use llk_game::{Input, Replay};
use parking_lot::{Condvar, Mutex, MutexGuard};
use tauri::AppHandle;
use tauri_specta::Event as _;

use crate::audio::{Audio, Effect};
use crate::awake::AwakeClock;
use crate::files::Opened;
use crate::launch::Launch;
use crate::session::Session;
use crate::storage::{Found, Storage, draft_with_store, replays};
use crate::update::{Failure, Notice, Update};

pub(crate) struct Hub {
    pub(crate) app: AppHandle,
    pub(crate) folder: PathBuf,
    pub(crate) session: Mutex<Session>,
    /// Signalled whenever the session may have changed.
    pub(crate) changed: Condvar,
    /// Counts those signals, for a search to poll without the lock.
    pub(crate) changes: AtomicU32,
    pub(crate) clock: Mutex<AwakeClock>,
    pub(crate) audio: Audio,
    /// Taken before `session`, when both are held.
    storage: Mutex<Storage>,
    /// What to open once the page is ready, so that no clock runs behind a blank window.
    pending: Mutex<Option<Launch>>,
    /// Until the page listens, an update sent to it would lose its notices.
    listening: AtomicBool,
    /// Whether the system has said that another window has the focus.
    pub(crate) away: AtomicBool,
}

impl Hub {
    pub(crate) fn new(
        app: AppHandle,
        folder: PathBuf,
        storage: Storage,
        found: Found,
        launch: Launch,
    ) -> Self {
        Self {
            app,
            folder,
            session: Mutex::new(Session::new(found)),
            changed: Condvar::new(),
            changes: AtomicU32::new(0),
            clock: Mutex::new(AwakeClock::new(Instant::now())),
            audio: Audio::start(),
            storage: Mutex::new(storage),
            pending: Mutex::new(Some(launch)),
            listening: AtomicBool::new(false),
            away: AtomicBool::new(false),
        }
    }

    pub(crate) fn now(&self) -> u64 {
        self.clock.lock().read(Instant::now())
    }

    /// The page has loaded, or loaded again. Returns its first update and its first command's number.
    pub(crate) fn greet(&self) -> (Update, u32) {
        let launch = self.pending.lock().take();
        let opened = launch.as_ref().and_then(crate::files::requested);
        let mut session = self.session.lock();
        self.listening.store(true, Ordering::Relaxed);
        // The page that was looking for rooms is gone. Stopping cannot fail.
        let _ = session.seek_rooms(false);
        if let Some(opened) = opened {
            self.open_or_tell(&mut session, opened);
        }
        (self.publish(&mut session), session.next_command())
    }

    /// Runs the UI's command number `number`.
    pub(crate) fn command(
        &self,
        number: u32,
        run: impl FnOnce(&mut Session, u64) -> Result<(), Failure>,
    ) -> Result<Update, Failure> {
        let mut session = self.session.lock();
        session.admit(number)?;
        run(&mut session, self.now())?;
        Ok(self.publish(&mut session))
    }

    /// Tells the UI of a change that it did not ask for.
    pub(crate) fn push(&self, session: &mut MutexGuard<Session>) {
        if self.listening.load(Ordering::Relaxed) {
            let update = self.publish(session);
            // Emitting may wait for the main thread, which may be waiting for the session. It fails
            // only when the window has gone.
            let _ = MutexGuard::unlocked(session, || update.emit(&self.app));
        }
    }

    pub(crate) fn tell(&self, notice: Notice) {
        let mut session = self.session.lock();
        session.tell(notice);
        self.push(&mut session);
    }

    /// Opens what a drop, a dialog, a second launch or the system has handed over.
    pub(crate) fn open(&self, launch: Launch) {
        if let Some(pending) = self.pending.lock().as_mut() {
            *pending = launch;
            return;
        }
        if let Some(opened) = crate::files::requested(&launch) {
            let mut session = self.session.lock();
            self.open_or_tell(&mut session, opened);
            self.push(&mut session);
        }
    }

    /// Pauses the solo game. A race never pauses.
    pub(crate) fn pause(&self) {
        let mut session = self.session.lock();
        if session.is_playing() && session.act(Input::Pause, self.now()).is_ok() {
            self.push(&mut session);
        }
    }

    /// Writes whatever has changed, and tells whether that worked.
    pub(crate) fn save(&self) -> bool {
        let mut storage = self.storage.lock();
        let secured = storage.secure();
        let mut session = self.session.lock();
        if let Ok(Some(profile)) = &secured {
            session.merge(profile);
        }
        let chore = session.chore();
        let outcome = MutexGuard::unlocked(&mut session, || {
            let draft = |scratch: &_, profile: &_| draft_with_store(&self.app, scratch, profile);
            secured?;
            storage.write(chore.profile.as_deref(), chore.game.as_ref(), draft)?;
            chore.replays.iter().try_for_each(|replay| replays::write(&self.folder, replay))
        });
        let saved = outcome.is_ok();
        let is_news = session.finish(&chore, outcome);
        drop(storage);
        if is_news {
            self.push(&mut session);
        }
        saved
    }

    /// The last chance to save.
    pub(crate) fn close(&self) {
        self.listening.store(false, Ordering::Relaxed);
        self.pause();
        self.session.lock().leave_room(self.now());
        if self.session.lock().needs_saving() {
            self.save();
        }
    }

    /// The replay of game `id`: the one being watched, or a stored one.
    pub(crate) fn replay(&self, id: &str) -> Result<Replay, Phrase> {
        let (at_hand, profile) = {
            let session = self.session.lock();
            (session.replay(id).cloned(), session.profile().clone())
        };
        let replay = match at_hand {
            Some(replay) => replay,
            None => {
                let missing = || {
                    phrase!(
                        "No replay of this game is kept here.",
                        "这里没有这一局的回放。",
                        "這裡沒有這一局的重播。"
                    )
                };
                Replay::read(&replays::read(&self.folder, id).ok_or_else(missing)?)
                    .map_err(|error| error.phrase())?
            }
        };
        Ok(match profile.records.results().iter().find(|result| result.id == id) {
            Some(result) => replay.named(&result.player),
            None => replay,
        })
    }

    fn open_or_tell(&self, session: &mut Session, opened: Result<Opened, Phrase>) {
        let outcome =
            opened.map_err(Failure::from).and_then(|opened| session.open(opened, self.now()));
        if let Err(Failure::Invalid { message }) = outcome {
            session.tell(Notice::problem(message));
        }
    }

    fn publish(&self, session: &mut Session) -> Update {
        let update = session.update(self.now());
        self.audio.set_volumes(&update.settings);
        update.events.iter().filter_map(Effect::of).for_each(|effect| self.audio.play(effect));
        self.changes.fetch_add(1, Ordering::Relaxed);
        self.changed.notify_all();
        update
    }
}
