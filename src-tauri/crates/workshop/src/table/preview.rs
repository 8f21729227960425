//! The pairs that a file gives, with every guess that was made and all that was left out.

use llk_text::{Phrase, say};
use serde::Serialize;

use super::columns::Layout;
use super::{Change, Reading, Separator, Table, most};
use crate::{Fault, Picture, WordList};

/// How many lines a note names.
const LINES_NAMED: usize = 8;

#[derive(Clone, Debug, Default, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    /// The text above the pairs, if there is any.
    pub title: String,
    /// What was chosen or guessed. Whatever is `None` does not apply to this file.
    pub read_as: Reading,
    pub sheets: Vec<String>,
    /// Each column that has words: its number from 0, and its heading or else its first word.
    pub columns: Vec<(u32, String)>,
    pub parts: u32,
    /// Of one part.
    pub pairs: Vec<[String; 2]>,
    /// What may have been meant as pairs, and was left out.
    pub warnings: Vec<Phrase>,
    /// What else was left out or changed.
    pub notes: Vec<Phrase>,
    /// Why there are no pairs.
    pub problem: Option<Phrase>,
    #[serde(skip)]
    pub fault: Option<Fault>,
}

impl Preview {
    pub fn of(bytes: &[u8], reading: &Reading) -> Self {
        let mut table = Table::default();
        let filled = table.fill(bytes, reading);
        let (read_as, sheets) = (table.read_as.clone(), table.sheets.clone());
        let mut preview = Self { read_as, sheets, ..Self::default() };
        if let Err(fault) = filled.and_then(|()| preview.take_pairs(table, reading)) {
            preview.pairs.clear();
            (preview.problem, preview.fault) = (Some(fault.phrase()), Some(fault));
        }
        preview
    }

    fn take_pairs(&mut self, table: Table, reading: &Reading) -> Result<(), Fault> {
        let wide = table.rows.iter().filter(|row| row.is_wide()).count();
        // In a list of single words, a few have a comma or a space in them.
        let is_typed = table.read_as.separator == Some(Separator::Typed);
        if wide == 0 || 3 * wide < table.rows.len() && (is_typed || table.pictures > wide) {
            return Err(match table.rows.len() {
                _ if table.pictures > 0 => Fault::PictureDeck,
                0 => Fault::NoPairs,
                _ => Fault::OneColumn,
            });
        }
        let layout = Layout::of(&table, reading);
        let [front, back] = layout.chosen;
        self.read_as.heading = Some(layout.heading.is_some());
        self.read_as.columns = Some([front as u32, back as u32]);
        self.title = crate::name(layout.title.trim_start_matches('#'));
        self.columns.clone_from(&layout.labels);

        let (mut pairs, mut halves, mut long) = (Vec::new(), Vec::new(), Vec::new());
        for row in &layout.body {
            match [front, back].map(|column| row.cell(column)) {
                ["", _] | [_, ""] => halves.push(row.line),
                pair if pair.iter().any(|it| it.chars().count() > WordList::MAX_SIDE) => {
                    long.push(row.line);
                }
                pair => pairs.push(pair),
            }
        }
        self.warnings.extend(lines(&halves).map(|it| say!("list-one-side", lines = &*it)));
        self.warnings.extend(
            lines(&long).map(|it| say!("list-long-side", lines = &*it, n = WordList::MAX_SIDE)),
        );
        self.note(&table, &layout);
        // Without its markup, Anki writes a picture as its file's name.
        let is_a_file = |side: &str| {
            side.rsplit_once('.')
                .is_some_and(|it| Picture::ENDINGS.contains(&&*it.1.to_lowercase()))
        };
        if most(&pairs, |pair| pair.iter().any(|side| is_a_file(side))) {
            return Err(Fault::PictureDeck);
        }
        self.parts = pairs.len().div_ceil(WordList::MAX_PAIRS) as u32;
        let part = reading.part.unwrap_or(0).min(self.parts.checked_sub(1).ok_or(Fault::NoPairs)?);
        self.read_as.part = Some(part).filter(|_| self.parts > 1);
        let taken = pairs.into_iter().skip(part as usize * WordList::MAX_PAIRS);
        self.pairs = taken.take(WordList::MAX_PAIRS).map(|it| it.map(str::to_owned)).collect();
        Ok(())
    }

    fn note(&mut self, table: &Table, layout: &Layout) {
        if let (Some(sheet), [_, _, ..]) = (&table.read_as.sheet, &table.sheets[..]) {
            self.warnings.push(say!("list-one-sheet", name = &*crate::name(sheet)));
        }
        self.warnings
            .extend(lines(&table.unformatted).map(|it| say!("list-unformatted", lines = &*it)));
        self.notes.extend(layout.heading.map(|line| say!("list-heading", line = line)));
        self.notes.extend(lines(&layout.titles).map(|it| say!("list-titles", lines = &*it)));
        let others = layout.labels.iter().filter(|it| !layout.chosen.contains(&(it.0 as usize)));
        let others: Vec<_> = others.map(|it| it.0 as usize + 1).collect();
        self.notes.extend(lines(&others).map(|it| say!("list-other-columns", columns = &*it)));
        let mut changes = table.changes.clone();
        changes.extend(layout.was_numbered.then_some(Change::Numbers));
        self.notes.extend(changes.into_iter().map(|change| match change {
            Change::Numbers => say!("list-numbers"),
            Change::Dictionary => say!("list-dictionary"),
            Change::Markup => say!("list-markup"),
            Change::RepeatedFront => say!("list-repeated-front"),
        }));
    }
}

fn lines(numbers: &[usize]) -> Option<String> {
    let named = numbers.iter().take(LINES_NAMED).map(usize::to_string);
    let more = (numbers.len() > LINES_NAMED).then(|| format!("… ({})", numbers.len()));
    numbers.first().map(|_| named.chain(more).collect::<Vec<_>>().join(", "))
}
