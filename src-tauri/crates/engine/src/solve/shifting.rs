//! The search for boards with a shift.
//!
//! A shift can close paths, so no move is safe and nothing can be pruned. The search goes in rounds.
//! Each round tries the best untried move at every depth, from the first move to the last, so it is a
//! beam that widens without doing any work twice, and no early choice is ever final. When no move is
//! left to try, every position has been seen, which proves the board lost. When memory is full it
//! starts again, and keeps only the [`Weights`].

use super::Verdict;
use super::frontier::{self, Frontier, Offer};
use super::layout::{Crossing, Layout, Parallel};
use super::position::{Position, Tile};
use super::tree::{ROOT, Tree};
use super::watch::{Stopped, Watch};
use super::weights::Weights;
use crate::board::Board;
use crate::cell::{Pair, Square};
use crate::moves::Matcher;
use crate::rng::Rng;

// A move is ranked before it is played, since most are never tried. Its rank is the worth of all the
// tiles that are gone after it, and these terms, which were fitted to fair shuffles of 9x16.

/// For each kind that can move in the position before it.
const MOVABLE_KIND: i32 = 10;
/// For each step of its outline, where lanes cross: `inward` tends to a smooth lump with few moves.
const OUTLINE: i32 = 26;
/// For each kind that is gone. The fewer kinds there are, the likelier two open tiles are twins.
const CLEARED_KIND: i32 = 29;
/// For taking the last pair of a kind.
const LAST_PAIR: i32 = 40;
/// How many times its own pair's worth counts. More than once, to favour the step that is new.
const OWN_PAIR: i32 = 3;
/// The most that chance adds, so that a fresh start goes another way.
const NOISE: usize = 32;

/// The weights are learned again after this many new positions and a tenth of the old ones. That
/// takes a pass over all of them, so this keeps it a fixed share of the time.
const LESSON: usize = 200;

/// How many rounds must fit in memory. On a large board that limits the moves kept from a position.
const ROUNDS: usize = 16;

pub(super) fn solve(
    board: &Board,
    seed: u64,
    best_line: &mut Vec<Pair>,
    stop: &mut dyn FnMut() -> bool,
) -> Verdict {
    let watch = &mut Watch::new(stop);
    match Parallel::new(board) {
        Some(layout) => decide(board, layout, seed, best_line, watch),
        None => decide(board, Crossing::new(board), seed, best_line, watch),
    }
}

fn decide(
    board: &Board,
    layout: impl Layout + Clone,
    seed: u64,
    best_line: &mut Vec<Pair>,
    watch: &mut Watch,
) -> Verdict {
    let (mut weights, mut rng) = (Weights::new(board.squares.len()), Rng::new(seed));
    let mut longest = Vec::new();
    loop {
        match Search::new(board, layout.clone(), &mut weights, &mut rng).run(&mut longest, watch) {
            Ok(End::Cleared) => return Verdict::Winnable(locate(board, layout, longest)),
            Ok(End::Exhausted) => return Verdict::Lost,
            Ok(End::OutOfRoom) => {}
            Err(Stopped) => {
                *best_line = locate(board, layout, longest);
                return Verdict::Unknown;
            }
        }
    }
}

/// Turns pairs of tiles into the cells where they lie when their turn comes.
fn locate(board: &Board, mut layout: impl Layout, line: Vec<[Tile; 2]>) -> Vec<Pair> {
    let (mut key, mut position) = (layout.start(), Position::new(board));
    let play = |pair: [Tile; 2]| {
        let cells = Pair(position.cell_of(pair[0]), position.cell_of(pair[1]));
        layout.advance(&mut key, pair);
        layout.set_out(&key, &mut position);
        cells
    };
    line.into_iter().map(play).collect()
}

enum End {
    Cleared,
    Exhausted,
    OutOfRoom,
}

struct Search<'a, L> {
    board: &'a Board,
    pairs: usize,
    layout: L,
    weights: &'a mut Weights,
    rng: &'a mut Rng,
    tree: Tree,
    /// For each node, the worth of the tiles and the kinds that are gone.
    gains: Vec<i32>,
    frontier: Frontier,
    /// Whether a move was left out, so that running out of them proves nothing.
    dropped: bool,
    position: Position,
    matcher: Matcher,
    key: Vec<u8>,
    moves: Vec<[Tile; 2]>,
}

