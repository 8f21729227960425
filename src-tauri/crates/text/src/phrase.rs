//! A message that can be worded in any language.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::catalogue::{self, Argument};
use crate::language::Language;

/// A message of the catalogues, with the values of its variables. The page words it by itself.
#[derive(Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Phrase {
    pub id: String,
    pub args: BTreeMap<&'static str, Argument>,
}

/// A [`Phrase`] from the catalogues: `say!("recipe-rows", n = rows)`.
#[macro_export]
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase {
            id: $id.into(),
            args: [$((stringify!($name), $crate::Argument::from($value))),*].into(),
        }
    };
}

impl Phrase {
    pub fn text(&self, language: Language) -> String {
        catalogue::format(language, self)
    }
}

impl fmt::Debug for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Phrase").field(&self.text(Language::English)).finish()
    }
}
