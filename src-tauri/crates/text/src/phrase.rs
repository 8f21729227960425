//! A message that can be had in any language.

use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize, Serializer};

use crate::catalogue::{self, Argument};
use crate::language::{LANGUAGES, Language};

/// One message in every [`Language`]. Each text is worked out when it is first asked for.
#[derive(Clone, Deserialize)]
#[serde(from = "Released")]
pub struct Phrase(Arc<Texts>);

struct Texts {
    /// A catalogue's id, with its arguments. Without one, English stands in for a missing text.
    message: Option<(String, Vec<(&'static str, Argument)>)>,
    known: [OnceLock<String>; LANGUAGES.len()],
}

/// The message `id` of the catalogues. [`say!`](crate::say) is the usual way to call this.
pub fn message(id: &str, arguments: Vec<(&'static str, Argument)>) -> Phrase {
    let message = Some((id.to_owned(), arguments));
    Phrase(Arc::new(Texts { message, known: [const { OnceLock::new() }; _] }))
}

/// A [`Phrase`] from the catalogues: `say!("recipe-rows", n = rows)`.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message($id, vec![$((stringify!($name), $crate::Argument::from($value))),*])
    };
}

impl Phrase {
    pub fn new(en: String, simplified: String, traditional: String) -> Self {
        let mut given = [en, simplified, traditional].into_iter().map(OnceLock::from);
        let known = std::array::from_fn(|_| given.next().unwrap_or_default());
        Self(Arc::new(Texts { message: None, known }))
    }

    /// The texts in the order of [`Phrase::new`].
    pub fn each(&self) -> [&str; 3] {
        [Language::English, Language::Simplified, Language::Traditional].map(|it| self.text(it))
    }

    pub fn text(&self, language: Language) -> &str {
        self.0.known[language as usize].get_or_init(|| match &self.0.message {
            Some((id, arguments)) => catalogue::format(language, id, arguments),
            None => self.text(Language::English).to_owned(),
        })
    }
}

impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        self.each() == other.each()
    }
}

impl Eq for Phrase {}

impl fmt::Debug for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Phrase").field(&self.text(Language::English)).finish()
    }
}

/// An object with a text for each language's tag, as the commands' answers have it.
impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(LANGUAGES.iter().map(|info| (info.folder, self.text(info.language))))
    }
}

#[cfg(feature = "specta")]
impl specta::Type for Phrase {
    fn definition(types: &mut specta::Types) -> specta::datatype::DataType {
        crate::language::Phrase::definition(types)
    }
}

#[derive(Deserialize)]
struct Released {
    en: String,
    #[serde(rename = "zh-Hans")]
    simplified: String,
    #[serde(rename = "zh-Hant")]
    traditional: String,
}

impl From<Released> for Phrase {
    fn from(Released { en, simplified, traditional }: Released) -> Self {
        Self::new(en, simplified, traditional)
    }
}
