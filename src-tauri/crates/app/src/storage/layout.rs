//! How a profile is arranged in its file: the version first and one result to a line, so that a file
//! cut short loses the least.

use std::collections::{BTreeSet, HashMap};

use llk_game::{Profile, Records};
use serde_json::{Value, json};

use super::profile::PLAYER_KEY;

const WORKSHOP: &str = "workshop";
const END: &str = "\n}\n";

pub type Entries = HashMap<String, Value>;

pub(super) fn entries(profile: &Profile) -> Entries {
    let known = profile.entries().into_iter().map(|(key, value)| (key.to_owned(), value));
    profile.other_entries().clone().into_iter().chain(known).collect()
}

pub fn lay_out(entries: &Entries) -> Vec<u8> {
    lay_out_with(entries, std::iter::empty())
}

/// A profile of version 1, which every release imports. `profile` has no records of its own.
pub(crate) fn lay_out_export(
    profile: &Profile,
    records: &Records,
    sections: impl IntoIterator<Item = (&'static str, Value)>,
) -> Vec<u8> {
    let mut entries = entries(profile);
    entries.remove(PLAYER_KEY);
    entries.remove(WORKSHOP);
    let filled = sections.into_iter().filter(|(_, list)| *list != json!([]));
    entries.extend(filled.map(|(name, list)| (name.to_owned(), list)));
    let results = records.results().iter().filter(|result| !profile.carries(&result.id));
    lay_out_with(&entries, results.flat_map(serde_json::to_string))
}

/// An export in pieces, with the workshop's `things` as its last list. Each is a line of JSON.
pub(crate) fn with_workshop(
    mut export: Vec<u8>,
    things: impl Iterator<Item = String>,
) -> impl Iterator<Item = Vec<u8>> {
    export.truncate(export.len() - END.len());
    export.extend(format!(",\n\"{WORKSHOP}\": [").bytes());
    let lines =
        things.enumerate().map(|(at, it)| format!("{}\n{it}", if at == 0 { "" } else { "," }));
    std::iter::once(export).chain(lines.chain([format!("\n]{END}")]).map(Vec::from))
}

fn lay_out_with(entries: &Entries, mut more_results: impl Iterator<Item = String>) -> Vec<u8> {
    const FIRST: [&str; 3] = ["version", "settings", "results"];
    let rest: BTreeSet<&str> =
        entries.keys().map(String::as_str).filter(|key| !FIRST.contains(key)).collect();
    let mut text = String::from("{");
    for (key, value) in FIRST.into_iter().chain(rest).filter_map(|key| entries.get_key_value(key)) {
        text += &format!("\n{}: ", json!(key));
        if let Value::Array(items) = value {
            let more = more_results.by_ref().take(if key == "results" { usize::MAX } else { 0 });
            text.push('[');
            for (at, item) in more.chain(items.iter().map(Value::to_string)).enumerate() {
                text += if at == 0 { "\n" } else { ",\n" };
                text += &item;
            }
            text += "\n],";
        } else {
            text += &format!("{value},");
        }
    }
    text.pop();
    (text + END).into()
}
