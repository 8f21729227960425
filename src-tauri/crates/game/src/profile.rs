//! The profile: settings and records as one JSON document, and what can be saved from a damaged one.

use std::borrow::Cow;

use llk_words::{Source, decode};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Map, Value, json};

use crate::records::{GameResult, Records};
use crate::settings::Settings;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profile {
    pub settings: Settings,
    pub records: Records,
}

/// The state in which a profile's bytes were found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Condition {
    Sound,
    /// Writing the profile back would lose whatever could not be read.
    Damaged,
    /// From a later version of the game.
    Newer,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    version: u64,
    settings: Map<String, Value>,
    results: Vec<GameResult>,
    /// An export has them, and the importer reads them for itself.
    #[serde(default, rename = "replays")]
    _replays: Option<IgnoredAny>,
}

impl Profile {
    pub const VERSION: u64 = 1;

    /// Reads all that can be read.
    pub fn read(bytes: &[u8]) -> (Self, Condition) {
        let bytes = &*as_utf8(bytes);
        let mut profile = Self::default();
        if let Ok(document) = serde_json::from_slice::<Document>(bytes)
            && document.version == Self::VERSION
        {
            let count = document.results.len();
            let whole = profile.settings.change(&document.settings)
                & (profile.records.merge(document.results) == count);
            return (profile, if whole { Condition::Sound } else { Condition::Damaged });
        }
        // The structure cannot be trusted, so look for each piece wherever it stands.
        let starts = (0..bytes.len()).filter(|&at| bytes[at] == b'{');
        profile.records.merge(starts.filter_map(|at| value_at(&bytes[at..])));
        for key in profile.settings.fields().keys() {
            if let Some(value) = setting(bytes, key) {
                profile.settings.change(&Map::from_iter([(key.clone(), value)]));
            }
        }
        let version = match serde_json::from_slice::<Value>(bytes) {
            Ok(document) => document["version"].as_u64(),
            Err(_) => after_key(bytes, "version").and_then(value_at),
        };
        (profile, if version > Some(Self::VERSION) { Condition::Newer } else { Condition::Damaged })
    }

    /// The document's top-level entries, in the order in which they are best written.
    pub fn entries(&self) -> [(&'static str, Value); 3] {
        [
            ("version", json!(Self::VERSION)),
            ("settings", json!(self.settings)),
            ("results", json!(self.records.results())),
        ]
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
        self.records.merge(other.records.results().iter().cloned())
    }
}

/// JSON without a byte order mark, and in UTF-8 if it was Notepad's "Unicode". Bytes that are
/// neither stay as they are.
pub fn as_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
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
