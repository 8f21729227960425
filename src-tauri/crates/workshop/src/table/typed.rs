//! Lists that are typed, or copied from a page: `apple 苹果`, `7×8=56`, `1. ice cream - 冰淇淋`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::is_east_asian;

/// What stands between two sides beyond doubt, the surest first.
const SIGNS: [&str; 12] = ["\t", "=>", "->", "=", "＝", "→", " - ", " – ", "——", " — ", "|", "："];

/// What does so only if a change of script has not come first.
const PAUSES: [&str; 7] = [": ", "\u{3000}", "  ", "，", "；", ",", ";"];

/// `1. `, `2、`, `(3)`, or a bullet.
static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?:[(（]?\d{1,4}[、．)）]|\d{1,4}\.(?:\s|$)|[•·*-]\s)\s*")
        .expect("a valid pattern")
});

/// `text` without a number that stands before it. `1.apple` has one, and `1.5` none.
pub(super) fn unnumbered(text: &str) -> Option<&str> {
    let tight = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let tight = tight.strip_prefix('.').filter(|it| it.starts_with(char::is_alphabetic));
    let tight = tight.filter(|rest| rest.len() + 1 < text.len());
    NUMBER.find(text).map(|number| &text[number.end()..]).or(tight)
}

/// Each line with its number, as two cells or as one.
pub(super) fn split<'a>(lines: &[(&'a str, usize)]) -> impl Iterator<Item = (usize, Vec<&'a str>)> {
    let most = |test: &dyn Fn(&str) -> bool| {
        2 * lines.iter().filter(|(line, _)| test(line.trim())).count() > lines.len()
    };
    let is_numbered = most(&|line| unnumbered(line).is_some());
    // As in "1 apple 苹果", but not in "1 one".
    let counted = |line: &'a str| {
        let (number, rest) = line.split_once(char::is_whitespace)?;
        (number.parse::<u32>().is_ok() && has_both_sides(rest.trim())).then_some(rest.trim())
    };
    let is_counted = 2 * lines.iter().filter_map(|it| counted(it.0.trim())).count() > lines.len();
    let has_signs = most(&|line| sides(line).is_some());
    lines.iter().map(move |&(line, number)| {
        let line = line.trim();
        let rest = match () {
            () if is_numbered => unnumbered(line),
            () if is_counted => counted(line),
            () => Some(line),
        };
        let pair =
            rest.and_then(|rest| sides(rest).or_else(|| spaced(rest).filter(|_| !has_signs)));
        (number, pair.map_or_else(|| vec![line], Vec::from))
    })
}

/// Whether a change of script, with a space at it, parts `text` into two sides.
pub(super) fn has_both_sides(text: &str) -> bool {
    change_of_script(text).is_some_and(|at| text[..at].ends_with(char::is_whitespace))
}

fn sides(line: &str) -> Option<[&str; 2]> {
    let around = |sign: &&str| line.find(sign).map(|at| (at, at + sign.len()));
    let pause = PAUSES.iter().find_map(around);
    let change = change_of_script(line).map(|at| (at, at));
    let (end, start) = SIGNS.iter().find_map(around).or(pause.into_iter().chain(change).min())?;
    let front = line[..end].trim_end_matches([' ', ':', '-']);
    Some([front.trim(), line[start..].trim()]).filter(|it| !it.contains(&""))
}

/// Two words, or a sum and its result.
fn spaced(line: &str) -> Option<[&str; 2]> {
    let (front, back) = line.rsplit_once(' ')?;
    (!front.contains(' ') || !front.contains(char::is_alphabetic)).then_some([front, back])
}

/// Where letters give way to Chinese characters, or those to letters. A change after a space is
/// preferred, so that "T恤 T-shirt" stays whole.
fn change_of_script(line: &str) -> Option<usize> {
    let letters: Vec<_> = line.char_indices().filter(|(_, c)| c.is_alphabetic()).collect();
    let changes =
        letters.windows(2).filter(|two| is_east_asian(two[0].1) != is_east_asian(two[1].1));
    let gaps: Vec<_> = changes.map(|two| (two[0].0, two[1].0)).collect();
    let after_space = |&(from, to): &(usize, usize)| {
        let is_lone_letter = line[..from].ends_with(' ') && to == from + 1;
        if is_lone_letter {
            return Some(from);
        }
        let (at, space) = line[from..to].char_indices().rfind(|(_, c)| c.is_whitespace())?;
        Some(from + at + space.len_utf8())
    };
    gaps.iter().find_map(after_space).or(gaps.first().map(|gap| gap.1))
}
