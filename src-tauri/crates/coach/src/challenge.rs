//! A won game as a chat message: its board, its player's name, its time and its splits.
//!
//! All of that is in one word of letters and digits, which chat programs leave alone. Whatever else
//! is in or around the word is passed over, and the sentence before it is only for people.

use integer_encoding::VarInt;
use llk_engine::Code;
use llk_game::{Outcome, Replay, Settings};
use llk_text::{Language, Phrase, say};
use serde::Serialize;

use crate::Fault;

/// The word begins with this, its version, and two digits for the length of the rest.
const MARKER: &str = "LLK";
const VERSION: u8 = b'1';
/// A reply has the time and the name that it answers, and then all that a challenge has.
const REPLY_VERSION: u8 = b'2';
/// Of the name that is answered, in characters.
const ANSWERED_NAME: usize = 12;

/// Base 58, in the order of the digits' values.
const DIGITS: &str = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";

/// The length counts this many characters as one, and the rest is padded to fit.
const BLOCK: usize = 2;

/// What the splits are rounded down to.
const TICK_MS: u32 = 100;

/// With so many pairs or fewer, a message has at most so many characters.
const LIMITS: [(usize, usize); 2] = [(24, 280), (72, 500)];

/// Words that only begin like a challenge are each tried, up to this many.
const MAX_TRIES: usize = 16;

/// So many characters after the marker must be in one piece for a word to count as a damaged challenge.
const SHORTEST_START: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub code: Code,
    pub name: String,
    pub time_ms: u32,
    /// The clock as each pair went, with penalties. The last is `time_ms`.
    pub splits: Vec<u32>,
    /// In a reply, the challenge that it answers.
    pub answers: Option<Claim>,
}

/// Who says that they took how long.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct Claim {
    pub name: String,
    pub time_ms: u32,
}

impl Challenge {
    /// Of a message with one in it.
    pub const MAX_BYTES: usize = 1 << 20;

    pub fn of(replay: &Replay) -> Result<Self, Fault> {
        let result = replay.result();
        let code = result.code.as_ref().and_then(|it| it.parse().ok()).ok_or(Fault::NoCode)?;
        let (mut splits, time_ms) = (replay.splits(), result.time_ms);
        let last = splits.last_mut().filter(|_| result.outcome == Outcome::Won);
        *last.ok_or(Fault::NotWon)? = time_ms;
        let mut room = Settings::MAX_NAME_LENGTH as isize;
        let fits = |c: &char| {
            room -= c.len_utf16() as isize;
            room >= 0
        };
        Ok(Self {
            code,
            name: result.player.chars().take_while(fits).collect(),
            time_ms,
            splits,
            answers: None,
        })
    }

    pub fn claim(&self) -> Claim {
        Claim { name: self.name.clone(), time_ms: self.time_ms }
    }

    /// As a reply, if there is a challenge that it `answers`.
    pub fn answering(self, answers: Option<Claim>) -> Self {
        let brief = |it: Claim| Claim { name: it.name.chars().take(ANSWERED_NAME).collect(), ..it };
        Self { answers: answers.map(brief), ..self }
    }

    /// Where the game has an `address` on the web, the word is a link. The sentence loses the name,
    /// and then goes, if the message would be too long with it.
    pub fn text(&self, language: Language, address: Option<&str>) -> String {
        let word = address.map_or_else(|| self.word(), |address| self.link(address));
        let limit =
            LIMITS.iter().find(|it| self.splits.len() <= it.0).map_or(usize::MAX, |it| it.1);
        let sentences = self.sentences(address.is_some()).into_iter();
        let mut texts = sentences.map(|sentence| format!("{}\n{word}", sentence.text(language)));
        texts.find(|text| text.encode_utf16().count() <= limit).unwrap_or(word)
    }

    pub fn link(&self, address: &str) -> String {
        format!("{address}#{}", self.word())
    }

