//! What a host hands over: a file that was dropped, chosen or double-clicked, or a text.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use llk_workshop::Picture;

use crate::files::Files;
use crate::messages::Problem;

/// How many files and folders are looked at, the nearest first. Someone may drop a whole disk.
const MAX_SEARCHED: usize = 20_000;

pub enum Incoming {
    File(File),
    /// The pictures in a folder, and in the folders inside it.
    Folder(Vec<File>),
    Text(String),
}

/// Its bytes are read when they are needed, so that forty photographs are never in memory at once.
pub struct File {
    pub name: String,
    /// The name of its folder, which a new album is called after.
    pub folder: String,
    pub open: Box<dyn Fn() -> io::Result<Box<dyn Read>> + Send>,
}

impl Incoming {
    /// For a host that has a disk.
    pub fn at(files: Arc<dyn Files>, path: &Path) -> Self {
        let name =
            |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let file = |path: &Path| {
            let (files, own) = (files.clone(), path.to_owned());
            let folder = path.parent().map(name).unwrap_or_default();
            File { name: name(path), folder, open: Box::new(move || files.open(&own)) }
        };
        let Ok(paths) = files.list(path) else { return Self::File(file(path)) };
        let (mut waiting, mut pictures) = (VecDeque::from(paths), Vec::new());
        for _ in 0..MAX_SEARCHED {
            let Some(inner) = waiting.pop_front() else { break };
            match name(&inner) {
                // macOS leaves a hidden `._` file beside each picture on a stick.
                name if name.starts_with('.') => {}
                name if has_ending(&name, &Picture::ENDINGS) => pictures.push(inner),
                _ => waiting.extend(files.list(&inner).unwrap_or_default()),
            }
        }
        pictures.sort_by_cached_key(|it| (it.components().count(), it.clone()));
        Self::Folder(pictures.iter().map(|it| File { folder: name(path), ..file(it) }).collect())
    }
}

impl File {
    pub(crate) fn of_text(text: String) -> Self {
        let open = Box::new(move || Ok(Box::new(io::Cursor::new(text.clone())) as Box<dyn Read>));
        Self { name: String::new(), folder: String::new(), open }
    }

    /// As far as its name tells.
    pub fn is_a_picture(&self) -> bool {
        !self.name.starts_with('.') && has_ending(&self.name, &Picture::ENDINGS)
    }

    /// Reads up to one byte past `limit`: enough to know that a file is too large.
    pub(crate) fn read(&self, limit: usize) -> Result<Vec<u8>, Problem> {
        let (mut bytes, limit) = (Vec::new(), (limit as u64).saturating_add(1));
        let read = (self.open)().and_then(|file| file.take(limit).read_to_end(&mut bytes));
        read.map(|_| bytes).map_err(Problem::CannotRead)
    }

    /// Its name without the ending.
    pub(crate) fn stem(&self) -> &str {
        self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem)
    }
}

pub(crate) fn has_ending(name: &str, endings: &[&str]) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, own)| endings.iter().any(|it| own.eq_ignore_ascii_case(it)))
}