impl<'a, L: Layout> Search<'a, L> {
    fn new(board: &'a Board, layout: L, weights: &'a mut Weights, rng: &'a mut Rng) -> Self {
        let (key, pairs) = (layout.start(), board.pairs_left());
        Self {
            board,
            pairs,
            layout,
            weights,
            rng,
            tree: Tree::new(&key),
            gains: vec![0],
            frontier: Frontier::new(pairs),
            dropped: false,
            position: Position::new(board),
            matcher: Matcher::new(board),
            key,
            moves: Vec::new(),
        }
    }

    /// Keeps the `longest` line up to date.
    fn run(mut self, longest: &mut Vec<[Tile; 2]>, watch: &mut Watch) -> Result<End, Stopped> {
        self.offer_moves(ROOT, 0);
        let mut learned = 0;
        while !self.frontier.is_empty() {
            for depth in 0..self.pairs {
                if self.tree.is_full() || self.frontier.is_full() {
                    return Ok(End::OutOfRoom);
                }
                let Some(node) = self.play_best(depth, watch)? else { continue };
                if depth >= longest.len() {
                    *longest = self.tree.line(node);
                }
                if depth + 1 == self.pairs {
                    return Ok(End::Cleared);
                }
                watch.check()?;
                self.offer_moves(node, depth + 1);
            }
            if self.tree.nodes().len() >= learned + learned / 10 + LESSON {
                self.learn(learned, watch)?;
                learned = self.tree.nodes().len();
            }
        }
        Ok(if self.dropped { End::OutOfRoom } else { End::Exhausted })
    }

    /// Sets out the best new position that a move at `depth` leads to.
    fn play_best(&mut self, depth: usize, watch: &mut Watch) -> Result<Option<usize>, Stopped> {
        while let Some(offer) = self.frontier.pop(depth) {
            watch.tick()?;
            let (parent, pair) = (offer.parent(), offer.pair());
            self.key.copy_from_slice(self.tree.key(parent));
            self.layout.advance(&mut self.key, pair);
            if let Some(node) = self.tree.insert(&self.key, parent, pair) {
                self.layout.set_out(&self.key, &mut self.position);
                let cleared = i32::from(self.position.count(self.kind(pair)) == 0);
                self.gains
                    .push(self.gains[parent] + self.weights.of(pair) + CLEARED_KIND * cleared);
                return Ok(Some(node));
            }
        }
        Ok(None)
    }

    /// Queues the moves of the position that is set out.
    fn offer_moves(&mut self, node: usize, depth: usize) {
        let allowed = frontier::ROOM / ROUNDS / self.pairs;
        self.position.moves(&mut self.matcher, allowed, &mut self.moves);
        if self.moves.len() > allowed {
            self.dropped = true;
            self.rng.shuffle(&mut self.moves);
            self.moves.truncate(allowed);
        }
        let movable = self.moves.iter().fold(0_u64, |kinds, &pair| kinds | 1 << self.kind(pair));
        let outline = if L::LANES_CROSS { self.position.outline() } else { 0 };
        let promise = self.gains[node]
            + MOVABLE_KIND * movable.count_ones() as i32
            + OUTLINE * outline as i32;
        for &pair in &self.moves {
            let last = i32::from(self.position.count(self.kind(pair)) == 2);
            let own =
                OWN_PAIR * self.weights.of(pair) + LAST_PAIR * last + self.rng.below(NOISE) as i32;
            self.frontier.push(depth, Offer::new(promise + own, node, pair));
        }
    }

    /// Learns from the nodes from `first` on, and ranks all that waits by the new weights.
    fn learn(&mut self, first: usize, watch: &mut Watch) -> Result<(), Stopped> {
        let nodes = self.tree.nodes();
        let rise = self.weights.learn(nodes, first, watch)?;
        let mut rises = vec![0; nodes.len()];
        for (at, node) in nodes.iter().enumerate().skip(ROOT + 1) {
            watch.tick()?;
            rises[at] = rises[node.parent as usize] + rise.of(node.pair);
            self.gains[at] += rises[at];
        }
        self.frontier.raise(|offer| rises[offer.parent()] + OWN_PAIR * rise.of(offer.pair()), watch)
    }

    fn kind(&self, [tile, _]: [Tile; 2]) -> Square {
        self.board.squares[usize::from(tile)]
    }
}
