//! The `#key:value` lines at the top of Anki's text export, and Excel's `sep=` line.

use std::sync::LazyLock;

use regex_lite::Regex;

const KEYS: [&str; 7] = ["separator", "html", "tags", "deck", "notetype", "guid", "if matches"];

const SEPARATORS: [(&str, u8); 6] = [
    ("tab", b'\t'),
    ("comma", b','),
    ("semicolon", b';'),
    ("space", b' '),
    ("pipe", b'|'),
    ("colon", b':'),
];

static BREAKS: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)</?(?:br|div|p|li)\b[^>]*>"));
static MARKUP: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?is)<style.*?</style>|</?[a-z][^>]*>|\[sound:[^\]]*\]"));
static SOUNDS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[sound:[^\]]*\]"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

#[derive(Default)]
pub(super) struct Anki {
    pub(super) separator: Option<u8>,
    has_html: bool,
    /// From 1: the columns that hold decks, tags and the like.
    other_columns: Vec<usize>,
}

impl Anki {
    /// What those lines say, and the text with empty lines in their place.
    pub(super) fn split_off(text: &str) -> (Self, String) {
        let mut anki = Self::default();
        let lines = text.split_inclusive('\n').take_while(|line| anki.take(line));
        let (count, bytes) = lines.fold((0, 0), |(count, bytes), it| (count + 1, bytes + it.len()));
        (anki, "\n".repeat(count) + &text[bytes..])
    }

    /// A note's fields, as the text that a card shows.
    pub(super) fn words(&self, cells: Vec<String>) -> impl Iterator<Item = String> {
        let fields = cells.into_iter().zip(1..).filter(|it| !self.other_columns.contains(&it.1));
        fields.map(|(field, _)| match self.has_html {
            true => {
                let spaced = BREAKS.replace_all(&field, " ");
                html_escape::decode_html_entities(&MARKUP.replace_all(&spaced, "")).into_owned()
            }
            false if field.contains("[sound:") => SOUNDS.replace_all(&field, "").into_owned(),
            false => field,
        })
    }

    fn take(&mut self, line: &str) -> bool {
        if let Some(&[separator]) =
            line.trim_end_matches('\n').strip_prefix("sep=").map(str::as_bytes)
        {
            self.separator = Some(separator);
            return true;
        }
        let Some((key, value)) = line.strip_prefix('#').and_then(|it| it.split_once(':')) else {
            return false;
        };
        let value = value.trim().to_lowercase();
        match key.strip_suffix(" column").unwrap_or(key) {
            "separator" => {
                let named =
                    SEPARATORS.iter().find(|it| it.0 == value || [it.1] == value.as_bytes());
                self.separator = named.map(|it| it.1);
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
