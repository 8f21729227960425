//! What finishing a game looks up, kept so that this costs the same at any length of history.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::result::{Bests, GameResult, Merit, Outcome};
use crate::modes::Measure;
use crate::setup::Setup;

/// When a game was finished, and how many that finished in the same second stand before it. Unlike a
/// position, it stays true when an older game comes in.
pub(super) type Handle = (u32, u32);

/// Orders games as a table does.
pub(super) type Standing = (Merit, Handle);

/// Stands in for text, which would take several times the memory.
pub(super) fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    pub(super) tables: HashMap<Setup, Ranking>,
    /// The best game of each setup on each board, practised or not.
    pub(super) boards: HashMap<u64, Standing>,
    /// Each player with each board that they have played.
    pub(super) played: HashSet<u64>,
    /// Each player's Relaxed wins.
    pub(super) counted: HashMap<String, u32>,
}

#[derive(Clone, Debug)]
pub(super) struct Ranking {
    pub(super) measure: Measure,
    /// Best first, without practised games.
    pub(super) standings: Vec<Standing>,
    pub(super) bests: Bests,
    /// Each player's marks, and their best game.
    pub(super) own: HashMap<String, (Bests, Standing)>,
    pub(super) latest: Handle,
}

impl Index {
    /// Of `results`, which are in order.
    pub(super) fn of(results: &[GameResult]) -> Self {
        let mut index = Self::default();
        for second in results.chunk_by(|a, b| a.finished == b.finished) {
            for (result, before) in second.iter().zip(0..) {
                index.note(result, (result.finished, before), Vec::push);
            }
        }
        index.tables.values_mut().for_each(|ranking| ranking.standings.sort_unstable());
        index
    }

    pub(super) fn add(&mut self, result: &GameResult, handle: Handle) {
        self.note(result, handle, |standings, new| {
            standings.insert(standings.partition_point(|other| *other < new), new);
        });
    }

    fn note(
        &mut self,
        result: &GameResult,
        handle: Handle,
        rank: fn(&mut Vec<Standing>, Standing),
    ) {
        let ranking = self.tables.entry(result.setup.clone()).or_insert_with(|| Ranking {
            measure: result.setup.mode().ranks_by,
            standings: Vec::new(),
            bests: Bests::default(),
            own: HashMap::new(),
            latest: handle,
        });
        ranking.latest = ranking.latest.max(handle);
        self.played.extend(result.board_name().map(|board| digest((&*result.player, board))));
        if matches!(result.setup.base(), Setup::Relaxed { .. }) && result.outcome == Outcome::Won {
            *self.counted.entry(result.player.clone()).or_default() += 1;
        }
        let Some(merit) = result.merit(ranking.measure) else { return };
        let standing = (merit, handle);
        if let Some(board) = result.board_name() {
            let best = self.boards.entry(digest((&result.setup, board))).or_insert(standing);
            *best = standing.min(*best);
        }
        if !result.practised {
            rank(&mut ranking.standings, standing);
            ranking.bests.take(result);
            let own = ranking.own.entry(result.player.clone());
            let (bests, best) = own.or_insert((Bests::default(), standing));
            bests.take(result);
            *best = standing.min(*best);
        }
    }
}
