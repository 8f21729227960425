//! The words that people put above a list and its columns, in every language of the game.

use std::collections::HashMap;
use std::sync::LazyLock;

use llk_text::{LANGUAGES, Phrase, say};

/// What a column is for, the likeliest to be a side first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Meaning,
    Side,
    /// Such as Pinyin. It is a side only where there is no other.
    Reading,
    Aside,
}

/// Two headings that say the same thing have the same `sense`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Heading {
    pub(super) sense: usize,
    pub(super) role: Role,
}

static HEADINGS: LazyLock<HashMap<String, Heading>> = LazyLock::new(|| {
    let meanings = [say!("heading-back"), say!("heading-meaning"), say!("heading-answer")];
    let sides = [
        say!("heading-front"),
        say!("heading-word"),
        say!("heading-character"),
        say!("heading-question"),
        say!("heading-english"),
        say!("heading-chinese"),
        say!("heading-japanese"),
        say!("heading-korean"),
        say!("heading-vietnamese"),
        say!("heading-indonesian"),
        say!("heading-french"),
        say!("heading-german"),
        say!("heading-spanish"),
    ];
    let asides = [
        say!("heading-sound"),
        say!("heading-number"),
        say!("heading-section"),
        say!("heading-class"),
        say!("heading-remark"),
    ];
    let roles = (meanings.map(|it| (it, Role::Meaning)).into_iter())
        .chain(sides.map(|it| (it, Role::Side)))
        .chain([(say!("heading-reading"), Role::Reading)])
        .chain(asides.map(|it| (it, Role::Aside)));
    let entries = roles.enumerate().flat_map(|(sense, (message, role))| {
        words(&message).into_iter().map(move |word| (key(&word), Heading { sense, role }))
    });
    entries.collect()
});

static TITLES: LazyLock<Vec<String>> = LazyLock::new(|| words(&say!("heading-title")));

fn words(message: &Phrase) -> Vec<String> {
    let lists = LANGUAGES.iter().map(|info| message.text(info.language).to_lowercase());
    lists.flat_map(|list| list.split(", ").map(str::to_owned).collect::<Vec<_>>()).collect()
}

fn key(cell: &str) -> String {
    let bare = cell.split(['(', '（']).next().unwrap_or_default().to_lowercase();
    bare.chars().filter(|&c| c.is_alphanumeric() || c == '#').collect()
}

/// Two that are joined make one too, as in "English meaning", 中文释义 and "Nghĩa tiếng Việt".
pub(super) fn heading(cell: &str) -> Option<Heading> {
    let key = key(cell);
    let joined = |(a, b): (&str, &str)| {
        let [a, b] = [a, b].map(|part| {
            HEADINGS.get(part).filter(|_| part.len() > 3 || part == "訳" || part == "뜻")
        });
        // "Example translation" is no meaning, and "English meaning" is one.
        [*a?, *b?].into_iter().max_by_key(|it| (it.role > Role::Side, it.role == Role::Meaning))
    };
    let parts = key.char_indices().map(|(at, _)| key.split_at(at));
    HEADINGS.get(&key).copied().or_else(|| parts.filter_map(joined).next())
}

/// Such as "Unit 3", 第三单元 or 第2課, which a typed list may have split in two.
pub(super) fn is_title(text: &str) -> bool {
    let is_figure = |c: char| c.is_ascii_digit() || "一二三四五六七八九十".contains(c);
    if !text.contains(is_figure) {
        // A title in Markdown. A single # may head a column of numbers.
        return text.starts_with("##");
    }
    let text = text.to_lowercase();
    let has_word = |word: &String| {
        // "Baby" has no "bab" in it.
        let is_letter = |c: char| c.is_alphabetic() && !super::is_east_asian(c);
        let is_alone = |(at, _)| {
            !text[..at].ends_with(is_letter) && !text[at + word.len()..].starts_with(is_letter)
        };
        text.match_indices(word).any(is_alone)
    };
    let counted = text.strip_prefix('第').filter(|it| it.starts_with(is_figure));
    TITLES.iter().any(has_word)
        || counted.is_some_and(|it| it.trim_start_matches(is_figure).starts_with(['课', '課']))
}
