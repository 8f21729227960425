//! The search behind hints and the lamp.

use std::sync::atomic::Ordering;

use llk_engine::search;

use crate::app::App;

/// A hint that has to wait for the search waits no longer than this. Each later round at the same
/// position starts afresh, and gets twice as long as the one before.
const FIRST_ROUND_MS: u64 = 2000;

impl App {
    /// Answers the game's question on a copy of its board, and drops it as soon as it is out of
    /// date. Tells whether there was one.
    pub fn search(&self) -> bool {
        let mut seen = self.changes.load(Ordering::Relaxed);
        let Some(question) = self.session().question() else { return false };
        let deadline = self.clock.steady_ms() + (FIRST_ROUND_MS << question.round);
        let mut outdated = false;
        let finding = search(&question.board, question.round.into(), || {
            let changes = self.changes.load(Ordering::Relaxed);
            if std::mem::replace(&mut seen, changes) != changes {
                outdated = self.session().question().as_ref() != Some(&question);
            }
            outdated || self.clock.steady_ms() > deadline
        });
        if !outdated {
            let mut session = self.session();
            session.answer(&question, finding);
            self.send(&mut session);
        }
        true
    }
}
