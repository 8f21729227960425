//! Records and replays on their way to or from another computer. What comes of it is a notice.

use std::collections::BTreeSet;
use std::path::Path;

use llk_game::{Condition, Profile, Replay, as_utf8};
use serde_json::json;

use crate::app::App;
use crate::messages::{News, Problem};
use crate::storage::{entries, lay_out, replays};

/// About 200,000 games.
const MAX_IMPORT_BYTES: usize = 64 << 20;

impl App {
    pub fn export_replay(&self, id: &str, path: &Path) {
        let written =
            self.replay(id).and_then(|it| self.export(path, json!(it).to_string().as_bytes()));
        self.tell(written.map(|()| News::ReplaySaved));
    }

    pub fn export_profile(&self, path: &Path) {
        let profile = self.session().profile().clone();
        // The replays that the records screen can reach.
        let tables = profile.records.book("").tables;
        let listed = tables.iter().flat_map(|table| table.top.iter().chain(&table.unaided));
        let ids: BTreeSet<&str> = listed.map(|result| result.id.as_str()).collect();
        let replays: Vec<_> = ids.into_iter().flat_map(|id| self.replay(id)).collect();
        let mut entries = entries(&profile);
        entries.extend((!replays.is_empty()).then(|| ("replays".to_owned(), json!(replays))));
        let games = profile.records.results().len();
        self.tell(self.export(path, &lay_out(&entries)).map(|()| News::Exported { games }));
    }

    pub fn import_profile(&self, path: &Path) {
        let bytes = self.files.read_at_most(path, MAX_IMPORT_BYTES).map_err(Problem::CannotRead);
        let import = bytes.and_then(|bytes| read(&bytes)).map_err(|problem| problem.in_file(path));
        self.tell(import.and_then(|Import { profile, replays, whole }| {
            let mut session = self.session();
            session.keep_replays(replays);
            let added = session.merge(&profile);
            whole.then_some(News::Imported { added }).ok_or(Problem::ImportDamaged { added })
        }));
    }

    /// The replay of game `id`: the one being watched, or a stored one.
    pub(crate) fn replay(&self, id: &str) -> Result<Replay, Problem> {
        let (at_hand, profile) = {
            let session = self.session();
            (session.replay(id).cloned(), session.profile().clone())
        };
        let replay = at_hand.map_or_else(|| replays::read(&*self.files, &self.folder, id), Ok)?;
        Ok(match profile.records.results().iter().find(|result| result.id == id) {
            Some(result) => replay.named(&result.player),
            None => replay,
        })
    }

    fn export(&self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        self.files.replace(path, bytes).map_err(|error| Problem::CannotWrite(error).in_file(path))
    }
}

struct Import {
    profile: Profile,
    replays: Vec<Replay>,
    /// Whether all of the profile could be read.
    whole: bool,
}

fn read(bytes: &[u8]) -> Result<Import, Problem> {
    #[derive(Default, serde::Deserialize)]
    struct Extras {
        replays: Vec<Replay>,
    }
    if bytes.len() > MAX_IMPORT_BYTES {
        return Err(Problem::ImportTooLarge);
    }
    let (profile, condition) = Profile::read(bytes);
    let whole = condition == Condition::Sound;
    if condition == Condition::Newer {
        return Err(Problem::ImportNewer);
    }
    // A replay has a result in it, but a friend's game is no record of the player's.
    let is_a_replay = !whole && Replay::read(bytes).is_ok();
    if !whole && (profile.records.results().is_empty() || is_a_replay) {
        return Err(Problem::ImportEmpty);
    }
    let Extras { replays } = serde_json::from_slice(&as_utf8(bytes)).unwrap_or_default();
    Ok(Import { profile, replays: replays.into_iter().flat_map(Replay::verified).collect(), whole })
}
