//! The records screen: rankings of everyone, and the figures of one player.

use std::borrow::Cow;
use std::cmp::Reverse;

use serde::Serialize;

use super::figures::{Figures, TABLE_LENGTH};
use super::index::{Standing, with_handles};
use super::{Average, Bests, GameResult, Records, Tally};
use crate::daily::Moment;
use crate::modes::{Measure, Mode};
use crate::setup::Setup;

/// Enough to see what the longer average is made of.
const RECENT_LENGTH: usize = 12;
/// In seconds: how far a clock may be put back without its games being from the future.
const CLOCK_SLACK: u32 = 3600;

/// A game, with its place among everyone's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Ranked {
    pub rank: u32,
    pub result: GameResult,
}

/// The records of one setup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub setup: Setup,
    pub mode: Mode,
    pub bests: Bests,
    /// The best ten.
    pub top: Vec<GameResult>,
    /// The best game without help, however many aided ones beat it.
    pub unaided: Option<GameResult>,
    /// The same three for the player alone.
    pub own_bests: Bests,
    pub own_top: Vec<Ranked>,
    pub own_unaided: Option<GameResult>,
    /// The player's best practised game.
    pub practised: Option<GameResult>,
    pub tally: Tally,
    /// The player's latest times, oldest first; where scores rank, those.
    pub trend: Vec<u32>,
    /// The furthest stage that the player has reached, where there are stages.
    pub furthest: Option<u8>,
    /// The player's best time or score of today.
    pub today: Option<u32>,
    /// Over their last five games at first sight, and their last twelve.
    pub averages: [Average; 2],
    /// Their last games, the latest first.
    pub recent: Vec<GameResult>,
}

/// A table, or a whole series of them, such as the days of the Daily.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Entry {
    /// Of a series, the one that was played last.
    pub setup: Setup,
    pub mode: Mode,
    pub tables: u32,
    /// By the player.
    pub played: u32,
    pub won: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Contents {
    /// What the player has played most comes first.
    pub entries: Vec<Entry>,
    /// Over all setups that rank their games.
    pub tally: Tally,
    /// When the player started their records afresh, as a Unix time.
    pub since: Option<u32>,
}

impl Records {
    /// Every setup that has a table, the most recently played first.
    pub fn setups(&self, now: Moment) -> Vec<&Setup> {
        let mut tables: Vec<_> = self.index.tables.iter().collect();
        tables.sort_unstable_by_key(|(_, it)| Reverse((it.latest.0 < future(now), it.latest)));
        tables.into_iter().map(|(setup, _)| setup).collect()
    }

    pub fn contents(&self, player: &str, now: Moment) -> Contents {
        let (figures, mut entries) = (self.figures(player, now), Vec::<Entry>::new());
        for setup in self.setups(now) {
            let is_its_series = |it: &Entry| it.mode.series && is_same_mode(&it.setup, setup);
            let is_of_a_series = self.index.tables[setup].is_of_a_series;
            let at = is_of_a_series.then(|| entries.iter().position(is_its_series)).flatten();
            let new =
                || Entry { setup: setup.clone(), mode: setup.mode(), tables: 0, played: 0, won: 0 };
            let entry = match at {
                Some(at) => &mut entries[at],
                None => entries.push_mut(new()),
            };
            let tally = figures.by_table.get(setup).map(|own| own.tally).unwrap_or_default();
            entry.tables += 1;
            entry.played += tally.played;
            entry.won += tally.won;
        }
        // A series has few games in each of its tables.
        entries.sort_by_key(|it| {
            Reverse((it.mode.ranks_by != Measure::Nothing, it.played.div_ceil(it.tables)))
        });
        let since = self.index.fresh_starts.get(player).map(|start| start.at);
        Contents { entries, tally: figures.tally, since }
    }

    /// The tables of the series that `setup` is in, the most recently played first.
    pub fn series(&self, setup: &Setup, now: Moment) -> Vec<Setup> {
        let same = self.setups(now).into_iter().filter(|it| is_same_mode(it, setup));
        same.cloned().collect()
    }

    /// The rankings are everyone's; the other figures are those of `player`.
    pub fn table(&self, setup: &Setup, player: &str, now: Moment) -> Option<Table> {
        let ranking = self.index.tables.get(setup)?;
        let (mode, figures) = (setup.mode(), self.figures(player, now));
        let own = figures.by_table.get(setup).cloned().unwrap_or_default();
        let game = |&(_, handle): &Standing| self.at(handle).clone();
        let ranked = |it: &Standing| Ranked {
            rank: ranking.standings.partition_point(|other| other < it) as u32 + 1,
            result: game(it),
        };
        let measure = mode.ranks_by;
        let is_ranked = |it: &&GameResult| !it.practised && it.merit(measure).is_some();
        let recent = own.recent.iter().map(|&handle| self.at(handle));
        let today = self.results[self.first(now.start_of_day())..self.first(future(now))].iter();
        let today =
            today.filter(|it| it.player == player && it.setup == *setup && self.index.counts(it));
        Some(Table {
            setup: setup.clone(),
            bests: ranking.bests,
            top: ranking.standings.iter().take(TABLE_LENGTH).map(game).collect(),
            unaided: ranking.unaided.as_ref().map(game),
            own_bests: own.bests,
            own_top: own.top.iter().map(ranked).collect(),
            own_unaided: own.unaided.as_ref().map(game),
            practised: own.practised.as_ref().map(game),
            tally: own.tally,
            trend: recent.clone().filter(is_ranked).map(|it| it.mark(measure)).collect(),
            furthest: own.furthest,
            today: today
                .filter(is_ranked)
                .min_by_key(|it| it.merit(measure))
                .map(|it| it.mark(measure)),
            averages: own.averages(measure),
            recent: recent.rev().take(RECENT_LENGTH).cloned().collect(),
            mode,
        })
    }

    /// Games that were finished under a wrong, later date count as the oldest, so that no streak or
    /// average ends with them for ever.
    fn figures(&self, player: &str, now: Moment) -> Cow<'_, Figures> {
        match self.index.figures.get(player) {
            Some(figures) if figures.latest.0 < future(now) => Cow::Borrowed(figures),
            Some(_) => {
                let (past, later) = self.results.split_at(self.first(future(now)));
                Cow::Owned(
                    self.index.figures_of(player, with_handles(later).chain(with_handles(past))),
                )
            }
            None => Cow::Owned(Figures::default()),
        }
    }
}

fn future(now: Moment) -> u32 {
    now.at.saturating_add(CLOCK_SLACK)
}

fn is_same_mode(one: &Setup, other: &Setup) -> bool {
    one.mode_name() == other.mode_name()
}
