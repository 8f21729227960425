//! How far a player has come, and so what they may start. All of it follows from their records.

use std::collections::HashMap;

use llk_engine::{Mark, Phrase};
use serde::Serialize;

use crate::daily::Moment;
use crate::journey::{Idea, Level};
use crate::modes::Entrant;
use crate::records::{Outcome, Records};
use crate::setup::SetupError;
use crate::start::Start;

/// A level as one player sees it on the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct MapLevel {
    pub id: String,
    pub chapter_id: String,
    pub chapter: Phrase,
    pub name: Phrase,
    /// The shape's rows: 1 for a tile, -1 for a wall.
    pub outline: Vec<Vec<i8>>,
    /// Its special tiles, by cell in reading order.
    pub marks: Vec<Option<Mark>>,
    pub star_seconds: [u32; 2],
    pub idea: Option<Idea>,
    /// The first level, one that has been won, or the one after it.
    pub open: bool,
    pub stars: u32,
    pub best_ms: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub levels: Vec<MapLevel>,
    /// The second Journey.
    pub wonder: Vec<MapLevel>,
}

impl Records {
    pub fn progress(&self, player: &str) -> Progress {
        let games: Vec<_> = self.by(player).filter_map(|r| Some((r.setup.level()?, r))).collect();
        let mut bests: HashMap<&str, u32> = HashMap::new();
        for (level, result) in games.iter().filter(|game| game.1.outcome == Outcome::Won) {
            let best = bests.entry(&level.id).or_insert(result.time_ms);
            *best = result.time_ms.min(*best);
        }
        Progress { levels: map(Level::all(), &bests), wonder: map(Level::wonders(), &bests) }
    }

    /// Readies `start` for `player` at the moment `now`, which dates a daily board. A
    /// locked level, a day to come and a race without rivals are refused.
    pub fn admit(&self, mut start: Start, player: &str, now: Moment) -> Result<Start, SetupError> {
        let (setup, entrant) = (start.setup.clone(), Entrant { records: self, player, now });
        let is_open = setup.variant().admit(&mut start, &entrant);
        is_open.then_some(start).ok_or(SetupError::NotOpen)
    }
}

/// `bests` has the best time on each level that is won.
fn map(all: &[Level], bests: &HashMap<&str, u32>) -> Vec<MapLevel> {
    let mut levels: Vec<MapLevel> = Vec::new();
    for level in all {
        let best_ms = bests.get(&*level.id).copied();
        levels.push(MapLevel {
            id: level.id.clone(),
            chapter_id: level.chapter_id.clone(),
            chapter: level.chapter.clone(),
            name: level.shape.name().clone(),
            outline: level.shape.grid().to_vec(),
            marks: level.shape.marks().to_vec(),
            star_seconds: level.star_seconds,
            idea: level.ideas.first().copied(),
            open: best_ms.is_some() || levels.last().is_none_or(|before| before.stars > 0),
            stars: best_ms.map_or(0, |time_ms| level.stars(time_ms)),
            best_ms,
        });
    }
    levels
}
