//! Looking a message up. A language's catalogue is parsed when its first message is asked for.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::language::{LANGUAGES, Language};
use crate::phrase::Phrase;

/// The value of a variable in a message.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(untagged)]
pub enum Argument {
    Text(String),
    Number(u32),
    /// Worded in the language of the message around it.
    Phrase(Phrase),
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<u32> for Argument {
    fn from(number: u32) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number.try_into().unwrap_or(u32::MAX))
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: [OnceLock<Bundle>; LANGUAGES.len()] = [const { OnceLock::new() }; _];

fn load(language: Language) -> Bundle {
    let info = language.info();
    let mut bundle = Bundle::new_concurrent(info.folder.parse().into_iter().collect());
    // The marks would end up in terminals and in the system's dialogs.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(info.catalogues.to_owned());
    bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    bundle
}

/// `tests/ui/words.test.js` proves that each id and variable is there. One that is not shows as itself.
pub(crate) fn format(language: Language, Phrase { id, args }: &Phrase) -> String {
    let bundle = BUNDLES[language as usize].get_or_init(|| load(language));
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        return id.to_owned();
    };
    let values: FluentArgs = (args.iter())
        .map(|(name, argument)| match argument {
            Argument::Text(text) => (*name, FluentValue::from(text.as_str())),
            Argument::Number(number) => (*name, number.into()),
            Argument::Phrase(phrase) => (*name, phrase.text(language).into()),
        })
        .collect();
    bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::say;

    /// The only test here that words anything, so it can tell what has been loaded.
    #[test]
    fn only_the_language_asked_for_is_loaded_and_a_players_text_stays_text() {
        let cause = say!("file-key", key = "{ $line }");
        let phrase = say!("file-line", line = 12_000_u32, cause = cause);
        assert!(BUNDLES.iter().all(|bundle| bundle.get().is_none()));
        assert!(phrase.text(Language::Simplified).starts_with("第 12000 行：没有“{ $line }”"));
        let loaded = LANGUAGES.iter().filter(|it| BUNDLES[it.language as usize].get().is_some());
        assert!(loaded.map(|info| info.language).eq([Language::Simplified]));
    }
}
