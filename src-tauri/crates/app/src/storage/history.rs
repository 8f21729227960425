//! `history.jsonl` and its backup: one JSON object to a line, and only ever added to.
//!
//! A line is a result, a roster or a board that was seen. Any other is a later release's, and stays.

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use llk_game::GameResult;
use llk_game::stored::{Reader, Reading};
use llk_words::{Source, decode};
use serde::Deserialize;
use serde_json::Value;

use super::safely::{backup_of, if_present};
use super::{Folder, Harm};
use crate::history::{History, Roster, Seen};

#[derive(Default)]
pub(super) struct Contents {
    roster: Roster,
    results: Vec<GameResult>,
    seen: BTreeSet<Seen>,
    reader: Reader,
    pub(super) harm: Option<Harm>,
}

impl From<Contents> for History {
    fn from(Contents { roster, results, seen, .. }: Contents) -> Self {
        Self::new(roster, results, seen)
    }
}

impl Contents {
    /// Takes a line in, and tells whether it was whole.
    fn take(&mut self, line: &[u8]) -> bool {
        let (text, false) = decode(line, Source::Json) else { return false };
        match self.reader.read(&text) {
            Reading::Known(result) | Reading::Extended(result, _) => self.results.push(result),
            Reading::Newer(_) => {}
            Reading::Damaged => return text.trim().is_empty() || self.take_other(&text),
        }
        true
    }

    fn take_other(&mut self, text: &str) -> bool {
        let Ok(value @ Value::Object(_)) = serde_json::from_str(text) else { return false };
        if let Ok(roster) = Roster::deserialize(&value) {
            if roster.revision >= self.roster.revision {
                self.roster = roster;
            }
        } else if let Ok(seen) = Seen::deserialize(&value) {
            self.seen.insert(seen);
        } else {
            return ["timeMs", "outcome", "revision"].iter().all(|&key| value.get(key).is_none());
        }
        true
    }
}

/// Both files, which agree up to `length`.
pub(super) struct HistoryFile {
    length: u64,
}

fn paths(folder: &Folder) -> [PathBuf; 2] {
    let main = folder.path.join("history.jsonl");
    [main.clone(), backup_of(&main)]
}

impl HistoryFile {
    /// Puts all that can be read into `contents`, and mends the files if they differ.
    pub(super) fn open(folder: &Folder, contents: &mut Contents) -> io::Result<Self> {
        let [main, backup] = paths(folder);
        let length = scan(folder, &main, contents)?;
        let backup_length = if_present(folder.files.length(&backup))?.unwrap_or(0);
        match length {
            Some(length) if length == backup_length => Ok(Self { length }),
            _ => Self::mend(folder, contents),
        }
    }

    /// What a failed call has left in the files is overwritten by the next.
    pub(super) fn append(&mut self, folder: &Folder, lines: &[String]) -> io::Result<()> {
        let text = lines.join("\n") + "\n";
        let [main, backup] = paths(folder);
        // A line that only the backup has would pass for damage at the next launch.
        if folder.files.length(&backup).is_ok_and(|length| length > self.length) {
            folder.files.append(&backup, self.length, &[])?;
        }
        for path in [main, backup] {
            folder.files.append(&path, self.length, text.as_bytes())?;
            folder.files.flush(&path)?;
        }
        self.length += text.len() as u64;
        Ok(())
    }

    /// Gives both files every whole line that either has.
    fn mend(folder: &Folder, contents: &mut Contents) -> io::Result<Self> {
        *contents = Contents::default();
        let (mut whole, mut damaged) = (Vec::new(), Vec::new());
        let (mut known, hasher) = (HashSet::new(), RandomState::new());
        let mut has_main = false;
        for (path, is_main) in paths(folder).into_iter().zip([true, false]) {
            let Some(bytes) = folder.files.read_if_present(&path)? else { continue };
            let (before, mut is_damaged) = (whole.len(), false);
            for line in bytes.split_inclusive(|&byte| byte == b'\n') {
                let text = line.trim_ascii();
                if text.is_empty() || !known.insert(hasher.hash_one(text)) {
                    continue;
                }
                if contents.take(text) {
                    whole.extend(text.iter().chain(b"\n"));
                } else {
                    // A kill may cut the last line short. That one was never acknowledged.
                    is_damaged |= line.ends_with(b"\n");
                }
            }
            has_main |= is_main;
            let main_has_lost_lines = if is_main { is_damaged } else { whole.len() > before };
            if main_has_lost_lines {
                contents.harm = Some(if has_main { Harm::Damaged } else { Harm::Missing });
            }
            damaged.extend(is_damaged.then_some((path, bytes)));
        }
        damaged.iter().try_for_each(|(path, bytes)| folder.files.keep_aside(path, bytes))?;
        paths(folder).iter().try_for_each(|path| folder.files.replace(path, &whole))?;
        Ok(Self { length: whole.len() as u64 })
    }
}

/// Reads line by line, and returns where the last whole one ends; or `None` for a file to be mended.
fn scan(folder: &Folder, path: &Path, contents: &mut Contents) -> io::Result<Option<u64>> {
    let Some(file) = if_present(folder.files.open(path))? else { return Ok(Some(0)) };
    let (mut file, mut line, mut length) = (BufReader::new(file), Vec::new(), 0);
    while file.read_until(b'\n', &mut line)? > 0 {
        if !line.ends_with(b"\n") || !contents.take(&line) {
            return Ok(None);
        }
        length += line.len() as u64;
        line.clear();
    }
    Ok(Some(length))
}
