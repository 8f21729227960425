//! The records screen: rankings of everyone, and the figures of one player.

use std::collections::HashMap;

use serde::Serialize;

use super::{Bests, GameResult, Outcome, Records};
use crate::modes::{Measure, Mode};
use crate::setup::Setup;

const TABLE_LENGTH: usize = 10;
const TREND_LENGTH: usize = 100;

/// In seconds: how far a clock may be put back without its games being from the future.
const CLOCK_SLACK: u32 = 3600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    /// Wins in a row: up to the last game, and the most ever.
    pub streak: u32,
    pub best_streak: u32,
}

impl Tally {
    fn of<'a>(results: impl Iterator<Item = &'a GameResult>) -> Self {
        let decided = results.filter(|result| result.outcome != Outcome::Undecided);
        decided.fold(Self::default(), |tally, result| {
            let won = u32::from(result.outcome == Outcome::Won);
            let streak = (tally.streak + 1) * won;
            Self {
                played: tally.played + 1,
                won: tally.won + won,
                streak,
                best_streak: tally.best_streak.max(streak),
            }
        })
    }
}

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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct RecordBook {
    /// The most recently played first.
    pub tables: Vec<Table>,
    /// Over all setups that rank their games.
    pub tally: Tally,
}

impl Records {
    /// The rankings are everyone's; the tallies and trends are those of `player`.
    pub fn book(&self, player: &str) -> RecordBook {
        self.book_at(player, u32::MAX)
    }

    /// As [`book`](Self::book), at the Unix time `now`. Games that were finished under a wrong, later
    /// date count as the oldest, so that no streak ends with them for ever.
    pub fn book_at(&self, player: &str, now: u32) -> RecordBook {
        let (past, future) = self.results.split_at(self.first(now.saturating_add(CLOCK_SLACK)));
        let in_order = || future.iter().chain(past).filter(|it| it.is_ordinary());
        let mut groups: HashMap<&Setup, Vec<&GameResult>> = HashMap::new();
        for result in in_order() {
            groups
                .entry(&result.setup)
                .or_default()
                .extend((result.player == player).then_some(result));
        }
        let latest_first = in_order().rev().filter_map(|it| groups.remove_entry(&it.setup));
        let is_ranked = |it: &GameResult| self.index.tables[&it.setup].measure != Measure::Nothing;
        RecordBook {
            tables: latest_first.map(|(setup, own)| self.table(setup, &own, player)).collect(),
            tally: Tally::of(in_order().filter(|it| it.player == player && is_ranked(it))),
        }
    }

    /// `own` are the player's games in this setup, oldest first.
    fn table(&self, setup: &Setup, own: &[&GameResult], player: &str) -> Table {
        let (mode, ranking) = (setup.mode(), &self.index.tables[setup]);
        let ranked = || ranking.standings.iter().map(|(_, handle)| self.at(*handle));
        let own_ranked = || ranked().zip(1..).filter(|(result, _)| result.player == player);
        let counted = own.iter().copied().filter(|result| result.merit(mode.ranks_by).is_some());
        let mark =
            |it: &GameResult| if mode.ranks_by == Measure::Score { it.score } else { it.time_ms };
        let mut trend: Vec<u32> = counted.clone().filter(|it| !it.practised).map(mark).collect();
        let ranked_own =
            |(result, rank): (&GameResult, u32)| Ranked { rank, result: result.clone() };
        Table {
            setup: setup.clone(),
            bests: ranking.bests,
            top: ranked().take(TABLE_LENGTH).cloned().collect(),
            unaided: ranked().find(|result| result.help.is_none()).cloned(),
            own_bests: self.own_best(setup, player).map(|(bests, _)| bests).unwrap_or_default(),
            own_top: own_ranked().take(TABLE_LENGTH).map(ranked_own).collect(),
            own_unaided: own_ranked().map(|(it, _)| it).find(|it| it.help.is_none()).cloned(),
            practised: counted
                .filter(|it| it.practised)
                .min_by_key(|it| it.merit(mode.ranks_by))
                .cloned(),
            furthest: own.iter().filter_map(|it| it.stage).max(),
            tally: Tally::of(own.iter().copied()),
            trend: trend.split_off(trend.len().saturating_sub(TREND_LENGTH)),
            mode,
        }
    }
}
