//! Writing the profile through tauri-plugin-store, without its habits.
//!
//! Left to itself, the plugin reads a damaged file as an empty store, writes in place, and writes every
//! open store again on exit. So it never reads, only ever sees a scratch name, and is closed at once.

use std::io;
use std::path::Path;

use llk_app::{Entries, lay_out};
use tauri::AppHandle;
use tauri_plugin_store::{Error, StoreBuilder};

pub(super) fn write(handle: &AppHandle, scratch: &Path, entries: Entries) -> io::Result<()> {
    let builder = StoreBuilder::new(handle, scratch).create_new().disable_auto_save();
    let store = builder.defaults(entries).serialize(|all| Ok(lay_out(all))).build();
    let store = store.map_err(io::Error::other)?;
    let saved = store.save();
    store.close_resource();
    saved.map_err(|error| match error {
        Error::Io(error) => error,
        other => io::Error::other(other),
    })
}
