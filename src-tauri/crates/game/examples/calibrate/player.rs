//! A model of first-time casual players. Its constants are assumptions, not measurements of people.
//!
//! It uses integers and a named generator's raw output, so its times are the same on every system.

use llk_engine::{Board, Cell, Mark, Pair, Path, State, reshuffle};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// One player for each percentile of pace, from the quickest to the slowest.
const PLAYERS: u64 = 101;

pub(crate) const FIRST_LOOK_MS: u64 = 2000;
const DECIDE_MS: u64 = 400;
/// The scale of a search, set so that 8×10 with 15 kinds takes about two and a half minutes.
const SEARCH_MS: u64 = 480;
const CLICK_MS: u64 = 250;
const POINTER_MS_PER_CELL: u64 = 30;
pub(crate) const REORIENT_MS_PER_SLIDE: u64 = 60;
pub(crate) const RESHUFFLE_MS: u64 = 4000;

const BURNT_FUSE_MS: u64 = 15_000;

/// How many milliseconds each player takes over one board, shortest first.
pub(crate) struct Times {
    ms: Vec<u64>,
    /// How many of them let a fuse burn out.
    burnt: u64,
}

impl Times {
    /// Each `crowd` has the same paces but other luck. `None` if any player is stuck for good.
    pub(crate) fn of(board: &Board, crowd: u64) -> Option<Self> {
        let mut times = Self { ms: Vec::new(), burnt: 0 };
        for rank in 0..PLAYERS {
            let (ms, has_burnt) = attempt(board.clone(), crowd * PLAYERS + rank)?;
            times.ms.push(ms * pace(rank) / 100);
            times.burnt += u64::from(has_burnt);
        }
        times.ms.sort_unstable();
        Some(times)
    }

    pub(crate) fn has_fair_fuses(&self) -> bool {
        self.burnt <= PLAYERS / 3
    }

    pub(crate) fn median_ms(&self) -> u64 {
        self.ms[50]
    }

    /// A quarter of first tries earn three stars, and three quarters at least two.
    pub(crate) fn star_seconds(&self) -> [u64; 2] {
        [25, 75].map(|percentile| self.ms[percentile].div_ceil(1000))
    }
}

/// A percentage of the median player's time: 70 to 160, as the slow tail is the longer one.
pub(crate) fn pace(rank: u64) -> u64 {
    70 + (300 * rank + 6 * rank * rank) / 1000
}

/// The time at the median pace.
pub(crate) fn play(board: Board, seed: u64) -> Option<u64> {
    attempt(board, seed).map(|(ms, _)| ms)
}

/// That time, and whether a fuse burnt out.
fn attempt(mut board: Board, seed: u64) -> Option<(u64, bool)> {
    let (mut player, mut ms, mut has_burnt) = (Player::new(&board, seed), FIRST_LOOK_MS, false);
    while board.state() != State::Won {
        let Some((pair, search_ms)) = player.search(&board) else {
            if board.state() == State::Lost {
                // Going back and playing another way is not followed, but charged for.
                let mut marks = board.marks();
                marks.retain(|it| it.moves != Some(0));
                (board, ms, has_burnt) = (board.with_marks(&marks).ok()?, ms + BURNT_FUSE_MS, true);
                continue;
            }
            board = reshuffle(&board, player.rng.next_u64()).ok()?.board;
            ms += RESHUFFLE_MS;
            continue;
        };
        let played = board.play(pair).expect("a listed move is legal");
        ms += search_ms + REORIENT_MS_PER_SLIDE * played.slides.len() as u64;
    }
    Some((ms, has_burnt))
}

/// Someone at the median pace, who never plans ahead and asks for no help.
pub(crate) struct Player {
    rng: Xoshiro256PlusPlus,
    pointer: Cell,
}

impl Player {
    pub(crate) fn new(board: &Board, seed: u64) -> Self {
        let pointer = Cell::new(board.rows() as i32 / 2, board.cols() as i32 / 2);
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(seed), pointer }
    }

    /// The pair that they find, and the time until both of its tiles are clicked.
    pub(crate) fn search(&mut self, board: &Board) -> Option<(Pair, u64)> {
        let moves = Some(board.moves()).filter(|moves| !moves.is_empty())?;
        let (pair, in_sight) = notice(board, &moves, self.rng.next_u64());
        let luck = 50 + self.rng.next_u64() % 101;
        let kinds =
            board.tiles().fold(0_u64, |seen, (_, kind)| seen | 1 << kind.number()).count_ones();
        let clutter = 20 + 2 * board.pairs_left() as u64 + 4 * u64::from(kinds);
        let search_ms = DECIDE_MS + SEARCH_MS * clutter * luck / (100 * in_sight).isqrt() / 10;
        let travel = distance(self.pointer, pair.0) + distance(pair.0, pair.1);
        self.pointer = pair.1;
        Some((pair, search_ms + 2 * CLICK_MS + POINTER_MS_PER_CELL * travel))
    }
}

/// A move drawn in proportion to its salience, and the salience of all the moves together.
fn notice(board: &Board, moves: &[Pair], draw: u64) -> (Pair, u64) {
    let mut total = 0;
    let mut running = Vec::with_capacity(moves.len());
    for &pair in moves {
        let plain = salience(&board.path(pair).expect("a listed move is legal"));
        total +=
            [pair.0, pair.1].into_iter().fold(plain, |salience, cell| match board.mark_at(cell) {
                Some(Mark::FaceDown) => salience.div_ceil(4),
                Some(Mark::Key | Mark::Gold) => salience * 2,
                Some(Mark::Fuse) => salience * 6,
                _ => salience,
            });
        running.push(total);
    }
    (moves[running.partition_point(|&sum| sum <= draw % total)], total)
}

/// Near and straight pairs catch the eye: 200 for neighbours, 30 for two turns over twelve cells.
fn salience(path: &Path) -> u64 {
    [1000, 700, 480][path.turns()] / (4 + u64::from(path.length()))
}

fn distance(a: Cell, b: Cell) -> u64 {
    u64::from(a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()))
}
