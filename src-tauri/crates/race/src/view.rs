//! The room as its host describes it. Everyone in it is sent the same description.

use llk_engine::{Board, Outline, Rules};
use llk_game::{Attack, Setup, Strength, Terms};
use serde::{Deserialize, Serialize};

use crate::names::clean;
use crate::protocol::{MAX_BLOWS, MAX_RACERS};

/// A player's number. A room never gives one out twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Seat(pub(crate) u32);

impl Seat {
    pub const HOST: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// Before the first race, and after each.
    Lobby,
    /// The countdown too.
    Racing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    Here,
    /// Dropped, and may still come back.
    Away,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Blow {
    pub from: Seat,
    pub attack: Attack,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct Racer {
    pub seat: Seat,
    pub name: String,
    pub computer: Option<Strength>,
    pub ready: bool,
    pub presence: Presence,
    /// Races won in this room.
    pub wins: u32,
    /// The board in the latest round, for those who were in it.
    pub grid: Option<Vec<Vec<i8>>>,
    /// Every attack on this racer in that round, oldest first.
    pub blows: Vec<Blow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub seat: Seat,
    pub name: String,
    pub pairs_left: u32,
    /// On the racer's own clock, when they last matched a pair.
    pub time_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct RoomView {
    pub terms: Terms,
    /// The host's own outline, which the boards are dealt into.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outline: Option<Outline>,
    /// Whether each race takes another shape. The terms are then those of the latest.
    #[serde(default)]
    pub surprise: bool,
    pub phase: Phase,
    /// How many races have begun.
    pub round: u32,
    /// With the recipe, the latest round's board.
    pub seed: u32,
    /// How long this race has run: below zero in the countdown.
    pub clock_ms: i32,
    pub racers: Vec<Racer>,
    /// Of the latest round, leader first. Final in the lobby, and then without those who left in the countdown.
    pub standings: Vec<Standing>,
}

impl RoomView {
    pub fn racer(&self, seat: Seat) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.seat == seat)
    }

    /// The table of records that this room's race belongs in.
    pub(crate) fn setup(&self) -> Setup {
        let people = self.racers.iter().filter(|racer| racer.computer.is_none()).count();
        let strongest = self.racers.iter().filter_map(|racer| racer.computer).max();
        Setup::Versus { terms: self.terms, computers: strongest.filter(|_| people == 1) }
            .within(self.outline.clone())
    }

    /// Whether this could have come from a real room, and so is safe to deal, draw and print.
    pub(crate) fn is_sound(&self) -> bool {
        let size = (self.terms.recipe.rows as usize, self.terms.recipe.cols as usize);
        let fits = |grid: &Vec<Vec<i8>>| {
            Board::new(grid, Rules::default()).is_ok_and(|b| (b.rows(), b.cols()) == size)
        };
        let racers = self.racers.iter().map(|racer| &racer.name);
        let mut names = racers.chain(self.standings.iter().map(|standing| &standing.name));
        self.setup().check().is_ok()
            && self.racers.len().max(self.standings.len()) <= MAX_RACERS
            && self.racers.iter().flat_map(|racer| &racer.grid).all(fits)
            && self.racers.iter().all(|racer| racer.blows.len() <= MAX_BLOWS)
            && names.all(|name| clean(name) == *name)
    }
}

/// A room that has announced itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct Nearby {
    /// Its host's, which may be empty.
    pub name: String,
    pub address: String,
    pub needs_code: bool,
}
