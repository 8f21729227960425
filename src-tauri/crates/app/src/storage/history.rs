//! `history.jsonl` and its backup: one JSON object to a line, and only ever added to.
//!
//! A line is a result, a roster or a board that was seen. Any other is a later release's, and stays.

use std::collections::{BTreeSet, HashSet};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use llk_game::GameResult;
use llk_game::stored::{Reader, Reading};
use llk_text::{Source, decode};
use serde::Deserialize;
use serde_json::Value;

use super::safely::{backup_of, digest, if_present};
use super::{Folder, Harm};
use crate::files::Stamp;
use crate::history::{History, Roster, Seen};

#[derive(Default)]
pub(super) struct Contents {
    roster: Roster,
    results: Vec<GameResult>,
    seen: BTreeSet<Seen>,
    reader: Reader,
    pub(super) harm: Option<Harm>,
    /// How many games only a copy of the history had.
    pub(super) games_in_copies: usize,
}

impl From<Contents> for History {
    fn from(Contents { roster, results, seen, .. }: Contents) -> Self {
        Self::new(roster, results, seen)
    }
}

impl Contents {
    fn count_games(&self) -> usize {
        self.results.iter().map(|it| (&it.id, it.finished)).collect::<HashSet<_>>().len()
    }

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
            self.roster.merge(roster);
        } else if let Ok(seen) = Seen::deserialize(&value) {
            self.seen.insert(seen);
        } else {
            return ["timeMs", "outcome", "revision"].iter().all(|&key| value.get(key).is_none());
        }
        true
    }
}

/// The history and its backup.
pub(super) struct HistoryFile {
    /// Up to here, both hold the same whole lines. After it stands only what a failed write left.
    length: u64,
    /// Of each, as this process left it.
    stamps: [Stamp; 2],
    /// Copies that could not be read. They wait for the next launch.
    unreadable: Vec<PathBuf>,
}

fn paths(folder: &Folder) -> [PathBuf; 2] {
    let main = folder.path.join("history.jsonl");
    [main.clone(), backup_of(&main)]
}

fn stamp(folder: &Folder, path: &Path) -> io::Result<Stamp> {
    Ok(if_present(folder.files.stamp(path))?.unwrap_or_default())
}

fn stamps(folder: &Folder) -> io::Result<[Stamp; 2]> {
    let [main, backup] = paths(folder);
    Ok([stamp(folder, &main)?, stamp(folder, &backup)?])
}

fn copies(folder: &Folder) -> Vec<PathBuf> {
    folder.copies_of("history", "jsonl")
}

/// The error for a file that another program has written to in the middle of a save.
fn interrupted() -> io::Error {
    io::ErrorKind::ResourceBusy.into()
}

impl HistoryFile {
    /// Puts all that can be read into `contents`. Mends the files if they differ, or have copies.
    pub(super) fn open(folder: &Folder, contents: &mut Contents) -> io::Result<Self> {
        let ([main, backup], stamps) = (paths(folder), stamps(folder)?);
        let lines = scan(folder, &main, |line| contents.take(line))?;
        if lines.is_some() && lines == scan(folder, &backup, |_| true)? && copies(folder).is_empty()
        {
            return Ok(Self { length: stamps[0].length, stamps, unreadable: Vec::new() });
        }
        Self::mend(folder, contents, stamps)
    }

    /// Whether another program has written to either file, or made a copy.
    pub(super) fn has_changed(&self, folder: &Folder) -> io::Result<bool> {
        let has_copy = copies(folder).iter().any(|copy| !self.unreadable.contains(copy));
        Ok(has_copy || stamps(folder)? != self.stamps)
    }

    /// What a failed call has left in the files is overwritten by the next.
    pub(super) fn append(&mut self, folder: &Folder, lines: &[String]) -> io::Result<()> {
        let text = lines.join("\n") + "\n";
        // A line that only the backup has would pass for damage at the next launch.
        if self.stamps[1].length > self.length {
            self.write(folder, 1, &[])?;
        }
        (0..2).try_for_each(|which| self.write(folder, which, text.as_bytes()))?;
        self.length += text.len() as u64;
        Ok(())
    }

