//! The data folder: the history, the profile, the unfinished games, the replays and the workshop.
//!
//! The history is only added to. Every other file is written under another name, flushed, and renamed
//! into place, so a kill or a power cut leaves the old version or the new one. No file that could not
//! be read whole is replaced until a copy of it has been kept, and none that another program has written
//! to until that has been taken in.

mod cards;
mod copies;
mod games;
mod history;
mod layout;
mod migrations;
mod patient;
mod profile;
mod replays;
mod safely;
mod workshop;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use llk_game::{GameResult, Profile, Replay};

use crate::files::Files;
use crate::history::History;
use crate::messages::Problem;
use crate::ports::Shell;
pub(crate) use cards::Card;
pub(crate) use games::{
    Fetched, FoundGame, GameInfo, SavedGame, UnreadGames, game_file, read_game,
};
use history::HistoryFile;
pub use layout::{Entries, lay_out};
pub(crate) use layout::{lay_out_export, with_workshop};
pub(crate) use migrations::PROFILE_VERSION;
use profile::ProfileFile;
pub(crate) use profile::{PLAYER_KEY, store_entries};
pub(crate) use safely::derived_id;
pub(crate) use workshop::{Content, Deleted, Item};
pub use workshop::{Craft, Draft, ListDraft};

#[derive(Clone)]
pub(crate) struct Folder {
    pub(crate) files: Arc<dyn Files>,
    path: PathBuf,
    known: Arc<copies::Known>,
}

#[derive(Clone, Copy)]
enum Harm {
    Damaged,
    Missing,
}

/// The history and the profile, as far as they could be read.
pub(crate) struct Found {
    pub(crate) history: History,
    /// Without records.
    pub(crate) profile: Profile,
    pub(crate) problems: Vec<Problem>,
    /// How many games were only in copies that another program has made.
    pub(crate) games_in_copies: usize,
    pub(crate) needs_rewriting: bool,
    /// Whether the history was read, and so says whose each saved game is.
    pub(crate) knows_players: bool,
    pub(crate) is_secured: bool,
}

/// What another program has put into the folder while the game was open.
pub(crate) struct Changed {
    pub(crate) history: Option<History>,
    /// From copies of the profile, with their players' names.
    pub(crate) results: Vec<GameResult>,
}

/// A data folder that has been read.
pub struct Loaded {
    pub(crate) storage: Storage,
    pub(crate) found: Found,
    pub(crate) fetched: Fetched,
    pub(crate) unread: UnreadGames,
}

impl Loaded {
    pub fn read(files: Arc<dyn Files>, folder: PathBuf) -> Self {
        let files = Arc::new(patient::Patient(files));
        let folder = Folder { files, path: folder, known: Arc::default() };
        let mut storage = Storage { folder: folder.clone(), secured: None };
        // If this fails, the first save tries again and reports why.
        let (found, _) = storage.read();
        let mut unread = UnreadGames::new(folder);
        let fetched = if found.knows_players { unread.fetch() } else { Fetched::default() };
        unread.add_single_game();
        Self { storage, found, fetched, unread }
    }
}

/// What to write once the history has been.
#[derive(Default)]
pub(crate) struct Batch {
    pub(crate) games: Vec<SavedGame>,
    pub(crate) replays: Vec<Replay>,
    /// Within the folder: the files of games that are over, or stored elsewhere.
    pub(crate) obsolete: Vec<PathBuf>,
    pub(crate) store: Option<Entries>,
}

pub(crate) struct Storage {
    pub(crate) folder: Folder,
    /// `None` until the lock is held and all that was there is known to be safe.
    secured: Option<(HistoryFile, ProfileFile)>,
}

impl Storage {
    /// Makes the folder safe to write to, if it was not at first. What is there may have changed or
    /// become readable since, so it is returned for merging.
    pub(crate) fn secure(&mut self) -> io::Result<Option<Found>> {
        self.folder.files.lock(&self.folder.path)?;
        if self.secured.is_some() {
            return Ok(None);
        }
        let (found, outcome) = self.read();
        outcome.map(|()| Some(found))
    }

    pub(crate) fn append(&mut self, lines: &[String]) -> io::Result<()> {
        let (history, _) = self.secured.as_mut().ok_or(io::ErrorKind::WouldBlock)?;
        history.append(&self.folder, lines)
    }

    /// Reads the history again if another program has touched it, and any new copy of the profile.
    pub(crate) fn changes(&mut self) -> io::Result<Option<Changed>> {
        let (file, profile) = self.secured.as_mut().ok_or(io::ErrorKind::WouldBlock)?;
        let mut history = None;
        if file.has_changed(&self.folder)? {
            let mut lines = history::Contents::default();
            *file = HistoryFile::open(&self.folder, &mut lines)?;
            history = Some(lines.into());
        }
        let results = profile.read_copies(&self.folder);
        Ok((history.is_some() || profile.has_copies()).then_some(Changed { history, results }))
    }

    /// Writes all that it can. A game's file goes only once all that takes its place is safe.
    pub(crate) fn write(&mut self, batch: &mut Batch, shell: &dyn Shell) -> io::Result<()> {
        let (folder, (_, profile)) =
            (&self.folder, self.secured.as_mut().ok_or(io::ErrorKind::WouldBlock)?);
        let games =
            batch.games.iter().map(|game| game.write(folder)).reduce(Result::and).unwrap_or(Ok(()));
        let replays = batch
            .replays
            .iter()
            .map(|it| folder.write_replay(it))
            .reduce(Result::and)
            .unwrap_or(Ok(()));
        let store = batch.store.take().map_or(Ok(()), |it| profile.write(folder, it, shell));
        // A copy may have brought a game back that was given up a moment ago.
        let is_in_use =
            |file: &PathBuf| batch.games.iter().any(|it| game_file(&it.about.id) == *file);
        let mut unused = batch.obsolete.iter().filter(|file| !is_in_use(file));
        games
            .and_then(|()| unused.try_for_each(|file| folder.drop_game(file)))
            .and(replays)
            .and(store)
    }

    fn read(&mut self) -> (Found, io::Result<()>) {
        let folder = &self.folder;
        let locked = folder.files.lock(&folder.path);
        let (mut lines, mut store) = (history::Contents::default(), profile::Contents::default());
        let history_file = HistoryFile::open(folder, &mut lines);
        let mut profile_file = ProfileFile::open(folder, &mut store);
        let (harm, mut games_in_copies) = (lines.harm.or(store.harm), lines.games_in_copies);
        let mut history = History::from(lines);
        let knows_players = history_file.is_ok() || history.roster().revision > 0;
        migrations::profile_1_to_2(&store.profile, store.results, &mut history);

        let games = history.records().results().len();
        if let Ok(file) = &mut profile_file {
            history.absorb(file.read_copies(folder));
            games_in_copies += history.records().results().len() - games;
            store.needs_rewriting |= file.has_copies();
        }
        let mut problems = Vec::from_iter(store.is_newer.then_some(Problem::ProfileNewer));
        problems.extend(harm.map(|harm| match harm {
            Harm::Damaged => Problem::ProfileDamaged { games },
            Harm::Missing => Problem::ProfileMissing { games },
        }));
        let files = locked.and(history_file).and_then(|history| Ok((history, profile_file?)));
        let outcome = files.map(|files| self.secured = Some(files));
        let found = Found {
            history,
            profile: store.profile,
            problems,
            games_in_copies,
            needs_rewriting: store.needs_rewriting,
            knows_players,
            is_secured: outcome.is_ok(),
        };
        (found, outcome)
    }
}
