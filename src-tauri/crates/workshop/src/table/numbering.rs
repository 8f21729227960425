//! The numbers and bullets that stand before the words of a list.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{is_east_asian, most, pattern};

/// `1. `, `2、`, `(3)`, `4.apple`, or a bullet. `1.5` is none.
static MARK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:[(（]?(\d{1,5})[、．)）]|(\d{1,5})\.|[•·①-⑳]|[*-]\s(?:\[[ xX]\]\s)?)\s*")
});

/// The number before `text`, if that is no bullet, and the text after it.
fn split(text: &str) -> Option<(Option<&str>, &str)> {
    let found = MARK.captures(text)?;
    let (mark, rest) = text.split_at(found[0].len());
    let is_decimal = mark.ends_with('.') && !rest.starts_with(char::is_alphabetic);
    let number = found.get(1).or(found.get(2)).map(|it| it.as_str());
    let is_a_minus = mark.starts_with('-') && is_a_sum(rest);
    (!rest.is_empty() && !is_decimal && !is_a_minus).then_some((number, rest))
}

/// Whether `text` begins as `3 + 5` and `x + 1` do, so that a dash before it is a minus.
fn is_a_sum(text: &str) -> bool {
    let front = text.split(['=', '＝', '\t', '→']).next().unwrap_or_default();
    let has_word = front.split(|c: char| !c.is_alphabetic()).any(|it| it.chars().count() > 1);
    let has_figures = front.contains(|c: char| c.is_numeric() || "+×÷*/".contains(c));
    has_figures && !has_word && !front.contains(is_east_asian)
}

pub(super) fn without(text: &str) -> Option<&str> {
    split(text).map(|(_, rest)| rest)
}

/// Whether the marks before these lines only count them. Those of `1. Mai = May 1` come again in
/// their own line, and those of `3. Oktober`, `24. Dezember` do not follow one another.
pub(super) fn is_counting<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let numbered: Vec<_> =
        lines.clone().filter_map(split).filter_map(|it| Some((it.0?, it.1))).collect();
    let comes_again = |(number, rest): &(&str, &str)| {
        rest.split(|c: char| !c.is_ascii_digit()).any(|it| it == *number)
    };
    let jumps = |two: &[(&str, &str)]| {
        let [a, b] = [two[0].0, two[1].0].map(|it| it.parse::<u32>().unwrap_or(0));
        b != a + 1 && b != a
    };
    let has_words = |it: &(&str, &str)| it.1.contains(char::is_alphabetic);
    most(lines, |line| split(line).is_some())
        && !most(&numbered, |it| has_words(it) && comes_again(it))
        && !most(numbered.windows(2), jumps)
}