    fn write(&mut self, folder: &Folder, which: usize, bytes: &[u8]) -> io::Result<()> {
        let path = &paths(folder)[which];
        if stamp(folder, path)? != self.stamps[which] {
            return Err(interrupted());
        }
        let written = folder.files.append(path, self.length, bytes);
        let after = stamp(folder, path)?;
        if after.length > (self.length + bytes.len() as u64).max(self.stamps[which].length) {
            return Err(interrupted());
        }
        self.stamps[which] = after;
        written.and_then(|()| folder.files.flush(path))
    }

    /// Gives both files every whole line that either of them, or a copy, has.
    fn mend(folder: &Folder, contents: &mut Contents, before: [Stamp; 2]) -> io::Result<Self> {
        *contents = Contents::default();
        let (mut lines, [main, backup]) = (Lines::default(), paths(folder));
        let has_main = lines.read(folder, &main, contents)?;
        let (is_damaged, in_main) = (lines.has_damage, lines.whole.len());
        lines.read(folder, &backup, contents)?;
        if is_damaged || lines.whole.len() > in_main {
            contents.harm = Some(if has_main { Harm::Damaged } else { Harm::Missing });
        }
        let own_games = contents.count_games();
        let (taken, unreadable): (Vec<_>, _) =
            copies(folder).into_iter().partition(|it| lines.read(folder, it, contents).is_ok());
        contents.games_in_copies = contents.count_games() - own_games;

        lines.unread.iter().try_for_each(|(path, bytes)| folder.files.keep_aside(path, bytes))?;
        let mut stamps = before;
        for (path, known) in [main, backup].iter().zip(&mut stamps) {
            if stamp(folder, path)? != *known {
                return Err(interrupted());
            }
            folder.files.replace(path, &lines.whole)?;
            *known = stamp(folder, path)?;
        }
        taken.iter().try_for_each(|copy| folder.retire(copy))?;
        Ok(Self { length: lines.whole.len() as u64, stamps, unreadable })
    }
}

/// The lines of several files, each once.
#[derive(Default)]
struct Lines {
    whole: Vec<u8>,
    known: HashSet<u64>,
    has_damage: bool,
    /// To keep beside each file: all of a damaged one, or else a last line that was cut short.
    unread: Vec<(PathBuf, Vec<u8>)>,
}

impl Lines {
    /// Tells whether there is such a file.
    fn read(&mut self, folder: &Folder, path: &Path, contents: &mut Contents) -> io::Result<bool> {
        let Some(bytes) = folder.files.read_if_present(path)? else { return Ok(false) };
        let (mut is_damaged, mut cut_short) = (false, None);
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            let text = line.trim_ascii();
            if text.is_empty() || !self.known.insert(digest(text)) {
                continue;
            }
            if contents.take(text) {
                self.whole.extend(text.iter().chain(b"\n"));
            } else if line.ends_with(b"\n") {
                is_damaged = true;
            } else {
                // A kill may do this, to a line that was never acknowledged. So it is no news.
                cut_short = Some(text.to_vec());
            }
        }
        self.has_damage |= is_damaged;
        let unread = if is_damaged { Some(bytes) } else { cut_short };
        self.unread.extend(unread.map(|bytes| (path.to_owned(), bytes)));
        Ok(true)
    }
}

/// Hands each line to `take`, and returns a digest of them all; or `None` for a file to be mended.
fn scan(
    folder: &Folder,
    path: &Path,
    mut take: impl FnMut(&[u8]) -> bool,
) -> io::Result<Option<u64>> {
    let Some(file) = if_present(folder.files.open(path))? else { return Ok(Some(0)) };
    let (mut file, mut line, mut sum) = (BufReader::new(file), Vec::new(), 0);
    while file.read_until(b'\n', &mut line)? > 0 {
        if !line.ends_with(b"\n") || !take(&line) {
            return Ok(None);
        }
        sum = digest((sum, &line));
        line.clear();
    }
    Ok(Some(sum))
}
