//! The page, as the application sees it. Whatever it cannot have at once is asked for in a message.

use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::sync::Arc;

use llk_app::{
    Answer, Cue, Entries, Files, Helper, Incoming, Outgoing, Search, Shell, Update, Wanted, lay_out,
};
use llk_engine::Finding;
use llk_sound::{Effect, Mixer, Order, Tune};
use parking_lot::Mutex;
use serde::Serialize;

use crate::folder::Folder;

/// `ui/src/hosts/web/messages.ts` has the same list.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Message {
    Answer {
        id: u32,
        is_ok: bool,
        value: Answer,
    },
    Update {
        update: Box<Update>,
    },
    Effect {
        effect: Effect,
        gain: f32,
    },
    Music {
        tune: Tune,
        gain: f32,
    },
    /// Takes the place of any search that is running.
    Search {
        search: Option<Search>,
    },
    Choose {
        endings: Vec<&'static str>,
        is_folder: bool,
    },
    Save {
        name: String,
        #[serde(skip)]
        bytes: Vec<u8>,
    },
}

pub(crate) struct Page {
    pub(crate) folder: Arc<Folder>,
    pub(crate) state: Mutex<State>,
}

#[derive(Default)]
pub(crate) struct State {
    pub(crate) outbox: Vec<Message>,
    pub(crate) findings: HashMap<Search, Finding>,
    /// The first search that was asked for in vain.
    pub(crate) wanted: Option<Search>,
    /// What the player has picked, for the call that asked.
    pub(crate) chosen: Option<Vec<Incoming>>,
    mixer: Mixer,
    music: Option<(Tune, f32)>,
}

impl Page {
    pub(crate) fn post(&self, message: Message) {
        self.state.lock().outbox.push(message);
    }

    pub(crate) fn sound(&self, orders: impl IntoIterator<Item = Order>) {
        let state = &mut *self.state.lock();
        for order in orders {
            if let Some(llk_sound::Cue::Effect(effect, gain)) = state.mixer.take(order) {
                state.outbox.push(Message::Effect { effect, gain });
            }
        }
        let (tune, gain) = state.mixer.music();
        if state.music.replace((tune, gain)) != Some((tune, gain)) {
            state.outbox.push(Message::Music { tune, gain });
        }
    }
}

impl Helper for Page {
    fn finding(&self, search: &Search) -> Option<Finding> {
        let mut state = self.state.lock();
        let finding = state.findings.get(search).cloned();
        if finding.is_none() {
            state.wanted.get_or_insert_with(|| search.clone());
        }
        finding
    }
}

impl Shell for Page {
    fn send(&self, update: &Update) {
        self.post(Message::Update { update: update.clone().into() });
    }

    fn observe(&self, update: &Update) {
        self.sound(update.sounds());
    }

    fn cue(&self, cue: Cue) {
        self.sound([cue.into()]);
    }

    fn set_urgent(&self, urgent: bool) {
        self.sound([Order::Urgent(urgent)]);
    }

    fn write_store(&self, path: &Path, entries: Entries) -> io::Result<()> {
        self.folder.write(path, &lay_out(&entries))
    }

    fn choose(&self, Wanted { endings, is_folder, .. }: &Wanted) -> Vec<Incoming> {
        let chosen = self.state.lock().chosen.take();
        if chosen.is_none() {
            self.post(Message::Choose { endings: endings.clone(), is_folder: *is_folder });
        }
        chosen.unwrap_or_default()
    }

    fn save(&self, Outgoing { name, pieces, .. }: Outgoing) -> Option<(String, io::Result<()>)> {
        self.post(Message::Save { name: name.clone(), bytes: pieces.collect::<Vec<_>>().concat() });
        Some((name, Ok(())))
    }

    fn helper(&self) -> Option<&dyn Helper> {
        Some(self)
    }
}
