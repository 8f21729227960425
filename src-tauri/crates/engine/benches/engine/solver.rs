use std::collections::HashSet;
use std::time::{Duration, Instant};

use llk_engine::{Board, Code, Difficulty, Recipe, Shift, Verdict, solve};
use rand::seq::SliceRandom;

use crate::common::{Random, after, fair_shuffle, random};
use crate::{milliseconds, percentile, table};

const BUDGET: Duration = Duration::from_millis(100);

pub(crate) fn verdicts() {
    table(&["shift", "boards", "decided", "winnable", "lost", "plain search decided", "wrong"]);
    for &shift in Shift::ALL {
        let count = if matches!(shift, Shift::None | Shift::Down) { 1000 } else { 200 };
        let (mut winnable, mut lost, mut plain, mut wrong) = (0, 0, 0, 0);
        for seed in 0..count {
            let board = fair_shuffle((9, 16), 36, shift, &mut random(seed));
            let start = Instant::now();
            let verdict = solve(&board, || start.elapsed() > BUDGET);
            let baseline = plain_search(&board);
            winnable += u32::from(verdict.solution().is_some());
            lost += u32::from(verdict == Verdict::Lost);
            plain += u32::from(baseline.is_some());
            wrong += u32::from(match verdict {
                Verdict::Winnable(moves) => !board.is_cleared_by(&moves) || baseline == Some(false),
                Verdict::Lost => baseline == Some(true),
                Verdict::Unknown => false,
            });
        }
        let share = |part: u32| format!("{:.1}%", f64::from(part) * 100.0 / count as f64);
        let (name, decided, plain) = (shift.name(), share(winnable + lost), share(plain));
        println!("| {name} | {count} | {decided} | {winnable} | {lost} | {plain} | {wrong} |");
    }
}

/// Depth-first search in random order, with restarts and a table of lost positions.
fn plain_search(board: &Board) -> Option<bool> {
    fn dive(
        board: &Board,
        lost: &mut HashSet<Board>,
        nodes: &mut u32,
        rng: &mut Random,
    ) -> Option<bool> {
        if board.pairs_left() == 0 || lost.contains(board) {
            return Some(board.pairs_left() == 0);
        }
        *nodes = nodes.checked_sub(1)?;
        let mut moves = board.moves();
        moves.shuffle(rng);
        for pair in moves {
            if dive(&after(board, pair), lost, nodes, rng)? {
                return Some(true);
            }
        }
        lost.insert(board.clone());
        Some(false)
    }
    let (start, mut lost, mut rng) = (Instant::now(), HashSet::new(), random(0));
    while start.elapsed() < BUDGET {
        if let Some(won) = dive(board, &mut lost, &mut 300, &mut rng) {
            return Some(won);
        }
    }
    None
}

/// Plays hard deals as repeated calls of `llk hint` would: a fresh search before every move.
pub(crate) fn hints() {
    const GAMES: u64 = 30;
    const HINT_BUDGET: Duration = Duration::from_secs(20);
    table(&["shift", "hard 9x16 deals won from the position alone", "hint p99", "slowest hint"]);
    for &shift in Shift::ALL {
        let difficulty = Difficulty::Hard;
        let recipe =
            Recipe { rows: 9, cols: 16, kinds: 36, shift, difficulty, ..Recipe::default() };
        let mut times = Vec::new();
        let won = (0..GAMES).filter(|&seed| {
            let mut board = Code::new(recipe, seed).unwrap().deal().board;
            while board.pairs_left() > 0 {
                let start = Instant::now();
                let (time, verdict) =
                    milliseconds(|| solve(&board, || start.elapsed() > HINT_BUDGET));
                times.push(time);
                let Some(solution) = verdict.solution() else { return false };
                board.play(solution[0]).unwrap();
            }
            true
        });
        let won = won.count();
        let [p99, slowest] = [99, 100].map(|percent| percentile(&mut times, percent));
        println!("| {} | {won} of {GAMES} | {p99:.0} ms | {slowest:.0} ms |", shift.name());
    }
}
