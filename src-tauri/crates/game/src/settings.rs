//! What a player has chosen.

use std::collections::BTreeMap;

use llk_engine::{Language, Outline, Recipe};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::setup::Setup;
use crate::versus::{Strength, Terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Backdrop {
    Lake,
    Garden,
    Peaks,
    BambooPath,
    MistyFerry,
    MapleBridge,
    MoonPalace,
    FrostLake,
    OldHarbour,
    WalledCourt,
    LanternNight,
    GoldenDunes,
    NewYearsEve,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum TileSet {
    Animals,
    Food,
    Mahjong,
    Symbols,
    Toys,
    Travel,
}

/// Normal, and a quarter and a half above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum TextSize {
    Normal,
    Large,
    Largest,
}

/// The race that was last set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct VersusChoice {
    pub terms: Terms,
    /// How many computer players, from 1 to 5.
    pub opponents: u8,
    pub strength: Strength,
    /// Whether each race takes another shape.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub surprise: bool,
}

/// What two at one screen play with. With `Mouse`, the left side has the whole keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Controls {
    Mouse,
    Keys,
    Touch,
}

/// A game for two at one screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct DuoChoice {
    pub terms: Terms,
    pub outline: Option<Outline>,
    /// On one board, with no items and no shift: it would move tiles from under the other's hand.
    pub together: bool,
    /// For each side, the share in a hundred of its pairs that are gone before a race.
    pub head_starts: [u8; 2],
    /// Whether each new board takes another shape than the one in `terms`.
    pub surprise: bool,
    pub controls: Controls,
}

impl Default for DuoChoice {
    fn default() -> Self {
        Self {
            terms: Terms { recipe: small_board(), items: false },
            outline: None,
            together: true,
            head_starts: [0, 0],
            surprise: false,
            controls: Controls::Mouse,
        }
    }
}

/// What a player last set a mode up with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Choice {
    pub setup: Setup,
    pub surprise: bool,
}

/// The board of a first game, and of two who sit down for the first time.
pub fn small_board() -> Recipe {
    Recipe { rows: 6, cols: 8, kinds: 10, ..Recipe::default() }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub backdrop: Backdrop,
    pub tiles: TileSet,
    /// Volumes run from 0 to 100.
    pub effects_volume: u8,
    pub music_volume: u8,
    pub muted: bool,
    /// Less motion, even where the system does not ask for that.
    pub calm: bool,
    /// Shows whether the board is winnable, outside puzzles too.
    pub lamp: bool,
    /// The name on new records.
    pub player: String,
    /// Names that have been chosen before, and may have no games yet.
    pub players: Vec<String>,
    /// What the Play button deals.
    pub setup: Setup,
    pub versus: VersusChoice,
    /// Whether the first game's guide has been seen through or skipped.
    pub tutored: bool,
    pub text_size: TextSize,
    pub large_tiles: bool,
    /// Hides the clock of a game that has no time limit.
    pub hide_clock: bool,
    /// Whether each new board of `setup` takes another shape.
    pub surprise: bool,
    /// The id of the player's own pictures, which new solo games take in the place of `tiles`.
    pub album: Option<String>,
    /// The player's own outline that `versus` was set up with.
    pub versus_outline: Option<Outline>,
    pub duo: DuoChoice,
    /// By name, the choices for the modes other than that of `setup`.
    pub other_modes: BTreeMap<String, Choice>,
    /// Hides how far ahead of their best the player is, or behind it.
    pub hide_pace: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            backdrop: Backdrop::Lake,
            tiles: TileSet::Animals,
            effects_volume: 70,
            music_volume: 35,
            muted: false,
            calm: false,
            lamp: false,
            player: String::new(),
            players: Vec::new(),
            setup: Setup::default(),
            versus: VersusChoice {
                terms: Terms::default(),
                opponents: 1,
                strength: Strength::Beginner,
                surprise: false,
            },
            tutored: false,
            text_size: TextSize::Normal,
            large_tiles: false,
            hide_clock: false,
            surprise: false,
            album: None,
            versus_outline: None,
            duo: DuoChoice::default(),
            other_modes: BTreeMap::new(),
            hide_pace: false,
        }
    }
}

impl Settings {
    /// In UTF-16 code units, as a text field counts.
    pub const MAX_NAME_LENGTH: usize = 60;

    pub fn is_valid(&self) -> bool {
        self.effects_volume.max(self.music_volume) <= 100
            && self.player.encode_utf16().count() <= Self::MAX_NAME_LENGTH
            && self.setup.check().is_ok()
            && !matches!(self.setup, Setup::Words { .. })
            && !self.setup.mode().raced
            && self.versus.terms.check().is_ok()
            && (1..=5).contains(&self.versus.opponents)
    }

    /// Takes each of `changes` that is a valid setting, and tells whether all were.
    pub fn change(&mut self, changes: &Map<String, Value>) -> bool {
        let mut all_valid = true;
        for (key, value) in changes {
            let mut fields = self.fields();
            let known = fields.insert(key.clone(), value.clone()).is_some();
            match serde_json::from_value::<Self>(fields.into()) {
                Ok(changed) if known && changed.is_valid() => *self = changed,
                _ => all_valid = false,
            }
        }
        all_valid
    }

    /// As [`change`](Self::change), for what a player has chosen. The mode that they leave keeps its choices.
    pub fn choose(&mut self, changes: &Map<String, Value>) -> bool {
        let before = Choice { setup: self.setup.clone(), surprise: self.surprise };
        let all_valid = self.change(changes);
        if before.setup.mode_name() != self.setup.mode_name() {
            self.other_modes.remove(self.setup.mode_name());
            self.other_modes.insert(before.setup.mode_name().to_owned(), before);
        }
        all_valid
    }

    /// Takes `other`'s choice wherever none has been made here.
    pub(crate) fn fill_from(&mut self, other: &Self) {
        let (own, defaults) = (self.fields(), Self::default().fields());
        let mut changes = other.fields();
        changes.retain(|key, _| own.get(key) == defaults.get(key));
        self.change(&changes);
    }

    pub(crate) fn reset(&mut self, key: &str) {
        self.change(
            &Self::default().fields().into_iter().filter(|(other, _)| other == key).collect(),
        );
    }

    pub fn fields(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(fields)) => fields,
            _ => unreachable!("settings serialise as an object"),
        }
    }
}
