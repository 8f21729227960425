//! Writing the profile through tauri-plugin-store, without its habits.
//!
//! Left to itself, the plugin reads a damaged file as an empty store, writes in place, and writes every
//! open store again on exit. So it never reads, only ever sees a scratch name, and is closed at once.

use std::collections::HashMap;
use std::io;
use std::path::Path;

use llk_game::{Profile, Replay};
use serde_json::{Value, json};
use tauri::AppHandle;
use tauri_plugin_store::{Error, StoreBuilder};

pub(crate) fn draft_with_store(
    app: &AppHandle,
    scratch: &Path,
    profile: &Profile,
) -> io::Result<()> {
    let builder = StoreBuilder::new(app, scratch).create_new().disable_auto_save();
    let store = builder.defaults(entries(profile)).serialize(|all| Ok(lay_out(all))).build();
    let store = store.map_err(io::Error::other)?;
    let saved = store.save();
    store.close_resource();
    saved.map_err(|error| match error {
        Error::Io(error) => error,
        other => io::Error::other(other),
    })
}

/// The bytes that the store writes; for an export, with replays after the results.
pub(crate) fn render(profile: &Profile, replays: &[Replay]) -> Vec<u8> {
    let mut entries = entries(profile);
    entries.extend((!replays.is_empty()).then(|| ("replays".to_owned(), json!(replays))));
    lay_out(&entries)
}

fn entries(profile: &Profile) -> HashMap<String, Value> {
    profile.entries().into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

/// The version first and one result to a line, so that a file cut short loses the least.
fn lay_out(entries: &HashMap<String, Value>) -> Vec<u8> {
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
