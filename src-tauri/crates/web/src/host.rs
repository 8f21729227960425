//! Calls and steps, on one thread.
//!
//! A call that needs a search or the player's files does without them, and is made again once they
//! have come. So nothing ever waits, and a click is answered while a search runs in another worker.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use llk_app::{Answer, App, Clock, Incoming, Loaded, Ports, Search};
use llk_engine::Finding;
use llk_sound::Order;
use llk_text::Language;
use serde_json::{Map, Value};

use crate::folder::Folder;
use crate::page::{Message, Page};

/// What the browser supplies.
pub struct Surroundings {
    pub folder: Arc<Folder>,
    pub clock: Arc<dyn Clock>,
    pub random: Box<dyn FnMut() -> u64 + Send>,
    /// Such as `zh-CN`.
    pub locale: String,
    pub web_address: Option<String>,
}

#[derive(Clone)]
struct Call {
    id: u32,
    name: String,
    args: Map<String, Value>,
}

pub struct Host {
    app: App,
    page: Arc<Page>,
    /// The call that waits for a search, and the answer that it has without.
    searching: Option<(Call, Result<Answer, Answer>)>,
    /// The last call that asked for files.
    choosing: Option<Call>,
    running: Option<Search>,
    is_visible: bool,
}

impl Host {
    /// `incoming` is the link that the page was opened with, if any.
    pub fn new(surroundings: Surroundings, incoming: Vec<Incoming>) -> Self {
        let Surroundings { folder, clock, random, locale, web_address } = surroundings;
        let page = Arc::new(Page { folder: folder.clone(), state: <_>::default() });
        let system_language = Language::for_locale(&locale);
        let shell = page.clone();
        let ports = Ports { clock, random, shell, system_language, region: None, web_address };
        let app = App::new(Loaded::read(folder, PathBuf::new()), ports, incoming);
        Self { app, page, searching: None, choosing: None, running: None, is_visible: true }
    }

    pub fn call(&mut self, id: u32, name: String, args: Map<String, Value>) {
        let call = Call { id, name, args };
        let (outcome, wanted) = self.make(&call);
        if self.page.state.lock().outbox.iter().any(|it| matches!(it, Message::Choose { .. })) {
            self.choosing = Some(call.clone());
        }
        // Only the latest search of the page's is still of interest.
        let done = match wanted {
            Some(_) => self.searching.replace((call, outcome)),
            None => Some((call, outcome)),
        };
        done.into_iter().for_each(|(call, outcome)| self.answer(&call, outcome));
    }

    /// Does the work that is due, and tells how long the next step may wait. Take one after each
    /// message, once its answers are on their way.
    pub fn step(&mut self) -> Duration {
        let mut wanted = None;
        if let Some((call, _)) = self.searching.take() {
            let outcome;
            (outcome, wanted) = self.make(&call);
            match wanted {
                Some(_) => self.searching = Some((call, outcome)),
                None => self.answer(&call, outcome),
            }
        }
        let pause = self.app.step();
        let mut state = self.page.state.lock();
        // A hidden tab leaves the battery alone.
        let wanted = wanted.or(state.wanted.take()).filter(|_| self.is_visible);
        if wanted != self.running {
            self.running.clone_from(&wanted);
            state.outbox.push(Message::Search { search: wanted });
        }
        if self.running.is_none() && !state.findings.is_empty() {
            state.findings.clear();
            // A search that ran out is followed by a longer one.
            return Duration::ZERO;
        }
        pause
    }

    pub fn found(&mut self, search: Search, finding: Finding) {
        self.running.take_if(|running| *running == search);
        self.page.state.lock().findings.insert(search, finding);
    }

    /// Hands over the files that a [`Message::Choose`] has asked for.
    pub fn chosen(&mut self, files: Vec<Incoming>) {
        if let Some(call) = self.choosing.take() {
            self.page.state.lock().chosen = Some(files);
            // What comes of it is an update.
            drop(self.make(&call));
        }
    }

    pub fn dropped(&self, files: Vec<Incoming>) {
        self.app.bring(files);
    }

    /// Opens a link that was followed while the page was there already.
    pub fn follow(&self, link: String) {
        self.app.open(vec![Incoming::Text(link)]);
    }

    pub fn set_visible(&mut self, is_visible: bool) {
        self.is_visible = is_visible;
        self.page.sound([Order::Focused(is_visible)]);
        self.app.set_focused(is_visible);
    }

    pub fn take_messages(&self) -> Vec<Message> {
        std::mem::take(&mut self.page.state.lock().outbox)
    }

    /// Gives the search too that the call would have liked.
    fn make(&self, Call { name, args, .. }: &Call) -> (Result<Answer, Answer>, Option<Search>) {
        let outcome = self.app.call(name, args.clone());
        (outcome, self.page.state.lock().wanted.take())
    }

    fn answer(&self, call: &Call, outcome: Result<Answer, Answer>) {
        let is_ok = outcome.is_ok();
        self.page.post(Message::Answer {
            id: call.id,
            is_ok,
            value: outcome.unwrap_or_else(|it| it),
        });
    }
}