    /// The longest first.
    fn sentences(&self, is_link: bool) -> Vec<Phrase> {
        let time = &*clock(self.time_ms);
        if let Some(other) = &self.answers {
            let other = &*clock(other.time_ms);
            return vec![match is_link {
                true => say!("challenge-link-answer", time = time, other = other),
                false => say!("challenge-answer", time = time, other = other),
            }];
        }
        // A name must not pass for the start of a word, or act on a terminal.
        let name = self.name.replace(char::is_control, " ");
        let name = name.trim();
        let (named, plain) = match is_link {
            true => (
                say!("challenge-link-from", name = name, time = time),
                say!("challenge-link-plain", time = time),
            ),
            false => (
                say!("challenge-from", name = name, time = time),
                say!("challenge-plain", time = time),
            ),
        };
        let is_shown = !name.is_empty() && !letters(name).contains(MARKER);
        is_shown.then_some(named).into_iter().chain([plain]).collect()
    }

    /// The one challenge in a message, or the reply where it quotes the challenge that it answers. A
    /// quoted one that is cut short does no harm.
    pub fn find(text: &str) -> Result<Self, Fault> {
        let letters = letters(text);
        let words = letters.match_indices(MARKER).map(|(at, _)| &letters[at + MARKER.len()..]);
        // A word such as LLKanHome is none, and the code beside it must still be found.
        let words = words.filter(|it| it.len() > 20 && it.as_bytes()[0].is_ascii_digit());
        let found: Vec<_> = words.take(MAX_TRIES).map(Self::read).collect();
        let good: Vec<&Self> = found.iter().flatten().collect();
        if !good.is_empty() {
            return Self::last_word(&good);
        }
        match found.into_iter().next() {
            Some(Err(Fault::Garbled)) if !has_start_of_word(text) => Err(Fault::NoChallenge),
            first => first.unwrap_or(Err(Fault::NoChallenge)),
        }
    }

    /// Of several on one board, the one that no other answers. The replies of version 0.2 are plain
    /// challenges, so beside another they are taken to answer that.
    fn last_word(all: &[&Self]) -> Result<Self, Fault> {
        let is_answered = |it: &Self| {
            all.iter().any(|other| {
                *other != it
                    && other.answers.as_ref().is_some_and(|claim| claim.time_ms == it.time_ms)
            })
        };
        let last =
            all.iter().rfind(|it| !is_answered(it)).or(all.last()).ok_or(Fault::NoChallenge)?;
        if all.iter().any(|other| other.code != last.code) {
            return Err(Fault::Several);
        }
        let quoted = all.iter().find(|other| *other != last).map(|other| other.claim());
        Ok(Self { answers: last.answers.clone().or(quoted), ..(*last).clone() })
    }

    fn word(&self) -> String {
        let wide: Vec<u8> = self.name.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let is_wide = wide.len() < self.name.len();
        let name = if is_wide { &wide[..] } else { self.name.as_bytes() };
        let code = self.code.to_string().replace('-', "");
        let (version, mut bytes) = match &self.answers {
            Some(Claim { name, time_ms }) => (
                REPLY_VERSION,
                [time_ms.encode_var_vec(), vec![name.len() as u8], name.clone().into()].concat(),
            ),
            None => (VERSION, Vec::new()),
        };
        bytes.push(code.len() as u8);
        bytes.extend(code.bytes().chain([2 * name.len() as u8 + u8::from(is_wide)]));
        bytes.extend(name.iter().copied().chain(self.time_ms.encode_var_vec()));
        let mut last = 0;
        for ticks in self.splits.iter().rev().skip(1).rev().map(|ms| ms / TICK_MS) {
            bytes.extend(ticks.saturating_sub(last).encode_var_vec());
            last = last.max(ticks);
        }
        bytes.extend(check(version, &bytes));
        let digits = bs58::encode(bytes).into_string();
        let blocks = digits.len().div_ceil(BLOCK);
        let [high, low] = [blocks / 58, blocks % 58].map(|at| &DIGITS[at..=at]);
        format!(
            "{MARKER}{}{high}{low}{digits:1>width$}",
            char::from(version),
            width = blocks * BLOCK
        )
    }

