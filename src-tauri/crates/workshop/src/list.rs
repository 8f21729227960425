//! A list of word pairs with its settings, and the file that hands both to a class.

use llk_text::{Phrase, Source, decode, say};
use serde::{Deserialize, Serialize};

use crate::{Fault, Table};

const FORMAT: &str = "lianliankan-words";
const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct WordList {
    pub name: String,
    /// How many pairs a board has, at most.
    pub per_board: u32,
    /// Whether the pairs come in a random order, and not as listed.
    pub shuffled: bool,
    pub clock: bool,
    /// Each a front and a back.
    pub pairs: Vec<[String; 2]>,
}

/// The file for a class.
#[derive(Serialize, Deserialize)]
pub struct ListFile {
    format: String,
    version: u64,
    #[serde(flatten)]
    list: WordList,
}

impl WordList {
    pub const MAX_PAIRS: usize = 5000;

    /// In characters.
    pub const MAX_SIDE: usize = 80;

    pub const PER_BOARD: [u32; 4] = [6, 10, 15, 21];

    pub fn new(name: &str, pairs: Vec<[String; 2]>) -> Self {
        Self { name: crate::name(name), per_board: 10, shuffled: false, clock: false, pairs }
    }

    /// The lists that come with the game, each with its id and its name.
    pub fn shipped() -> [(&'static str, Phrase, Self); 3] {
        let list = |text: &str| {
            let pairs = text.lines().filter_map(|line| line.split_once('\t'));
            let pairs = pairs.map(|(front, back)| [front.to_owned(), back.to_owned()]);
            Self { shuffled: true, ..Self::new("", pairs.collect()) }
        };
        let products =
            (2..=9).flat_map(|a| (a..=9).map(move |b| format!("{a} × {b}\t{}\n", a * b)));
        [
            (
                "english",
                say!("list-english"),
                list(include_str!("../../../../assets/lists/english.tsv")),
            ),
            (
                "pinyin",
                say!("list-pinyin"),
                list(include_str!("../../../../assets/lists/pinyin.tsv")),
            ),
            ("times", say!("list-times"), list(&products.collect::<String>())),
        ]
    }

    /// This list with its text tidied, if it is within the limits.
    pub fn checked(self) -> Result<Self, Fault> {
        let pairs: Vec<_> =
            self.pairs.iter().map(|pair| pair.each_ref().map(|it| crate::tidy(it))).collect();
        let fits = |side: &String| (1..=Self::MAX_SIDE).contains(&side.chars().count());
        match pairs.len() {
            0 => Err(Fault::NoPairs),
            count if count > Self::MAX_PAIRS => Err(Fault::TooManyPairs),
            _ if !pairs.iter().flatten().all(fits)
                || !Self::PER_BOARD.contains(&self.per_board) =>
            {
                Err(Fault::Damaged)
            }
            _ => Ok(Self { name: crate::name(&self.name), pairs, ..self }),
        }
    }
}

impl ListFile {
    pub const ENDING: &str = "llkw";

    pub fn write(list: WordList) -> Vec<u8> {
        let class = Self { format: FORMAT.to_owned(), version: VERSION, list };
        serde_json::to_vec(&class).expect("a list is plain data")
    }

    pub fn is_meant(bytes: &[u8]) -> bool {
        let (head, _) = decode(&bytes[..bytes.len().min(200)], Source::Json);
        head.contains(&format!("\"{FORMAT}\""))
    }

    pub fn read(bytes: &[u8]) -> Result<WordList, Fault> {
        #[derive(Deserialize)]
        struct Head {
            version: u64,
        }
        if bytes.len() > Table::MAX_BYTES {
            return Err(Fault::ListTooLarge);
        }
        let (text, is_garbled) = decode(bytes, Source::Json);
        // A chat program may have put a line or a fence round it.
        let text = text.trim_start_matches(|c| c != '{').trim_end_matches(|c| c != '}');
        let head: Head = serde_json::from_str(text).map_err(|_| Fault::Damaged)?;
        if head.version > VERSION {
            return Err(Fault::Newer);
        }
        let class = serde_json::from_str::<Self>(text).ok().filter(|_| !is_garbled);
        class.ok_or(Fault::Damaged)?.list.checked()
    }
}
