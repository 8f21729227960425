//! Records and replays on their way to or from another computer. What comes of it is a notice.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use llk_game::{Condition, Profile, Replay};
use llk_words::{Source, decode};
use serde::Deserialize;
use serde_json::json;
use serde_json::value::RawValue;

use crate::app::App;
use crate::messages::{ImportReport, News, Problem};
use crate::storage::{PROFILE_VERSION, lay_out_export};

/// For a file that does not begin as an export does. An export may be of any size.
const MAX_OTHER_BYTES: usize = 64 << 20;

const MAX_PLAYERS: usize = 1000;

/// Whether `bytes` begin as a profile or an export does.
pub(crate) fn is_meant(bytes: &[u8]) -> bool {
    let (head, _) = decode(&bytes[..bytes.len().min(200)], Source::Json);
    let head: String = head.split_whitespace().collect();
    let second =
        head.strip_prefix("{\"version\":").map(|it| it.trim_start_matches(char::is_numeric));
    [",\"settings\"", ",\"results\""].iter().any(|key| second.is_some_and(|it| it.starts_with(key)))
        || ["{\"settings\"", "{\"results\"", "{\"replays\""].iter().any(|it| head.starts_with(it))
}

impl App {
    pub fn export_replay(&self, id: &str, path: &Path) {
        let written =
            self.replay(id).and_then(|it| self.export(path, json!(it).to_string().as_bytes()));
        self.tell(written.map(|()| News::ReplaySaved));
    }

    /// Writes the picture of a result that the page has drawn.
    pub fn export_card(&self, png: &[u8], path: &Path) {
        self.tell(self.export(path, png).map(|()| News::FileSaved));
    }

    pub fn export_profile(&self, path: &Path) {
        let replays: Vec<_> = self.listed_games().iter().flat_map(|id| self.replay(id)).collect();
        let items = self.folder.stored_items();
        if items.contains(&None) {
            self.session().tell(Problem::ExportIncomplete);
        }
        let workshop = items.into_iter().flatten().collect();
        let session = self.session();
        let bytes = lay_out_export(&session.profile, session.records(), &replays, workshop);
        let games = session.records().results().len();
        drop(session);
        self.tell(self.export(path, &bytes).map(|()| News::Exported { games }));
    }

    pub fn import_profile(&self, path: &Path) {
        let import = self.read_import(path).map_err(|problem| problem.in_file(path));
        self.tell(import.map(|(profile, replays, report)| ImportReport {
            gained: self.session().import(profile, replays),
            ..report
        }));
    }

    /// The replay of game `id`: the one being watched, or a stored one.
    pub(crate) fn replay(&self, id: &str) -> Result<Replay, Problem> {
        let at_hand = self.session().replay(id).cloned();
        let replay = at_hand.map_or_else(|| self.folder.read_replay(id), Ok)?;
        Ok(match self.session().records().find(id) {
            Some(result) => replay.named(&result.player),
            None => replay,
        })
    }

    /// The ids of the games that the records screen shows to any player.
    fn listed_games(&self) -> BTreeSet<String> {
        let session = self.session();
        let players = session.history.roster().active();
        let tables = players.flat_map(|player| session.records().book(&player.name).tables);
        let games = tables.flat_map(|table| {
            let top = table.own_top.into_iter().map(|ranked| ranked.result);
            top.chain(table.own_unaided).chain(table.practised)
        });
        games.map(|result| result.id).collect()
    }

    pub(crate) fn export(&self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        self.folder
            .files
            .replace(path, bytes)
            .map_err(|error| Problem::CannotWrite(error).in_file(path))
    }

    fn read_import(&self, path: &Path) -> Result<(Profile, Vec<Replay>, ImportReport), Problem> {
        let read = |limit| self.folder.files.read_at_most(path, limit).map_err(Problem::CannotRead);
        let limit = if is_meant(&read(200)?) { usize::MAX } else { MAX_OTHER_BYTES };
        let bytes = read(limit)?;
        if bytes.len() > limit {
            return Err(Problem::ImportTooLarge);
        }
        let (profile, condition, version) = Profile::read_up_to(&bytes, PROFILE_VERSION);
        let is_damaged = condition != Condition::Sound;
        // A replay has a result in it, but a friend's game is no record of the player's.
        let is_a_replay =
            || !is_meant(&bytes) && Replay::is_meant(&bytes) && Replay::read(&bytes).is_ok();
        if condition == Condition::Newer && !is_a_replay() {
            return Err(Problem::ImportNewer);
        }
        if is_damaged && (profile.records.results().is_empty() || is_a_replay()) {
            return Err(Problem::ImportEmpty);
        }
        let names = profile.records.results().iter().map(|result| &result.player);
        if names.chain(&profile.settings.players).collect::<HashSet<_>>().len() > MAX_PLAYERS {
            return Err(Problem::ImportTooManyPlayers);
        }
        let text = decode(&bytes, Source::Json).0;
        let (texts, items) = parts(&text);
        let replays: Vec<_> = texts.iter().flat_map(|it| Replay::read(it.as_bytes())).collect();
        let (bad_replays, items) = (texts.len() - replays.len(), self.import_items(&items));
        let is_only_bests = !is_damaged && version > Some(Profile::VERSION);
        Ok((
            profile,
            replays,
            ImportReport { is_damaged, is_only_bests, bad_replays, items, ..Default::default() },
        ))
    }
}

/// Each replay and each of the workshop's things by itself, so that a bad one costs no other.
fn parts(text: &str) -> (Vec<&str>, Vec<&str>) {
    #[derive(Deserialize)]
    struct Export<'a> {
        #[serde(borrow, default)]
        replays: Vec<&'a RawValue>,
        #[serde(borrow, default)]
        workshop: Vec<&'a RawValue>,
    }
    match serde_json::from_str::<Export>(text) {
        Ok(export) => {
            let texts = |parts: Vec<_>| parts.into_iter().map(RawValue::get).collect();
            (texts(export.replays), texts(export.workshop))
        }
        // An export has one to a line.
        Err(_) => {
            let lines = text.lines().map(|line| line.trim_end_matches(','));
            let items = lines.clone().skip_while(|line| !line.starts_with("\"workshop\""));
            (
                lines.filter(|line| Replay::is_meant(line.as_bytes())).collect(),
                items.filter(|line| line.starts_with('{')).collect(),
            )
        }
    }
}
