//! Which rows of a table are its pairs, and which columns their sides.

use std::collections::HashSet;

use super::headings::{self, Role};
use super::{MAX_COLUMNS, Reading, Row, Table, is_east_asian, most, numbering};

/// A header is sought among this many of the first rows with two cells.
const HEADER_WITHIN: usize = 3;

pub(super) struct Layout<'a> {
    pub(super) title: &'a str,
    /// The line of the headings.
    pub(super) heading: Option<usize>,
    /// The other lines that hold no pair and are not meant to: above the list, and within it.
    pub(super) titles: Vec<usize>,
    pub(super) body: Vec<Row>,
    pub(super) labels: Vec<(u32, String)>,
    pub(super) chosen: [usize; 2],
    /// Whether a number was taken off each front.
    pub(super) was_numbered: bool,
}

impl<'a> Layout<'a> {
    /// Some row of `table` has two cells.
    pub(super) fn of(table: &'a Table, reading: &Reading) -> Self {
        let rows = &table.rows;
        let (header, first) = find_start(table, reading.heading);
        let header = header.map(|at| &rows[at]);
        let is_repeated = |row: &&Row| {
            header.is_some_and(|it| {
                it.cells == row.cells || table.marked_headings.contains(&row.line)
            })
        };
        let (repeated, body): (Vec<&Row>, Vec<&Row>) = rows[first..].iter().partition(is_repeated);

        let pairs: Vec<&Row> = body.iter().copied().filter(|row| row.is_wide()).collect();
        let first_word = |at: usize| pairs.iter().map(|row| row.cell(at)).find(|it| !it.is_empty());
        let label = |at: usize| {
            let heading = header.map(|row| row.cell(at)).filter(|it| !it.is_empty());
            first_word(at).map(|word| (at as u32, heading.unwrap_or(word).to_owned()))
        };
        let labels: Vec<_> = (0..MAX_COLUMNS).filter_map(label).collect();
        let used: Vec<usize> = labels.iter().map(|it| it.0 as usize).collect();
        let chosen = (reading.columns.map(|it| it.map(|column| column as usize)))
            .unwrap_or_else(|| likeliest(&pairs, &used, header));

        let (left, right) = (chosen[0].min(chosen[1]), chosen[0].max(chosen[1]));
        let lines: Vec<_> =
            pairs.iter().map(|row| format!("{}\t{}", row.cell(left), row.cell(right))).collect();
        let was_numbered = pairs.iter().all(|row| numbering::without(row.cell(left)).is_some())
            && numbering::is_counting(lines.iter().map(String::as_str));
        // Headings within the list, and numbers that were filled down past its end.
        let (body, idle): (Vec<&Row>, Vec<&Row>) = body.into_iter().partition(|row| {
            let is_a_side = |only: &str| {
                !headings::is_title(only) && chosen.iter().any(|&at| row.cell(at) == only)
            };
            row.is_wide() || row.filled().all(is_a_side)
        });
        let mut body: Vec<Row> = body.into_iter().cloned().collect();
        for cell in
            body.iter_mut().filter_map(|row| row.cells.get_mut(left)).filter(|_| was_numbered)
        {
            *cell = numbering::without(cell).unwrap_or(cell).to_owned();
        }
        let heading = header.map(|row| row.line);
        let others = rows[..first].iter().chain(repeated).chain(idle).map(|row| row.line);
        let mut titles: Vec<_> = others.filter(|&line| Some(line) != heading).collect();
        titles.sort_unstable();
        let title = rows[..first].iter().find(|row| !row.is_wide());
        let title = title.and_then(|row| row.filled().next()).unwrap_or_default();
        Self { title, heading, titles, body, labels, chosen, was_numbered }
    }
}

/// The places of the header, if there is one, and of the first pair.
fn find_start(table: &Table, has_header: Option<bool>) -> (Option<usize>, usize) {
    let rows = &table.rows;
    let is_title = |&at: &usize| headings::is_title(&rows[at].cells.join(" "));
    let mut wide: Vec<usize> = (0..rows.len()).filter(|&at| rows[at].is_wide()).collect();
    // "Unit 1" above a list is its title, but in a list of such it is a word.
    if has_header != Some(false) && !most(wide.iter().take(200), is_title) {
        let titles = wide.iter().take_while(|at| is_title(at)).count();
        wide.drain(..titles);
    }
    let first = wide.first().copied().unwrap_or_default();
    let marked = rows.iter().position(|row| Some(&row.line) == table.marked_headings.first());
    let heads = |&at: &usize| is_header(&rows[at], &rows[at + 1..], at == first);
    let guess = marked.or_else(|| wide.iter().copied().take(HEADER_WITHIN).find(heads));
    let header = match has_header {
        Some(true) => guess.or(Some(first)),
        Some(false) => None,
        None => guess,
    };
    (header, header.map_or(first, |at| at + 1))
}

