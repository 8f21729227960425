//! Searches, and the one behind hints and the lamp.

use std::sync::atomic::Ordering;

use llk_engine::{Board, Finding, search};
use llk_game::Question;
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::clock::Clock;

/// A hint that has to wait for the search waits no longer than this. Each later round at the same
/// position starts afresh, and gets twice as long as the one before.
const FIRST_ROUND_MS: u64 = 2000;

/// All that a search needs, so that a host can run it anywhere.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Search {
    pub(crate) board: Board,
    pub(crate) seed: u32,
    pub(crate) budget_ms: u64,
}

impl Search {
    pub fn run(&self, clock: &dyn Clock, mut is_outdated: impl FnMut() -> bool) -> Finding {
        let deadline = clock.steady_ms() + self.budget_ms;
        search(&self.board, self.seed.into(), || is_outdated() || clock.steady_ms() > deadline)
    }
}

impl App {
    /// `None` means that the host runs it elsewhere, and will take this step again.
    pub(crate) fn find(
        &self,
        search: &Search,
        is_outdated: impl FnMut() -> bool,
    ) -> Option<Finding> {
        match self.shell.helper() {
            Some(helper) => helper.finding(search),
            None => Some(search.run(&*self.clock, is_outdated)),
        }
    }

    /// Answers the game's question on a copy of its board, and drops it as soon as it is out of
    /// date. Tells whether there was one.
    pub fn search(&self) -> bool {
        let mut seen = self.changes.load(Ordering::Relaxed);
        let Some(question) = self.session().question() else { return false };
        let Question { board, round } = question.clone();
        let search = Search { board, seed: round, budget_ms: FIRST_ROUND_MS << round };
        let mut outdated = false;
        let finding = self.find(&search, || {
            let changes = self.changes.load(Ordering::Relaxed);
            if std::mem::replace(&mut seen, changes) != changes {
                outdated = self.session().question().as_ref() != Some(&question);
            }
            outdated
        });
        if let Some(finding) = finding.filter(|_| !outdated) {
            let mut session = self.session();
            session.answer(&question, finding);
            self.send(&mut session);
        }
        true
    }
}
