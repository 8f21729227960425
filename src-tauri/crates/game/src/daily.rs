//! The board of each date, from `assets/levels/daily.json`, and the streak of days won.
//!
//! Days are numbered from 1970-01-01 by the player's own calendar.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use jiff::Span;
use jiff::civil::{Date, date};
use llk_engine::{Code, Difficulty, Kind, Recipe, Shape, Shift};
use serde::{Deserialize, Serialize};

use crate::records::{GameResult, Outcome, Records};
use crate::setup::SetupError;

const DAY_SECONDS: i64 = 86_400;
const EPOCH: Date = date(1970, 1, 1);

/// A Unix time, and the seconds by which the player's clock was then ahead of UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Moment {
    pub at: u32,
    pub offset: i32,
}

impl Moment {
    /// The local date, in days since 1970.
    pub fn day(self) -> i64 {
        (i64::from(self.at) + i64::from(self.offset)).div_euclid(DAY_SECONDS)
    }

    /// The Unix time of the local midnight before it.
    pub(crate) fn start_of_day(self) -> u32 {
        (self.day() * DAY_SECONDS - i64::from(self.offset)).clamp(0, self.at.into()) as u32
    }

    /// Whether no whole day has been missed since `earlier`. A flight to the east can skip a date, so
    /// the clock that the player has left behind counts as well.
    fn follows(self, earlier: Self) -> bool {
        self.day().min(Self { offset: earlier.offset, ..self }.day()) <= earlier.day() + 1
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Weekday {
    shapes: Vec<Shape>,
    shifts: Vec<Shift>,
    difficulty: Difficulty,
    tiles_per_kind: u32,
}

/// Monday first.
static WEEK: LazyLock<[Weekday; 7]> = LazyLock::new(|| {
    let text = include_str!("../../../../assets/levels/daily.json");
    serde_json::from_str(text).expect("daily.json is well formed")
});

/// Only `YYYY-MM-DD` will do, since records are filed under the text.
pub(crate) fn day_of(text: &str) -> Option<i64> {
    let date =
        text.parse().ok().filter(|date: &Date| date.to_string() == text && *date >= EPOCH)?;
    Some(date.duration_since(EPOCH).as_secs() / DAY_SECONDS)
}

fn text_of(day: i64) -> String {
    EPOCH.saturating_add(Span::new().days(day)).to_string()
}

/// `YYYY-MM`, and how many days that has.
pub(crate) fn month_of(day: i64) -> (String, u32) {
    let date = EPOCH.saturating_add(Span::new().days(day));
    (date.strftime("%Y-%m").to_string(), date.days_in_month() as u32)
}

pub(crate) fn code(day: i64) -> Result<Code, SetupError> {
    // The epoch was a Thursday.
    let since_monday = day as usize + 3;
    let (week, Weekday { shapes, shifts, difficulty, tiles_per_kind }) =
        (since_monday / 7, &WEEK[since_monday % 7]);
    let (shape, shift) = (shapes[week % shapes.len()], shifts[week % shifts.len()]);
    let kinds = (shape.tiles() / tiles_per_kind).min(Kind::MAX.into());
    let recipe = Recipe { kinds, shift, difficulty: *difficulty, ..Recipe::default() };
    Ok(Code::new(recipe.shaped(shape), day as u64)?)
}

/// The date whose board `of` is. Its seed is the number of its day.
pub(crate) fn date_of(of: Code) -> Option<String> {
    let day = i64::from(u16::try_from(of.seed()).ok()?);
    (code(day) == Ok(of)).then(|| text_of(day))
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct DayWon {
    /// Whether it was won on its own day, and so counts for a streak.
    pub on_time: bool,
    /// The quickest win.
    pub best: GameResult,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct Calendar {
    pub today: String,
    /// By date.
    pub won: BTreeMap<String, DayWon>,
    /// Today does not break it until today is over.
    pub streak: u32,
    pub best_streak: u32,
}

impl Records {
    pub fn calendar(&self, player: &str, now: Moment) -> Calendar {
        let mut won: BTreeMap<String, DayWon> = BTreeMap::new();
        // Each date once, however often travel to the west brings it round.
        let mut on_time: BTreeMap<i64, Moment> = BTreeMap::new();
        for result in self.by(player).filter(|result| result.outcome == Outcome::Won) {
            let Some(day) = result.setup.day() else { continue };
            // A game belongs to the day on which it began, unless it was left for more than a day.
            let is_prompt =
                |began: &Moment| i64::from(result.finished) - i64::from(began.at) <= DAY_SECONDS;
            let began = result.began.filter(|began| began.day() == day && is_prompt(began));
            on_time.extend(began.map(|began| (day, began)));
            let entry = won
                .entry(text_of(day))
                .or_insert_with(|| DayWon { on_time: false, best: result.clone() });
            entry.on_time |= began.is_some();
            if result.time_ms < entry.best.time_ms {
                entry.best = result.clone();
            }
        }
        // What was won under a wrong, later date has no place in today's streak.
        let has_come = |began: &Moment| began.at <= now.at || began.day() <= now.day();
        let moments: Vec<Moment> = on_time.into_values().filter(has_come).collect();
        let runs: Vec<&[Moment]> =
            moments.chunk_by(|earlier, later| later.follows(*earlier)).collect();
        let current = runs.last().filter(|run| now.follows(run[run.len() - 1]));
        Calendar {
            today: text_of(now.day()),
            won,
            streak: current.map_or(0, |run| run.len() as u32),
            best_streak: runs.iter().map(|run| run.len() as u32).max().unwrap_or(0),
        }
    }
}
