//! What players read, from the Fluent catalogues in `assets/locales`, and the text of their files.

mod catalogue;
mod decode;
mod language;
mod phrase;

pub use catalogue::Argument;
pub use decode::{Source, decode, narrow};
pub use language::{LANGUAGES, Language, LanguageInfo};
pub use phrase::Phrase;
