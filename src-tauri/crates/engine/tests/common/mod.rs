//! Slow, obvious versions of what the engine does quickly, and random boards to compare them on.
//! The benchmark uses them as its baselines.

// Each test file uses its own part of this.
#![allow(dead_code, unreachable_pub)]

use std::collections::{HashSet, VecDeque};

use llk_engine::{Board, Cell, Pair, Paths, Rules, Shift};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

pub type Random = Xoshiro256PlusPlus;

pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub fn rules(shift: Shift) -> Rules {
    Rules { shift, paths: Paths::Outside }
}

/// `pairs` pairs over `kinds` kinds and `walls` walls, shuffled with the empty cells.
pub fn scatter(
    (rows, cols): (usize, usize),
    (pairs, kinds, walls): (usize, usize, usize),
    rules: Rules,
    rng: &mut Random,
) -> Board {
    let mut squares: Vec<i8> = (0..pairs * 2).map(|tile| (tile / 2 % kinds + 1) as i8).collect();
    squares.resize(pairs * 2 + walls, -1);
    squares.resize(rows * cols, 0);
    squares.shuffle(rng);
    Board::new(&squares.chunks(cols).map(<[i8]>::to_vec).collect::<Vec<_>>(), rules).unwrap()
}

pub fn fair_shuffle(size: (usize, usize), kinds: usize, shift: Shift, rng: &mut Random) -> Board {
    scatter(size, (size.0 * size.1 / 2, kinds, 0), rules(shift), rng)
}

/// A board of at most `side` by `side` cells, with any rules, and often with gaps and walls.
pub fn any_board(side: usize, rng: &mut Random) -> Board {
    let size = (rng.random_range(2..=side), rng.random_range(2..=side));
    let cells = size.0 * size.1;
    let walls = if rng.random_bool(0.5) { rng.random_range(0..=cells / 3) } else { 0 };
    let room = (cells - walls) / 2;
    let pairs = if rng.random_bool(0.5) { room } else { rng.random_range(1..=room) };
    let kinds = rng.random_range(pairs.div_ceil(4)..=pairs).min(42);
    let shift = if rng.random_bool(0.4) { Shift::None } else { *Shift::ALL.choose(rng).unwrap() };
    let rules = Rules { shift, paths: *Paths::ALL.choose(rng).unwrap() };
    scatter(size, (pairs, kinds, walls), rules, rng)
}

/// Every two tiles of one kind.
pub fn twins(board: &Board) -> Vec<Pair> {
    let tiles: Vec<_> = board.tiles().collect();
    let later = |at: usize| tiles[at + 1..].iter().map(move |other| (at, other));
    let all = (0..tiles.len()).flat_map(later);
    all.filter(|(at, other)| tiles[*at].1 == other.1)
        .map(|(at, b)| Pair(tiles[at].0, b.0))
        .collect()
}

pub fn is_open(grid: &[Vec<i8>], paths: Paths, row: i32, col: i32) -> bool {
    let (rows, cols) = (grid.len() as i32, grid[0].len() as i32);
    if (0..rows).contains(&row) && (0..cols).contains(&col) {
        return grid[row as usize][col as usize] == 0;
    }
    paths == Paths::Outside && (-1..=rows).contains(&row) && (-1..=cols).contains(&col)
}

/// Breadth-first search over cell, direction and turns: the shortest length for each count of turns
/// up to `max_turns`, or with `first_only` just the first found.
pub fn search_lengths(
    grid: &[Vec<i8>],
    paths: Paths,
    Pair(a, b): Pair,
    max_turns: usize,
    first_only: bool,
) -> [Option<u32>; 4] {
    const STEPS: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
    let width = grid[0].len() + 2;
    let mut seen = vec![0_u16; (grid.len() + 2) * width];
    let mut queue: VecDeque<_> = (0..4).map(|direction| (a, direction, 0, 0)).collect();
    let mut lengths = [None; 4];
    while let Some((from, direction, turns, length)) = queue.pop_front() {
        let (row, col) = (from.row() + STEPS[direction].0, from.col() + STEPS[direction].1);
        if Cell::new(row, col) == b {
            lengths[turns] = lengths[turns].or(Some(length + 1));
            if first_only {
                break;
            }
        } else if is_open(grid, paths, row, col) {
            let seen = &mut seen[(row + 1) as usize * width + (col + 1) as usize];
            for (turn, cost) in [(0, 0), (1, 1), (3, 1)] {
                let (direction, turns) = ((direction + turn) % 4, turns + cost);
                if turns <= max_turns && *seen & 1 << (turns * 4 + direction) == 0 {
                    *seen |= 1 << (turns * 4 + direction);
                    queue.push_back((Cell::new(row, col), direction, turns, length + 1));
                }
            }
        }
    }
    lengths
}

/// Tries every order of moves.
pub fn is_winnable(board: &Board) -> bool {
    fn search(board: &Board, lost: &mut HashSet<Board>) -> bool {
        board.pairs_left() == 0
            || (lost.insert(board.clone())
                && board.moves().into_iter().any(|pair| search(&after(board, pair), lost)))
    }
    search(board, &mut HashSet::new())
}

pub fn after(board: &Board, pair: Pair) -> Board {
    let mut next = board.clone();
    next.play(pair).unwrap();
    next
}

/// Plays a random move, and tells how many there were.
pub fn play_at_random(board: &mut Board, rng: &mut Random) -> usize {
    let moves = board.moves();
    if let Some(&pair) = moves.choose(rng) {
        board.play(pair).unwrap();
    }
    moves.len()
}

/// The mean number of legal pairs over the first 20 random moves, or until none is left.
pub fn openness(mut board: Board, rng: &mut Random) -> f64 {
    let counts = (0..20).map(|_| play_at_random(&mut board, rng)).take_while(|&moves| moves > 0);
    mean(counts.map(|moves| moves as f64))
}

/// How many twins lie so many rows and columns apart that `lie` holds.
pub fn twins_that(board: &Board, lie: impl Fn(u32, u32) -> bool) -> f64 {
    let apart = |Pair(a, b): &&Pair| lie(a.row().abs_diff(b.row()), a.col().abs_diff(b.col()));
    twins(board).iter().filter(apart).count() as f64
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0), |(sum, n), value| (sum + value, n + 1));
    sum / f64::from(count.max(1))
}
