//! How far a player has come, and so what they may start. All of it follows from their records.

use llk_engine::Phrase;
use serde::Serialize;

use crate::daily::Moment;
use crate::journey::{Idea, Level};
use crate::modes::Entrant;
use crate::records::{Outcome, Records};
use crate::scoring::{Allowance, Help};
use crate::setup::{SetupError, Start};

/// What a player sets out with. Each star then earns a hint, and each three-star level a reshuffle.
const PROVISIONS: Allowance = Allowance { hints: 3, reshuffles: 2 };

/// A level as one player sees it on the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Stage {
    pub id: String,
    pub chapter: Phrase,
    pub name: Phrase,
    /// The shape's rows: 1 for a tile, -1 for a wall.
    pub outline: Vec<Vec<i8>>,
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
#[non_exhaustive]
pub struct Progress {
    pub stages: Vec<Stage>,
    pub allowance: Allowance,
}

impl Records {
    pub fn progress(&self, player: &str) -> Progress {
        let games: Vec<_> = self.by(player).filter_map(|r| Some((r.setup.level()?, r))).collect();
        let mut stages: Vec<Stage> = Vec::new();
        for level in Level::all() {
            let wins =
                games.iter().filter(|(of, r)| of.id == level.id && r.outcome == Outcome::Won);
            let best_ms = wins.map(|(_, result)| result.time_ms).min();
            stages.push(Stage {
                id: level.id.clone(),
                chapter: level.chapter.clone(),
                name: level.shape.name().clone(),
                outline: level.shape.grid().to_vec(),
                star_seconds: level.star_seconds,
                idea: level.ideas.first().copied(),
                open: best_ms.is_some() || stages.last().is_none_or(|before| before.stars > 0),
                stars: best_ms.map_or(0, |time_ms| level.stars(time_ms)),
                best_ms,
            });
        }
        let earned = Allowance {
            hints: PROVISIONS.hints + stages.iter().map(|stage| stage.stars).sum::<u32>(),
            reshuffles: PROVISIONS.reshuffles
                + stages.iter().filter(|s| s.stars == 3).count() as u32,
        };
        let spent = games.iter().map(|(_, result)| result.help);
        Progress { stages, allowance: spent.fold(earned, |left, used: Help| left.after(used)) }
    }

    /// Readies `start` for `player` at the moment `now`: with their allowance in the Journey, and
    /// dated for a daily board. A locked level, a day to come and a race without rivals are refused.
    pub fn admit(&self, mut start: Start, player: &str, now: Moment) -> Result<Start, SetupError> {
        start.allowance = None;
        let (setup, entrant) = (start.setup.clone(), Entrant { records: self, player, now });
        let is_open = setup.variant().admit(&mut start, &entrant);
        is_open.then_some(start).ok_or(SetupError::NotOpen)
    }
}
