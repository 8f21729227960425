//! One file for each finished game, in `replays`. They are read only when asked for.

use std::io;
use std::path::PathBuf;

use llk_game::Replay;

use super::Folder;
use super::safely::{file_name, if_present};
use crate::messages::Problem;

impl Folder {
    pub(crate) fn read_replay(&self, id: &str) -> Result<Replay, Problem> {
        let bytes = if_present(self.files.read_at_most(&self.replay_path(id), Replay::MAX_BYTES));
        Replay::read(&bytes.map_err(Problem::CannotRead)?.ok_or(Problem::NoReplay)?)
            .map_err(Problem::Replay)
    }

    pub(crate) fn has_replay(&self, id: &str) -> bool {
        self.files.stamp(&self.replay_path(id)).is_ok()
    }

    pub(super) fn write_replay(&self, replay: &Replay) -> io::Result<()> {
        self.files.replace(&self.replay_path(&replay.result().id), &serde_json::to_vec(replay)?)
    }

    fn replay_path(&self, id: &str) -> PathBuf {
        self.path.join("replays").join(file_name(id, "llkr"))
    }
}
