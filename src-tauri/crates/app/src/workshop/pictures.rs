//! Albums, and copying pictures into them. One picture at a time is in memory.

use std::sync::atomic::Ordering;

use llk_workshop::{Album, Picture};
use serde::Serialize;
use specta::Type;

use super::Kept;
use crate::app::App;
use crate::incoming::File;
use crate::messages::{PictureReport, Problem};
use crate::storage::{Content, Craft};
use crate::update::{Arrival, Importing};

#[derive(Debug, Serialize, Type)]
pub struct OwnAlbum {
    pub id: String,
    pub count: u32,
    /// With its first few pictures alone.
    pub cover: Album,
}

impl App {
    pub fn albums(&self) -> Kept<OwnAlbum> {
        self.kept(Craft::Album, |item, count| {
            Some(OwnAlbum { id: item.id, count, cover: item.content.into_album()? })
        })
    }

    pub fn album(&self, id: &str) -> Option<Album> {
        self.content(Craft::Album, id)?.into_album()
    }

    pub(super) fn cancel_import(&self) {
        self.workshop.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// Copies pictures into album `id`, or a new one. A cancelled import adds nothing.
    pub(crate) fn add_pictures(&self, files: &[File], id: Option<String>) -> Result<(), Problem> {
        let _importing = self.workshop.importing.lock();
        self.session().outside_rooms()?;
        self.workshop.is_cancelled.store(false, Ordering::Relaxed);
        let name = files.first().ok_or(Problem::NoPictures)?.folder.clone();
        let old = id.as_deref().and_then(|id| self.album(id));
        let id = id.filter(|_| old.is_some()).unwrap_or_else(|| self.session().fresh_id());
        let mut album = old.unwrap_or(Album { name, pictures: Vec::new() });

        let is_cancelled = || self.workshop.is_cancelled.load(Ordering::Relaxed);
        let mut report = PictureReport::default();
        let mut files = files.iter();
        while !album.is_full()
            && !is_cancelled()
            && let Some(file) = files.next()
        {
            let done = report.added + report.skipped.len();
            let left = (files.len() + 1).min(Album::MAX_PICTURES - album.pictures.len());
            self.show_progress(Some(Importing {
                done: done as u32,
                total: (done + left) as u32,
                pictures: true,
            }));
            let bytes = file.read(Picture::MAX_BYTES);
            match bytes.and_then(|bytes| Ok(album.add(Picture::read(file.stem(), &bytes)?)?)) {
                Ok(()) => report.added += 1,
                Err(problem) => report.skipped.push(problem.in_file(&file.name)),
            }
        }
        report.left_over = files.len();
        let is_wanted = !is_cancelled();
        let kept =
            (is_wanted && report.added > 0).then(|| self.keep(id.clone(), Content::Album(album)));
        let mut session = self.session();
        session.workshop.importing = None;
        session.arrival = kept.transpose()?.map(|()| Arrival::Album { id });
        if is_wanted {
            session.tell(report);
        }
        Ok(())
    }

    pub(super) fn show_progress(&self, importing: Option<Importing>) {
        let mut session = self.session();
        session.pause();
        session.workshop.importing = importing;
        self.send(&mut session);
    }
}
