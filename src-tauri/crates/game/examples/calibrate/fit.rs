//! The difficulty curve, and the search for a board that lies on it.

use llk_engine::{Code, Kind};

use crate::file::Entry;
use crate::player::{self, Times};

const FIRST_MS: u64 = 30_000;
const LAST_MS: u64 = 360_000;

/// Deals played once each to judge a number of kinds, and deals played by everyone to choose a seed.
const SAMPLES: u64 = 40;
const SEEDS: u64 = 24;

/// The median time wanted of the level at `place` among `count`. A straight line would be steep for
/// a beginner, and a constant ratio would keep half of the Journey on small boards: this lies between.
pub(crate) fn target_ms(place: usize, count: usize) -> u64 {
    let (x, last) = (place as u64, count.max(2) as u64 - 1);
    FIRST_MS + (LAST_MS - FIRST_MS) * (x * last + x * x) / (2 * last * last)
}

/// Sets a level's kinds, seed and star times, and returns the times that they rest on.
pub(crate) fn fit(level: &mut Entry, place: usize, target_ms: u64) -> Times {
    // With fewer kinds a board is mere clicking, and with more, most faces have a single twin.
    let tiles = level.shape.tiles();
    let sensible = tiles.div_ceil(8)..=(tiles / 3).min(Kind::MAX.into());
    let miss = |&kinds: &u32| typical_ms(level, kinds).abs_diff(target_ms);
    level.kinds = sensible.min_by_key(miss).expect("a shape has room for a few kinds");

    // Each level has seeds of its own, so that two on one shape share no layout.
    let candidates = (0..SEEDS).map(|n| 100 * (place as u64 + 1) + n).filter_map(|seed| {
        Some((seed, Times::of(&code(level, level.kinds, seed).deal().board, 0)?))
    });
    let (seed, times) = candidates
        .min_by_key(|(_, times)| times.median_ms().abs_diff(target_ms))
        .unwrap_or_else(|| panic!("the walls of {} strand a player on every seed", level.id));
    level.seed = seed;
    level.star_seconds = times.star_seconds();
    times
}

fn typical_ms(level: &Entry, kinds: u32) -> u64 {
    let time = |seed| player::play(code(level, kinds, seed).deal().board, seed);
    let times: Vec<u64> = (0..SAMPLES).filter_map(time).collect();
    times.iter().sum::<u64>().checked_div(times.len() as u64).unwrap_or(u64::MAX)
}

pub(crate) fn code(level: &Entry, kinds: u32, seed: u64) -> Code {
    Code::new(level.recipe(kinds), seed).expect("the kinds fit the shape")
}
