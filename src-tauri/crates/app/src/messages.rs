//! What goes wrong and what goes well, as values. The catalogues give them words.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use llk_engine::{CodeError, FileError};
use llk_game::{ReplayError, SetupError};
use llk_race::Trouble;
use llk_text::{Argument, Phrase, say};
use llk_workshop::{Album, Fault};

use crate::update::{Failure, Notice};

/// More would not fit a notice.
const NAMES_REPORTED: usize = 12;

#[derive(Debug)]
pub(crate) enum Problem {
    Setup(SetupError),
    Board(FileError),
    Code(CodeError),
    Replay(ReplayError),
    Room(Trouble),
    Workshop(Fault),
    Coach(llk_coach::Fault),
    InFile(String, Box<Problem>),
    Several(Vec<Problem>),
    CannotRead(io::Error),
    CannotWrite(io::Error),
    CannotSave(io::Error),
    #[cfg_attr(not(feature = "network"), allow(dead_code))]
    CannotOpenRoom(io::Error),
    InARoom,
    NoTiles,
    NoCode,
    SeveralCodes,
    OneAtATime,
    NoReplay,
    NoPictures,
    EmptyDrop,
    NotInWorkshop,
    AlbumFull,
    InvalidSetting,
    NameTaken,
    NameOfFormerPlayer,
    NoSuchPlayer,
    OnlyPlayer,
    PlayersUnread,
    ExportIncomplete,
    ImportTooLarge,
    ImportNewer,
    ImportEmpty,
    ImportTooManyPlayers,
    GameUnreadable(io::Error),
    GameNewer,
    GameDamaged,
    ProfileNewer,
    ProfileDamaged {
        games: usize,
    },
    ProfileMissing {
        games: usize,
    },
}

impl Problem {
    /// A paste has no name.
    pub(crate) fn in_file(self, name: &str) -> Self {
        if name.is_empty() { self } else { Self::InFile(name.to_owned(), self.into()) }
    }

    pub(crate) fn phrase(&self) -> Phrase {
        match self {
            Self::Setup(error) => error.phrase(),
            Self::Board(error) => error.phrase(),
            Self::Code(error) => error.phrase(),
            Self::Replay(error) => error.phrase(),
            Self::Room(trouble) => trouble.phrase(),
            Self::Workshop(fault) => fault.phrase(),
            Self::Coach(fault) => fault.phrase(),
            Self::EmptyDrop => say!("drop-empty"),
            Self::NoPictures => say!("pictures-none"),
            Self::NotInWorkshop => say!("workshop-missing"),
            Self::AlbumFull => say!("album-full", n = Album::MAX_PICTURES),
            Self::InFile(name, problem) => {
                say!("about-file", name = &**name, cause = problem.phrase())
            }
            Self::Several(problems) => {
                by_cause(problems).reduce(join).unwrap_or(say!("drop-empty"))
            }
            Self::CannotRead(error) => say!("cannot-read", cause = cause(error)),
            Self::CannotWrite(error) => say!("cannot-write", cause = cause(error)),
            Self::CannotSave(error) => say!("cannot-save", cause = cause(error)),
            Self::CannotOpenRoom(error) => say!("room-cannot-open", error = cause(error)),
            Self::InARoom => say!("room-leave-first"),
            Self::NoTiles => say!("board-no-tiles"),
            Self::NoCode => say!("code-none"),
            Self::SeveralCodes => say!("code-several"),
            Self::OneAtATime => say!("drop-one-at-a-time"),
            Self::NoReplay => say!("replay-missing"),
            Self::InvalidSetting => say!("setting-invalid"),
            Self::NameTaken => say!("player-name-taken"),
            Self::NameOfFormerPlayer => say!("player-name-former"),
            Self::NoSuchPlayer => say!("player-unknown"),
            Self::OnlyPlayer => say!("player-only"),
            Self::PlayersUnread => say!("players-unread"),
            Self::ExportIncomplete => say!("export-incomplete"),
            Self::ImportTooLarge => say!("import-too-large"),
            Self::ImportNewer => say!("import-newer"),
            Self::ImportEmpty => say!("import-no-records"),
            Self::ImportTooManyPlayers => say!("import-too-many-players"),
            Self::GameUnreadable(error) => say!("game-unreadable", cause = cause(error)),
            Self::GameNewer => say!("game-newer"),
            Self::GameDamaged => say!("game-damaged"),
            Self::ProfileNewer => say!("profile-newer"),
            Self::ProfileDamaged { games } => say!("profile-damaged", games = *games),
            Self::ProfileMissing { games } => say!("profile-missing", games = *games),
        }
    }
}

