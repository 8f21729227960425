//! The workshop's things on their way to or from another computer.

use std::path::Path;

use llk_workshop::{Class, WordList};

use crate::app::App;
use crate::messages::{News, Problem};
use crate::storage::{Content, Craft, Item};

impl App {
    pub fn export_board(&self, id: &str, path: &Path) {
        let text = match self.content(Craft::Board, id) {
            Some(Content::Board(sketch)) => sketch.text().map_err(Problem::from),
            _ => Err(Problem::NotInWorkshop),
        };
        self.tell(text.and_then(|it| self.export(path, it.as_bytes())).map(|()| News::FileSaved));
    }

    /// Writes the file for a class.
    pub fn export_list(&self, list: WordList, path: &Path) {
        let bytes = list.checked().map(Class::write).map_err(Problem::from);
        self.tell(bytes.and_then(|it| self.export(path, &it)).map(|()| News::FileSaved));
    }

    /// Keeps those of an export's things that are not here yet. One that was changed on either
    /// computer is kept in both forms. Tells how many were new, and how many could not be kept.
    pub(crate) fn import_items(&self, texts: &[&str]) -> (usize, usize) {
        let import = |text: &&str| {
            let mut item = Item::parse(text.as_bytes())?;
            if self.equal_of(item.craft(), &item.content).is_some() {
                return Some(0);
            }
            if self.content(item.craft(), &item.id).is_some() {
                item.id = self.session().fresh_id();
            }
            self.keep_item(item).ok().map(|()| 1)
        };
        let outcomes: Vec<Option<usize>> = texts.iter().map(import).collect();
        (outcomes.iter().flatten().sum(), outcomes.iter().filter(|it| it.is_none()).count())
    }
}
