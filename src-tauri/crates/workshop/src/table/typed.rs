//! Lists that are typed, or copied from a page: `apple 苹果`, `7×8=56`, `1. ice cream - 冰淇淋`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::brackets::masked;
use super::{Change, Table, is_east_asian, markdown, most, numbering, pattern};
use crate::Fault;

/// What stands between two sides beyond doubt, the surest first.
const SIGNS: [&str; 12] = ["\t", "=>", "->", "→", "=", "＝", " - ", " – ", "——", " — ", "|", "："];

/// What does so only if a change of script has not come first.
const PAUSES: [&str; 8] = [": ", "…", "\u{3000}", "  ", "，", "；", ",", ";"];

/// A dictionary's pronunciations, and then its parts of speech. Either may be missing.
static DICTIONARY: LazyLock<Regex> = LazyLock::new(|| {
    let sound = r"\s*(?:[英美]\s*)?\[[^\]\d]+\]|\s+(?:[英美]\s*)?/[^/\d\s][^/\d]*/";
    let class = r"(?:n|v|vt|vi|adj|adv|prep|pron|conj|num|art|int|interj|aux|abbr|pl)\.";
    let classes = format!(r"\(?{class}(?:\s*[&/,]?\s*{class})*\)?");
    pattern(&format!(r"(?:{sound})+(\s*{classes})?|(\s{classes})"))
});

/// Longer lines are no pairs, and are not searched.
const MAX_LINE_BYTES: usize = 2000;

/// Adds each line as two cells, or as one.
pub(super) fn read(table: &mut Table, text: &str) -> Result<(), Fault> {
    let lines = text.lines().zip(1..).map(|(line, number)| (line.trim(), number));
    let lines =
        lines.map(|(line, number)| (&line[..line.floor_char_boundary(MAX_LINE_BYTES)], number));
    let lines: Vec<_> = lines.filter(|it| !it.0.is_empty()).take(Table::MAX_ROWS + 1).collect();
    let all = || lines.iter().map(|it| it.0).take(super::text::SAMPLE);
    let unmarked: fn(&str) -> Option<&str> = match () {
        () if numbering::is_counting(all()) => numbering::without,
        () if most(all(), |line| counted(line).is_some()) => counted,
        () => |line| Some(line),
    };
    let bare = || all().filter_map(unmarked);
    // A space parts two words only where nearly every line is so: "pencil case" is one word.
    let by_space = !most(bare(), |line| sides(line).is_some())
        && 4 * bare().filter_map(spaced).count() >= 3 * bare().count();
    for (line, number) in lines.iter().copied() {
        let rest = unmarked(line);
        let entry = rest.and_then(entry_of_dictionary);
        let pair = entry.or_else(|| sides(rest?)).or_else(|| spaced(rest?).filter(|_| by_space));
        table.changes.extend(entry.map(|_| Change::Dictionary));
        table.changes.extend(pair.filter(|_| rest != Some(line)).map(|_| Change::Numbers));
        let plain = pair.map(|sides| sides.map(markdown::plain));
        table.changes.extend((plain != pair).then_some(Change::Markup));
        table.push(number, plain.map_or_else(|| vec![line], Vec::from))?;
    }
    Ok(())
}

/// Whether `line` has its sides without the help of `separator`, which is then part of one.
pub(super) fn is_typed(line: &str, separator: char) -> bool {
    let line = masked(line);
    // In "7×8=,56" and "7×8=?,56" the sign belongs to the question.
    let has_answer = |(_, rest): (&str, &str)| {
        rest.split(separator).next().is_some_and(|it| it.contains(char::is_alphanumeric))
    };
    let equals =
        line.split_once(['=', '＝']).filter(|it| !it.0.is_empty() && !it.0.ends_with(separator));
    let has_dash = [" - ", " – ", " — ", "→"]
        .iter()
        .filter_map(|sign| line.split_once(sign))
        .any(|(front, _)| front.contains(char::is_alphabetic) && is_prose(front, separator));
    // In "Yes, I do. 是的" the script changes after the comma, and not at it.
    let changes_later = change_of_script(&line).map(|at| &line[..at]).is_some_and(|front| {
        front.ends_with(' ') && !front.trim_end().ends_with(separator) && is_prose(front, separator)
    });
    !line.starts_with('"') && (equals.is_some_and(has_answer) || has_dash || changes_later)
}

