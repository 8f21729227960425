//! Error messages that the window and `llk` both show, in each language of the game.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[non_exhaustive]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-Hans")]
    Simplified,
    #[serde(rename = "zh-Hant")]
    Traditional,
}

impl Language {
    /// The best match for a system locale such as `zh_TW.UTF-8` or `zh-Hans-HK`.
    pub fn for_locale(locale: &str) -> Self {
        let locale = locale.to_ascii_lowercase();
        let parts: Vec<&str> = locale.split(['-', '_', '.']).collect();
        let has = |names: &[&str]| parts.iter().any(|part| names.contains(part));
        if !matches!(parts[0], "zh" | "yue") {
            Self::English
        } else if !has(&["hans"]) && has(&["hant", "tw", "hk", "mo"]) {
            Self::Traditional
        } else {
            Self::Simplified
        }
    }
}

/// One message in every [`Language`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Phrase {
    en: String,
    #[serde(rename = "zh-Hans")]
    simplified: String,
    #[serde(rename = "zh-Hant")]
    traditional: String,
}

impl Phrase {
    pub fn new(en: String, simplified: String, traditional: String) -> Self {
        Self { en, simplified, traditional }
    }

    /// The texts in the order of [`Phrase::new`], for building a longer phrase around this one.
    pub fn each(&self) -> [&str; 3] {
        [&self.en, &self.simplified, &self.traditional]
    }

    pub fn text(&self, language: Language) -> &str {
        match language {
            Language::English => &self.en,
            Language::Simplified => &self.simplified,
            Language::Traditional => &self.traditional,
        }
    }
}

/// A [`Phrase`] from format strings in English, Simplified and Traditional Chinese.
#[macro_export]
macro_rules! phrase {
    ($en:literal, $simplified:literal, $traditional:literal $(,)?) => {
        $crate::Phrase::new(format!($en), format!($simplified), format!($traditional))
    };
}

/// Makes an error of a type with a `phrase` method, displayed in English.
macro_rules! error_from_phrase {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.phrase().text($crate::Language::English))
            }
        }

        impl std::error::Error for $type {}
    };
}
pub(crate) use error_from_phrase;

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn the_script_of_a_locale_outranks_its_region() {
        let cases = [
            ("zh_CN.UTF-8", Simplified),
            ("zh", Simplified),
            ("zh-Hans-HK", Simplified),
            ("zh_TW.Big5", Traditional),
            ("zh-Hant-CN", Traditional),
            ("en-HK", English),
            ("", English),
        ];
        for (locale, language) in cases {
            assert_eq!(Language::for_locale(locale), language, "{locale}");
        }
    }
}
