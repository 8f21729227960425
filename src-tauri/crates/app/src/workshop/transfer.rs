//! The workshop's things on their way to or from another computer.

use std::collections::HashMap;

use llk_text::say;
use llk_workshop::{ListFile, WordList};

use crate::app::App;
use crate::messages::{News, Problem};
use crate::storage::{Content, Craft, Item};

impl App {
    pub fn export_board(&self, id: &str) {
        let file = match self.content(Craft::Board, id) {
            Some(Content::Board(sketch)) => (sketch.text().map_err(Problem::from)).map(|text| {
                self.outgoing(&sketch.name, "llk", &say!("filter-boards"), text.into())
            }),
            _ => Err(Problem::NotInWorkshop),
        };
        self.export(file, News::FileSaved);
    }

    /// Writes the file that a teacher gives to a class.
    pub fn export_list(&self, list: WordList) {
        let file = |list: WordList| {
            self.outgoing(
                &list.name.clone(),
                ListFile::ENDING,
                &say!("filter-lists"),
                ListFile::write(list),
            )
        };
        self.export(list.checked().map(file).map_err(Problem::from), News::FileSaved);
    }

    /// Keeps those of an export's things that are not here yet. Tells how many were new and how many
    /// could not be kept, and gives the id that each has here, by its id in the export.
    pub(crate) fn import_items(&self, texts: &[&str]) -> ((usize, usize), HashMap<String, String>) {
        let (mut new, mut bad, mut ids) = (0, 0, HashMap::new());
        for text in texts {
            let item = Item::parse(text.as_bytes());
            match item.and_then(|it| Some((it.id.clone(), self.keep_beside(it).ok()?))) {
                Some((there, (here, is_new))) => {
                    new += usize::from(is_new);
                    ids.insert(there, here);
                }
                None => bad += 1,
            }
        }
        ((new, bad), ids)
    }

    /// Keeps a thing unless its equal is here. If another has its id, both are kept. Gives its id,
    /// and whether it was new.
    pub(super) fn keep_beside(&self, mut item: Item) -> Result<(String, bool), Problem> {
        if let Some(id) = self.equal_of(item.craft(), &item.content) {
            return Ok((id, false));
        }
        if self.folder.has_item(item.craft(), &item.id).map_err(Problem::CannotRead)? {
            item.id = self.session().fresh_id();
        }
        let id = item.id.clone();
        self.keep_item(item).map(|()| (id, true))
    }
}
