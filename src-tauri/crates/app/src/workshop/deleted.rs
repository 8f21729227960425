//! Deleting, and bringing back. A deleted thing has a file of its own until it is deleted for good.

use llk_workshop::{Album, Picture};
use serde::Serialize;
use specta::Type;

use super::{DRAFT_ID, Kept};
use crate::app::App;
use crate::messages::Problem;
use crate::storage::{Content, Craft, Deleted, Draft, Item};
use crate::update::Arrival;

#[derive(Debug, Serialize, Type)]
pub struct DeletedThing {
    pub id: String,
    pub name: String,
    /// For a draft, what it is a draft of.
    pub craft: Craft,
    /// Whether it is one picture out of an album.
    pub part: bool,
    pub draft: bool,
    /// How many pictures or pairs it has.
    pub count: u32,
    /// What its card shows: a board's rows, an album's first picture, or a list's first pair.
    pub grid: Option<Vec<Vec<i8>>>,
    pub picture: Option<Picture>,
    pub pair: Option<[String; 2]>,
}

impl App {
    pub fn deleted(&self) -> Kept<DeletedThing> {
        self.kept(Craft::Deleted, |item, count| {
            let Content::Deleted(Deleted { item: thing, part }) = item.content else { return None };
            let draft = matches!(thing.content, Content::Draft(_));
            let card = |craft, name| DeletedThing {
                id: item.id,
                name,
                craft,
                part,
                draft,
                count,
                grid: None,
                picture: None,
                pair: None,
            };
            Some(match thing.content {
                Content::Board(sketch) | Content::Draft(Draft { board: Some((_, sketch)), .. }) => {
                    DeletedThing { grid: Some(sketch.grid), ..card(Craft::Board, sketch.name) }
                }
                Content::Album(Album { name, pictures }) => DeletedThing {
                    picture: pictures.into_iter().next(),
                    ..card(Craft::Album, name)
                },
                Content::List(list) => DeletedThing {
                    pair: list.pairs.into_iter().next(),
                    ..card(Craft::List, list.name)
                },
                Content::Draft(draft) => card(Craft::List, draft.list?.1.name),
                Content::Deleted(_) => return None,
            })
        })
    }

    /// What is deleted of an album: the whole of it, or single pictures.
    pub(super) fn deleted_pictures(&self, album: &str) -> Vec<Picture> {
        let pictures = |item: Item| match item.content {
            Content::Deleted(Deleted { item, .. }) if item.id == album => match item.content {
                Content::Album(album) => album.pictures,
                _ => Vec::new(),
            },
            _ => Vec::new(),
        };
        self.folder
            .items(Craft::Deleted)
            .into_iter()
            .flatten()
            .flatten()
            .flat_map(pictures)
            .collect()
    }

    pub(super) fn delete(&self, craft: Craft, id: &str) -> Result<(), Problem> {
        let item = self.folder.item(craft, id).map_err(Problem::CannotRead)?;
        let item = item.ok_or(Problem::NotInWorkshop)?;
        if craft != Craft::Deleted {
            self.keep_deleted(item, false)?;
        }
        self.folder.remove_item(craft, id).map_err(Problem::CannotWrite)?;
        self.session().workshop.revision += 1;
        self.settle_albums();
        Ok(())
    }

    pub(super) fn keep_deleted(&self, item: Item, part: bool) -> Result<(), Problem> {
        let mut session = self.session();
        let (id, now) = (session.fresh_id(), session.now.moment.at);
        drop(session);
        let deleted = Item::new(id, now, Content::Deleted(Deleted { item: item.into(), part }));
        self.folder.write_item(&deleted).map_err(Problem::CannotWrite)?;
        self.session().workshop.revision += 1;
        Ok(())
    }

    /// Puts the board or the list of `other` in the place of the draft's, which is deleted.
    pub(super) fn swap_draft(&self, craft: Craft, mut other: Draft) -> Result<(), Problem> {
        let mut draft = self.draft();
        if craft == Craft::Board {
            std::mem::swap(&mut draft.board, &mut other.board);
        } else {
            std::mem::swap(&mut draft.list, &mut other.list);
        }
        if other != Draft::default() {
            self.keep_deleted(Item::new(DRAFT_ID.to_owned(), 0, Content::Draft(other)), false)?;
        }
        self.keep_draft(draft)
    }

    pub(super) fn bring_back(&self, id: &str) -> Result<(), Problem> {
        let Some(Content::Deleted(Deleted { item, part })) = self.content(Craft::Deleted, id)
        else {
            return Err(Problem::NotInWorkshop);
        };
        let arrival = match item.content {
            Content::Draft(draft) => {
                let craft = if draft.board.is_some() { Craft::Board } else { Craft::List };
                self.swap_draft(craft, draft)?;
                Arrival::Draft { craft }
            }
            Content::Album(ref gone) => match self.album(&item.id) {
                // A picture that came back before its album has taken the album's id.
                Some(album)
                    if part
                        || album.pictures.len() + gone.pictures.len() <= Album::MAX_PICTURES =>
                {
                    Arrival::Album { id: self.put_back(&item.id, album, gone)? }
                }
                _ => Arrival::Album { id: self.keep_beside(*item)?.0 },
            },
            Content::Board(_) => Arrival::Board { id: self.keep_beside(*item)?.0 },
            _ => Arrival::List { id: self.keep_beside(*item)?.0 },
        };
        self.delete(Craft::Deleted, id)?;
        self.session().arrival = Some(arrival);
        Ok(())
    }

    fn put_back(&self, id: &str, mut album: Album, gone: &Album) -> Result<String, Problem> {
        for picture in &gone.pictures {
            // One that has been added again meanwhile is there already.
            let _ = album.add(picture.clone());
        }
        if album.pictures.len() > Album::MAX_PICTURES {
            return Err(Problem::AlbumFull);
        }
        self.keep(id.to_owned(), Content::Album(album)).map(|()| id.to_owned())
    }
}
