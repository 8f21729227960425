//! How the profile's store is arranged in its file.

use std::collections::HashMap;

use llk_game::Profile;
use serde_json::Value;

pub type Entries = HashMap<String, Value>;

pub(crate) fn entries(profile: &Profile) -> Entries {
    profile.entries().into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

/// The version first and one result to a line, so that a file cut short loses the least.
pub fn lay_out(entries: &Entries) -> Vec<u8> {
    let entry = |key: &str| {
        Some(match entries.get(key)? {
            Value::Array(items) => {
                let lines: Vec<String> = items.iter().map(Value::to_string).collect();
                format!("\"{key}\": [\n{}\n]", lines.join(",\n"))
            }
            value => format!("\"{key}\": {value}"),
        })
    };
    let all: Vec<String> =
        ["version", "settings", "results", "replays"].into_iter().filter_map(entry).collect();
    format!("{{\n{}\n}}\n", all.join(",\n")).into()
}
