//! The workshop's things on their way to or from another computer.

use std::collections::{HashMap, HashSet};

use llk_text::say;
use llk_workshop::{ListFile, WordList};

use crate::app::App;
use crate::messages::{News, Problem};
use crate::storage::{Content, Craft, Item};
use crate::update::Importing;

const PROGRESS_EVERY_MS: u64 = 100;

/// The things of one sort that are here, so that an import looks through the folder only once.
struct Stock {
    by_digest: HashMap<u64, String>,
    ids: HashSet<String>,
}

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
        let (mut stocks, mut shown_at) = (HashMap::new(), self.clock.steady_ms());
        for (done, text) in (0..).zip(texts) {
            if self.clock.steady_ms() > shown_at + PROGRESS_EVERY_MS {
                shown_at = self.clock.steady_ms();
                self.show_progress(Some(Importing {
                    done,
                    total: texts.len() as u32,
                    pictures: false,
                }));
            }
            let kept = Item::parse(text.as_bytes()).and_then(|item| {
                let stock = stocks.entry(item.craft()).or_insert_with(|| self.stock(item.craft()));
                Some((item.id.clone(), self.add_to(stock.as_mut().ok()?, item).ok()?))
            });
            match kept {
                Some((there, (here, is_new))) => {
                    new += usize::from(is_new);
                    ids.insert(there, here);
                }
                None => bad += 1,
            }
        }
        let workshop = &mut self.session().workshop;
        (workshop.importing, workshop.revision) = (None, workshop.revision + u32::from(new > 0));
        ((new, bad), ids)
    }

    /// Keeps a thing unless its equal is here. If another has its id, both are kept. Gives its id,
    /// and whether it was new.
    pub(super) fn keep_beside(&self, item: Item) -> Result<(String, bool), Problem> {
        let kept = self.add_to(&mut self.stock(item.craft())?, item)?;
        self.session().workshop.revision += 1;
        Ok(kept)
    }

    fn stock(&self, craft: Craft) -> Result<Stock, Problem> {
        let cards = self.folder.cards(craft).map_err(Problem::CannotRead)?;
        let cards = || cards.iter().flatten();
        Ok(Stock {
            by_digest: cards().map(|card| (card.digest, card.item.id.clone())).collect(),
            ids: cards().map(|card| card.item.id.clone()).collect(),
        })
    }

    fn add_to(&self, stock: &mut Stock, mut item: Item) -> Result<(String, bool), Problem> {
        item.content = super::checked(item.content)?;
        let digest = item.content.digest();
        if let Some(id) = stock.by_digest.get(&digest) {
            return Ok((id.clone(), false));
        }
        let _writing = self.workshop.writing.lock();
        while !stock.ids.insert(item.id.clone())
            || !self.folder.write_new_item(&item).map_err(Problem::CannotWrite)?
        {
            item.id = self.session().fresh_id();
        }
        stock.by_digest.insert(digest, item.id.clone());
        Ok((item.id, true))
    }
}
