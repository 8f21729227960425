//! The application in a browser, where it has one thread and can wait for nothing.
//!
//! The worker's script hands [`Host`] each message of the page, stores the files that have changed,
//! and then passes the [`Message`]s on. Only `exports` needs a browser, so the rest is tested without.

#[cfg(target_family = "wasm")]
pub mod exports;
mod folder;
mod host;
mod page;

pub use folder::{Change, Folder};
pub use host::{Host, Surroundings};
pub use page::Message;
