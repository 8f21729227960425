//! Where commands, the window's events and the background threads meet the session.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use llk_game::{Calendar, Contents, Detail, Progress, Setup, Shelf, Table};
use llk_text::Language;
use parking_lot::{Condvar, Mutex, MutexGuard};

use crate::clock::{Clock, Now};
use crate::incoming::Incoming;
use crate::messages::Problem;
use crate::ports::{Ports, Shell};
use crate::session::Session;
use crate::storage::{Folder, Loaded, Storage, UnreadGames};
use crate::update::{Greeting, Notice, Update};
use crate::workshop::{Change, Workshop};

pub struct App {
    /// Held while a command runs, so that the next cannot overtake it. Taken before any other lock.
    pub(crate) turn: Mutex<()>,
    session: Mutex<Session>,
    /// Taken before `session`, when both are held.
    pub(crate) storage: Mutex<Storage>,
    pub(crate) unread: Mutex<UnreadGames>,
    pub(crate) folder: Folder,
    pub(crate) workshop: Workshop,
    pub(crate) clock: Arc<dyn Clock>,
    pub(crate) shell: Arc<dyn Shell>,
    region: Option<String>,
    /// Signalled whenever the session may have changed.
    pub(crate) changed: Condvar,
    /// Counts those signals, for a search to poll without the lock.
    pub(crate) changes: AtomicU32,
    /// What to open once the page is ready, so that no clock runs behind a blank window.
    pub(crate) pending: Mutex<Option<Vec<Incoming>>>,
    /// Until the page listens, an update sent to it would lose its notices.
    listening: AtomicBool,
    /// Whether the host's spare file holds anything.
    pub(crate) has_spare: AtomicBool,
}

impl App {
    /// `incoming` is what the game was started to open.
    pub fn new(loaded: Loaded, ports: Ports, incoming: Vec<Incoming>) -> Self {
        let Loaded { storage, found, fetched, unread } = loaded;
        let Ports { clock, random, shell, system_language, region, web_address } = ports;
        let mut session = Session::new(found, Now::new(&*clock), random, system_language);
        session.web_address = web_address.filter(|it| !it.is_empty());
        let app = Self {
            turn: Mutex::new(()),
            session: Mutex::new(session),
            folder: storage.folder.clone(),
            unread: Mutex::new(unread),
            storage: Mutex::new(storage),
            workshop: Workshop::default(),
            clock,
            shell,
            region,
            changed: Condvar::new(),
            changes: AtomicU32::new(0),
            pending: Mutex::new(Some(incoming)),
            listening: AtomicBool::new(false),
            has_spare: AtomicBool::new(false),
        };
        // First, since a game that is saved in the folder may have ended there.
        app.take_in_spare();
        app.session().adopt(fetched);
        app
    }

    /// The page has loaded, or loaded again.
    pub fn greet(&self) -> Greeting {
        self.settle_albums();
        // The page that had the workshop open is gone. This cannot fail.
        let _ = self.change_workshop(Change::Aim { target: None });
        let pending = self.pending.lock().take();
        pending.into_iter().for_each(|incoming| self.take_all(incoming, None));
        let mut session = self.session();
        self.listening.store(true, Ordering::Relaxed);
        // The page that was looking for rooms is gone. Stopping cannot fail.
        #[cfg(feature = "network")]
        let _ = session.seek_rooms(false);
        let (seq, system_language) = (session.next_command(), session.system_language);
        Greeting {
            update: self.publish(&mut session),
            seq,
            system_language,
            region: self.region.clone(),
            web_address: session.web_address.clone(),
            has_rooms: cfg!(feature = "network"),
        }
    }

    /// Pauses the solo game. A race never pauses.
    pub fn pause(&self) {
        let mut session = self.session();
        if session.pause() {
            self.send(&mut session);
        }
    }

    /// The system has given the focus to this window, or to another.
    pub fn set_focused(&self, focused: bool) {
        self.session().set_focused(focused);
        if focused {
            self.session().ask_for_a_save();
        } else {
            self.pause();
        }
    }

    pub fn is_focused(&self) -> bool {
        self.session().is_focused()
    }

    /// The last chance to save.
    pub fn close(&self) {
        self.listening.store(false, Ordering::Relaxed);
        self.pause();
        let room = self.session().leave_room();
        if !self.save() {
            self.fill_spare(&self.session());
        }
        drop(room);
    }

    pub fn language(&self) -> Language {
        self.session().language()
    }

    pub fn records(&self) -> Contents {
        let session = self.session();
        session.records().contents(session.player(), session.now.moment)
    }

    pub fn table(&self, setup: &Setup) -> Option<Table> {
        let session = self.session();
        session.records().table(setup, session.player(), session.now.moment)
    }

    /// The tables of the series that `setup` is in, each with what sets it apart.
    pub fn series(&self, setup: &Setup) -> Vec<(Setup, Vec<Detail>)> {
        let session = self.session();
        let series = session.records().series(setup, session.now.moment);
        series.into_iter().map(|it| (it.clone(), it.mode().details)).collect()
    }

    pub fn levels(&self) -> Progress {
        let session = self.session();
        session.records().progress(session.player())
    }

    pub fn shelf(&self) -> Shelf {
        let session = &mut *self.session();
        session.history.shelf(&session.profile.settings.player, session.now.moment)
    }

    pub fn days(&self) -> Calendar {
        let session = self.session();
        session.records().calendar(session.player(), session.now.moment)
    }

    /// The session, told the time.
    pub(crate) fn session(&self) -> MutexGuard<'_, Session> {
        let mut session = self.session.lock();
        session.now.advance(&*self.clock);
        session
    }

    /// Does slow `work` with the session unlocked. The session is told the time again afterwards.
    pub(crate) fn unlocked<T>(
        &self,
        session: &mut MutexGuard<Session>,
        work: impl FnOnce() -> T,
    ) -> T {
        let outcome = MutexGuard::unlocked(session, work);
        session.now.advance(&*self.clock);
        outcome
    }

    /// Tells the UI of a change that it did not ask for.
    pub(crate) fn send(&self, session: &mut MutexGuard<Session>) {
        if self.listening.load(Ordering::Relaxed) {
            let update = self.publish(session);
            // Sending may wait for the main thread, which may be waiting for the session.
            MutexGuard::unlocked(session, || self.shell.send(&update));
        }
    }

    pub(crate) fn tell(&self, outcome: Result<impl Into<Notice>, Problem>) {
        let mut session = self.session();
        session.tell(outcome.map_or_else(Notice::from, Into::into));
        self.send(&mut session);
    }

    pub(crate) fn publish(&self, session: &mut Session) -> Update {
        let update = session.update();
        self.shell.observe(&update);
        self.changes.fetch_add(1, Ordering::Relaxed);
        self.changed.notify_all();
        update
    }
}
