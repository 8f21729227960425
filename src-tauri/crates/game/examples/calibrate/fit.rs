//! The difficulty curves, and the search for a board that lies on one.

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

/// The same for the second Journey. Each chapter starts low again, to teach its tile, and ends higher
/// than the last.
pub(crate) fn wonder_target_ms(place: usize, _count: usize) -> u64 {
    let (chapter, step) = (place as u64 / 10, place as u64 % 10);
    let (first, last) = (36_000 + 13_000 * chapter, 105_000 + 30_000 * chapter);
    first + (last - first) * (18 * step + step * step) / 243
}

/// What a level takes with an ordinary number of kinds.
pub(crate) fn weight_ms(level: &Entry) -> u64 {
    typical_ms(level, level.shape.tiles() / 5)
}

/// Sets a level's kinds, seed and star times, and returns the times that they rest on.
pub(crate) fn fit(level: &mut Entry, place: usize, target_ms: u64) -> Times {
    // With fewer kinds a board is mere clicking, and with more, most faces have a single twin.
    let tiles = level.shape.tiles();
    let sensible = tiles.div_ceil(8)..=(tiles / 3).min(Kind::MAX.into());
    let miss = |&kinds: &u32| typical_ms(level, kinds).abs_diff(target_ms);
    level.kinds = sensible.min_by_key(miss).expect("a shape has room for a few kinds");

    // Each level has seeds of its own, so that two on one shape share no layout.
    let drawn = level.shape.marks().iter().flatten().count();
    let candidates = (0..SEEDS).map(|n| 100 * (place as u64 + 1) + n).filter_map(|seed| {
        let board = Some(code(level, level.kinds, seed).deal().board)
            .filter(|it| it.marks().len() == drawn)?;
        Some((seed, Times::of(&board, 0).filter(Times::has_fair_fuses)?))
    });
    let (seed, times) =
        candidates.min_by_key(|(_, times)| times.median_ms().abs_diff(target_ms)).unwrap_or_else(
            || panic!("{} strands players, or burns their fuses, on every seed", level.id),
        );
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