/// The usual causes in the player's words, and the system's own for the rest.
pub fn cause(error: &io::Error) -> Phrase {
    match error.kind() {
        ErrorKind::NotFound => say!("io-not-found"),
        ErrorKind::IsADirectory => say!("io-folder"),
        ErrorKind::PermissionDenied => say!("io-denied"),
        ErrorKind::ReadOnlyFilesystem => say!("io-read-only"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!("io-full"),
        ErrorKind::ResourceBusy => say!("io-held"),
        _ if cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33)) => say!("io-held"),
        ErrorKind::WouldBlock => say!("io-other-window"),
        _ => say!("io-other", error = &*error.to_string()),
    }
}

#[derive(Debug)]
pub(crate) enum News {
    SavedAgain,
    ReplaySaved,
    FileSaved,
    Exported { games: usize },
    PlayerRestored(String),
    GamesFound { games: usize },
    GameCopyFound,
}

impl From<News> for Notice {
    fn from(news: News) -> Self {
        let message = match news {
            News::SavedAgain => say!("saved-again"),
            News::ReplaySaved => say!("replay-saved"),
            News::FileSaved => say!("workshop-saved"),
            News::Exported { games } => say!("export-done", games = games),
            News::GamesFound { games } => say!("copy-games-found", games = games),
            News::GameCopyFound => say!("copy-game-found"),
            News::PlayerRestored(name) => say!("player-restored", name = player(&name)),
        };
        Self { message, problem: false }
    }
}

#[derive(Debug, Default)]
pub(crate) struct ImportReport {
    /// By player, the games that were new.
    pub(crate) gained: BTreeMap<String, usize>,
    /// The unfinished games that were new, and those that could not be read.
    pub(crate) unfinished: usize,
    pub(crate) bad_games: usize,
    pub(crate) bad_replays: usize,
    pub(crate) is_damaged: bool,
    /// The file was a data folder's profile, and no export.
    pub(crate) is_only_bests: bool,
    /// Of the workshop's things, those that were new, and those that could not be kept.
    pub(crate) items: (usize, usize),
}

impl From<ImportReport> for Notice {
    fn from(report: ImportReport) -> Self {
        let ImportReport {
            gained,
            unfinished,
            bad_games,
            bad_replays,
            is_damaged,
            is_only_bests,
            items,
        } = report;
        let added = gained.values().sum::<usize>();
        let whose = gained
            .iter()
            .map(|(name, games)| say!("import-whose", name = player(name), games = *games));
        let warnings = [
            is_damaged.then(|| say!("import-partial")),
            is_only_bests.then(|| say!("import-only-bests")),
            (bad_replays > 0).then(|| say!("import-bad-replays", count = bad_replays)),
            (bad_games > 0).then(|| say!("import-bad-games", count = bad_games)),
            (items.1 > 0).then(|| say!("import-bad-items", count = items.1)),
        ];
        let problem = warnings.iter().any(Option::is_some);
        let others = [
            (unfinished > 0).then(|| say!("import-unfinished", count = unfinished)),
            (items.0 > 0).then(|| say!("import-items", count = items.0)),
        ];
        let rest = whose.take(NAMES_REPORTED).chain(others.into_iter().chain(warnings).flatten());
        Self { message: rest.fold(say!("import-done", added = added), join), problem }
    }
}

#[derive(Debug, Default)]
pub(crate) struct PictureReport {
    pub(crate) added: usize,
    pub(crate) skipped: Vec<Problem>,
    /// The files that a full album had no room for.
    pub(crate) left_over: usize,
}

impl From<PictureReport> for Notice {
    fn from(PictureReport { added, skipped, left_over }: PictureReport) -> Self {
        let full = (left_over > 0)
            .then(|| say!("pictures-full", n = Album::MAX_PICTURES, left = left_over));
        let message = by_cause(&skipped).chain(full).fold(say!("pictures-added", n = added), join);
        Self { message, problem: !skipped.is_empty() || left_over > 0 }
    }
}

fn join(first: Phrase, second: Phrase) -> Phrase {
    say!("two-sentences", first = first, second = second)
}

/// Forty pictures from one phone have one fault, which is told once, with their names.
fn by_cause(problems: &[Problem]) -> impl Iterator<Item = Phrase> {
    let mut causes: Vec<(Phrase, Vec<String>)> = Vec::new();
    for problem in problems {
        let (cause, name) = match problem {
            Problem::InFile(name, cause) => (cause.phrase(), Some(name.clone())),
            nameless => (nameless.phrase(), None),
        };
        match causes.iter_mut().find(|it| it.0 == cause) {
            Some((_, names)) => names.extend(name),
            None => causes.push((cause, Vec::from_iter(name))),
        }
    }
    causes.into_iter().map(|(cause, mut names)| {
        let more = names.drain(NAMES_REPORTED.min(names.len())..).count();
        names.extend((more > 0).then(|| format!("… (+{more})")));
        if names.is_empty() {
            cause
        } else {
            say!("about-file", name = &*names.join(", "), cause = cause)
        }
    })
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        Self::Workshop(fault)
    }
}

fn player(name: &str) -> Argument {
    if name.is_empty() { say!("racer-nameless").into() } else { name.into() }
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
