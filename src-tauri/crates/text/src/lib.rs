//! What players read, from the Fluent catalogues in `assets/locales`, and the text of their files.

mod catalogue;
mod decode;
mod language;
mod phrase;

pub use catalogue::Argument;
pub use decode::{ENCODINGS, Source, decode, decode_list, encoding_named, narrow};
pub use language::{LANGUAGES, Language, LanguageInfo};
pub use phrase::Phrase;
