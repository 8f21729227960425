//! One file for each unfinished game, in `games`. One that cannot be read is left, and tried again.

use std::io;
use std::path::{Path, PathBuf};

use llk_game::stored::is_newer_setup;
use llk_game::{Game, Recording};
use llk_text::{Source, decode};
use llk_workshop::Drill;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Folder;
use super::migrations::{GAME_VERSION, game_1_to_2};
use super::safely::{file_name, if_present, is_json};
use crate::ghost::Ghost;
use crate::messages::Problem;
use crate::workshop::Faces;

const GAMES: &str = "games";

/// Where version 0.1 keeps its one game.
const SINGLE_GAME: &str = "game.json";

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedGame {
    pub(super) version: u64,
    #[serde(flatten)]
    pub(crate) about: GameInfo,
    pub(super) recording: Recording,
}

/// What is kept beside a game.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct GameInfo {
    pub(crate) id: String,
    /// The key of whoever began it.
    pub(crate) player: String,
    /// Highest for the game that was last played. A date would follow the clock's mistakes.
    #[serde(default)]
    pub(crate) order: u64,
    pub(crate) ghost: Option<Ghost>,
    /// Whether a first game's guide still leads through it.
    #[serde(default)]
    pub(crate) guided: bool,
    /// The id of the game that was left for this one, and can be taken back until the first match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) left: Option<String>,
    /// The id of its player's latest result when it was last played, which is empty if they had none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) after: Option<String>,
    /// How often two tiles were picked that could not be joined.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) misses: u32,
    /// In a game of word pairs, the list and the way through it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) drill: Option<Drill>,
    /// In a game with own pictures, which those are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) faces: Option<Faces>,
    /// What a later release has added.
    #[serde(flatten)]
    pub(crate) other: Map<String, Value>,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl SavedGame {
    pub(crate) fn new(about: GameInfo, game: &Game) -> Self {
        Self { version: GAME_VERSION, about, recording: game.recording() }
    }

    pub(super) fn write(&self, folder: &Folder) -> io::Result<()> {
        folder.save(&folder.path.join(game_file(&self.about.id)), &serde_json::to_vec(self)?)
    }
}

impl Folder {
    /// Removes a game's own file, and retires a copy.
    pub(super) fn drop_game(&self, file: &Path) -> io::Result<()> {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let is_own = stem.trim_start_matches('x').bytes().all(|byte| byte.is_ascii_hexdigit());
        let path = self.path.join(file);
        if is_own || file == SINGLE_GAME { self.remove(&path) } else { self.retire(&path) }
    }
}

/// Within the data folder.
pub(crate) fn game_file(id: &str) -> PathBuf {
    Path::new(GAMES).join(file_name(id, "json"))
}

pub(crate) struct FoundGame {
    pub(crate) about: GameInfo,
    pub(crate) game: Game,
    /// Within the data folder. An imported game has none.
    pub(crate) file: Option<PathBuf>,
}

enum Restored {
    Game(Box<(GameInfo, Game)>),
    Newer,
    Damaged(Vec<u8>),
}

fn restore(bytes: Vec<u8>) -> Restored {
    let value: Value = serde_json::from_str(&decode(&bytes, Source::Json).0).unwrap_or_default();
    if value["version"].as_u64() > Some(GAME_VERSION)
        || is_newer_setup(&value["recording"]["start"]["setup"])
    {
        return Restored::Newer;
    }
    let restored = SavedGame::deserialize(&value).ok().and_then(|mut saved| {
        let game = if saved.version == 1 {
            game_1_to_2(&mut saved)
        } else {
            Game::restore(&saved.recording)
        };
        Some((saved.about, game.ok()?))
    });
    restored.map_or(Restored::Damaged(bytes), |both| Restored::Game(both.into()))
}

/// A game from an export, unless it is damaged or a later release's.
pub(crate) fn read_game(text: &str) -> Option<FoundGame> {
    let Restored::Game(both) = restore(text.into()) else { return None };
    let (about, game) = *both;
    Some(FoundGame { about, game, file: None })
}

/// The saved games that the session does not have yet.
pub(crate) struct UnreadGames {
    folder: Folder,
    is_listed: bool,
    files: Vec<PathBuf>,
    has_complained: bool,
}

/// What one try has brought.
#[derive(Default)]
pub(crate) struct Fetched {
    pub(crate) games: Vec<FoundGame>,
    pub(crate) problems: Vec<Problem>,
}

impl UnreadGames {
    pub(super) fn new(folder: Folder) -> Self {
        Self { folder, is_listed: false, files: Vec::new(), has_complained: false }
    }

    /// Adds the one game of format 1. Restoring that may take a long search, so a launch leaves it.
    pub(super) fn add_single_game(&mut self) {
        self.files.push(SINGLE_GAME.into());
    }

    /// Adds the copies that saving has made of files that another program had written to.
    pub(crate) fn add(&mut self, copies: &[PathBuf]) {
        let files = copies.iter().flat_map(|path| path.strip_prefix(&self.folder.path));
        self.files.extend(files.filter(|file| file.starts_with(GAMES)).map(Path::to_owned));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.is_listed && self.files.is_empty()
    }

    /// Reads what can be read now.
    pub(crate) fn fetch(&mut self) -> Fetched {
        let mut fetched = Fetched::default();
        let mut error = self.list().err();
        for file in std::mem::take(&mut self.files) {
            if let Err(failure) = self.read(&file, &mut fetched) {
                self.files.push(file);
                error = Some(failure);
            }
        }
        if let Some(error) = error.filter(|_| !self.has_complained) {
            self.has_complained = true;
            fetched.problems.push(Problem::GameUnreadable(error));
        }
        fetched
    }

    fn list(&mut self) -> io::Result<()> {
        if !self.is_listed {
            let paths = if_present(self.folder.files.list(&self.folder.path.join(GAMES)))?;
            let games = paths.iter().flatten().filter(|path| is_json(path));
            self.files
                .extend(games.filter_map(|path| Some(Path::new(GAMES).join(path.file_name()?))));
            self.is_listed = true;
        }
        Ok(())
    }

    fn read(&mut self, file: &Path, fetched: &mut Fetched) -> io::Result<()> {
        let Some(bytes) = self.folder.read(&self.folder.path.join(file))? else {
            return Ok(());
        };
        match restore(bytes) {
            Restored::Game(both) => {
                let (about, game) = *both;
                fetched.games.push(FoundGame { about, game, file: Some(file.to_owned()) });
            }
            Restored::Newer => fetched.problems.push(Problem::GameNewer),
            Restored::Damaged(bytes) => {
                let path = self.folder.path.join(file);
                self.folder.files.keep_aside(&path, &bytes)?;
                self.folder.files.remove_if_present(&path)?;
                fetched.problems.push(Problem::GameDamaged);
            }
        }
        Ok(())
    }
}
