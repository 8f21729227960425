//! What goes wrong and what goes well, as values. The catalogues give them words.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use llk_engine::{CodeError, FileError};
use llk_game::{ReplayError, SetupError};
use llk_race::Trouble;
use llk_words::{Phrase, say};

use crate::update::{Failure, Notice};

#[derive(Debug)]
pub(crate) enum Problem {
    Setup(SetupError),
    Board(FileError),
    Code(CodeError),
    Replay(ReplayError),
    Room(Trouble),
    InFile(PathBuf, Box<Problem>),
    CannotRead(io::Error),
    CannotWrite(io::Error),
    CannotSave(io::Error),
    CannotOpenRoom(io::Error),
    InARoom,
    NoTiles,
    NoReplay,
    InvalidSetting,
    NameTaken,
    ImportTooLarge,
    ImportNewer,
    ImportEmpty,
    ImportDamaged { added: usize },
    GameDamaged,
    ProfileNewer,
    ProfileDamaged { games: usize },
    ProfileMissing { games: usize },
}

impl Problem {
    pub(crate) fn in_file(self, path: &Path) -> Self {
        Self::InFile(path.to_owned(), self.into())
    }

    pub(crate) fn phrase(&self) -> Phrase {
        match self {
            Self::Setup(error) => error.phrase(),
            Self::Board(error) => error.phrase(),
            Self::Code(error) => error.phrase(),
            Self::Replay(error) => error.phrase(),
            Self::Room(trouble) => trouble.phrase(),
            Self::InFile(path, problem) => {
                let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
                say!("about-file", name = &*name, cause = problem.phrase())
            }
            Self::CannotRead(error) => say!("cannot-read", cause = cause(error)),
            Self::CannotWrite(error) => say!("cannot-write", cause = cause(error)),
            Self::CannotSave(error) => say!("cannot-save", cause = cause(error)),
            Self::CannotOpenRoom(error) => say!("room-cannot-open", error = cause(error)),
            Self::InARoom => say!("room-leave-first"),
            Self::NoTiles => say!("board-no-tiles"),
            Self::NoReplay => say!("replay-missing"),
            Self::InvalidSetting => say!("setting-invalid"),
            Self::NameTaken => say!("player-name-taken"),
            Self::ImportTooLarge => say!("import-too-large"),
            Self::ImportNewer => say!("import-newer"),
            Self::ImportEmpty => say!("import-no-records"),
            Self::ImportDamaged { added } => say!("import-partial", added = *added),
            Self::GameDamaged => say!("game-damaged"),
            Self::ProfileNewer => say!("profile-newer"),
            Self::ProfileDamaged { games } => say!("profile-damaged", games = *games),
            Self::ProfileMissing { games } => say!("profile-missing", games = *games),
        }
    }
}

/// The usual causes in the player's words, and the system's own for the rest.
fn cause(error: &io::Error) -> Phrase {
    match error.kind() {
        ErrorKind::NotFound => say!("io-not-found"),
        ErrorKind::IsADirectory => say!("io-folder"),
        ErrorKind::PermissionDenied => say!("io-denied"),
        ErrorKind::ReadOnlyFilesystem => say!("io-read-only"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!("io-full"),
        ErrorKind::WouldBlock => say!("io-other-window"),
        _ => say!("io-other", error = &*error.to_string()),
    }
}

#[derive(Debug)]
pub(crate) enum News {
    SavedAgain,
    ReplaySaved,
    Exported { games: usize },
    Imported { added: usize },
}

impl From<News> for Notice {
    fn from(news: News) -> Self {
        let message = match news {
            News::SavedAgain => say!("saved-again"),
            News::ReplaySaved => say!("replay-saved"),
            News::Exported { games } => say!("export-done", games = games),
            News::Imported { added } => say!("import-done", added = added),
        };
        Self { message, problem: false }
    }
}

impl From<Problem> for Notice {
    fn from(problem: Problem) -> Self {
        Self { message: problem.phrase(), problem: true }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Invalid { message: problem.phrase() }
    }
}
