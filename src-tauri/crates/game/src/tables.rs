//! The records screen: rankings of everyone, and the figures of one player.

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;

use crate::modes::{Measure, Mode};
use crate::records::{Bests, GameResult, Outcome, Records, ranking};
use crate::setup::Setup;

const TABLE_LENGTH: usize = 10;
const TREND_LENGTH: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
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

/// The records of one setup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Table {
    pub setup: Setup,
    pub mode: Mode,
    pub bests: Bests,
    /// The best ten.
    pub top: Vec<GameResult>,
    /// The best game without help, however many aided ones beat it.
    pub unaided: Option<GameResult>,
    pub tally: Tally,
    /// The player's latest times, oldest first; in Countdown, scores.
    pub trend: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RecordBook {
    /// The most recently played first.
    pub tables: Vec<Table>,
    /// Over all setups.
    pub tally: Tally,
    /// Everyone who has played, and the current player.
    pub players: Vec<String>,
}

impl Records {
    /// The rankings are everyone's; the tallies and trends are those of `player`.
    pub fn book(&self, player: &str) -> RecordBook {
        let mut groups: HashMap<&Setup, Vec<&GameResult>> = HashMap::new();
        for result in self.results() {
            groups.entry(&result.setup).or_default().push(result);
        }
        let latest_first =
            self.results().iter().rev().filter_map(|r| groups.remove_entry(&r.setup));
        let names = self.results().iter().map(|result| result.player.as_str()).chain([player]);
        RecordBook {
            tables: latest_first.map(|(setup, results)| table(setup, &results, player)).collect(),
            tally: Tally::of(self.by(player)),
            players: names.collect::<BTreeSet<_>>().into_iter().map(str::to_owned).collect(),
        }
    }
}

fn table(setup: &Setup, results: &[&GameResult], player: &str) -> Table {
    let mode = setup.mode();
    let ranked = ranking(mode.ranks_by, results.iter().copied());
    let own = results.iter().copied().filter(|result| result.player == player);
    let by_score = mode.ranks_by == Measure::Score;
    let marks = own.clone().filter(|result| result.merit(mode.ranks_by).is_some());
    let mut trend: Vec<u32> = marks.map(|r| if by_score { r.score } else { r.time_ms }).collect();
    Table {
        setup: setup.clone(),
        bests: Bests::among(mode.ranks_by, results.iter().copied()),
        unaided: ranked.iter().copied().find(|result| result.help.is_none()).cloned(),
        top: ranked.into_iter().take(TABLE_LENGTH).cloned().collect(),
        tally: Tally::of(own),
        trend: trend.split_off(trend.len().saturating_sub(TREND_LENGTH)),
        mode,
    }
}
