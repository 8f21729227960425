//! The `#key:value` lines at the top of Anki's text export, the markup of its fields, and Excel's `sep=` line.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Change, Separator, Table, most, pattern};

const KEYS: [&str; 7] = ["separator", "html", "tags", "deck", "notetype", "guid", "if matches"];

static BREAKS: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)</?(?:br|div|p|li|hr)\b[^>]*>"));
static MARKUP: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?is)<style.*?</style>|<rt\b.*?</rt>|<rp\b.*?</rp>|</?[a-z][^>]*>"));

/// Under this line, the back of a card goes on from its front.
static ANSWER: LazyLock<Regex> = LazyLock::new(|| pattern(r#"(?i)<hr id=["']?answer["']?\s*/?>"#));

/// A sound, or a cloze with its hint. The group is what stays.
static MARKS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\[(?:sound:|anki:play:)[^\]]*\]|\{\{c\d+::(.*?)(?:::.*?)?\}\}"));

/// As in 猫[ねこ].
static FURIGANA: LazyLock<Regex> = LazyLock::new(|| pattern(r" ?([一-鿿々]+)\[[ぁ-ヿ]+\]"));

#[derive(Default)]
pub(super) struct Anki {
    pub(super) separator: Option<Separator>,
    pub(super) has_html: bool,
    is_a_deck: bool,
    /// From 1: the columns that hold decks, tags and the like.
    other_columns: Vec<usize>,
}

impl Anki {
    /// What those lines say, and the text with empty lines in their place.
    pub(super) fn split_off(text: &str) -> (Self, String) {
        // Older exports have no such lines.
        let has_html = ["<hr id=", "<rt>", "<img src="].iter().any(|tag| text.contains(tag));
        let mut anki = Self { has_html, is_a_deck: has_html, ..Self::default() };
        let lines = text.split_inclusive('\n').take_while(|line| *line == "\n" || anki.take(line));
        let (count, bytes) = lines.fold((0, 0), |(count, bytes), it| (count + 1, bytes + it.len()));
        (anki, "\n".repeat(count) + &text[bytes..])
    }

    /// A note's fields, as the text that a card shows.
    pub(super) fn words(&self, cells: Vec<String>, table: &mut Table) -> Vec<String> {
        let fields = cells.into_iter().zip(1..).filter(|it| !self.other_columns.contains(&it.1));
        fields.map(|(field, _)| self.shown(field, table)).collect()
    }

    /// An export of cards without markup has each front again at the start of its back.
    pub(super) fn drop_repeated_fronts(&self, table: &mut Table) {
        let rest = |row: &super::Row| {
            Some(row.cell(1).strip_prefix(row.cell(0))?.strip_prefix(' ')?.to_owned())
        };
        if self.is_a_deck && most(&table.rows, |row| rest(row).is_some()) {
            table.changes.insert(Change::RepeatedFront);
            for row in &mut table.rows {
                rest(row).into_iter().for_each(|rest| row.cells[1] = rest);
            }
        }
    }

    fn shown(&self, field: String, table: &mut Table) -> String {
        let mut text = field.clone();
        if self.has_html && field.contains(['<', '&']) {
            let answer = ANSWER.find(&field).map(|line| &field[line.end()..]);
            table.changes.extend(answer.map(|_| Change::RepeatedFront));
            let spaced = BREAKS.replace_all(answer.unwrap_or(&field), " ");
            text = html_escape::decode_html_entities(&MARKUP.replace_all(&spaced, "")).into_owned();
        }
        if text.contains(['[', '{']) {
            text = MARKS.replace_all(&text, "$1").into_owned();
            if self.is_a_deck {
                text = FURIGANA.replace_all(&text, "$1").into_owned();
            }
        }
        table.changes.extend((text != field).then_some(Change::Markup));
        table.pictures += usize::from(text.trim().is_empty() && field.contains("<img"));
        text
    }

    fn take(&mut self, line: &str) -> bool {
        if let Some(&[separator]) =
            line.trim_end_matches('\n').strip_prefix("sep=").map(str::as_bytes)
        {
            self.separator = Separator::ALL.iter().find(|it| it.2 == separator).map(|it| it.0);
            return true;
        }
        let Some((key, value)) = line.strip_prefix('#').and_then(|it| it.split_once(':')) else {
            return false;
        };
        let value = value.trim().to_lowercase();
        match key.strip_suffix(" column").unwrap_or(key) {
            "separator" => {
                let named =
                    Separator::ALL.iter().find(|it| it.1 == value || [it.2] == value.as_bytes());
                (self.separator, self.is_a_deck) = (named.map(|it| it.0), true);
            }
            "html" => self.has_html = value == "true",
            known if KEYS.contains(&known) && known != key => {
                self.other_columns.extend(value.parse::<usize>());
            }
            other => return KEYS.contains(&other) || other == "columns",
        }
        true
    }
}
