//! Writing the profile through tauri-plugin-store, without its habits.
//!
//! Left to itself, the plugin reads a damaged file as an empty store, writes in place, and writes every
//! open store again on exit. So it never reads, only ever sees a scratch name, and is closed at once.

use std::collections::HashMap;
use std::io;
use std::path::Path;

use llk_game::Profile;
use serde_json::Value;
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

/// The bytes that the store writes.
pub(crate) fn render(profile: &Profile) -> Vec<u8> {
    lay_out(&entries(profile))
}

fn entries(profile: &Profile) -> HashMap<String, Value> {
    profile.entries().into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

/// The version first and one result to a line, so that a file cut short loses the least.
fn lay_out(entries: &HashMap<String, Value>) -> Vec<u8> {
    let (version, settings) = (&entries["version"], &entries["settings"]);
    let results: Vec<String> =
        entries["results"].as_array().into_iter().flatten().map(Value::to_string).collect();
    let results = results.join(",\n");
    format!(
        "{{\n\"version\": {version},\n\"settings\": {settings},\n\"results\": [\n{results}\n]\n}}\n"
    )
    .into()
}
