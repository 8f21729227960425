//! The collection: achievements, medals, pictures and what stars open. None is stored. All follow from a player's finished
//! games, however old, and so they come with an import too.

mod feats;
mod rewards;

use std::collections::BTreeMap;

use serde::Serialize;

use crate::daily::{self, Moment};
use crate::records::{GameResult, Records};
pub use feats::Feat;
use feats::{Counts, FEATS};
pub use rewards::{Prize, Reward};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct Achievement {
    pub feat: Feat,
    /// The nearest that the player has come to `goal`.
    pub count: u32,
    pub goal: u32,
    /// The id of the game that earned it.
    pub earned_by: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Bronze,
    Silver,
    Gold,
}

/// A month with any daily board won, on its day or later.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Medal {
    /// `YYYY-MM`.
    pub month: String,
    pub won: u32,
    pub days: u32,
    /// For ten days, twenty, and all of them.
    pub grade: Option<Grade>,
}

/// Where a player stands, in a few numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct Headway {
    /// Of both Journeys.
    pub stars: u32,
    pub daily_streak: u32,
    pub furthest_stage: u32,
    pub relaxed_boards: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct Shelf {
    pub achievements: Vec<Achievement>,
    /// The latest first.
    pub medals: Vec<Medal>,
    pub headway: Headway,
    /// The cheapest first.
    pub rewards: Vec<Reward>,
    /// How many pictures of Relaxed's series have been uncovered. They come in order.
    pub relaxed_pictures: u32,
}

/// A player's achievements, as far as the history has been read for them. Reading on from there
/// costs only the new games.
#[derive(Default)]
pub struct Collector {
    player: String,
    /// How many games have been read, and the last of them.
    read: (usize, Option<GameResult>),
    achievements: Vec<Achievement>,
    counts: Counts,
    rewards: Vec<Reward>,
}

impl Collector {
    fn catch_up(&mut self, records: &Records, player: &str) {
        let (results, (count, last)) = (records.results(), &self.read);
        let is_continued = results.get(count.wrapping_sub(1)) == last.as_ref();
        if self.achievements.is_empty() || self.player != player || !is_continued {
            let blank = |&(feat, goal, _)| Achievement { feat, count: 0, goal, earned_by: None };
            let achievements = FEATS.iter().map(blank).collect();
            *self = Self {
                player: player.to_owned(),
                achievements,
                rewards: rewards::all(),
                ..Self::default()
            };
        }
        for result in results[self.read.0..].iter().filter(|it| it.player == player) {
            self.counts.take(result);
            let stars: u32 = self.counts.stars.iter().sum();
            for reward in
                self.rewards.iter_mut().filter(|it| it.earned_by.is_none() && it.stars <= stars)
            {
                reward.earned_by = Some(result.id.clone());
                reward.earned_in = result.setup.level().map(|level| level.chapter_id.clone());
            }
            let open =
                self.achievements.iter_mut().zip(FEATS).filter(|it| it.0.earned_by.is_none());
            for (it, (.., count)) in open {
                it.count = count(&self.counts).clamp(it.count, it.goal);
                it.earned_by = (it.count == it.goal).then(|| result.id.clone());
            }
        }
        self.read = (results.len(), results.last().cloned());
    }

    /// Games that have changed hands since the last call need a new collector.
    pub fn shelf(&mut self, records: &Records, player: &str, now: Moment) -> Shelf {
        self.catch_up(records, player);
        let (achievements, counts) = (self.achievements.clone(), &self.counts);
        let mut months: BTreeMap<_, u32> = BTreeMap::new();
        counts.days.iter().for_each(|&day| *months.entry(daily::month_of(day)).or_default() += 1);
        let medal = |((month, days), won)| {
            let grades = [(days, Grade::Gold), (20, Grade::Silver), (10, Grade::Bronze)];
            Medal {
                month,
                won,
                days,
                grade: grades.into_iter().find(|grade| won >= grade.0).map(|grade| grade.1),
            }
        };
        let headway = Headway {
            stars: counts.stars.iter().sum(),
            daily_streak: records.calendar(player, now).streak,
            furthest_stage: counts.furthest,
            relaxed_boards: counts.relaxed,
        };
        Shelf {
            achievements,
            medals: months.into_iter().rev().map(medal).collect(),
            headway,
            rewards: self.rewards.clone(),
            relaxed_pictures: records.boards_cleared(player).drawings.min(crate::RELAXED_PICTURES),
        }
    }
}
