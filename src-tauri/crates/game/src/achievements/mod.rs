//! The shelf: achievements and medals. None is stored. All follow from a player's finished games, so
//! they come with an import, and go back to the first release.

mod feats;

use std::collections::BTreeMap;

use serde::Serialize;

use crate::daily::{self, Moment};
use crate::records::Records;
pub use feats::Feat;
use feats::{Counts, FEATS};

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
pub struct Shelf {
    pub achievements: Vec<Achievement>,
    /// The latest first.
    pub medals: Vec<Medal>,
    pub headway: Headway,
}

impl Records {
    pub fn shelf(&self, player: &str, now: Moment) -> Shelf {
        let blank = |&(feat, goal, _)| Achievement { feat, count: 0, goal, earned_by: None };
        let (mut achievements, mut counts): (Vec<_>, _) =
            (FEATS.iter().map(blank).collect(), Counts::default());
        for result in self.by(player) {
            counts.take(result);
            for (it, (.., count)) in
                achievements.iter_mut().zip(FEATS).filter(|it| it.0.earned_by.is_none())
            {
                it.count = count(&counts).clamp(it.count, it.goal);
                it.earned_by = (it.count == it.goal).then(|| result.id.clone());
            }
        }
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
            daily_streak: self.calendar(player, now).streak,
            furthest_stage: counts.furthest,
            relaxed_boards: counts.relaxed,
        };
        Shelf { achievements, medals: months.into_iter().rev().map(medal).collect(), headway }
    }
}
