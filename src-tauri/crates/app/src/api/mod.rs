//! Everything that a page can ask for, by name. Hosts pass each call on, and know none of the names.
//!
//! The page's types are made from the two lists here: `npm run bindings`.

#[cfg(test)]
mod bindings;
mod commands;
mod queries;

use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::app::App;
pub use commands::Command;

/// JSON, ready to be sent.
pub type Answer = Box<RawValue>;

impl App {
    /// Runs the command or the query called `name`. A command's `args` have its number as `seq`.
    /// The error is a [`Failure`](crate::Failure), or a text that says what is wrong with the call.
    ///
    /// This may wait for the disk, for a search, or for the player to close a file dialog.
    pub fn call(
        &self,
        name: &str,
        mut args: serde_json::Map<String, Value>,
    ) -> Result<Answer, Answer> {
        let misuse = |error: serde_json::Error| json(&error.to_string());
        args.insert("command".into(), name.into());
        if queries::NAMES.contains(&name) {
            return Ok(self.answer(serde_json::from_value(args.into()).map_err(misuse)?));
        }
        let seq = serde_json::from_value(args.remove("seq").unwrap_or_default());
        let command = serde_json::from_value(args.into()).map_err(misuse)?;
        self.run(seq.map_err(misuse)?, command).map(|it| json(&it)).map_err(|it| json(&it))
    }
}

fn json(value: &impl Serialize) -> Answer {
    serde_json::value::to_raw_value(value).expect("answers have only text for keys")
}
