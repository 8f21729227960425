//! What a mode allows, costs, shows and ranks by. The game obeys it, and the UI draws from it.

use llk_engine::{Code, Difficulty, Mark, Outline, Paths, Phrase, Recipe, Shift};
use serde::Serialize;

use crate::journey::Idea;
use crate::scoring::Tariff;
use crate::versus::Strength;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct Mode {
    /// What sets this setup apart from others of its mode.
    pub details: Vec<Detail>,
    pub allows: Allows,
    pub tariff: Tariff,
    pub limit_ms: Option<u32>,
    pub shows: Shows,
    pub ranks_by: Measure,
    /// Whether only a first game on a board enters the table.
    pub first_sight: bool,
    /// Whether each board is a setup of its own, so that the records list them all as one entry.
    pub series: bool,
    /// The stars above the one that any win earns, most first.
    pub star_steps: Vec<StarStep>,
    /// What the result panel offers first.
    pub next: Next,
    pub next_level: Option<NextLevel>,
    /// The chapter of a Journey, whose scenery, tune and faces the game takes.
    pub chapter: Option<String>,
    /// Played against rivals: help is earned, and a game counts even if it was never touched.
    pub raced: bool,
    /// Never lost: a game that is given up leaves no trace, and a hint always shows a pair.
    pub gentle: bool,
    /// For a game of several boards. The view has what a screen needs of it.
    #[serde(skip)]
    pub course: Option<Course>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct NextLevel {
    pub id: String,
    /// What is new in it.
    pub idea: Option<Idea>,
}

/// Boards that are played one after another, on lives, against a bar of time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    pub stages: Vec<Stage>,
    /// What a player sets out with.
    pub lives: u32,
    pub hints: u32,
    /// What a match puts back on the bar.
    pub refill_ms: u32,
    /// Whether a cleared board earns a gift. Otherwise it earns a life and a hint.
    pub has_gifts: bool,
}

/// One board of a [`Course`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Stage {
    pub recipe: Recipe,
    /// What the bar holds.
    pub seconds: u32,
}

impl Course {
    /// The board at `index`, in the game whose code has `seed`.
    pub fn code(&self, index: usize, seed: u64) -> Option<Code> {
        Code::new(self.stages.get(index)?.recipe, seed.wrapping_add(index as u64)).ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct Allows {
    pub hint: bool,
    /// The free one of a board with no move left, too.
    pub reshuffle: bool,
    pub undo: bool,
    /// Showing the solution.
    pub reveal: bool,
    pub items: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct Shows {
    pub clock: bool,
    pub score: bool,
    pub combo: bool,
    /// How far a game of several boards has come.
    pub stage: bool,
    pub lamp: Lamp,
}

/// When the lamp tells whether the board is winnable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Lamp {
    Always,
    BySetting,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    Time,
    /// A game that ran out of time ranks too.
    Score,
    /// Fewest hints, then fewest undos.
    Help,
    /// Wins are only counted.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct StarStep {
    pub stars: u32,
    /// The longest time that earns them, as the clock shows it.
    pub seconds: u32,
    /// The time at which they are out of reach.
    pub before_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Next {
    /// Another board of this setup.
    Another,
    /// What the Play button deals.
    Usual,
    Level,
    /// The end of a chapter, and then the next level.
    Chapter,
    /// The end of a Journey.
    Ending,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Detail {
    Size {
        rows: u32,
        cols: u32,
    },
    Shape {
        name: Phrase,
    },
    /// A player's own.
    Outline {
        outline: Outline,
    },
    Kinds {
        kinds: u32,
    },
    Difficulty {
        difficulty: Difficulty,
    },
    Shift {
        shift: Shift,
    },
    ClosedEdges,
    Limit {
        seconds: u32,
    },
    Level {
        number: u32,
    },
    /// A level of the second Journey.
    Wonder {
        number: u32,
    },
    Marks {
        marks: Vec<Mark>,
    },
    /// `None` stands for other people.
    Rivals {
        strength: Option<Strength>,
    },
    Items,
    /// A Run under the rules of version 0.2.
    WithoutGifts,
    /// The same in every language.
    Text {
        text: String,
    },
}

impl Mode {
    /// Against a clock that counts up, with all help at its price. Each mode says where it differs.
    pub(super) fn usual(details: Vec<Detail>) -> Self {
        Self {
            details,
            allows: Allows::USUAL,
            tariff: Tariff::STANDARD,
            limit_ms: None,
            shows: Shows::USUAL,
            ranks_by: Measure::Time,
            first_sight: true,
            series: false,
            star_steps: Vec::new(),
            next: Next::Another,
            next_level: None,
            chapter: None,
            raced: false,
            gentle: false,
            course: None,
        }
    }

    /// What a win in `time_ms` earns, in a mode with stars.
    pub fn stars(&self, time_ms: u32) -> Option<u32> {
        (!self.star_steps.is_empty()).then(|| StarStep::earned(&self.star_steps, time_ms))
    }
}

impl Allows {
    pub(super) const USUAL: Self =
        Self { hint: true, reshuffle: true, undo: true, reveal: false, items: false };
}

impl Shows {
    pub(super) const USUAL: Self =
        Self { clock: true, score: true, combo: true, stage: false, lamp: Lamp::BySetting };
}

impl StarStep {
    /// From the longest times for three stars and two, which count in whole seconds.
    pub(crate) fn all([three, two]: [u32; 2]) -> [Self; 2] {
        [(3, three), (2, two)].map(|(stars, seconds)| Self {
            stars,
            seconds,
            before_ms: (seconds + 1) * 1000,
        })
    }

    pub(crate) fn earned(steps: &[Self], time_ms: u32) -> u32 {
        steps.iter().find(|step| time_ms < step.before_ms).map_or(1, |step| step.stars)
    }
}

impl Detail {
    pub(super) fn of(recipe: Recipe) -> Vec<Self> {
        let Recipe { rows, cols, kinds, shift, paths, difficulty, shape } = recipe;
        let outline =
            shape.map_or(Self::Size { rows, cols }, |it| Self::Shape { name: it.name().clone() });
        let mut details = vec![outline, Self::Kinds { kinds }, Self::Difficulty { difficulty }];
        details.extend((shift != Shift::None).then_some(Self::Shift { shift }));
        details.extend((paths == Paths::Inside).then_some(Self::ClosedEdges));
        details
    }
}
