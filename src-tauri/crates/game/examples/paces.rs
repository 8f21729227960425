//! Fits the Run's bars to the player model, and tells how far its players get with the bars that the game has.
//! With the argument `gifts`, it also tells what each gift is worth to each of them.

#[path = "calibrate/player.rs"]
#[expect(dead_code, reason = "the Journey's part of the model is not needed here")]
mod player;
#[path = "calibrate/runner.rs"]
mod runner;

use llk_engine::Difficulty;
use llk_game::{Gift, Setup};

use runner::{FAST, Outing, SLOW};

const RUNS: u64 = 60;
/// For each gift, pace and player.
const RUNS_WITH_A_FAVOURITE: u64 = 20;

/// For each pace, the time that the first and the last board allow, bar and refills together, as a
/// percentage of what the middling player takes.
const ALLOWED: [[u64; 2]; 3] = [[260, 130], [140, 85], [110, 44]];

fn main() {
    for (&pace, [first, last]) in Difficulty::ALL.iter().zip(ALLOWED) {
        let course = Setup::Run { pace, gifts: true }.mode().course.expect("a Run has a course");
        let fitted = course.stages.iter().enumerate().map(|(index, stage)| {
            let time = |seed| player::play(course.code(index, seed)?.deal().board, seed);
            let mean_ms = (0..RUNS).filter_map(time).sum::<u64>() / RUNS;
            let percent = first - (first - last) * index as u64 / (course.stages.len() as u64 - 1);
            let refills_ms =
                u64::from(stage.recipe.rows * stage.recipe.cols / 2 * course.refill_ms);
            (mean_ms * percent / 100 - refills_ms).div_ceil(5000) * 5
        });
        println!("{}: seconds {:?}", pace.name(), fitted.collect::<Vec<_>>());
        for (name, rank) in [("slow", SLOW), ("middling", 50), ("fast", FAST)] {
            let mut outings: Vec<_> =
                (1000..1000 + RUNS).map(|seed| runner::run(pace, rank, None, seed)).collect();
            outings.sort_by_key(|outing| outing.stage);
            let mean = |of: fn(&Outing) -> f64| outings.iter().map(of).sum::<f64>() / RUNS as f64;
            println!(
                "  {name:8} finishes {:3.0}%, median stage {:2}, {:2.0} minutes, {:4.1} empty bars, {:4.1} firecrackers",
                100.0 * mean(|it| it.finished.into()),
                outings[outings.len() / 2].stage,
                mean(|it| it.ms as f64) / 60_000.0,
                mean(|it| it.empty_bars.into()),
                mean(|it| it.firecrackers.into()),
            );
            if std::env::args().any(|it| it == "gifts") {
                println!("{}", by_favourite(pace, rank));
            }
        }
    }
}

/// The mean score of a player who always takes one gift, for each gift, the best first.
fn by_favourite(pace: Difficulty, rank: u64) -> String {
    let score = |gift, seed| u64::from(runner::run(pace, rank, Some(gift), 1000 + seed).score);
    let mean = |gift| {
        (0..RUNS_WITH_A_FAVOURITE).map(|seed| score(gift, seed)).sum::<u64>()
            / RUNS_WITH_A_FAVOURITE
    };
    let mut scores = Gift::ALL.map(|gift| (gift, mean(gift)));
    scores.sort_by_key(|it| std::cmp::Reverse(it.1));
    format!("    {scores:?}")
}