    /// From what follows the marker.
    fn read(word: &str) -> Result<Self, Fault> {
        let value = |at: usize| DIGITS.find(word.get(at..=at)?);
        let length = value(1).zip(value(2)).map(|(high, low)| BLOCK * (58 * high + low));
        let digits = length.and_then(|length| word.get(3..3 + length)).ok_or(Fault::Garbled)?;
        let bytes = bs58::decode(digits.trim_start_matches('1')).into_vec().unwrap_or_default();
        let version = word.as_bytes()[0];
        match bytes.split_last_chunk() {
            Some((body, sum)) if *sum == check(version, body) => match version {
                VERSION => Self::unpack(body).ok_or(Fault::Garbled),
                REPLY_VERSION => Self::unpack_reply(body).ok_or(Fault::Garbled),
                _ => Err(Fault::Newer),
            },
            _ => Err(Fault::Garbled),
        }
    }

    fn unpack_reply(bytes: &[u8]) -> Option<Self> {
        let (time_ms, length) = u32::decode_var(bytes)?;
        let (&length, rest) = bytes[length..].split_first()?;
        let (name, rest) = rest.split_at_checked(length.into())?;
        let name = str::from_utf8(name).ok()?.to_owned();
        Some(Self::unpack(rest)?.answering(Some(Claim { name, time_ms })))
    }

    fn unpack(mut bytes: &[u8]) -> Option<Self> {
        let length = usize::from(*bytes.split_off_first()?);
        let code = str::from_utf8(bytes.split_off(..length)?).ok()?.parse().ok()?;
        let head = usize::from(*bytes.split_off_first()?);
        let name = match (bytes.split_off(..head / 2)?, head % 2) {
            (narrow, 0) => String::from_utf8(narrow.to_vec()).ok()?,
            (wide, _) => {
                let units = wide.as_chunks().0.iter().map(|&two| u16::from_le_bytes(two));
                char::decode_utf16(units).collect::<Result<_, _>>().ok()?
            }
        };
        let mut numbers = Vec::new();
        while !bytes.is_empty() {
            let (number, length) = u32::decode_var(bytes)?;
            numbers.push(number);
            bytes = &bytes[length..];
        }
        let (&time_ms, steps) = numbers.split_first()?;
        let (mut splits, mut ms) = (Vec::new(), 0_u32);
        for step in steps {
            ms = ms.checked_add(step.checked_mul(TICK_MS)?).filter(|&it| it <= time_ms)?;
            splits.push(ms);
        }
        splits.push(time_ms);
        Some(Self { code, name, time_ms, splits, answers: None })
    }
}

fn clock(ms: u32) -> String {
    format!("{:02}:{:02}.{}", ms / 60_000, ms / 1000 % 60, ms / 100 % 10)
}

fn check(version: u8, body: &[u8]) -> [u8; 4] {
    crc32fast::hash(&[&[version], body].concat()).to_le_bytes()
}

/// Whether something begins as a challenge's word does, in one piece. A name such as "LLK 2" does so
/// only when its spaces are dropped, and is no damaged challenge.
fn has_start_of_word(text: &str) -> bool {
    let text: String = text.chars().map(llk_text::narrow).collect();
    text.split(MARKER).skip(1).any(|rest| {
        rest.starts_with(|c: char| c.is_ascii_digit())
            && rest.chars().take_while(char::is_ascii_alphanumeric).count() >= SHORTEST_START
    })
}

/// The ASCII letters and digits of a text, full-width ones too.
fn letters(text: &str) -> String {
    text.chars().map(llk_text::narrow).filter(char::is_ascii_alphanumeric).collect()
}
