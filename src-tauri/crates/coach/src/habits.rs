//! The sorts of pair that a player is slow to see, and positions to practise them on.

use llk_engine::{Board, Code, Difficulty, Pair, Path, Recipe};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::Review;

/// Fewer matches say little about a game's usual pace.
const FEWEST_MOVES: usize = 10;

/// So many pairs of a sort, and of the others, before anything is said about it.
const FEWEST_PAIRS: usize = 25;

/// A sort that takes this much of the time of the others is a slow one.
const SLOW_PERCENT: u32 = 125;

/// In steps from cell to cell.
const FAR: u32 = 7;

/// More than anyone finds in a minute.
const CARDS: usize = 60;

/// An emptier board would give its pair away.
const FEWEST_ON_A_CARD: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Sort {
    /// Within the board.
    TwoTurns,
    RoundTheEdge,
    FarApart,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Habits {
    /// How many more games it takes to say anything.
    pub wanting: u32,
    /// The slowest first.
    pub sorts: Vec<Habit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Habit {
    pub sort: Sort,
    /// The median time for such a pair, in hundredths of that for the others. `None` for too few.
    pub percent: Option<u32>,
    pub slow: bool,
}

/// A position in which every open pair is of one sort.
#[derive(Clone, Debug, Serialize, Type)]
pub struct Card {
    pub grid: Vec<Vec<i8>>,
    pub open: Vec<Path>,
}

impl Habits {
    pub const FEWEST_GAMES: usize = 5;

    /// Each time counts against its own game's median, so that large boards do not outweigh small.
    pub fn of(reviews: &[Review]) -> Self {
        let games: Vec<_> =
            reviews.iter().map(searches).filter(|it| it.len() >= FEWEST_MOVES).collect();
        let wanting = Self::FEWEST_GAMES.saturating_sub(games.len()) as u32;
        let mut all = Vec::new();
        for game in &games {
            let usual = median(game.iter().map(|it| it.1).collect()).max(1);
            all.extend(game.iter().map(|&(sorts, ms)| (sorts, ms * 1000 / usual)));
        }
        let habit = |sort: Sort| {
            let pace = |wanted: bool| {
                let times = all.iter().filter(|it| it.0[sort as usize] == wanted).map(|it| it.1);
                Some(times.collect::<Vec<_>>()).filter(|it| it.len() >= FEWEST_PAIRS).map(median)
            };
            let paces = pace(true).zip(pace(false)).filter(|_| wanting == 0);
            let percent = paces.map(|(own, others)| (100 * own / others.max(1)).min(9999) as u32);
            Habit { sort, percent, slow: percent >= Some(SLOW_PERCENT) }
        };
        let mut sorts = Sort::ALL.map(habit).to_vec();
        sorts.sort_by_key(|habit| std::cmp::Reverse(habit.percent));
        Self { wanting, sorts }
    }
}

/// The sorts and the time of each match that was found unaided. The first had the board to take in.
fn searches(review: &Review) -> Vec<([bool; 3], u64)> {
    let steps = review.moves.iter().zip(&review.boards).skip(1).filter(|it| !it.0.aided);
    let sorts = |board: &Board, path: Path| Sort::ALL.map(|sort| sort.has(board, &path));
    steps
        .filter_map(|(it, board)| Some((sorts(board, board.path(it.pair).ok()?), it.ms.into())))
        .collect()
}

fn median(mut values: Vec<u64>) -> u64 {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or_default()
}

impl Sort {
    pub const ALL: [Self; 3] = [Self::TwoTurns, Self::RoundTheEdge, Self::FarApart];

    pub fn has(self, board: &Board, path: &Path) -> bool {
        let (is_inside, Pair(a, b)) =
            (path.points().iter().all(|&it| board.contains(it)), path.ends());
        match self {
            Self::TwoTurns => is_inside && path.turns() == 2,
            Self::RoundTheEdge => !is_inside,
            Self::FarApart => a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) >= FAR,
        }
    }

    /// Each from a deal of its own, on which the pairs of other sorts have been played.
    pub fn cards(self, seed: u64) -> Vec<Card> {
        let recipe = Recipe { kinds: 24, difficulty: Difficulty::Hard, ..Recipe::default() };
        let card = |seed| {
            let mut board = Code::new(recipe, seed).ok()?.deal().board;
            while board.pairs_left() >= FEWEST_ON_A_CARD {
                let paths = board.moves().into_iter().flat_map(|pair| board.path(pair));
                let (open, others): (Vec<_>, Vec<_>) = paths.partition(|it| self.has(&board, it));
                let Some(other) = others.first() else {
                    return (!open.is_empty()).then(|| Card { grid: board.grid(), open });
                };
                board.play(other.ends()).ok()?;
            }
            None
        };
        (seed..).filter_map(card).take(CARDS).collect()
    }
}
