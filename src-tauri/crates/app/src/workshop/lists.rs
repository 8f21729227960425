//! The lists of word pairs.

use llk_engine::Phrase;
use llk_workshop::{Preview, Table, WordList};
use serde::Serialize;
use specta::Type;

use super::Kept;
use crate::app::App;
use crate::messages::Problem;
use crate::storage::{Content, Craft, TypedList};
use crate::update::{Arrival, Notice};

#[derive(Debug, Serialize, Type)]
pub struct OwnList {
    pub id: String,
    /// The name of a list that comes with the game.
    pub shipped: Option<Phrase>,
    pub list: WordList,
}

#[derive(Debug, Serialize, Type)]
pub(crate) struct Previewed {
    pub preview: Option<Preview>,
    pub problem: Option<Phrase>,
}

/// What typed or pasted text reads as, with the fronts and the backs in `columns`.
pub(crate) fn preview_list(text: &str, columns: Option<[u32; 2]>) -> Previewed {
    let preview = Table::from_bytes(text.as_bytes()).and_then(|table| table.preview(columns));
    Previewed { problem: preview.as_ref().err().map(|fault| fault.phrase()), preview: preview.ok() }
}

impl App {
    /// The family's, and then those that come with the game.
    pub fn lists(&self) -> Kept<OwnList> {
        let mut kept = self.kept(Craft::List, |item| {
            let Content::List(list) = item.content else { return None };
            Some(OwnList { id: item.id, shipped: None, list })
        });
        kept.items.extend(WordList::shipped().map(|(id, name, list)| OwnList {
            id: id.to_owned(),
            shipped: Some(name),
            list,
        }));
        kept
    }

    pub(crate) fn add_list_file(&self, list: WordList) -> Result<(), Problem> {
        self.take_in(Craft::List, Content::List(list), |id| Arrival::List { id })
    }

    /// Has the page show a table, for its columns to be chosen.
    pub(crate) fn show_table(&self, table: &Table, name: &str) -> Result<(), Problem> {
        let title = table.preview(None)?.title;
        let name = if title.is_empty() { llk_workshop::name(name) } else { title };
        let mut session = self.session();
        session.arrival = Some(Arrival::Table { list: TypedList { name, text: table.to_text() } });
        if let Some(message) = table.sheet_note() {
            session.tell(Notice { message, problem: true });
        }
        Ok(())
    }
}