/// The two of the `used` columns that are most like a word and its meaning. The left one is the
/// front, unless it is headed as the meaning.
fn likeliest(pairs: &[&Row], used: &[usize], header: Option<&Row>) -> [usize; 2] {
    let rank = |at: usize| {
        let words: Vec<&str> =
            pairs.iter().map(|row| row.cell(at)).filter(|it| !it.is_empty()).collect();
        let headed = header.and_then(|row| headings::heading(row.cell(at))).map(|it| it.role);
        let role = match headed {
            Some(Role::Meaning) => Role::Meaning,
            _ if is_aside(&words) => Role::Aside,
            None if Some(&at) != used.first() && is_reading(&words) => Role::Reading,
            _ => headed.unwrap_or(Role::Side),
        };
        let is_numbering = Some(&at) == used.first() && is_numbering(&words);
        (2 * words.len() <= pairs.len(), is_numbering, role)
    };
    let ranks: Vec<_> = used.iter().map(|&at| (rank(at), at)).collect();
    // One side is the meaning, so the other is rather not a second column of meanings.
    let as_front = |&&((is_sparse, is_numbering, role), at): &&((bool, bool, Role), usize)| {
        (is_sparse, is_numbering, role == Role::Aside, role == Role::Meaning, role, at)
    };
    let front = ranks.iter().min_by_key(as_front).map_or(0, |it| it.1);
    let repeats = |at: usize| {
        most(pairs, |row| row.cell(at).to_lowercase() == row.cell(front).to_lowercase())
    };
    let others = ranks.iter().filter(|it| it.1 != front);
    let back =
        others.min_by_key(|&&(rank, at)| (repeats(at), rank, at)).map_or(front + 1, |it| it.1);
    let is_meaning = |at: usize| rank(at).2 == Role::Meaning;
    let is_headed = header.is_some_and(|row| headings::heading(row.cell(front)).is_some());
    if is_headed && is_meaning(back) && !is_meaning(front) {
        [front, back]
    } else {
        [front.min(back), front.max(back)]
    }
}

fn is_header(row: &Row, below: &[Row], is_first: bool) -> bool {
    let meanings: Vec<_> =
        row.filled().map(|it| headings::heading(it).map(|it| it.sense)).collect();
    let known = meanings.iter().flatten().count();
    let below: Vec<&Row> = below.iter().filter(|row| row.is_wide()).take(50).collect();
    // Such as a word above a column of numbers.
    let stands_out = |(at, cell): (usize, &String)| {
        let others: Vec<_> =
            below.iter().map(|it| it.cell(at)).filter(|it| !it.is_empty()).collect();
        let is_uniform = others.iter().all(|it| script(it) == script(others[0]));
        !cell.is_empty() && others.len() > 1 && is_uniform && script(others[0]) != script(cell)
    };
    let is_odd = row.cells.iter().enumerate().any(stands_out);
    let is_numbered = |row: &Row| row.filled().next().is_some_and(|it| number(it).is_some());
    let heads_numbers =
        below.len() > 1 && below.iter().all(|it| is_numbered(it) && it.filled().count() > 2);
    match meanings[..] {
        _ if is_numbered(row) => false,
        // A pair may lack its number, but then it looks like the others.
        _ if heads_numbers && (is_odd || known > 1) && is_first => true,
        [Some(a), Some(b)] if a == b => false,
        // Further down, "English, 中文" may be a pair in a list of languages.
        [Some(_), Some(_)] => is_first || is_odd,
        [_, _] => is_first && is_odd && known > 0,
        _ => 2 * known > meanings.len() && (is_first || known == meanings.len()) || heads_numbers,
    }
}

#[derive(PartialEq)]
enum Script {
    Digits,
    Letters,
    EastAsian,
}

fn script(cell: &str) -> Script {
    match cell {
        _ if cell.contains(is_east_asian) => Script::EastAsian,
        _ if cell.contains(char::is_alphabetic) => Script::Letters,
        _ => Script::Digits,
    }
}

fn number(cell: &str) -> Option<u32> {
    cell.trim_matches(['.', '、', '(', ')', '（', '）', '#']).parse().ok()
}

/// Numbers that mostly rise. They may start again in each section.
fn is_numbering(cells: &[&str]) -> bool {
    let numbers: Option<Vec<u32>> = cells.iter().map(|cell| number(cell)).collect();
    numbers
        .is_some_and(|it| 2 * it.windows(2).filter(|two| two[0] < two[1]).count() + 1 >= it.len())
}

/// Pronunciations, parts of speech, or the same few labels again and again.
fn is_aside(cells: &[&str]) -> bool {
    let is_sound = |cell: &str| {
        cell.starts_with(['/', '[']) && cell.ends_with(['/', ']']) || cell.contains(['ˈ', 'ˌ', 'ː'])
    };
    let is_class = |cell: &str| cell.len() <= 6 && cell.is_ascii() && cell.ends_with('.');
    let changes = cells.windows(2).filter(|two| two[0] != two[1]).count();
    // Such as the two languages that a translator's export names on each line.
    let are_names =
        cells.len() > 1 && cells.iter().all(|it| it.len() > 2 && headings::heading(it).is_some());
    let different = cells.iter().collect::<HashSet<_>>().len();
    most(cells, |it| is_sound(it) || is_class(it))
        || are_names
        || 2 * (changes + 1) <= cells.len()
        || 3 * different <= cells.len()
}

/// Pinyin, which is known by its first and third tones; hiragana; or Zhuyin.
fn is_reading(cells: &[&str]) -> bool {
    let tones = cells.iter().filter(|it| it.contains(|c| "āēīōūǖǎěǐǒǔǚ".contains(c))).count();
    let is_spelt = |cell: &&str| {
        cell.chars()
            .all(|c| matches!(c, 'ぁ'..='ゖ' | 'ー' | 'ㄅ'..='ㄩ' | 'ˊ' | 'ˇ' | 'ˋ' | '˙' | ' '))
    };
    3 * tones >= cells.len() || most(cells, is_spelt)
}
