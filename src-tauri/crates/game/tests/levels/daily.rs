use llk_engine::{Code, Difficulty, Kind, Recipe, Shape, Shift};
use serde::Deserialize;

use crate::{assert_won_in_its_shape, distinct, player};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Pool {
    shapes: Vec<Shape>,
    shifts: Vec<Shift>,
    difficulty: Difficulty,
    tiles_per_kind: u32,
}

impl Pool {
    /// A full turn of the pool.
    fn recipes(&self) -> impl Iterator<Item = Recipe> {
        (0..self.shapes.len() * self.shifts.len()).map(|week| {
            let shape = self.shapes[week % self.shapes.len()];
            let shift = self.shifts[week % self.shifts.len()];
            let kinds = (shape.tiles() / self.tiles_per_kind).min(Kind::MAX.into());
            Recipe { kinds, shift, difficulty: self.difficulty, ..Recipe::default() }.shaped(shape)
        })
    }

    fn codes(&self, seeds: u64) -> impl Iterator<Item = Code> {
        // Near the day numbers of the 2020s.
        let days = 20_000..20_000 + seeds;
        self.recipes()
            .flat_map(move |recipe| days.clone().map(move |day| Code::new(recipe, day).unwrap()))
    }
}

fn week() -> [Pool; 7] {
    serde_json::from_str(include_str!("../../../../../assets/levels/daily.json")).unwrap()
}

/// Every board that a pool can give, up to its seed.
pub(crate) fn codes_by_weekday() -> [Vec<Code>; 7] {
    week().map(|pool| pool.codes(1).collect())
}

#[test]
fn each_shape_of_a_pool_meets_each_of_its_shifts() {
    for pool in week() {
        assert_eq!(distinct(pool.recipes()), pool.shapes.len() * pool.shifts.len());
    }
}

#[test]
fn neighbouring_days_share_no_shape_or_shift() {
    let week = week();
    for (day, today) in week.iter().enumerate() {
        let tomorrow = &week[(day + 1) % 7];
        assert!(today.shapes.iter().all(|shape| !tomorrow.shapes.contains(shape)), "day {day}");
        assert!(today.shifts.iter().all(|shift| !tomorrow.shifts.contains(shift)), "day {day}");
    }
}

#[test]
fn every_daily_board_is_won_in_its_shape() {
    let seeds = std::env::var("LLK_DAILY_SEEDS").map_or(30, |count| count.parse().unwrap());
    week().iter().flat_map(|pool| pool.codes(seeds)).for_each(assert_won_in_its_shape);
}

#[test]
fn the_week_grows_harder() {
    let medians = week().map(|pool| {
        let time = |(code, luck): (Code, u64)| {
            player::play(code.deal().board, luck).unwrap_or_else(|| panic!("stranded on {code}"))
        };
        let mut times: Vec<u64> = pool.codes(5).zip(0..).map(time).collect();
        times.sort_unstable();
        times[times.len() / 2] / 1000
    });
    println!("median seconds, Monday first: {medians:?}");
    assert!(medians.is_sorted(), "{medians:?}");
}
