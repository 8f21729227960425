//! What cannot be saved goes to the host's spare file, as a small export. The next launch imports it.

use std::sync::atomic::Ordering::Relaxed;

use llk_game::Records;
use serde_json::json;

use crate::app::App;
use crate::incoming::File;
use crate::session::Session;
use crate::storage::lay_out_export;

impl App {
    pub(crate) fn take_in_spare(&self) {
        let Some(export) = self.shell.spare() else { return };
        self.has_spare.store(true, Relaxed);
        // If it is past reading, there is nothing that a player could do about it.
        let _ = self.import(&File::of_text(String::from_utf8_lossy(&export).into()));
    }

    /// After each round of saving that a result has waited for, and the last one of all.
    pub(crate) fn fill_spare(&self, session: &Session) {
        let sections = [
            ("family", json!(session.members())),
            ("unfinished", json!(session.unfinished_games())),
            ("replays", json!(session.unwritten)),
        ];
        let records =
            Records::from(session.history.unwritten_results().cloned().collect::<Vec<_>>());
        self.shell.set_spare(&lay_out_export(&session.profile, &records, sections));
        self.has_spare.store(true, Relaxed);
    }

    /// Once all is in the data folder.
    pub(crate) fn empty_spare(&self) {
        if self.has_spare.swap(false, Relaxed) {
            self.shell.set_spare(&[]);
        }
    }
}
