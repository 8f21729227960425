//! The lists of word pairs.

use base64::prelude::{BASE64_STANDARD, Engine};
use llk_engine::Phrase;
use llk_workshop::{Preview, WordList};
use serde::Serialize;
use specta::Type;

use super::Kept;
use crate::app::App;
use crate::messages::Problem;
use crate::storage::{Content, Craft, ListDraft};
use crate::update::Arrival;

/// What a list's card shows. The list itself is read when it is chosen.
#[derive(Debug, Serialize, Type)]
pub struct OwnList {
    pub id: String,
    pub name: String,
    /// The name of a list that comes with the game.
    pub shipped: Option<Phrase>,
    pub count: u32,
    pub first: Option<[String; 2]>,
}

impl ListDraft {
    /// The pairs in its file or its text.
    pub fn preview(&self) -> Preview {
        let file = self.file.as_ref().map(|file| BASE64_STANDARD.decode(file).unwrap_or_default());
        let mut preview =
            Preview::of(file.as_deref().unwrap_or(self.text.as_bytes()), &self.reading);
        // A paste is text already.
        preview.read_as.encoding.take_if(|_| file.is_none());
        preview
    }
}

impl App {
    /// The family's, and then those that come with the game.
    pub fn lists(&self) -> Kept<OwnList> {
        let card = |id, shipped, count, list: WordList| OwnList {
            id,
            name: list.name,
            shipped,
            count,
            first: list.pairs.into_iter().next(),
        };
        let mut kept = self.kept(Craft::List, |item, count| {
            let Content::List(list) = item.content else { return None };
            Some(card(item.id, None, count, list))
        });
        let shipped = WordList::shipped();
        kept.items
            .extend(shipped.map(|(id, name, list)| {
                card(id.into(), Some(name), list.pairs.len() as u32, list)
            }));
        kept
    }

    pub fn list(&self, id: &str) -> Option<WordList> {
        match self.content(Craft::List, id) {
            Some(Content::List(list)) => Some(list),
            _ => WordList::shipped().into_iter().find(|it| it.0 == id).map(|it| it.2),
        }
    }

    pub(crate) fn add_list_file(&self, list: WordList) -> Result<(), Problem> {
        self.take_in(Craft::List, Content::List(list), |id| Arrival::List { id })
    }

    /// Has the page show how the `bytes` of a file, or of a paste if it has no `name`, are read.
    pub(crate) fn show_table(&self, bytes: Vec<u8>, name: &str) {
        let mut list = ListDraft::default();
        match name {
            "" => list.text = String::from_utf8_lossy(&bytes).into(),
            _ => list.file = Some(BASE64_STANDARD.encode(bytes)),
        }
        let title = list.preview().title;
        list.name = if title.is_empty() { llk_workshop::name(name) } else { title };
        let mut session = self.session();
        session.pause();
        session.arrival = Some(Arrival::Table { list });
    }
}
