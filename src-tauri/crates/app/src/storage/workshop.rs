//! One file for each board, album and list, and one for the draft, in `workshop`.
//!
//! A file that is damaged, or is a later release's, is left as it is. A copy that a sync tool has made
//! is a thing of its own, with an id that follows from its file's name.

use std::io;
use std::path::{Path, PathBuf};

use llk_text::{Source, decode};
use llk_workshop::{Album, Reading, Sketch, WordList};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Folder;
use super::safely::{derived_id, file_name, if_present, is_json};

const WORKSHOP: &str = "workshop";
const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Item {
    version: u64,
    pub(crate) id: String,
    /// The Unix time at which it was first kept.
    pub(crate) made: u32,
    #[serde(flatten)]
    pub(crate) content: Content,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Content {
    Board(Sketch),
    Album(Album),
    List(WordList),
    Draft(Draft),
    Deleted(Deleted),
}

/// A thing that can be brought back. The item around it tells when it was deleted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deleted {
    pub(crate) item: Box<Item>,
    /// Whether `item` is an album with only the picture that was taken out of it.
    pub(crate) part: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "kebab-case")]
pub enum Craft {
    Board,
    Album,
    List,
    Draft,
    Deleted,
}

/// What is being drawn or typed. Each goes with the id that it is to be kept under.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, specta::Type)]
pub struct Draft {
    pub board: Option<(String, Sketch)>,
    pub list: Option<(String, ListDraft)>,
}

/// A list on its way in, while it has a `text` or a `file`; and from then on, its `pairs`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, specta::Type)]
pub struct ListDraft {
    pub name: String,
    /// What was pasted.
    pub text: String,
    /// The bytes of a file, in Base64.
    #[serde(default)]
    pub file: Option<String>,
    #[serde(default)]
    pub reading: Box<Reading>,
    /// Some may lack a side.
    #[serde(default)]
    pub pairs: Vec<[String; 2]>,
}

impl Content {
    pub(crate) fn into_album(self) -> Option<Album> {
        if let Self::Album(album) = self { Some(album) } else { None }
    }
}

impl Craft {
    fn prefix(self) -> &'static str {
        ["board-", "album-", "list-", "draft-", "deleted-"][self as usize]
    }
}

impl Item {
    pub(crate) fn new(id: String, made: u32, content: Content) -> Self {
        Self { version: VERSION, id, made, content }
    }

    pub(crate) fn parse(bytes: &[u8]) -> Option<Self> {
        let (text, is_garbled) = decode(bytes, Source::Json);
        serde_json::from_str::<Self>(&text).ok().filter(|it| it.version == VERSION && !is_garbled)
    }

    pub(crate) fn craft(&self) -> Craft {
        match self.content {
            Content::Board(_) => Craft::Board,
            Content::Album(_) => Craft::Album,
            Content::List(_) => Craft::List,
            Content::Draft(_) => Craft::Draft,
            Content::Deleted(_) => Craft::Deleted,
        }
    }
}

impl Folder {
    /// `None` too for a file that cannot be made sense of.
    pub(crate) fn item(&self, craft: Craft, id: &str) -> io::Result<Option<Item>> {
        self.read_item(&self.item_file(craft, id)?)
    }

    pub(crate) fn has_item(&self, craft: Craft, id: &str) -> io::Result<bool> {
        Ok(if_present(self.files.stamp(&self.item_file(craft, id)?))?.is_some())
    }

    /// One at a time, in no order. `None` stands for one that cannot be read.
    pub(crate) fn items(&self, craft: Craft) -> io::Result<impl Iterator<Item = Option<Item>>> {
        Ok(self.item_files(craft)?.into_iter().map(|path| self.read_item(&path).ok()?))
    }

    /// For an export: every board, album and list as it is stored, a later release's too, each on
    /// one line. They are read one at a time, and `None` stands for what cannot be read.
    pub(crate) fn stored_items(&self) -> impl Iterator<Item = Option<String>> {
        let paths = [Craft::Board, Craft::List, Craft::Album].into_iter().flat_map(|craft| {
            self.item_files(craft).map_or(vec![None], |paths| paths.into_iter().map(Some).collect())
        });
        paths.map(|path| {
            let path = path?;
            let bytes = self.files.read_if_present(&path).ok()??;
            match self.parse_item(&path, &bytes) {
                Some(item) if item.id == id_of_copy(&path) => serde_json::to_string(&item).ok(),
                _ => Some(
                    serde_json::from_str::<Value>(&decode(&bytes, Source::Json).0)
                        .ok()?
                        .to_string(),
                ),
            }
        })
    }

    /// Writes a thing whose id no other has, and tells whether its file was free.
    pub(crate) fn write_new_item(&self, item: &Item) -> io::Result<bool> {
        self.files.lock(&self.path)?;
        let path = self.own_file(item.craft(), &item.id);
        let is_free = if_present(self.files.stamp(&path))?.is_none();
        if is_free {
            self.save(&path, &serde_json::to_vec(item)?)?;
        }
        Ok(is_free)
    }

    pub(crate) fn write_item(&self, item: &Item) -> io::Result<()> {
        self.files.lock(&self.path)?;
        let path = self.item_file(item.craft(), &item.id)?;
        if let Some(old) = self.files.read_if_present(&path)?.filter(|it| Item::parse(it).is_none())
        {
            self.files.keep_aside(&path, &old)?;
            self.note_saved(&path, &old);
        }
        self.forget_card(&path);
        self.save(&path, &serde_json::to_vec(item)?)
    }

    pub(crate) fn remove_item(&self, craft: Craft, id: &str) -> io::Result<()> {
        self.files.lock(&self.path)?;
        self.remove(&self.item_file(craft, id)?)
    }

    pub(super) fn read_item(&self, path: &Path) -> io::Result<Option<Item>> {
        Ok(self.read(path)?.and_then(|bytes| self.parse_item(path, &bytes)))
    }

    fn parse_item(&self, path: &Path, bytes: &[u8]) -> Option<Item> {
        let item = Item::parse(bytes)?;
        let is_a_copy = path != self.own_file(item.craft(), &item.id);
        Some(if is_a_copy { Item { id: id_of_copy(path), ..item } } else { item })
    }

    fn item_file(&self, craft: Craft, id: &str) -> io::Result<PathBuf> {
        let own = self.own_file(craft, id);
        if if_present(self.files.stamp(&own))?.is_some() {
            return Ok(own);
        }
        Ok(self.item_files(craft)?.into_iter().find(|it| id_of_copy(it) == id).unwrap_or(own))
    }

    fn own_file(&self, craft: Craft, id: &str) -> PathBuf {
        self.path.join(WORKSHOP).join(format!("{}{}", craft.prefix(), file_name(id, "json")))
    }

    pub(super) fn item_files(&self, craft: Craft) -> io::Result<Vec<PathBuf>> {
        let mut paths = if_present(self.files.list(&self.path.join(WORKSHOP)))?.unwrap_or_default();
        paths.retain(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            name.contains(craft.prefix()) && is_json(path)
        });
        paths.sort();
        Ok(paths)
    }
}

fn id_of_copy(path: &Path) -> String {
    derived_id(path.file_name())
}
