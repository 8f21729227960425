//! The workshop's commands. Its things belong to the whole family, and are read from the disk when
//! they are asked for. A change is on the disk before it is answered.

mod boards;
mod deleted;
mod faces;
mod lists;
mod pictures;
mod redrawing;
mod transfer;

use std::sync::atomic::{AtomicBool, AtomicU32};

use llk_workshop::{Album, Crop, Sketch, WordList};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::app::App;
use crate::messages::Problem;
use crate::storage::{Card, Content, Craft, Draft, Item};
use crate::update::Arrival;
pub use boards::{Judgement, OwnBoard};
pub(crate) use boards::{samples, start as start_on};
pub use deleted::DeletedThing;
pub(crate) use faces::Faces;
pub use lists::OwnList;
pub use pictures::OwnAlbum;

const DRAFT_ID: &str = "0000000000000000";

#[derive(Default)]
pub(crate) struct Workshop {
    /// Held from reading a thing to writing it.
    writing: Mutex<()>,
    /// Held while pictures come in.
    importing: Mutex<()>,
    copying: Mutex<Option<pictures::Copying>>,
    is_cancelled: AtomicBool,
    target: Mutex<Option<Target>>,
    /// Counts the sketches that were sent to be judged. Only the last is still of interest.
    judgements: AtomicU32,
}

/// The page of the workshop that is on show.
#[derive(Clone, Debug, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Target {
    Boards,
    /// One album, or a new one.
    Pictures {
        album: Option<String>,
    },
    Lists,
}

/// A change in the workshop. The page makes up the id of a new thing.
#[derive(Clone, Debug, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Change {
    KeepBoard {
        id: String,
        sketch: Sketch,
    },
    KeepList {
        id: String,
        list: WordList,
    },
    /// A picture that gets no crop is taken out.
    KeepAlbum {
        id: String,
        name: String,
        crops: Vec<Option<Crop>>,
    },
    KeepDraft {
        draft: Draft,
    },
    /// Throws away the board or the list that is being worked on. It can be brought back.
    DiscardDraft {
        craft: Craft,
    },
    /// What is deleted can be brought back, until it is deleted from among the deleted things too.
    Delete {
        craft: Craft,
        id: String,
    },
    BringBack {
        id: String,
    },
    /// Says which page is on show, and so where a board or a picture goes that is brought.
    Aim {
        target: Option<Target>,
    },
    CancelImport,
}

/// All things of one sort, the newest first.
#[derive(Debug, Serialize, Type)]
pub struct Kept<T> {
    pub items: Vec<T>,
    /// Whether some could not be read.
    pub incomplete: bool,
}

impl App {
    pub(crate) fn target(&self) -> Option<Target> {
        self.workshop.target.lock().clone()
    }

    pub fn draft(&self) -> Draft {
        match self.content(Craft::Draft, DRAFT_ID) {
            Some(Content::Draft(draft)) => draft,
            _ => Draft::default(),
        }
    }

    pub(crate) fn change_workshop(&self, change: Change) -> Result<(), Problem> {
        match change {
            Change::KeepBoard { id, sketch } => self.keep_board(id, sketch),
            Change::KeepList { id, list } => self.keep(id, Content::List(list)),
            Change::KeepAlbum { id, name, crops } => {
                let mut album = self.album(&id).ok_or(Problem::NotInWorkshop)?;
                album.name = name;
                for picture in album.crop(&crops) {
                    let part = Album { name: album.name.clone(), pictures: vec![picture] };
                    self.keep_deleted(Item::new(id.clone(), 0, Content::Album(part)), true)?;
                }
                self.keep(id, Content::Album(album))
            }
            Change::KeepDraft { draft } => self.keep_draft(draft),
            Change::DiscardDraft { craft } => self.swap_draft(craft, Draft::default()),
            Change::Delete { craft, id } => self.delete(craft, &id),
            Change::BringBack { id } => self.bring_back(&id),
            Change::Aim { target } => {
                *self.workshop.target.lock() = target;
                Ok(())
            }
            Change::CancelImport => {
                self.cancel_import();
                Ok(())
            }
        }
    }

    fn keep_draft(&self, draft: Draft) -> Result<(), Problem> {
        let _writing = self.workshop.writing.lock();
        let item = Item::new(DRAFT_ID.to_owned(), 0, Content::Draft(draft));
        self.folder.write_item(&item).map_err(Problem::CannotWrite)
    }

    fn content(&self, craft: Craft, id: &str) -> Option<Content> {
        Some(self.folder.item(craft, id).ok()??.content)
    }

    fn kept<T>(&self, craft: Craft, show: impl Fn(Item, u32) -> Option<T>) -> Kept<T> {
        let Ok(cards) = self.folder.cards(craft) else {
            return Kept { items: Vec::new(), incomplete: true };
        };
        let dated = |card: &Card| Some((card.item.made, show(card.item.clone(), card.count)?));
        let mut shown: Vec<_> = cards.iter().flatten().filter_map(|card| dated(card)).collect();
        shown.sort_by_key(|it| std::cmp::Reverse(it.0));
        let incomplete = shown.len() < cards.len();
        Kept { items: shown.into_iter().map(|it| it.1).collect(), incomplete }
    }

    /// Makes or replaces a thing, if it is within the limits.
    fn keep(&self, id: String, content: Content) -> Result<(), Problem> {
        let now = self.session().now.moment.at;
        self.keep_item(Item::new(id, now, content))
    }

    fn keep_item(&self, mut item: Item) -> Result<(), Problem> {
        item.content = checked(item.content)?;
        let _writing = self.workshop.writing.lock();
        let old = self.folder.item(item.craft(), &item.id).map_err(Problem::CannotWrite)?;
        item.made = old.as_ref().map_or(item.made, |old| old.made);
        self.folder.write_item(&item).map_err(Problem::CannotWrite)?;
        // A list's settings are on no card, so the page need not ask for every card again.
        let is_only_settings = matches!(
            (old.map(|it| it.content), &item.content),
            (Some(Content::List(old)), Content::List(new)) if old.name == new.name && old.pairs == new.pairs
        );
        self.session().workshop.revision += u32::from(!is_only_settings);
        Ok(())
    }

    /// Keeps a thing from outside unless its equal is here, and has the page show it.
    fn take_in(
        &self,
        craft: Craft,
        content: Content,
        arrival: fn(String) -> Arrival,
    ) -> Result<(), Problem> {
        let content = checked(content)?;
        let same = self.equal_of(craft, &content);
        let id = same.clone().unwrap_or_else(|| self.session().fresh_id());
        if same.is_none() {
            self.keep(id.clone(), content)?;
        }
        let mut session = self.session();
        session.pause();
        session.arrival = Some(arrival(id));
        Ok(())
    }

    /// The id under which the same thing is kept.
    fn equal_of(&self, craft: Craft, content: &Content) -> Option<String> {
        let (cards, digest) = (self.folder.cards(craft).ok()?, content.digest());
        cards.iter().flatten().find(|card| card.digest == digest).map(|card| card.item.id.clone())
    }
}

fn checked(content: Content) -> Result<Content, Problem> {
    let named = llk_workshop::name;
    Ok(match content {
        Content::Board(sketch) => {
            sketch.text()?;
            Content::Board(Sketch { name: named(&sketch.name), ..sketch })
        }
        Content::Album(mut album) if album.is_sound() => {
            album.name = named(&album.name);
            Content::Album(album)
        }
        Content::List(list) => Content::List(list.checked()?),
        Content::Album(_) | Content::Draft(_) | Content::Deleted(_) => {
            return Err(llk_workshop::Fault::Damaged.into());
        }
    })
}
