//! What players read, from the Fluent catalogues in `assets/locales`, and the text of their files.
//!
//! This crate is internal, and outside the compatibility promise. Only [`Language`] and [`Phrase`]
//! are released, as items of `llk-engine`.

mod catalogue;
mod decode;
mod language;
mod phrase;

pub use catalogue::Argument;
pub use decode::{Source, decode, narrow};
pub use language::{LANGUAGES, Language, LanguageInfo};
pub use phrase::{Phrase, message};
