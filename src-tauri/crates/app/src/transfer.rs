//! Records and replays on their way to or from another computer. What comes of it is a notice.

use std::collections::{BTreeSet, HashMap, HashSet};

use llk_game::{Condition, Profile, Replay};
use llk_text::{Phrase, Source, decode, say};
use serde_json::json;
use serde_json::value::RawValue;

use crate::app::App;
use crate::identify::{HEAD_BYTES, Playable, Thing, identify};
use crate::incoming::{File, Incoming};
use crate::messages::{ImportReport, News, Problem};
use crate::ports::{Outgoing, Wanted};
use crate::session::{Action, Family, Member};
use crate::storage::{PROFILE_VERSION, lay_out_export, read_game, with_workshop};

/// For a file that does not begin as an export does. An export may be of any size.
const MAX_OTHER_BYTES: usize = 64 << 20;

const MAX_PLAYERS: usize = 1000;

/// Whether `bytes` begin as a profile or an export does.
pub(crate) fn is_meant(bytes: &[u8]) -> bool {
    let (head, _) = decode(&bytes[..bytes.len().min(HEAD_BYTES)], Source::Json);
    let head: String = head.split_whitespace().collect();
    let second =
        head.strip_prefix("{\"version\":").map(|it| it.trim_start_matches(char::is_numeric));
    [",\"settings\"", ",\"results\""].iter().any(|key| second.is_some_and(|it| it.starts_with(key)))
        || ["{\"settings\"", "{\"results\"", "{\"replays\""].iter().any(|it| head.starts_with(it))
}

impl App {
    pub fn export_replay(&self, id: &str) {
        let file =
            |it| self.outgoing("", "llkr", &say!("filter-replays"), json!(it).to_string().into());
        self.export(self.replay(id).map(file), News::ReplaySaved);
    }

    pub(crate) fn export_card(&self, png: &[u8]) {
        self.export(
            Ok(self.outgoing("", "png", &say!("filter-pictures"), png.into())),
            News::FileSaved,
        );
    }

    pub fn export_profile(&self) {
        let replays: Vec<_> = self.listed_games().iter().flat_map(|id| self.replay(id)).collect();
        self.settle_albums();
        let session = self.session();
        let sections = [
            ("family", json!(session.members())),
            ("replays", json!(replays)),
            ("unfinished", json!(session.unfinished_games())),
        ];
        let bytes = lay_out_export(&session.profile, session.records(), sections);
        let games = session.records().results().len();
        drop(session);
        let file =
            self.outgoing("lianliankan records", "json", &say!("filter-records"), Vec::new());
        let mut is_whole = true;
        let things = self.folder.stored_items().inspect(|it| is_whole &= it.is_some()).flatten();
        let pieces = Box::new(with_workshop(bytes, things));
        self.export(Ok(Outgoing { pieces, ..file }), News::Exported { games });
        if !is_whole {
            self.tell(Err::<News, _>(Problem::ExportIncomplete));
        }
    }

    /// Asks for an export. A file that is known for something else is taken as that, and any other
    /// is searched for records: a damaged export may have lost its beginning.
    pub fn import_profile(&self) {
        let kind = say!("filter-records").text(self.language());
        let mut known =
            self.shell.choose(&Wanted { kind, endings: vec!["json"], is_folder: false });
        known.retain(|chosen| {
            let Incoming::File(file) = chosen else { return true };
            let thing = identify(&file.name, |limit| file.read(limit), false);
            if matches!(
                thing,
                Ok(Thing::ListFile(_) | Thing::Playable(Playable::Replay(_)) | Thing::Drawing(_))
            ) {
                return true;
            }
            if let Err(problem) = self.import(file) {
                self.session().tell(problem.in_file(&file.name));
            }
            false
        });
        self.take_all(known, None);
    }

    pub(crate) fn import(&self, file: &File) -> Result<(), Problem> {
        let (family, report) = self.read_import(file)?;
        let mut session = self.session();
        let (gained, unfinished) = session.import(family);
        session.tell(ImportReport { gained, unfinished, ..report });
        Ok(())
    }

    /// What can be done with the finished games that have these `ids`.
    pub fn actions_for(&self, ids: &[String]) -> Vec<Action> {
        ids.iter().for_each(|id| self.look_for_replay(id));
        self.session().open_actions(ids.iter())
    }

    pub(crate) fn look_for_replay(&self, id: &str) {
        let (is_stored, mut session) = (self.folder.has_replay(id), self.session());
        match is_stored {
            true => session.stored_replays.insert(id.to_owned()),
            false => session.stored_replays.remove(id),
        };
    }

    /// The replay of game `id`: the one being watched, or a stored one.
    pub(crate) fn replay(&self, id: &str) -> Result<Replay, Problem> {
        let at_hand = self.session().replay(id).cloned();
        let replay = at_hand.map_or_else(|| self.folder.read_replay(id), Ok)?;
        self.look_for_replay(id);
        Ok(match self.session().records().find(id) {
            Some(result) => replay.named(&result.player),
            None => replay,
        })
    }

    /// The ids of the games that the records screen shows to any player.
    fn listed_games(&self) -> BTreeSet<String> {
        let session = self.session();
        let (records, now) = (session.records(), session.now.moment);
        let setups = records.setups(now);
        let tables = session.history.roster().active().flat_map(|player| {
            setups.iter().filter_map(|setup| records.table(setup, &player.name, now))
        });
        let games = tables.flat_map(|table| {
            let top = table.own_top.into_iter().map(|ranked| ranked.result);
            top.chain(table.own_unaided).chain(table.practised).chain(table.recent)
        });
        games.map(|result| result.id).collect()
    }

    /// `name` is the player's own, and is made into one that every system takes.
    pub(crate) fn outgoing(
        &self,
        name: &str,
        ending: &'static str,
        kind: &Phrase,
        bytes: Vec<u8>,
    ) -> Outgoing<'static> {
        let words: Vec<_> =
            name.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let stem = if words.is_empty() { "lianliankan".to_owned() } else { words.join("-") };
        Outgoing {
            name: format!("{stem}.{ending}"),
            ending,
            kind: kind.text(self.language()),
            pieces: Box::new(std::iter::once(bytes)),
        }
    }

    /// Has the host save `file`, and tells the player how that went, unless they thought better of it.
    pub(crate) fn export(&self, file: Result<Outgoing, Problem>, news: News) {
        match file.map(|file| self.shell.save(file)) {
            Ok(None) => {}
            Ok(Some((name, saved))) => {
                self.tell(
                    saved
                        .map(|()| news)
                        .map_err(|error| Problem::CannotWrite(error).in_file(&name)),
                );
            }
            Err(problem) => self.tell(Err::<News, _>(problem)),
        }
    }

    fn read_import(&self, file: &File) -> Result<(Family, ImportReport), Problem> {
        let limit = if is_meant(&file.read(HEAD_BYTES)?) { usize::MAX } else { MAX_OTHER_BYTES };
        let bytes = file.read(limit)?;
        if bytes.len() > limit {
            return Err(Problem::ImportTooLarge);
        }
        let (profile, condition, version) = Profile::read_up_to(&bytes, PROFILE_VERSION);
        let is_damaged = condition != Condition::Sound;
        if condition == Condition::Newer {
            return Err(Problem::ImportNewer);
        }
        if is_damaged && profile.records.results().is_empty() {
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
