//! One file for each finished game, in `replays`. They are read only when asked for.

use std::io;
use std::path::{Path, PathBuf};

use llk_game::Replay;

use crate::files::Files;
use crate::messages::Problem;

/// `None` for an id that is not fit to name a file, as an imported one may not be.
fn path(folder: &Path, id: &str) -> Option<PathBuf> {
    let is_fit = id.len() == 16 && id.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_fit.then(|| folder.join("replays").join(id).with_extension("llkr"))
}

pub(crate) fn write(
    files: &(dyn Files + 'static),
    folder: &Path,
    replay: &Replay,
) -> io::Result<()> {
    let Some(path) = path(folder, &replay.result().id) else { return Ok(()) };
    files.replace(&path, &serde_json::to_vec(replay)?)
}

pub(crate) fn read(
    files: &(dyn Files + 'static),
    folder: &Path,
    id: &str,
) -> Result<Replay, Problem> {
    let bytes = path(folder, id).and_then(|path| files.read_at_most(&path, Replay::MAX_BYTES).ok());
    Replay::read(&bytes.ok_or(Problem::NoReplay)?).map_err(Problem::Replay)
}
