//! Albums, and copying pictures into them. One picture at a time is in memory.

use std::collections::VecDeque;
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

/// Pictures on their way into an album.
pub(super) struct Copying {
    id: String,
    album: Album,
    files: VecDeque<File>,
    report: PictureReport,
}

impl Copying {
    fn progress(&self) -> Importing {
        let done = self.report.added + self.report.skipped.len();
        let left = self.files.len().min(Album::MAX_PICTURES - self.album.pictures.len());
        Importing { done: done as u32, total: (done + left) as u32, pictures: true }
    }

    fn take_next(&mut self) {
        let Some(file) = self.files.pop_front_if(|_| !self.album.is_full()) else { return };
        let bytes = file.read(Picture::MAX_BYTES);
        match bytes.and_then(|bytes| Ok(self.album.add(Picture::read(file.stem(), &bytes)?)?)) {
            Ok(()) => self.report.added += 1,
            Err(problem) => self.report.skipped.push(problem.in_file(&file.name)),
        }
    }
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
    pub(crate) fn add_pictures(&self, files: Vec<File>, id: Option<String>) -> Result<(), Problem> {
        let _importing = self.workshop.importing.lock();
        while self.copy_picture() {}
        self.session().outside_rooms()?;
        self.workshop.is_cancelled.store(false, Ordering::Relaxed);
        let name = files.first().ok_or(Problem::NoPictures)?.folder.clone();
        let old = id.as_deref().and_then(|id| self.album(id));
        let id = id.filter(|_| old.is_some()).unwrap_or_else(|| self.session().fresh_id());
        let album = old.unwrap_or(Album { name, pictures: Vec::new() });
        let copying = Copying { id, album, files: files.into(), report: PictureReport::default() };
        self.show_progress(Some(copying.progress()));
        *self.workshop.copying.lock() = Some(copying);
        while self.shell.helper().is_none() && self.copy_picture() {}
        Ok(())
    }

    /// Copies the next picture that waits, and tells whether another does.
    pub(crate) fn copy_picture(&self) -> bool {
        let Some(mut copying) = self.workshop.copying.lock().take() else { return false };
        let is_cancelled = || self.workshop.is_cancelled.load(Ordering::Relaxed);
        if !is_cancelled() {
            copying.take_next();
        }
        if !is_cancelled() && !copying.album.is_full() && !copying.files.is_empty() {
            self.show_progress(Some(copying.progress()));
            *self.workshop.copying.lock() = Some(copying);
            return true;
        }
        let Copying { id, album, files, report } = copying;
        let is_wanted = !is_cancelled();
        let kept =
            (is_wanted && report.added > 0).then(|| self.keep(id.clone(), Content::Album(album)));
        self.settle_albums();
        let mut session = self.session();
        session.workshop.importing = None;
        match kept.transpose() {
            Ok(kept) if is_wanted => {
                session.arrival = kept.map(|()| Arrival::Album { id });
                session.tell(PictureReport { left_over: files.len(), ..report });
            }
            Ok(_) => {}
            Err(problem) => session.tell(problem),
        }
        self.send(&mut session);
        false
    }

    pub(super) fn show_progress(&self, importing: Option<Importing>) {
        let mut session = self.session();
        session.pause();
        session.workshop.importing = importing;
        self.send(&mut session);
    }
}
