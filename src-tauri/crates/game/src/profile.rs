//! The profile: settings and records as one JSON document, and what can be saved from a damaged one.

use std::borrow::Cow;
use std::collections::BTreeMap;

use llk_text::{Source, decode};
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use crate::records::Records;
use crate::settings::Settings;
use crate::stored::{Reader, Reading, covers};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub settings: Settings,
    pub records: Records,
    carried: Carried,
}

/// The state in which a profile's bytes were found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Sound,
    /// Writing the profile back would lose whatever could not be read.
    Damaged,
    /// From a later version of the game.
    Newer,
}

/// What a later release wrote, to be written again as it was.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Carried {
    entries: Map<String, Value>,
    settings: Map<String, Value>,
    /// By id.
    results: BTreeMap<String, Value>,
}

impl Profile {
    pub const VERSION: u64 = 1;

    /// Reads all that can be read.
    pub fn read(bytes: &[u8]) -> (Self, Condition) {
        let (profile, condition, _) = Self::read_up_to(bytes, Self::VERSION);
        (profile, condition)
    }

    /// Reads a document of this shape whose version is at most `newest`, and tells its version.
    pub fn read_up_to(bytes: &[u8], newest: u64) -> (Self, Condition, Option<u64>) {
        let bytes = &*as_utf8(bytes);
        let document = serde_json::from_slice::<BTreeMap<String, &RawValue>>(bytes).ok();
        let version = match &document {
            Some(entries) => entries.get("version").and_then(|it| it.get().parse().ok()),
            None => after_key(bytes, "version").and_then(value_at),
        };
        let is_known = version.is_some_and(|version| (1..=newest).contains(&version));
        if let Some((profile, whole)) = document.filter(|_| is_known).and_then(Self::from_entries) {
            return (profile, if whole { Condition::Sound } else { Condition::Damaged }, version);
        }
        let condition = if version > Some(newest) { Condition::Newer } else { Condition::Damaged };
        (Self::salvage(bytes), condition, version)
    }

    /// Tells too whether nothing was left out.
    fn from_entries(mut entries: BTreeMap<String, &RawValue>) -> Option<(Self, bool)> {
        let settings: Map<String, Value> =
            serde_json::from_str(entries.remove("settings")?.get()).ok()?;
        let results: Vec<&RawValue> =
            serde_json::from_str(entries.remove("results")?.get()).ok()?;
        let (mut profile, mut reader) = (Self::default(), Reader::default());
        let mut whole = true;
        for (key, value) in settings {
            whole &= profile.take_setting(key, value);
        }
        let mut known = Vec::with_capacity(results.len());
        for result in results {
            let mut carry =
                |value: Value| profile.carried.results.insert(value["id"].to_string(), value);
            match reader.read(result.get()) {
                Reading::Known(result) => known.push(result),
                Reading::Extended(result, value) => {
                    carry(value);
                    known.push(result);
                }
                Reading::Newer(value) => drop(carry(value)),
                Reading::Damaged => whole = false,
            }
        }
        let count = known.len();
        profile.records = known.into();
        whole &= profile.records.results().len() == count;
        // The importer reads the other parts of an export for itself.
        let parts = ["version", "family", "replays", "unfinished", "workshop"];
        entries.retain(|key, _| !parts.contains(&key.as_str()));
        for (key, value) in entries {
            profile.carried.entries.insert(key, serde_json::from_str(value.get()).ok()?);
        }
        Some((profile, whole))
    }

    /// Tells whether it was a setting, of this release or a later one. Those bring new keys, and new
    /// choices, which are words or objects; never a wrong number.
    fn take_setting(&mut self, key: String, value: Value) -> bool {
        let is_taken = self.settings.change(&Map::from_iter([(key.clone(), value.clone())]));
        let is_newer = self.settings.fields().get(&key).is_none_or(|known| {
            let is_a_choice = value.is_string() || value.is_object();
            let takes_choices = !known.is_number() && !known.is_boolean();
            is_a_choice && takes_choices && !(is_taken && covers(known, &value))
        });
        if is_newer {
            self.settings.reset(&key);
            self.carried.settings.insert(key, value);
        }
        is_taken || is_newer
    }

