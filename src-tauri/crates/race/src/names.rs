//! What racers are called.

use llk_game::Settings;
use llk_text::{LANGUAGES, Language, LanguageInfo, say};

/// `name` as one line of bounded length, with nothing in it that steers a terminal or turns the
/// text around it.
pub(crate) fn clean(name: &str) -> String {
    fit(name, Settings::MAX_NAME_LENGTH)
}

fn fit(name: &str, mut room: usize) -> String {
    let steers = |character: char| {
        character.is_control()
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let shown: String = name.chars().filter(|&character| !steers(character)).collect();
    let fitting = shown.trim().chars().take_while(|character| {
        room.checked_sub(character.len_utf16()).map(|left| room = left).is_some()
    });
    fitting.collect::<String>().trim_end().to_owned()
}

/// What a person who gave `name` is called, before any number is added.
pub(crate) fn person(name: &str, language: Language) -> String {
    let nameless = || say!("racer-nameless").text(language);
    Some(clean(name)).filter(|name| !name.is_empty()).unwrap_or_else(nameless)
}

/// `name`, with a number after it if it is taken.
pub(crate) fn unique(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let stem = fit(name, Settings::MAX_NAME_LENGTH - 2);
    let numbered = (2..=9).map(|number| format!("{stem} {number}"));
    [name.to_owned()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or(stem)
}

pub(crate) fn computer(language: Language, is_taken: impl Fn(&str) -> bool) -> String {
    let names = say!("racer-computers");
    names.text(language).split(' ').find(|name| !is_taken(name)).unwrap_or_default().to_owned()
}

/// The animal tile that a computer player's name stands for, in whichever language it was given.
pub fn face_of(name: &str) -> Option<u8> {
    const FACES: [u8; 6] = [3, 24, 10, 41, 22, 34];
    let names = say!("racer-computers");
    let place =
        |info: &LanguageInfo| names.text(info.language).split(' ').position(|it| it == name);
    LANGUAGES.iter().find_map(place).map(|place| FACES[place])
}

/// `typed` without spaces, and with ASCII for what a Chinese input method makes of digits and dots.
pub(crate) fn plain(typed: &str) -> String {
    let narrow = |character| match character {
        '。' => '.',
        other => llk_text::narrow(other),
    };
    typed.chars().filter(|character| !character.is_whitespace()).map(narrow).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text_and_stay_apart() {
        assert_eq!(clean(" <b>奶奶</b>\u{1b}[2J\n\u{202e} "), "<b>奶奶</b>[2J");
        assert_eq!(person("\u{7}", Language::Simplified), "玩家");
        let long = clean(&"🐼".repeat(99));
        assert_eq!(long.chars().count(), 30);
        let second = unique(&long, |name| name == long);
        assert!(second.ends_with("🐼 2") && clean(&second) == second);
    }
}
