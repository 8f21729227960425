//! What finishing a game looks up, kept so that this costs the same at any length of history.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::figures::{Figures, keep_least};
use super::result::{Bests, GameResult, Merit, Outcome};
use super::{Cleared, FreshStart};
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
    /// By player.
    pub(super) fresh_starts: HashMap<String, FreshStart>,
    pub(super) tables: HashMap<Setup, Ranking>,
    /// By player.
    pub(super) figures: HashMap<String, Figures>,
    /// The best game of each setup on each board, practised or not.
    pub(super) boards: HashMap<u64, Standing>,
    /// Each player with each board that they have played.
    pub(super) played: HashSet<u64>,
    /// By player.
    pub(super) activity: HashMap<String, Activity>,
}

#[derive(Clone, Debug)]
pub(super) struct Ranking {
    pub(super) measure: Measure,
    pub(super) is_of_a_series: bool,
    /// Best first, without practised games.
    pub(super) standings: Vec<Standing>,
    pub(super) unaided: Option<Standing>,
    pub(super) bests: Bests,
    pub(super) latest: Handle,
}

/// What follows from all of a player's games, in a table or not.
#[derive(Clone, Debug, Default)]
pub(super) struct Activity {
    pub(super) cleared: Cleared,
    /// The last game that was not given up.
    pub(super) latest: Option<Handle>,
}

/// Each of `results`, which are in order, with its handle.
pub(super) fn with_handles(results: &[GameResult]) -> impl Iterator<Item = (&GameResult, Handle)> {
    let seconds = results.chunk_by(|a, b| a.finished == b.finished);
    seconds
        .flat_map(|second| second.iter().zip(0..).map(|(it, before)| (it, (it.finished, before))))
}

impl Index {
    /// Of `results`, which are in order.
    pub(super) fn of(results: &[GameResult], fresh_starts: HashMap<String, FreshStart>) -> Self {
        let mut index = Self { fresh_starts, ..Self::default() };
        with_handles(results).for_each(|(result, handle)| index.note(result, handle, Vec::push));
        index.tables.values_mut().for_each(|ranking| ranking.standings.sort_unstable());
        index
    }

    /// `results` have the new game in its place.
    pub(super) fn add(&mut self, results: &[GameResult], result: &GameResult, handle: Handle) {
        self.note(result, handle, |standings, new| {
            standings.insert(standings.partition_point(|other| *other < new), new);
        });
        // Streaks and averages depend on the order of the games.
        if self.figures.get(&result.player).is_some_and(|figures| figures.latest > handle) {
            let figures = self.figures_of(&result.player, with_handles(results));
            self.figures.insert(result.player.clone(), figures);
        }
    }

    /// From the player's games among `games`, in that order.
    pub(super) fn figures_of<'a>(
        &self,
        player: &str,
        games: impl Iterator<Item = (&'a GameResult, Handle)>,
    ) -> Figures {
        let mut figures = Figures::default();
        for (result, handle) in games.filter(|(it, _)| it.player == player && self.counts(it)) {
            figures.take(result, handle, self.tables[&result.setup].measure);
        }
        figures
    }

    /// Whether a game is in the tables.
    pub(super) fn counts(&self, result: &GameResult) -> bool {
        result.is_ordinary()
            && self.fresh_starts.get(&result.player).is_none_or(|it| !it.sets_aside(result))
    }

    fn note(
        &mut self,
        result: &GameResult,
        handle: Handle,
        rank: fn(&mut Vec<Standing>, Standing),
    ) {
        self.played.extend(result.board_name().map(|board| digest((&*result.player, board))));
        let activity = self.activity.entry(result.player.clone()).or_default();
        let is_relaxed = matches!(result.setup.base(), Setup::Relaxed { .. });
        let Cleared { drawings, photos } = &mut activity.cleared;
        *(if result.pictured { photos } else { drawings }) +=
            u32::from(is_relaxed && result.outcome == Outcome::Won);
        if result.outcome != Outcome::Abandoned {
            activity.latest = activity.latest.max(Some(handle));
        }
        if !self.counts(result) {
            return;
        }

        let ranking = self.tables.entry(result.setup.clone()).or_insert_with(|| {
            let mode = result.setup.mode();
            Ranking {
                measure: mode.ranks_by,
                is_of_a_series: mode.series,
                standings: Vec::new(),
                unaided: None,
                bests: Bests::default(),
                latest: handle,
            }
        });
        ranking.latest = ranking.latest.max(handle);
        self.figures.entry(result.player.clone()).or_default().take(
            result,
            handle,
            ranking.measure,
        );
        let Some(merit) = result.merit(ranking.measure) else { return };
        let standing = (merit, handle);
        if let Some(board) = result.board_name() {
            let best = self.boards.entry(digest((&result.setup, board))).or_insert(standing);
            *best = standing.min(*best);
        }
        if !result.practised {
            rank(&mut ranking.standings, standing);
            ranking.bests.take(result);
            keep_least(&mut ranking.unaided, Some(standing).filter(|_| result.help.is_none()));
        }
    }
}