/// Whether each `separator` in `text` has a space after it, as in a sentence.
fn is_prose(text: &str, separator: char) -> bool {
    text.split(separator).skip(1).all(|rest| rest.starts_with(' '))
}

/// The rest of "1 apple 苹果", but not of "1 one".
fn counted(line: &str) -> Option<&str> {
    let (number, rest) = line.split_once(char::is_whitespace)?;
    (number.parse::<u32>().is_ok() && has_both_sides(&masked(rest.trim()))).then_some(rest.trim())
}

/// Whether a change of script, with a space at it, parts `text` into two sides.
fn has_both_sides(text: &str) -> bool {
    change_of_script(text).is_some_and(|at| text[..at].ends_with(char::is_whitespace))
}

/// The word and the meaning of `lake [leɪk] n. 湖`.
fn entry_of_dictionary(line: &str) -> Option<[&str; 2]> {
    line.contains(['[', '/', '.']).then_some(())?;
    let found = DICTIONARY.captures(line)?;
    let marks = found.get(0)?;
    let is_sign = |c: char| c.is_whitespace() || "=＝→:：,，–—".contains(c);
    let front = line[..marks.start()].trim_end_matches(is_sign).trim_end_matches(" -");
    let back = line[marks.end()..].trim_start_matches(is_sign).trim_start_matches("- ");
    // The brackets of "give [sb] a hand" hold no sounds.
    let is_sure = found.iter().skip(1).any(|class| class.is_some())
        || !marks.as_str().is_ascii()
        || back.starts_with(is_east_asian);
    let is_whole = |side: &str| !side.is_empty() && !SIGNS.iter().any(|sign| side.contains(sign));
    let is_a_word = front.contains(char::is_alphabetic) && !has_both_sides(&masked(front));
    let has_sounds = !marks
        .as_str()
        .replace(['英', '美'], "")
        .contains(|c| is_east_asian(c) && front.is_ascii());
    (is_sure && is_a_word && has_sounds && is_whole(front) && is_whole(back))
        .then_some([front, back])
}

fn sides(line: &str) -> Option<[&str; 2]> {
    let outside = masked(line);
    let around = |sign: &&str| outside.find(sign).map(|at| (at, at + sign.len()));
    let pause = PAUSES.iter().find_map(around);
    let change = change_of_script(&outside).map(|at| (at, at));
    // In "go, went 去" the comma is among the forms of the word.
    let spaced_change = change.filter(|_| {
        has_both_sides(&outside) && pause.is_some_and(|it| &outside[it.0..it.1] == ",")
    });
    let sign = SIGNS.iter().find_map(around);
    let (end, start) = (sign.or(spaced_change)).or(pause.into_iter().chain(change).min())?;
    let loose: &[char] = if sign.is_some() { &[] } else { &[' ', ':', '-', ','] };
    Some([line[..end].trim_end_matches(loose).trim(), line[start..].trim_start_matches('…').trim()])
        .filter(|it| !it.contains(&""))
}

/// Two words, or a sum and its result.
fn spaced(line: &str) -> Option<[&str; 2]> {
    let outside = masked(line);
    let at = outside.rfind(' ')?;
    let words = outside[..at].split(' ').filter(|word| word.contains(char::is_alphabetic)).count();
    let is_two = words == 0 || outside[..at].split(' ').filter(|it| !it.contains('_')).count() == 1;
    (is_two && !outside[at..].contains('_')).then(|| [&line[..at], &line[at + 1..]])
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