    fn salvage(bytes: &[u8]) -> Self {
        let mut profile = Self::default();
        // The structure cannot be trusted, so look for each piece wherever it stands.
        let starts = (0..bytes.len()).filter(|&at| bytes[at] == b'{');
        profile.records.merge(starts.filter_map(|at| value_at(&bytes[at..])));
        for key in profile.settings.fields().keys() {
            if let Some(value) = setting(bytes, key) {
                profile.settings.change(&Map::from_iter([(key.clone(), value)]));
            }
        }
        profile
    }

    /// The document's top-level entries, in the order in which they are best written.
    pub fn entries(&self) -> [(&'static str, Value); 3] {
        let (mut settings, defaults) = (self.settings.fields(), Settings::default().fields());
        for (key, value) in &self.carried.settings {
            // If the player has changed this setting since, their new choice is kept.
            if settings.get(key) == defaults.get(key) {
                settings.insert(key.clone(), value.clone());
            }
        }
        let own = self.records.results().iter().filter(|result| !self.carries(&result.id));
        let results = own.map(|result| json!(result)).chain(self.carried.results.values().cloned());
        [
            ("version", json!(Self::VERSION)),
            ("settings", settings.into()),
            ("results", results.collect()),
        ]
    }

    /// The top-level entries that this release does not know, to be written beside the others.
    pub fn other_entries(&self) -> &Map<String, Value> {
        &self.carried.entries
    }

    /// Whether [`entries`](Self::entries) has a game with this id as a later release wrote it.
    pub fn carries(&self, id: &str) -> bool {
        !self.carried.results.is_empty()
            && self.carried.results.contains_key(&json!(id).to_string())
    }

    /// Adds `other`'s games, and its settings where these are still the defaults. Tells how many
    /// games were new. Merging the same profile again changes nothing.
    pub fn merge(&mut self, other: &Self) -> usize {
        // Someone who has played here stays who they are, even with no name.
        let player = self.settings.player.clone();
        self.settings.fill_from(&other.settings);
        if self.records.by(&player).next().is_some() {
            self.settings.player = player;
        }
        let Carried { entries, settings, results } = other.carried.clone();
        self.carried.results.extend(results);
        for (own, others) in
            [(&mut self.carried.entries, entries), (&mut self.carried.settings, settings)]
        {
            for (key, value) in others {
                own.entry(key).or_insert(value);
            }
        }
        self.records.merge(other.records.results().iter().cloned())
    }
}

/// JSON without a byte order mark, and in UTF-8 if it was Notepad's "Unicode". Bytes that are
/// neither stay as they are.
fn as_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    match decode(bytes, Source::Json) {
        (_, true) => bytes.into(),
        (Cow::Borrowed(text), _) => text.as_bytes().into(),
        (Cow::Owned(text), _) => text.into_bytes().into(),
    }
}

/// The value that `bytes` start with. No piece of a profile is long, and the limit keeps the search
/// through a hostile file linear.
fn value_at<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    serde_json::Deserializer::from_slice(&bytes[..bytes.len().min(2048)]).into_iter().next()?.ok()
}

fn after_key<'a>(bytes: &'a [u8], key: &str) -> Option<&'a [u8]> {
    let quoted = format!("\"{key}\"");
    let at = bytes.windows(quoted.len()).position(|window| window == quoted.as_bytes())?;
    bytes[at + quoted.len()..].trim_ascii_start().strip_prefix(b":")
}

/// A result has keys of the same names, so the search stays between the settings and the results.
fn setting(bytes: &[u8], key: &str) -> Option<Value> {
    let settings = after_key(bytes, "settings")?;
    let results = after_key(settings, "results").map_or(0, <[u8]>::len);
    value_at(after_key(&settings[..settings.len() - results], key)?)
}
