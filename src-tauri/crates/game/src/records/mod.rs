//! Finished games, and the rankings that follow from them.
//!
//! Only the games themselves are stored. Every best, rank and count is worked out from them, so two
//! sets of records merge by simple union.

mod figures;
mod fresh_start;
mod index;
mod result;
mod tables;

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::setup::Setup;
pub use figures::{Average, Tally};
pub use fresh_start::FreshStart;
use index::{Handle, Index, digest};
pub use result::{Bests, GameResult, Outcome, Placing};
pub use tables::{Contents, Entry, Ranked, Table};

/// Up to this many new games are put in their places; more, and the index is made afresh.
const FEW: usize = 16;

/// How many Relaxed boards a player has cleared: over the game's pictures, and over their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cleared {
    pub drawings: u32,
    pub photos: u32,
}

impl Cleared {
    pub fn all(self) -> u32 {
        self.drawings + self.photos
    }
}

/// Every finished game, oldest first, each id once.
#[derive(Clone, Debug, Default)]
pub struct Records {
    results: Vec<GameResult>,
    /// When the game with each id was finished.
    ids: HashMap<u64, u32>,
    index: Index,
}

impl PartialEq for Records {
    fn eq(&self, other: &Self) -> bool {
        self.results == other.results
    }
}

impl Eq for Records {}

impl From<Vec<GameResult>> for Records {
    fn from(results: Vec<GameResult>) -> Self {
        Self::new(results, HashMap::new())
    }
}

impl From<Records> for Vec<GameResult> {
    fn from(records: Records) -> Self {
        records.results
    }
}

fn is_new(ids: &mut HashMap<u64, u32>, result: &GameResult) -> bool {
    let known = ids.len();
    ids.entry(digest(&*result.id)).or_insert(result.finished);
    ids.len() > known
}

impl Records {
    /// `fresh_starts` are by player.
    pub fn new(mut results: Vec<GameResult>, fresh_starts: HashMap<String, FreshStart>) -> Self {
        let mut ids = HashMap::with_capacity(results.len());
        results.retain(|result| is_new(&mut ids, result));
        let mut records = Self { results, ids, index: Index::default() };
        records.reindex(fresh_starts);
        records
    }

    pub fn results(&self) -> &[GameResult] {
        &self.results
    }

    pub fn find(&self, id: &str) -> Option<&GameResult> {
        self.handle(id).map(|handle| self.at(handle))
    }

    /// Adds the games that are not here yet, and tells how many those were.
    pub fn merge(&mut self, results: impl IntoIterator<Item = GameResult>) -> usize {
        let before = self.results.len();
        self.results.extend(results.into_iter().filter(|result| is_new(&mut self.ids, result)));
        if self.results.len() > before + FEW {
            self.reindex(self.index.fresh_starts.clone());
        } else {
            for result in self.results.split_off(before) {
                let at = self.results.partition_point(|other| other.finished <= result.finished);
                let handle = (result.finished, (at - self.first(result.finished)) as u32);
                self.results.insert(at, result);
                self.index.add(&self.results, &self.results[at], handle);
            }
        }
        self.results.len() - before
    }

    pub fn bests(&self, setup: &Setup) -> Bests {
        self.index.tables.get(setup).map(|ranking| ranking.bests).unwrap_or_default()
    }

    /// A player's own marks in a setup, and their best game there.
    pub fn own_best(&self, setup: &Setup, player: &str) -> Option<(Bests, &GameResult)> {
        let own = self.index.figures.get(player)?.by_table.get(setup)?;
        Some((own.bests, self.at(own.top.first()?.1)))
    }

    /// The best game of a setup on one board, practised or not.
    pub fn board_best(&self, setup: &Setup, board: &str) -> Option<&GameResult> {
        self.index.boards.get(&digest((setup, board))).map(|(_, handle)| self.at(*handle))
    }

    /// As [`board_best`](Self::board_best), among all games but the one with this `id`.
    pub fn board_best_beside(&self, id: &str, setup: &Setup, board: &str) -> Option<&GameResult> {
        let measure = setup.mode().ranks_by;
        let on_board = self.results.iter().filter(|it| it.board_name() == Some(board));
        let others =
            on_board.filter(|it| it.setup == *setup && it.id != id && self.index.counts(it));
        let ranked = others.filter_map(|it| Some((it.merit(measure)?, it)));
        ranked.min_by_key(|&(merit, _)| merit).map(|(_, result)| result)
    }

    pub fn boards_cleared(&self, player: &str) -> Cleared {
        self.index.activity.get(player).map(|it| it.cleared).unwrap_or_default()
    }

    /// The last game that a player did not give up.
    pub fn latest(&self, player: &str) -> Option<&GameResult> {
        self.index.activity.get(player)?.latest.map(|handle| self.at(handle))
    }

    /// A player's first win on a board, in any mode.
    pub fn first_win(&self, player: &str, board: &str) -> Option<&GameResult> {
        self.by(player).find(|it| it.board_name() == Some(board) && it.outcome == Outcome::Won)
    }

    pub fn has_played(&self, player: &str, board: &str) -> bool {
        self.index.played.contains(&digest((player, board)))
    }

    /// The games at the top of the `count` tables that were last played.
    pub fn leaders(&self, count: usize) -> impl Iterator<Item = &GameResult> {
        let mut rankings: Vec<_> = self.index.tables.values().collect();
        rankings.sort_unstable_by_key(|ranking| Reverse(ranking.latest));
        let tops = rankings.into_iter().filter_map(|ranking| ranking.standings.first());
        tops.take(count).map(|(_, handle)| self.at(*handle))
    }

    /// `None` for a game that takes no place, such as a practised one.
    pub fn placing(&self, result: &GameResult) -> Option<Placing> {
        let ranking = self.index.tables.get(&result.setup)?;
        let standing = (result.merit(ranking.measure)?, self.handle(&result.id)?);
        let above = ranking.standings.binary_search(&standing).ok()?;
        Some(Placing { rank: above as u32 + 1, of: ranking.standings.len() as u32 })
    }

    pub(crate) fn by(&self, player: &str) -> impl Iterator<Item = &GameResult> {
        self.results.iter().filter(move |result| result.player == player)
    }

    fn reindex(&mut self, fresh_starts: HashMap<String, FreshStart>) {
        // A stable sort would set half as much memory aside, even for games that are in order.
        if !self.results.is_sorted_by_key(|result| result.finished) {
            self.results.sort_by_cached_key(|result| result.finished);
        }
        self.index = Index::of(&self.results, fresh_starts);
    }

    /// Where the games of a second begin.
    fn first(&self, finished: u32) -> usize {
        self.results.partition_point(|result| result.finished < finished)
    }

    fn handle(&self, id: &str) -> Option<Handle> {
        let finished = *self.ids.get(&digest(id))?;
        let before = self.results[self.first(finished)..].iter().position(|it| it.id == id)?;
        Some((finished, before as u32))
    }

    fn at(&self, (finished, before): Handle) -> &GameResult {
        &self.results[self.first(finished) + before as usize]
    }
}
