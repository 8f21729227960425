//! What players make: boards, albums of pictures, and lists of word pairs. No file is touched here.

mod album;
mod drill;
mod fault;
mod link;
mod list;
mod picture;
mod sketch;
mod table;

pub use album::Album;
pub use drill::{Drill, DrillView, ToPractise};
pub use fault::Fault;
pub use link::Pack;
pub use list::{ListFile, WordList};
pub use picture::{Crop, Picture};
pub use sketch::Sketch;
pub use table::{Preview, Reading, Separator, Table};

/// Of anything in the workshop, in characters.
pub const MAX_NAME: usize = 60;

/// A player's text on one line, with nothing in it that a terminal would act on.
fn tidy(text: &str) -> String {
    let is_unseen = |c: char| matches!(c, '\0' | '\u{200b}' | '\u{feff}' | '\u{202a}'..='\u{202e}');
    let words = text.split(|c: char| c != '\0' && (c.is_whitespace() || c.is_control()));
    let words = words.map(|word| word.replace(is_unseen, "")).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// `text` as the name of something in the workshop.
pub fn name(text: &str) -> String {
    tidy(text).chars().take(MAX_NAME).collect()
}
