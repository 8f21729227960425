//! The pictures that a game was begun with. They stay its faces, whatever is done to their album.

use llk_workshop::Picture;
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::storage::Craft;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Faces {
    pub(crate) album: String,
    /// By kind, each picture's [key](Picture::key).
    pub(crate) pictures: Vec<u32>,
}

impl App {
    /// By kind, the pictures for the game on screen, or else for the next one. A picture that was
    /// deleted for good leaves its kind the face from the tile set.
    pub fn faces(&self) -> Vec<Option<Picture>> {
        self.settle_albums();
        let session = self.session();
        let (faces, usual) = (session.faces().cloned(), session.profile.settings.album.clone());
        drop(session);
        let pictures_of = |id: &str| self.album(id).unwrap_or_default().pictures;
        let Some(Faces { album, pictures: keys }) = faces else {
            return usual.iter().flat_map(|id| pictures_of(id)).map(Some).collect();
        };
        let mut pictures = pictures_of(&album);
        if keys.iter().any(|&key| pictures.iter().all(|it| it.key() != key)) {
            pictures.append(&mut self.deleted_pictures(&album));
        }
        let by_key: Vec<_> = pictures.iter().map(Picture::key).collect();
        let find = |key| by_key.iter().position(|it| it == key).map(|at| pictures[at].clone());
        keys.iter().map(find).collect()
    }

    /// Notes the pictures of each new game, and switches off any album that is gone, since it would
    /// keep games out of the tables for nothing. Call this before an album or a setting may change.
    pub(crate) fn settle_albums(&self) {
        let (wanted, chosen) = {
            let session = self.session();
            (session.games_without_faces(), session.profile.settings.album.clone())
        };
        for (game, album) in wanted {
            // An album that cannot be read now is asked for again.
            let Ok(found) = self.folder.item(Craft::Album, &album) else { continue };
            let pictures = found.and_then(|item| item.content.into_album()).unwrap_or_default();
            let pictures = pictures.pictures.iter().map(Picture::key).collect();
            self.session().set_faces(&game, Faces { album, pictures });
        }
        if chosen.is_some_and(|id| matches!(self.folder.has_item(Craft::Album, &id), Ok(false))) {
            self.session().switch_album_off();
        }
    }
}
