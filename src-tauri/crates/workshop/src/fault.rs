//! What can be wrong with a thing that a player brings or makes.

use std::fmt;

use llk_engine::Cell;
use llk_text::{Language, Phrase, say};

use crate::{Picture, Table, WordList};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NoTiles,
    NoKey,
    /// The tiles of the kinds that occur an odd number of times.
    Untwinned(Vec<Cell>),
    NotAPicture,
    Heic,
    PictureTooLarge,
    PictureTooHeavy,
    PictureDamaged,
    PictureRepeated,
    ListTooLarge,
    TooManyPairs,
    TooManyRows,
    NoPairs,
    OneColumn,
    PictureDeck,
    NoSuchSheet,
    NotText,
    OtherSpreadsheet,
    LinkCut,
    LinkTooLong,
    Damaged,
    Newer,
}

impl Fault {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NoTiles => say!("sketch-no-tiles"),
            Self::NoKey => say!("sketch-no-key"),
            Self::Untwinned(_) => say!("sketch-untwinned"),
            Self::NotAPicture => say!("picture-unknown"),
            Self::Heic => say!("picture-heic"),
            Self::PictureTooLarge => say!(
                "picture-too-large",
                megapixels = Picture::MAX_MEGAPIXELS,
                mebibytes = Picture::MAX_BYTES >> 20
            ),
            Self::PictureDamaged => say!("picture-damaged"),
            Self::PictureRepeated => say!("picture-repeated"),
            Self::ListTooLarge => say!("list-too-large", mebibytes = Table::MAX_BYTES >> 20),
            Self::TooManyPairs => say!("list-too-long", n = WordList::MAX_PAIRS),
            Self::TooManyRows => say!("list-too-many-rows", n = Table::MAX_ROWS),
            Self::OneColumn => say!("list-one-column"),
            Self::PictureDeck => say!("list-of-pictures"),
            Self::NoSuchSheet => say!("list-no-such-sheet"),
            Self::PictureTooHeavy => say!("picture-too-heavy"),
            Self::NoPairs => say!("list-no-pairs"),
            Self::NotText => say!("list-not-text"),
            Self::OtherSpreadsheet => say!("list-other-spreadsheet"),
            Self::LinkCut => say!("link-cut"),
            Self::LinkTooLong => say!("link-too-long"),
            Self::Damaged => say!("workshop-damaged"),
            Self::Newer => say!("workshop-newer"),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.phrase().text(Language::English))
    }
}

impl std::error::Error for Fault {}
