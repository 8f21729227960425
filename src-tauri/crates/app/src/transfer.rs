//! Records and replays on their way to or from another computer. What comes of it is a notice.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use llk_game::{Condition, Profile, Replay};
use llk_text::{Source, decode};
use serde_json::json;
use serde_json::value::RawValue;

use crate::app::App;
use crate::messages::{ImportReport, News, Problem};
use crate::session::{Family, Member};
use crate::storage::{PROFILE_VERSION, lay_out_export, read_game};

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
        self.settle_albums();
        let session = self.session();
        let sections = [
            ("family", json!(session.members())),
            ("replays", json!(replays)),
            ("unfinished", json!(session.unfinished_games())),
            ("workshop", items.into_iter().flatten().collect()),
        ];
        let bytes = lay_out_export(&session.profile, session.records(), sections);
        let games = session.records().results().len();
        drop(session);
        self.tell(self.export(path, &bytes).map(|()| News::Exported { games }));
    }

    pub fn import_profile(&self, path: &Path) {
        let import = self.read_import(path).map_err(|problem| problem.in_file(path));
        self.tell(import.map(|(family, report)| {
            let (gained, unfinished) = self.session().import(family);
            ImportReport { gained, unfinished, ..report }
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

    fn read_import(&self, path: &Path) -> Result<(Family, ImportReport), Problem> {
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
        let text = decode(&bytes, Source::Json).0;
        let mut sections = sections(&text);
        let [members, games, replays, items] = ["family", "unfinished", "replays", "workshop"]
            .map(|name| sections.remove(name).unwrap_or_default());
        let members: Vec<Member> = members.into_iter().flat_map(serde_json::from_str).collect();
        let (game_count, replay_count) = (games.len(), replays.len());
        let mut games: Vec<_> = games.into_iter().filter_map(read_game).collect();
        let names = (profile.records.results().iter().map(|result| &result.player))
            .chain(&profile.settings.players)
            .chain(members.iter().map(|member| &member.name))
            .chain(games.iter().map(|game| &game.about.player));
        if names.collect::<HashSet<_>>().len() > MAX_PLAYERS {
            return Err(Problem::ImportTooManyPlayers);
        }
        let replays: Vec<_> = replays.iter().flat_map(|it| Replay::read(it.as_bytes())).collect();
        let (items, ids) = self.import_items(&items);
        for faces in games.iter_mut().filter_map(|game| game.about.faces.as_mut()) {
            faces.album = ids.get(&faces.album).unwrap_or(&faces.album).clone();
        }
        let report = ImportReport {
            is_damaged,
            is_only_bests: !is_damaged && version > Some(Profile::VERSION),
            bad_replays: replay_count - replays.len(),
            bad_games: game_count - games.len(),
            items,
            ..ImportReport::default()
        };
        Ok((Family { profile, members, games, replays }, report))
    }
}

/// The entries of each list in an export, each by itself, so that a bad one costs no other.
fn sections(text: &str) -> HashMap<String, Vec<&str>> {
    if let Ok(export) = serde_json::from_str::<HashMap<String, &RawValue>>(text) {
        let entries = |list| serde_json::from_str::<Vec<&RawValue>>(RawValue::get(list));
        let texts = |list| entries(list).into_iter().flatten().map(RawValue::get).collect();
        return export.into_iter().map(|(name, list)| (name, texts(list))).collect();
    }
    // An export has each list's name on a line of its own, and then one entry to a line.
    let (mut sections, mut name) = (HashMap::<_, Vec<_>>::new(), "");
    for line in text.lines() {
        if let Some((named, _)) = line.strip_prefix('"').and_then(|rest| rest.split_once('"')) {
            name = named;
        } else if line.len() > 1 && line.starts_with('{') {
            sections.entry(name.to_owned()).or_default().push(line.trim_end_matches(','));
        }
    }
    sections
}
