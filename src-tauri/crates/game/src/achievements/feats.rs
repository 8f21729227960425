//! What there is to achieve, and the running counts that it is judged by.

use std::collections::{BTreeSet, HashMap, HashSet};

use llk_engine::{Code, Difficulty, Mark, Recipe, Shape, Shift};
use serde::Serialize;

use crate::records::{GameResult, Outcome};
use crate::setup::Setup;
use crate::versus::Strength;

type Count = fn(&Counts) -> u32;

macro_rules! feats {
    ($($feat:ident: $goal:literal, |$counts:ident| $count:expr;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[cfg_attr(feature = "specta", derive(specta::Type))]
        #[serde(rename_all = "kebab-case")]
        pub enum Feat {
            $($feat,)+
        }

        /// In the shelf's order: each with its goal, and how far some counts have come towards it.
        pub(super) const FEATS: &[(Feat, u32, Count)] = &[$((Feat::$feat, $goal, |$counts| $count),)+];
    };
}

feats! {
    FirstWin: 1, |it| it.wins;
    Regular: 50, |it| it.wins;
    Veteran: 500, |it| it.wins;
    Unaided: 10, |it| it.unaided;
    SelfReliant: 100, |it| it.unaided;
    Unbeaten: 10, |it| it.streak;
    Quick: 1, |it| it.standard_ms.is_some_and(|ms| ms < 120_000).into();
    Lightning: 1, |it| it.standard_ms.is_some_and(|ms| ms < 75_000).into();
    Large: 1, |it| (it.most_tiles >= 144).into();
    Giant: 1, |it| (it.most_tiles >= 480).into();
    Hard: 10, |it| it.hard;
    EveryShift: 13, |it| it.shifts.len() as u32;
    Collector: 20, |it| it.shapes.len() as u32;
    EveryMark: 6, |it| it.marks.len() as u32;
    BeatTheClock: 1, |it| it.countdowns;
    Thinker: 10, |it| it.puzzles;
    FirstChapter: 10, |it| it.levels[0];
    JourneysEnd: 60, |it| it.levels[0];
    JourneyStars: 180, |it| it.stars[0];
    Thaw: 10, |it| it.levels[1];
    WondersEnd: 60, |it| it.levels[1];
    WonderStars: 180, |it| it.stars[1];
    Week: 7, |it| it.days_running;
    HundredDays: 100, |it| it.days.len() as u32;
    Halfway: 7, |it| it.furthest;
    RunWon: 1, |it| it.runs;
    HardRunWon: 1, |it| it.hard_runs;
    Unhurried: 25, |it| it.relaxed;
    MasterBeaten: 1, |it| it.masters;
    GoodCompany: 1, |it| it.with_friends;
}

#[derive(Default)]
pub(super) struct Counts {
    /// A board of each setup, since working one out for every game would be slow.
    codes: HashMap<Setup, Option<Code>>,
    wins: u32,
    unaided: u32,
    streak: u32,
    /// The best Classic time at first sight, on a board no smaller than the standard one.
    standard_ms: Option<u32>,
    most_tiles: u32,
    hard: u32,
    shifts: HashSet<Shift>,
    shapes: HashSet<Shape>,
    marks: HashSet<Mark>,
    countdowns: u32,
    puzzles: u32,
    stars_by_level: HashMap<&'static str, u32>,
    /// In the first Journey, and in the second.
    levels: [u32; 2],
    pub(super) stars: [u32; 2],
    pub(super) days: BTreeSet<i64>,
    days_running: u32,
    pub(super) furthest: u32,
    runs: u32,
    hard_runs: u32,
    pub(super) relaxed: u32,
    masters: u32,
    with_friends: u32,
}

impl Counts {
    pub(super) fn take(&mut self, result: &GameResult) {
        let (setup, is_won) = (result.setup.base(), result.outcome == Outcome::Won);
        if matches!(setup, Setup::Words { .. } | Setup::Practice) {
            return;
        }
        self.furthest = self.furthest.max(result.stage.unwrap_or_default().into());
        self.with_friends += u32::from(matches!(setup, Setup::Versus { computers: None, .. }));
        if result.outcome != Outcome::Undecided && !matches!(setup, Setup::Relaxed { .. }) {
            self.streak = (self.streak + 1) * u32::from(is_won);
        }
        if !is_won {
            return;
        }
        self.wins += 1;
        self.unaided += u32::from(result.help.is_none());
        let code =
            *self.codes.entry(result.setup.clone()).or_insert_with(|| result.setup.code(0).ok());
        if let Some(code) = code {
            self.take_board(code.recipe());
            self.marks.extend(code.marks().iter());
        }
        match *setup {
            Setup::Classic { recipe, .. }
                if setup == &result.setup && !result.practised && !result.pictured =>
            {
                let is_standard = tiles(recipe) >= 80 && recipe.kinds >= 15;
                self.standard_ms =
                    self.standard_ms.into_iter().chain(is_standard.then_some(result.time_ms)).min();
            }
            Setup::Countdown { .. } => self.countdowns += 1,
            Setup::Puzzle { .. } => {
                self.puzzles += u32::from(result.help.hints == 0 && !result.practised);
            }
            Setup::Run { pace, .. } => {
                self.runs += 1;
                self.hard_runs += u32::from(pace == Difficulty::Hard);
            }
            Setup::Relaxed { .. } => self.relaxed += 1,
            Setup::Versus { computers, .. } => {
                self.masters += u32::from(computers == Some(Strength::Master));
            }
            _ => {}
        }
        if let Some(level) = setup.level() {
            let (journey, best) =
                (usize::from(level.is_wonder), self.stars_by_level.entry(&level.id).or_default());
            let more = level.stars(result.time_ms).saturating_sub(*best);
            self.levels[journey] += u32::from(*best == 0);
            self.stars[journey] += more;
            *best += more;
        }
        if let Some(day) = setup.day().filter(|&day| self.days.insert(day)) {
            let run = |step: i64| {
                (1..).take_while(|far| self.days.contains(&(day + step * far))).count() as u32
            };
            self.days_running = self.days_running.max(run(-1) + 1 + run(1));
        }
    }

    fn take_board(&mut self, recipe: Recipe) {
        self.most_tiles = self.most_tiles.max(tiles(recipe));
        self.hard += u32::from(recipe.difficulty == Difficulty::Hard);
        self.shifts.insert(recipe.shift);
        self.shapes.extend(recipe.shape);
    }
}

fn tiles(recipe: Recipe) -> u32 {
    recipe.shape.map_or(recipe.rows * recipe.cols, Shape::tiles)
}
