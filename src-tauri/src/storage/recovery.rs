//! Reading the profile, whatever has happened to it.

use std::io;
use std::path::{Path, PathBuf};

use llk_engine::phrase;
use llk_game::{Condition, Profile};

use super::{Found, disk};
use crate::update::Notice;

/// The limit for an imported profile: about 200,000 games.
pub(crate) const MAX_PROFILE_BYTES: usize = 64 << 20;

pub(super) fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

fn side_file(folder: &Path) -> PathBuf {
    folder.join(format!("profile.v{}.json", Profile::VERSION))
}

/// Once the main profile has been `written` again, it has all that the side file had.
pub(super) fn retire_side_file(folder: &Path, written: &Path) -> io::Result<()> {
    let side = side_file(folder);
    if side != written && side.exists() {
        disk::remove(&backup_of(&side))?;
        std::fs::rename(&side, side.with_added_extension("merged"))?;
    }
    Ok(())
}

/// Puts all that can be read into `found`, and returns the file that is now safe to overwrite.
pub(super) fn read_profile(folder: &Path, found: &mut Found) -> io::Result<PathBuf> {
    let main = folder.join("profile.json");
    let side = side_file(folder);
    // Games played beside a newer version's profile go into the side file. Its settings are the later ones.
    let side_is_newer = read_with_backup(&side, found)?;
    let from_side = found.profile.records.results().len();
    if !read_with_backup(&main, found)? {
        // The newer profile has gone, so the side file's games belong in the main one again.
        found.needs_rewriting |= from_side > 0;
        return Ok(main);
    }
    found.notices.push(Notice::problem(phrase!(
        "Your records come from a newer version of the game, so they stay untouched and new games are saved beside them; please update.",
        "你的纪录来自更新的版本，因此保持原样，新成绩另行保存；请升级游戏。",
        "你的紀錄來自更新的版本，因此保持原樣，新成績另行儲存；請更新遊戲。",
    )));
    if side_is_newer {
        Err(io::Error::other("the records come from a newer version"))
    } else {
        Ok(side)
    }
}

/// Tells whether the file or its backup is a newer version's, and so must be left alone.
fn read_with_backup(path: &Path, found: &mut Found) -> io::Result<bool> {
    let mut read = |path: &Path| {
        let Some(bytes) = disk::read_if_present(path)? else { return Ok(None) };
        let (profile, condition) = Profile::read(&bytes);
        if found.profile == Profile::default() {
            found.profile = profile;
        } else {
            found.profile.merge(&profile);
        }
        io::Result::Ok(Some((condition, bytes)))
    };
    let main = read(path);
    if let Ok(Some((condition @ (Condition::Sound | Condition::Newer), _))) = main {
        return Ok(condition == Condition::Newer);
    }
    let backup_path = backup_of(path);
    let backup = read(&backup_path);
    let files = [(path, main?), (&backup_path, backup?)];
    if files.iter().all(|(_, file)| file.is_none()) {
        return Ok(false);
    }
    let games = found.profile.records.results().len();
    found.needs_rewriting = true;
    found.notices.push(Notice::problem(if files[0].1.is_some() {
        phrase!(
            "Your records file was damaged, so it has been kept aside and all that could be saved is back (games recovered: {games}).",
            "纪录文件已损坏，原文件已另存，能恢复的都已恢复（共 {games} 局）。",
            "紀錄檔案已損毀，原檔案已另存，能復原的都已復原（共 {games} 局）。",
        )
    } else {
        phrase!(
            "Your records file was missing, so it has been restored from its backup (games recovered: {games}).",
            "纪录文件不见了，已从备份恢复（共 {games} 局）。",
            "紀錄檔案不見了，已從備份復原（共 {games} 局）。",
        )
    }));
    let mut is_newer = false;
    for (path, file) in files {
        match file {
            Some((Condition::Damaged, bytes)) => disk::keep_aside(path, &bytes)?,
            Some((Condition::Newer, _)) => is_newer = true,
            _ => {}
        }
    }
    Ok(is_newer)
}
