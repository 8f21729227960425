//! Finding codes in a message.

use super::{Code, CodeError};
use crate::notation::plain;

/// Letters and digits, and what stands between them and the word before.
struct Word {
    gap: String,
    text: String,
}

impl Code {
    /// Everything in `text` that is written like a code, with or without a mistake.
    pub fn find_all(text: &str) -> Vec<Result<Self, CodeError>> {
        let words = words(text);
        let (mut found, mut at) = (Vec::new(), 0);
        while at < words.len() {
            let (length, code) = starting(&words[at..]).map_or((1, None), |(n, it)| (n, Some(it)));
            found.extend(code);
            at += length;
        }
        found
    }
}

fn words(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut gap = String::from("\n");
    for character in text.chars().filter_map(plain) {
        match words.last_mut() {
            _ if !character.is_ascii_alphanumeric() => gap.push(character),
            Some(word) if gap.is_empty() => word.text.push(character),
            _ => words.push(Word { gap: std::mem::take(&mut gap), text: character.into() }),
        }
    }
    words
}

/// The code that `words` start with, and how many of them it takes. One string in 32 passes a code's
/// check, so ordinary words must be told apart by their looks.
fn starting(words: &[Word]) -> Option<(usize, Result<Code, CodeError>)> {
    let has_digit = |word: &Word| word.text.contains(|c: char| c.is_ascii_digit());
    let run = |joins: &dyn Fn(usize, &Word) -> bool| {
        1 + words
            .iter()
            .enumerate()
            .skip(1)
            .take(4)
            .take_while(|(at, word)| joins(*at, word))
            .count()
    };
    let hyphenated = run(&|_, word| word.gap.trim_matches(' ') == "-" && word.text.len() <= 5);
    let spaced = run(&|at, word| {
        let could_be_a_word = !has_digit(word) && word.text.contains(char::is_lowercase);
        matches!(word.gap.trim_matches(' '), "" | "-")
            && words[at - 1].text.len() == 4
            && word.text.len() <= 4
            && (at < 3 || !could_be_a_word)
    });
    let read = |count: usize| {
        let text: String = words[..count].iter().map(|word| &*word.text).collect();
        // A slip of one character is worth a message only where hyphens show that a code is meant.
        let lengths = if count >= 3 && count <= hyphenated { 11..=21 } else { 12..=20 };
        let looks_right = lengths.contains(&text.len())
            && text.starts_with(|c: char| {
                c.is_ascii_digit() || count <= hyphenated && "IiLl".contains(c)
            })
            && text.matches(|c: char| c.is_ascii_digit()).count() >= 2;
        let has_letters = text.contains(char::is_alphabetic);
        // A number that is no code is a telephone's or an order's.
        Some((count, text.parse())).filter(|(_, code)| looks_right && (code.is_ok() || has_letters))
    };
    let shortest = if hyphenated >= 3 { hyphenated } else { 1 };
    let mut readings = (shortest..=hyphenated.max(spaced)).rev().filter_map(read);
    let longest = readings.next()?;
    Some(if longest.1.is_ok() {
        longest
    } else {
        readings.find(|it| it.1.is_ok()).unwrap_or(longest)
    })
}
