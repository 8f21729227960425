//! Printing for programs or for people.

use std::fmt::Display;
use std::io::Write;

use indicatif::{ProgressBar, ProgressStyle};
use llk_engine::{CodeError, FileError, Language, RecipeError};
use llk_game::{ReplayError, SetupError};
use llk_race::Trouble;
use llk_workshop::Fault;
use serde_json::Value;

#[derive(Clone, Copy)]
pub(crate) struct Output {
    pub(crate) json: bool,
}

impl Output {
    pub(crate) fn print(self, json: &Value, text: impl Display) -> anyhow::Result<()> {
        let line = if self.json { json.to_string() } else { text.to_string() };
        Ok(writeln!(std::io::stdout(), "{}", line.trim_end())?)
    }
}

/// A bar on standard error, which shows only on a terminal.
pub(crate) fn progress(length: u64, template: &str) -> anyhow::Result<ProgressBar> {
    Ok(ProgressBar::new(length).with_style(ProgressStyle::with_template(template)?))
}

/// `LC_ALL` decides on every system, so that a script can choose.
pub(crate) fn language() -> Language {
    let chosen = std::env::var("LC_ALL").ok().filter(|locale| !locale.is_empty());
    Language::for_locale(&chosen.or_else(sys_locale::get_locale).unwrap_or_default())
}

/// An error with its causes. Those about boards and rooms come in the system's language.
pub(crate) fn explain(error: &anyhow::Error) -> String {
    let language = language();
    let causes = error.chain().map(|cause| {
        let phrase = (cause.downcast_ref().map(FileError::phrase))
            .or_else(|| cause.downcast_ref().map(CodeError::phrase))
            .or_else(|| cause.downcast_ref().map(RecipeError::phrase))
            .or_else(|| cause.downcast_ref().map(SetupError::phrase))
            .or_else(|| cause.downcast_ref().map(Fault::phrase))
            .or_else(|| cause.downcast_ref().map(llk_coach::Fault::phrase))
            .or_else(|| cause.downcast_ref().map(ReplayError::phrase))
            .or_else(|| cause.downcast_ref().map(Trouble::phrase));
        phrase.map_or_else(|| cause.to_string(), |phrase| phrase.text(language))
    });
    causes.collect::<Vec<_>>().join(": ")
}
