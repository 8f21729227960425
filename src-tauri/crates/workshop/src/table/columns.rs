//! Which rows of a table are its pairs, and which columns their sides.

use super::{MAX_COLUMNS, Row, headings, is_east_asian, typed};

/// A header is sought among so many of the first rows with two cells.
const HEADER_WITHIN: usize = 3;

pub(super) struct Layout<'a> {
    pub(super) title: &'a str,
    pub(super) body: Vec<Row>,
    pub(super) labels: Vec<(u32, String)>,
    pub(super) likeliest: [usize; 2],
}

impl<'a> Layout<'a> {
    /// `None` if no row has two cells.
    pub(super) fn of(rows: &'a [Row]) -> Option<Self> {
        let is_title = |row: &Row| headings::is_title(&row.cells.join(" "));
        let mut wide: Vec<usize> =
            (0..rows.len()).filter(|&at| rows[at].filled().count() > 1).collect();
        // "Unit 1" above a list is its title, but in a list of such it is a word.
        if wide.iter().filter(|&&at| is_title(&rows[at])).count() * 2 <= wide.len() {
            let titles = wide.iter().take_while(|&&at| is_title(&rows[at])).count();
            wide.drain(..titles);
        }
        let heads = |&at: &usize| is_header(&rows[at], &rows[at + 1..], Some(&at) == wide.first());
        let header = wide.iter().copied().take(HEADER_WITHIN).find(heads);
        let first = header.map_or(*wide.first()?, |at| at + 1);
        let header = header.map(|at| &rows[at]);
        let is_repeated = |row: &Row| header.is_some_and(|it| it.cells == row.cells);
        let mut body: Vec<Row> =
            rows[first..].iter().filter(|it| !is_repeated(it)).cloned().collect();

        let pairs: Vec<&Row> = body.iter().filter(|row| row.filled().count() > 1).collect();
        let column =
            |at: usize| pairs.iter().map(move |row| row.cell(at)).filter(|it| !it.is_empty());
        let used: Vec<usize> = (0..MAX_COLUMNS).filter(|&at| column(at).next().is_some()).collect();
        let heading = |at: usize| header.map(|row| row.cell(at)).filter(|it| !it.is_empty());
        let mut ranked = used.clone();
        ranked.sort_by_cached_key(|&at| {
            let words: Vec<&str> = column(at).collect();
            let is_numbering = Some(&at) == used.first() && is_numbering(&words);
            let is_aside = heading(at).is_some_and(headings::is_aside) || is_aside(&words);
            (2 * words.len() <= pairs.len(), is_numbering, is_aside)
        });
        let [a, b, ..] = ranked[..] else { return None };
        let likeliest = [a.min(b), a.max(b)];
        let label = |&at: &usize| Some((at as u32, heading(at).or(column(at).next())?.to_owned()));
        let labels = used.iter().filter_map(label).collect();

        let is_numbered = |cell: &str| typed::unnumbered(cell).is_some_and(|it| !it.is_empty());
        if column(likeliest[0]).all(is_numbered) {
            for cell in body.iter_mut().filter_map(|row| row.cells.get_mut(likeliest[0])) {
                *cell = typed::unnumbered(cell).unwrap_or(cell).to_owned();
            }
        }
        // Headings within the list, and numbers that were filled down past its end.
        body.retain(|row| match row.filled().collect::<Vec<_>>()[..] {
            [only] => !headings::is_title(only) && likeliest.iter().any(|&at| row.cell(at) == only),
            _ => true,
        });
        let title = rows[..first].iter().find(|row| row.filled().count() == 1);
        let title = title.and_then(|row| row.filled().next()).unwrap_or_default();
        Some(Self { title, body, labels, likeliest })
    }
}

fn is_header(row: &Row, below: &[Row], is_first: bool) -> bool {
    let meanings: Vec<_> = row.filled().map(headings::meaning).collect();
    let known = meanings.iter().flatten().count();
    let below: Vec<&Row> = below.iter().filter(|row| row.filled().count() > 1).take(50).collect();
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
    let is_sound = |cell: &&str| cell.starts_with(['/', '[']) && cell.ends_with(['/', ']']);
    let is_class = |cell: &&str| cell.len() <= 6 && cell.is_ascii() && cell.ends_with('.');
    let changes = cells.windows(2).filter(|two| two[0] != two[1]).count();
    cells.iter().all(|it| is_sound(it) || is_class(it)) || 2 * (changes + 1) <= cells.len()
}
