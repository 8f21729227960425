//! Where files go that are dropped on the window, or chosen in the workshop.

use std::path::{Path, PathBuf};

use llk_workshop::{Picture, Table};
use serde::Deserialize;

use crate::app::App;
use crate::messages::Problem;
use crate::opening::Request;
use crate::update::Notice;

/// The page of the workshop that is on show.
#[derive(Clone, Debug, Deserialize, specta::Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Target {
    Boards,
    /// One album, or a new one.
    Pictures {
        album: Option<String>,
    },
    Lists,
}

pub(super) fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

pub(super) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

impl App {
    pub fn target(&self) -> Option<Target> {
        self.workshop.target.lock().clone()
    }

    /// Pictures and folders make an album wherever they are dropped. What comes of it is an update.
    pub fn bring(&self, paths: &[PathBuf]) {
        // macOS gives no path for a drag that only promises a file.
        let Some(first) = paths.first() else {
            return self.tell(Err::<Notice, _>(Problem::EmptyDrop));
        };
        let is_pictures =
            |it: &PathBuf| has_ending(it, &Picture::ENDINGS) || self.folder.files.list(it).is_ok();
        let add = |add: fn(&Self, &[u8], &str) -> Result<(), Problem>, path: &Path| {
            let bytes = self.folder.files.read_at_most(path, Table::MAX_BYTES);
            (bytes.map_err(Problem::CannotRead).and_then(|bytes| add(self, &bytes, &stem(path))))
                .map_err(|problem| problem.in_file(path))
        };
        let outside_rooms = self.session().outside_rooms();
        let outcomes = match self.target() {
            _ if has_ending(first, &["llkr"]) => return self.open(Request::file(first)),
            _ if outside_rooms.is_err() => vec![outside_rooms],
            Some(Target::Pictures { album }) => vec![self.add_pictures(paths, album)],
            _ if paths.iter().any(is_pictures) => vec![self.add_pictures(paths, None)],
            Some(Target::Boards) => paths.iter().map(|path| add(Self::add_board, path)).collect(),
            Some(Target::Lists) => vec![add(Self::add_list, first)],
            None => return self.open(Request::file(first)),
        };
        let mut session = self.session();
        outcomes.into_iter().filter_map(Result::err).for_each(|problem| session.tell(problem));
        self.send(&mut session);
    }
}
