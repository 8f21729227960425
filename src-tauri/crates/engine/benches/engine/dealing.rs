use llk_engine::{Board, Code, Difficulty, Paths, Recipe, Rules, Shift, reshuffle};
use rand::seq::SliceRandom;

use crate::common::{fair_shuffle, mean, openness, play_at_random, random, twins_that};
use crate::{milliseconds, percentile, table};

pub(crate) fn speed() {
    table(&["board", "deal p50", "deal p99", "reshuffle p99", "playing the solution through, p50"]);
    for (rows, cols, kinds, seeds) in [(9, 16, 36, 300), (16, 30, 42, 100), (30, 48, 42, 10)] {
        // Each figure is that of the slowest shift and difficulty.
        let mut worst = [0.0_f64; 4];
        for &shift in Shift::ALL {
            for &difficulty in Difficulty::ALL {
                let recipe = Recipe { rows, cols, kinds, shift, difficulty, ..Recipe::default() };
                let (mut deals, mut reshuffles, mut checks) = (Vec::new(), Vec::new(), Vec::new());
                for seed in 0..seeds {
                    let (time, deal) = milliseconds(|| Code::new(recipe, seed).unwrap().deal());
                    deals.push(time);
                    reshuffles.push(milliseconds(|| reshuffle(&deal.board, seed).unwrap()).0);
                    checks
                        .push(milliseconds(|| assert!(deal.board.is_cleared_by(&deal.solution))).0);
                }
                let figures = [
                    percentile(&mut deals, 50),
                    percentile(&mut deals, 99),
                    percentile(&mut reshuffles, 99),
                    percentile(&mut checks, 50),
                ];
                worst = std::array::from_fn(|at| worst[at].max(figures[at]));
            }
        }
        println!("| {rows}x{cols} | {} |", worst.map(|ms| format!("{ms:.2} ms")).join(" | "));
    }
}

/// Reshuffles of boards that are drawn at random, with more and more walls.
pub(crate) fn walls() {
    table(&["slowest of 26, and how many found a board", "no walls", "10%", "20%", "35%", "50%"]);
    let mut rng = random(1);
    for (rows, cols) in [(9, 16), (16, 30), (40, 60)] {
        let columns = [0, 10, 20, 35, 50].map(|percent| {
            let (mut slowest, mut found) = (0.0_f64, 0);
            for (&shift, paths) in
                Shift::ALL.iter().flat_map(|it| Paths::ALL.map(|paths| (it, paths)))
            {
                let cells = rows * cols;
                let (walls, pairs) = (cells * percent / 100, cells * (92 - percent) / 200);
                let tiles = (0..2 * pairs).map(|tile| (tile / 2 % 42 + 1) as i8);
                let mut grid: Vec<i8> = tiles.chain(vec![-1; walls]).collect();
                grid.resize(cells, 0);
                grid.shuffle(&mut rng);
                let grid: Vec<_> = grid.chunks(cols).map(<[i8]>::to_vec).collect();
                let board = Board::new(&grid, Rules { shift, paths }).unwrap();
                let (time, deal) = milliseconds(|| reshuffle(&board, 1));
                (slowest, found) = (slowest.max(time), found + u32::from(deal.is_ok()));
            }
            format!("{slowest:.0} ms, {found}")
        });
        println!("| {rows}x{cols} | {} |", columns.join(" | "));
    }
}

pub(crate) fn difficulty() {
    const BOARDS: u64 = 2000;
    table(&[
        "9x16, 36 kinds",
        "legal pairs",
        "touching twins",
        "diagonal",
        "within 3 steps",
        "in one line",
        "won by random play",
    ]);
    let report = |name: &str, board: &dyn Fn(u64) -> Board| {
        let boards: Vec<Board> = (0..BOARDS).map(board).collect();
        let mut rng = random(1);
        let open = mean(boards.iter().map(|board| openness(board.clone(), &mut rng)));
        let lies: [fn(u32, u32) -> bool; 4] =
            [|r, c| r + c == 1, |r, c| (r, c) == (1, 1), |r, c| r + c <= 3, |r, c| r * c == 0];
        let twins =
            lies.map(|lie| format!("{:.1}", mean(boards.iter().map(|b| twins_that(b, lie)))));
        let won = mean(boards.into_iter().map(|mut board| {
            while play_at_random(&mut board, &mut rng) > 0 {}
            if board.pairs_left() == 0 { 100.0 } else { 0.0 }
        }));
        println!("| {name} | {open:.1} | {} | {won:.0}% |", twins.join(" | "));
    };
    for shift in [Shift::None, Shift::Down] {
        let name = |kind: &str| format!("{kind}, shift {}", shift.name());
        report(&name("fair shuffle"), &|seed| fair_shuffle((9, 16), 36, shift, &mut random(seed)));
        for &difficulty in Difficulty::ALL {
            let recipe =
                Recipe { rows: 9, cols: 16, kinds: 36, shift, difficulty, ..Recipe::default() };
            report(&name(difficulty.name()), &|seed| Code::new(recipe, seed).unwrap().deal().board);
        }
    }
}
