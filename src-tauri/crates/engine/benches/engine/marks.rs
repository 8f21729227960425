use std::time::{Duration, Instant};

use llk_engine::{
    Code, Difficulty, Mark, MarkSet, Recipe, Shift, State, Verdict, adapt, reshuffle, solve,
};

use crate::{milliseconds, percentile, table};

const DEALS: u64 = 1000;
const SEARCHES: u64 = 40;
const BUDGET: Duration = Duration::from_millis(100);

/// 9x16 boards with every mark, at all three difficulties, beside plain ones.
pub(crate) fn run() {
    table(&[
        "shift",
        "deal p99",
        "plain deal p99",
        "reshuffle p99",
        "won by hints alone",
        "solved afresh in 100 ms",
    ]);
    let all: MarkSet = Mark::DEALT.iter().copied().collect();
    for &shift in Shift::ALL {
        let (mut times, mut won, mut solved): ([Vec<f64>; 3], _, _) = (Default::default(), 0, 0);
        for (seed, &difficulty) in (0..DEALS).zip(Difficulty::ALL.iter().cycle()) {
            let recipe =
                Recipe { rows: 9, cols: 16, kinds: 36, shift, difficulty, ..Recipe::default() };
            let code = Code::new(recipe, seed).unwrap();
            let (time, deal) = milliseconds(|| code.with_marks(all).deal());
            times[0].push(time);
            times[1].push(milliseconds(|| code.deal()).0);
            if seed < SEARCHES {
                times[2].push(milliseconds(|| reshuffle(&deal.board, seed).unwrap()).0);
                let start = Instant::now();
                let verdict = solve(&deal.board, || start.elapsed() > BUDGET);
                assert_ne!(verdict, Verdict::Lost);
                solved += u64::from(verdict != Verdict::Unknown);
            }
            // A hint is the first move of the solution that a game carries along.
            let (mut board, mut solution) = (deal.board, Some(deal.solution));
            while let Some(&[hint, ..]) = solution.as_deref() {
                solution = solution.and_then(|moves| adapt(&board, &moves, hint));
                board.play(hint).unwrap();
            }
            won += u64::from(board.state() == State::Won);
        }
        let times =
            times.map(|mut times| format!("{:.1} ms", percentile(&mut times, 99))).join(" | ");
        println!("| {} | {times} | {won} of {DEALS} | {solved} of {SEARCHES} |", shift.name());
    }
}
