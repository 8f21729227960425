use llk_engine::{Board, Code, Paths, Recipe};

use crate::common::{play_at_random, random, search_lengths, twins};
use crate::{milliseconds, table};

const BOARDS: usize = 2000;

pub(crate) fn run() {
    table(&["half-cleared board", "bitboards", "a search per pair", "ratio"]);
    for (rows, cols, kinds) in [(10, 12, 8), (9, 16, 36)] {
        let recipe = Recipe { rows, cols, kinds, ..Recipe::default() };
        let boards: Vec<Board> =
            (0..).filter_map(|seed| half_cleared(recipe, seed)).take(BOARDS).collect();
        // The baseline is handed its grids and its lists of twins for free.
        let prepared: Vec<_> = boards.iter().map(|board| (board.grid(), twins(board))).collect();
        let fast = || boards.iter().map(|board| board.moves().len()).sum::<usize>();
        let slow = || {
            let pairs = prepared.iter().flat_map(|(grid, all)| all.iter().map(move |&p| (grid, p)));
            pairs
                .filter(|(grid, pair)| {
                    search_lengths(grid, Paths::Outside, *pair, 2, true) != [None; 4]
                })
                .count()
        };
        assert_eq!(fast(), slow());
        let best = |work: &dyn Fn() -> usize| {
            (0..5).map(|_| milliseconds(work).0).fold(f64::MAX, f64::min) * 1000.0 / BOARDS as f64
        };
        let (fast, slow) = (best(&fast), best(&slow));
        println!(
            "| {rows}x{cols}, {kinds} kinds | {fast:.2} µs | {slow:.0} µs | {:.0} |",
            slow / fast
        );
    }
}

fn half_cleared(recipe: Recipe, seed: u64) -> Option<Board> {
    let mut board = Code::new(recipe, seed).unwrap().deal().board;
    let mut rng = random(seed);
    (0..board.pairs_left() / 2).all(|_| play_at_random(&mut board, &mut rng) > 0).then_some(board)
}
