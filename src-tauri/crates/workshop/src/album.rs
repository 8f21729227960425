//! A player's own set of faces.

use llk_engine::Kind;
use serde::{Deserialize, Serialize};

use crate::{Crop, Fault, Picture};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
pub struct Album {
    pub name: String,
    /// For the first kinds. The others keep the faces of a built-in set.
    pub pictures: Vec<Picture>,
}

impl Album {
    pub const MAX_PICTURES: usize = Kind::MAX as usize;

    pub fn is_full(&self) -> bool {
        self.pictures.len() >= Self::MAX_PICTURES
    }

    /// Two kinds with one face would look like twins, and be refused.
    pub fn add(&mut self, picture: Picture) -> Result<(), Fault> {
        if self.pictures.iter().any(|other| other.data == picture.data) {
            return Err(Fault::PictureRepeated);
        }
        self.pictures.push(picture);
        Ok(())
    }

    /// Gives each picture its crop, and takes out and returns those that get none.
    pub fn crop(&mut self, crops: &[Option<Crop>]) -> Vec<Picture> {
        let mut crops = crops.iter();
        let goes = |picture: &mut Picture| {
            crops.next().is_some_and(|crop| crop.map(|crop| picture.set_crop(crop)).is_none())
        };
        self.pictures.extract_if(.., goes).collect()
    }

    /// For one that comes from another computer.
    pub fn is_sound(&self) -> bool {
        self.pictures.len() <= Self::MAX_PICTURES && self.pictures.iter().all(Picture::is_sound)
    }
}
