//! What the workshop's lists of things need to know of each. It is remembered for as long as a
//! thing's file stays the same, so that a full workshop is read only once.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;

use super::safely::digest;
use super::{Content, Craft, Folder, Item};
use crate::files::Stamp;

const COVER_PICTURES: usize = 3;

pub(super) type Cards = Mutex<HashMap<PathBuf, (Stamp, Arc<Card>)>>;

pub(crate) struct Card {
    /// With only its first pair, or its first few pictures.
    pub(crate) item: Item,
    /// How many pairs or pictures it really has.
    pub(crate) count: u32,
    /// The same for things that are equal.
    pub(crate) digest: u64,
}

impl Content {
    pub(crate) fn digest(&self) -> u64 {
        digest(serde_json::to_vec(self).ok())
    }

    /// Tells how many pairs or pictures it had.
    fn abridge(&mut self) -> usize {
        fn keep_first<T>(all: &mut Vec<T>, most: usize) -> usize {
            let count = all.len();
            all.truncate(most);
            all.shrink_to_fit();
            count
        }
        match self {
            Self::List(list) => keep_first(&mut list.pairs, 1),
            Self::Album(album) => keep_first(&mut album.pictures, COVER_PICTURES),
            Self::Deleted(deleted) => deleted.item.content.abridge(),
            Self::Draft(draft) => draft.list.as_mut().map_or(0, |(_, list)| {
                (list.text, list.file) = <_>::default();
                keep_first(&mut list.pairs, 1)
            }),
            Self::Board(_) => 0,
        }
    }
}

impl Folder {
    /// In no order. `None` stands for a thing that cannot be read.
    pub(crate) fn cards(&self, craft: Craft) -> io::Result<Vec<Option<Arc<Card>>>> {
        Ok(self.item_files(craft)?.into_iter().map(|path| self.card(path)).collect())
    }

    /// A file system's stamps may be too coarse to show a quick change.
    pub(super) fn forget_card(&self, path: &Path) {
        self.known.cards.lock().remove(path);
    }

    fn card(&self, path: PathBuf) -> Option<Arc<Card>> {
        let stamp = self.files.stamp(&path).ok()?;
        if let Some((_, card)) = self.known.cards.lock().get(&path).filter(|it| it.0 == stamp) {
            return Some(card.clone());
        }
        let mut item = self.read_item(&path).ok()??;
        let (digest, count) = (item.content.digest(), item.content.abridge() as u32);
        let card = Arc::new(Card { item, count, digest });
        self.known.cards.lock().insert(path, (stamp, card.clone()));
        Some(card)
    }
}
