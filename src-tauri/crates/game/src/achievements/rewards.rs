//! What the stars of the Journeys open. None of it is needed to see or to hear the game.

use serde::Serialize;

use crate::settings::{Backdrop, TileSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Prize {
    /// With its tune.
    Scenery {
        backdrop: Backdrop,
    },
    Tiles {
        tiles: TileSet,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct Reward {
    pub prize: Prize,
    /// Of both Journeys together.
    pub stars: u32,
    /// The id of the game that opened it, and that game's chapter.
    pub earned_by: Option<String>,
    pub earned_in: Option<String>,
}

/// Two stars on every level open them all.
pub(super) fn all() -> Vec<Reward> {
    let (scenery, tiles) = (|backdrop| Prize::Scenery { backdrop }, |tiles| Prize::Tiles { tiles });
    let prizes = [
        (8, tiles(TileSet::Toys)),
        (20, scenery(Backdrop::BambooPath)),
        (35, scenery(Backdrop::FrostLake)),
        (50, scenery(Backdrop::MistyFerry)),
        (65, tiles(TileSet::Travel)),
        (80, scenery(Backdrop::MapleBridge)),
        (100, scenery(Backdrop::OldHarbour)),
        (120, scenery(Backdrop::MoonPalace)),
        (150, scenery(Backdrop::WalledCourt)),
        (180, scenery(Backdrop::LanternNight)),
        (210, scenery(Backdrop::GoldenDunes)),
        (240, scenery(Backdrop::NewYearsEve)),
    ];
    prizes.map(|(stars, prize)| Reward { prize, stars, earned_by: None, earned_in: None }).into()
}
