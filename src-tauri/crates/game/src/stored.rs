//! Telling what a later release stored from what is damaged. Internal: the app crate reads its
//! history with this.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::daily::Moment;
use crate::records::{GameResult, Outcome};
use crate::scoring::Help;
use crate::setup::Setup;

pub enum Reading {
    Known(GameResult),
    /// With fields that only a later release knows. It counts, and its JSON is what to store again.
    Extended(GameResult, Value),
    /// Of a mode, a rule or an outcome that only a later release knows. It is carried along, uncounted.
    Newer(Value),
    Damaged,
}

/// A result with no field but today's.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Plain<'a> {
    id: String,
    finished: u32,
    began: Option<Moment>,
    player: String,
    #[serde(borrow)]
    setup: &'a RawValue,
    code: Option<String>,
    outcome: Outcome,
    time_ms: u32,
    score: u32,
    help: Help,
    #[serde(default)]
    practised: bool,
    #[serde(default)]
    pictured: bool,
    stage: Option<u8>,
}

/// Refuses any of these keys twice. Bytes lost from the middle of a file can join two results into
/// one that is still JSON.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[allow(dead_code)]
struct Single {
    id: IgnoredAny,
    finished: IgnoredAny,
    began: IgnoredAny,
    player: IgnoredAny,
    setup: IgnoredAny,
    code: IgnoredAny,
    outcome: IgnoredAny,
    time_ms: IgnoredAny,
    score: IgnoredAny,
    help: IgnoredAny,
}

/// Reads results one by one. Each setup is worked out once, since years of games have few of them.
#[derive(Default)]
pub struct Reader {
    setups: HashMap<String, Option<Setup>>,
}

impl Reader {
    pub fn read(&mut self, text: &str) -> Reading {
        if let Ok(Plain {
            id,
            finished,
            began,
            player,
            setup,
            code,
            outcome,
            time_ms,
            score,
            help,
            practised,
            pictured,
            stage,
        }) = serde_json::from_str(text)
            && let Some(setup) = self.setup(setup.get())
        {
            return Reading::Known(GameResult {
                id,
                finished,
                began,
                player,
                setup,
                code,
                outcome,
                time_ms,
                score,
                help,
                practised,
                pictured,
                stage,
            });
        }
        let Ok(value @ Value::Object(_)) = serde_json::from_str(text) else {
            return Reading::Damaged;
        };
        if serde_json::from_str::<Single>(text).is_err() {
            return Reading::Damaged;
        }
        let mut familiar = value.clone();
        if is_newer_setup(&value["setup"]) {
            familiar["setup"] = json!(Setup::default());
        }
        if value["outcome"].is_string() && Outcome::deserialize(&value["outcome"]).is_err() {
            familiar["outcome"] = json!(Outcome::Undecided);
        }
        match GameResult::deserialize(&familiar) {
            Ok(result) if familiar == value => Reading::Extended(result, value),
            Ok(_) => Reading::Newer(value),
            Err(_) => Reading::Damaged,
        }
    }

    fn setup(&mut self, text: &str) -> Option<Setup> {
        if !self.setups.contains_key(text) {
            let value = serde_json::from_str(text).ok().filter(|value| !is_newer_setup(value));
            self.setups
                .insert(text.to_owned(), value.and_then(|it| serde_json::from_value(it).ok()));
        }
        self.setups[text].clone()
    }
}

/// Whether `value` is a setup with a mode, a choice or a field that this release does not know.
pub fn is_newer_setup(value: &Value) -> bool {
    value["mode"].is_string()
        && Setup::deserialize(value).map_or(true, |setup| !covers(&json!(setup), value))
}

/// Whether `known` has every field that `stored` has, at any depth.
pub(crate) fn covers(known: &Value, stored: &Value) -> bool {
    let has = |(key, inner): (&String, &Value)| known.get(key).is_some_and(|it| covers(it, inner));
    stored.as_object().is_none_or(|fields| fields.iter().all(has))
}
