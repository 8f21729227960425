//! Where commands, the window's events and the background threads meet the session.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use llk_game::{Calendar, Progress, RecordBook, Shelf};
use llk_text::Language;
use parking_lot::{Condvar, Mutex, MutexGuard};

use crate::clock::{Clock, Now};
use crate::messages::Problem;
use crate::opening::{Brought, Opened, Request};
use crate::ports::{Ports, Shell};
use crate::session::Session;
use crate::storage::{Folder, Loaded, Storage, UnreadGames};
use crate::update::{Failure, Greeting, Notice, Update};
use crate::workshop::{Change, Workshop};

pub struct App {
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
    pending: Mutex<Option<Request>>,
    /// Until the page listens, an update sent to it would lose its notices.
    listening: AtomicBool,
}

impl App {
    pub fn new(loaded: Loaded, ports: Ports, request: Request) -> Self {
        let Loaded { storage, found, fetched, unread } = loaded;
        let Ports { clock, random, shell, system_language, region } = ports;
        let mut session = Session::new(found, Now::new(&*clock), random, system_language);
        session.adopt(fetched);
        Self {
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
            pending: Mutex::new(Some(request)),
            listening: AtomicBool::new(false),
        }
    }

    /// The page has loaded, or loaded again.
    pub fn greet(&self) -> Greeting {
        self.settle_albums();
        let request = self.pending.lock().take();
        let brought = request.and_then(|request| request.read(&*self.folder.files));
        let opened = brought.and_then(|it| self.sort(it).transpose());
        // The page that had the workshop open is gone. This cannot fail.
        let _ = self.change_workshop(Change::Aim { target: None });
        let mut session = self.session();
        self.listening.store(true, Ordering::Relaxed);
        // The page that was looking for rooms is gone. Stopping cannot fail.
        #[cfg(feature = "network")]
        let _ = session.seek_rooms(false);
        if let Some(opened) = opened {
            open_or_tell(&mut session, opened);
        }
        let (seq, system_language) = (session.next_command(), session.system_language);
        Greeting {
            update: self.publish(&mut session),
            seq,
            system_language,
            region: self.region.clone(),
        }
    }

    /// Opens what a drop, a dialog, a second launch or the system has handed over.
    pub fn open(&self, request: Request) {
        // The desktop may be slow to let the window come forward.
        self.session().note_handover();
        self.settle_albums();
        if let Some(pending) = self.pending.lock().as_mut() {
            *pending = request;
            return;
        }
        if let Some(brought) = request.read(&*self.folder.files) {
            let opened = self.sort(brought).transpose();
            let mut session = self.session();
            opened.into_iter().for_each(|opened| open_or_tell(&mut session, opened));
            self.send(&mut session);
        }
    }

    /// Keeps a list, and gives back anything else. The session must not be locked.
    pub(crate) fn sort(
        &self,
        brought: Result<Brought, Problem>,
    ) -> Result<Option<Opened>, Problem> {
        match brought? {
            Brought::Play(opened) => Ok(Some(opened)),
            Brought::List(list) => {
                self.session().outside_rooms()?;
                self.session().pause();
                self.add_list_file(list).map(|()| None)
            }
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
        self.save();
        drop(room);
    }

    pub fn language(&self) -> Language {
        self.session().language()
    }

    pub fn records(&self) -> RecordBook {
        let session = self.session();
        session.records().book_at(session.player(), session.now.moment.at)
    }

    pub fn levels(&self) -> Progress {
        self.session().levels()
    }

    pub fn shelf(&self) -> Shelf {
        let session = self.session();
        session.records().shelf(session.player(), session.now.moment)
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

    /// Makes the change that command number `seq` asks for.
    pub(crate) fn apply(
        &self,
        seq: u32,
        change: impl FnOnce(&mut Session) -> Result<(), Failure>,
    ) -> Result<Update, Failure> {
        let mut session = self.session();
        session.admit(seq)?;
        change(&mut session)?;
        Ok(self.publish(&mut session))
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

    fn publish(&self, session: &mut Session) -> Update {
        let update = session.update();
        self.shell.observe(&update);
        self.changes.fetch_add(1, Ordering::Relaxed);
        self.changed.notify_all();
        update
    }
}

fn open_or_tell(session: &mut Session, opened: Result<Opened, Problem>) {
    if let Err(problem) = opened.and_then(|opened| session.open(opened)) {
        session.tell(problem);
    }
}
