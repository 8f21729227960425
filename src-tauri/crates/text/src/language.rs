//! The languages of the game.

use serde::{Deserialize, Serialize};

/// What is known of a language without loading its catalogue.
#[derive(Serialize)]
pub struct LanguageInfo {
    #[serde(rename = "tag")]
    pub language: Language,
    /// In the language itself, so that anyone can find theirs.
    pub name: &'static str,
    /// Its folder in `assets/locales`.
    #[serde(skip)]
    pub(crate) folder: &'static str,
    /// The catalogues that Rust words its own messages from.
    #[serde(skip)]
    pub(crate) catalogues: &'static str,
}

macro_rules! catalogues {
    ($tag:literal, $($file:literal),+) => {
        concat!($(include_str!(concat!("../../../../assets/locales/", $tag, "/", $file))),+)
    };
}

macro_rules! languages {
    ($($variant:ident: $tag:literal, $name:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "specta", derive(specta::Type))]
        pub enum Language {
            $(#[serde(rename = $tag)] $variant,)+
        }

        /// In the order of [`Language`].
        pub const LANGUAGES: &[LanguageInfo] = &[$(LanguageInfo {
            language: Language::$variant,
            name: $name,
            folder: $tag,
            catalogues: catalogues!($tag, "messages.ftl", "desktop.ftl", "levels.ftl", "headings.ftl"),
        },)+];
    };
}

// Add a language at the end.
languages! {
    English: "en", "English";
    Simplified: "zh-Hans", "简体中文";
    Traditional: "zh-Hant", "繁體中文";
    Japanese: "ja", "日本語";
    Korean: "ko", "한국어";
    Vietnamese: "vi", "Tiếng Việt";
    Indonesian: "id", "Bahasa Indonesia";
}

impl Language {
    /// The best match for a system locale such as `zh_TW.UTF-8` or `zh-Hans-HK`.
    pub fn for_locale(locale: &str) -> Self {
        let locale = locale.to_ascii_lowercase();
        let parts: Vec<&str> = locale.split(['-', '_', '.']).collect();
        let has = |names: &[&str]| parts.iter().any(|part| names.contains(part));
        if !matches!(parts[0], "zh" | "yue") {
            let known = LANGUAGES.iter().find(|info| info.folder == parts[0]);
            known.map_or(Self::English, |info| info.language)
        } else if !has(&["hans"]) && has(&["hant", "tw", "hk", "mo"]) {
            Self::Traditional
        } else {
            Self::Simplified
        }
    }

    pub(crate) fn info(self) -> &'static LanguageInfo {
        &LANGUAGES[self as usize]
    }
}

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
            ("ja_JP.UTF-8", Japanese),
            ("ko-Kore-KR", Korean),
            ("vi", Vietnamese),
            ("id-ID", Indonesian),
            ("en-HK", English),
            ("", English),
        ];
        for (locale, language) in cases {
            assert_eq!(Language::for_locale(locale), language, "{locale}");
        }
    }
}
