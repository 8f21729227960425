//! Reading the profile, whatever has happened to it.

use std::io;
use std::path::{Path, PathBuf};

use llk_game::{Condition, Profile};

use super::Found;
use super::safely::if_present;
use crate::files::Files;
use crate::messages::Problem;

pub(super) fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

fn side_file(folder: &Path) -> PathBuf {
    folder.join(format!("profile.v{}.json", Profile::VERSION))
}

/// Once the main profile has been `written` again, it has all that the side file had.
pub(super) fn retire_side_file(
    files: &(dyn Files + 'static),
    folder: &Path,
    written: &Path,
) -> io::Result<()> {
    let side = side_file(folder);
    if side != written {
        files.remove_if_present(&backup_of(&side))?;
        if_present(files.rename(&side, &side.with_added_extension("merged")))?;
    }
    Ok(())
}

/// Puts all that can be read into `found`, and returns the file that is now safe to overwrite.
pub(super) fn read_profile(
    files: &(dyn Files + 'static),
    folder: &Path,
    found: &mut Found,
) -> io::Result<PathBuf> {
    let main = folder.join("profile.json");
    let side = side_file(folder);
    // Games played beside a newer version's profile go into the side file. Its settings are the later ones.
    let side_is_newer = read_with_backup(files, &side, found)?;
    let from_side = found.profile.records.results().len();
    if !read_with_backup(files, &main, found)? {
        // The newer profile has gone, so the side file's games belong in the main one again.
        found.needs_rewriting |= from_side > 0;
        return Ok(main);
    }
    found.notices.push(Problem::ProfileNewer.into());
    if side_is_newer {
        Err(io::Error::other("the records come from a newer version"))
    } else {
        Ok(side)
    }
}

/// Tells whether the file or its backup is a newer version's, and so must be left alone.
fn read_with_backup(
    files: &(dyn Files + 'static),
    path: &Path,
    found: &mut Found,
) -> io::Result<bool> {
    let mut read = |path: &Path| {
        let Some(bytes) = files.read_if_present(path)? else { return Ok(None) };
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
    let copies = [(path, main?), (&backup_path, backup?)];
    if copies.iter().all(|(_, file)| file.is_none()) {
        return Ok(false);
    }
    let games = found.profile.records.results().len();
    found.needs_rewriting = true;
    let was_there = copies[0].1.is_some();
    let problem = if was_there {
        Problem::ProfileDamaged { games }
    } else {
        Problem::ProfileMissing { games }
    };
    found.notices.push(problem.into());
    let mut is_newer = false;
    for (path, file) in copies {
        match file {
            Some((Condition::Damaged, bytes)) => files.keep_aside(path, &bytes)?,
            Some((Condition::Newer, _)) => is_newer = true,
            _ => {}
        }
    }
    Ok(is_newer)
}
