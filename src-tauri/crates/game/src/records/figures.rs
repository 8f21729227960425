//! One player's running figures. Each game adds to them, so reading them costs the same at any
//! length of history.

use std::collections::{HashMap, VecDeque};

use serde::Serialize;

use super::index::{Handle, Standing};
use super::result::{Bests, GameResult, Outcome};
use crate::modes::Measure;
use crate::setup::Setup;

pub(super) const TABLE_LENGTH: usize = 10;
const RECENT_GAMES: usize = 100;
/// How many games each average is taken over.
const AVERAGES: [usize; 2] = [5, 12];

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

/// The mean of some games in a row, without their best and their worst. A game that was not finished
/// is the worst, and two such games leave no average.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Average {
    pub games: u32,
    /// Milliseconds, or points where scores rank.
    pub current: Option<u32>,
    pub best: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Figures {
    /// Over all setups that rank their games.
    pub(super) tally: Tally,
    pub(super) by_table: HashMap<Setup, TableFigures>,
    /// The last game that was counted.
    pub(super) latest: Handle,
}

#[derive(Clone, Debug, Default)]
pub(super) struct TableFigures {
    pub(super) tally: Tally,
    pub(super) bests: Bests,
    /// The best ten, without practised games.
    pub(super) top: Vec<Standing>,
    pub(super) unaided: Option<Standing>,
    pub(super) practised: Option<Standing>,
    pub(super) furthest: Option<u8>,
    /// Oldest first.
    pub(super) recent: VecDeque<Handle>,
    /// The times or scores of the latest games at first sight. `None` is a game that was not finished.
    marks: VecDeque<Option<u32>>,
    best_averages: [Option<u32>; 2],
}

impl Tally {
    fn take(&mut self, result: &GameResult) {
        if result.outcome != Outcome::Undecided {
            let won = u32::from(result.outcome == Outcome::Won);
            self.played += 1;
            self.won += won;
            self.streak = (self.streak + 1) * won;
            self.best_streak = self.best_streak.max(self.streak);
        }
    }
}

impl Figures {
    /// Counts the player's next game.
    pub(super) fn take(&mut self, result: &GameResult, handle: Handle, measure: Measure) {
        self.latest = self.latest.max(handle);
        if measure != Measure::Nothing {
            self.tally.take(result);
        }
        self.by_table.entry(result.setup.clone()).or_default().take(result, handle, measure);
    }
}

impl TableFigures {
    fn take(&mut self, result: &GameResult, handle: Handle, measure: Measure) {
        self.tally.take(result);
        self.furthest = self.furthest.max(result.stage);
        push_within(&mut self.recent, handle, RECENT_GAMES);
        let standing = result.merit(measure).map(|merit| (merit, handle));
        if result.practised {
            return keep_least(&mut self.practised, standing);
        }
        if let Some(standing) = standing {
            self.bests.take(result);
            self.top.insert(self.top.partition_point(|other| *other < standing), standing);
            self.top.truncate(TABLE_LENGTH);
        }
        keep_least(&mut self.unaided, standing.filter(|_| result.help.is_none()));
        if result.outcome != Outcome::Undecided {
            push_within(&mut self.marks, standing.map(|_| result.mark(measure)), AVERAGES[1]);
            for (best, games) in self.best_averages.iter_mut().zip(AVERAGES) {
                let both = best.iter().copied().chain(average(&self.marks, games, measure));
                *best = if measure == Measure::Score { both.max() } else { both.min() };
            }
        }
    }

    pub(super) fn averages(&self, measure: Measure) -> [Average; 2] {
        [0, 1].map(|at| Average {
            games: AVERAGES[at] as u32,
            current: average(&self.marks, AVERAGES[at], measure),
            best: self.best_averages[at],
        })
    }
}

/// Of the last `games` of `marks`.
fn average(marks: &VecDeque<Option<u32>>, games: usize, measure: Measure) -> Option<u32> {
    let finished =
        marks.range(marks.len().checked_sub(games)?..).flatten().map(|&it| u64::from(it));
    let (low, high) = (finished.clone().min()?, finished.clone().max()?);
    let dropped = match games - finished.clone().count() {
        0 => low + high,
        1 if measure == Measure::Score => high,
        1 => low,
        _ => return None,
    };
    Some(((finished.sum::<u64>() - dropped) / (games as u64 - 2)) as u32)
}

pub(super) fn keep_least(least: &mut Option<Standing>, new: Option<Standing>) {
    *least = least.iter().copied().chain(new).min();
}

fn push_within<T>(latest: &mut VecDeque<T>, new: T, length: usize) {
    if latest.len() == length {
        latest.pop_front();
    }
    latest.push_back(new);
}
