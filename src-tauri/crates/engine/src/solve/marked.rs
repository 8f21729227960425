//! The search for boards with special tiles.
//!
//! It goes depth first, most promising move first, and starts again with more patience and other luck
//! when it has gone on for too long. Positions that are proved lost are kept, and compared exactly, so
//! a search that runs out of moves is a proof.

use std::collections::HashSet;

use super::{Verdict, decide, has_an_odd_room};
use crate::board::Board;
use crate::cell::Pair;
use crate::marks::{Mark, State};
use crate::rng::Rng;
use crate::shift::{Packer, Shift};

/// What the proved positions may take, in bytes.
const MEMORY: usize = 24 << 20;

/// No more moves are tried from one position, which bounds the memory of a deep line.
const MAX_MOVES: usize = 256;

/// How often the search of the board without its marks may ask whether to stop.
const RELAXED_STEPS: usize = 2000;

const ALL_BUT_GOLD: [Mark; 6] =
    [Mark::Ice, Mark::Crate, Mark::Lock, Mark::Key, Mark::FaceDown, Mark::Fuse];

pub(super) fn solve(
    board: &Board,
    seed: u64,
    best_line: &mut Vec<Pair>,
    stop: &mut dyn FnMut() -> bool,
) -> Verdict {
    // Neither hinders a move by itself.
    let board = &board.without(if board.has(Mark::Lock) {
        &[Mark::FaceDown]
    } else {
        &[Mark::FaceDown, Mark::Key]
    });
    if board.is_plain() {
        return decide(board, seed, best_line, stop);
    }
    if !board.has(Mark::Gold) && is_lost_without_marks(board, seed, stop) {
        return Verdict::Lost;
    }
    let mut search = Search {
        stop,
        rng: Rng::new(seed),
        lost: HashSet::new(),
        room: MEMORY / (5 * board.squares.len() + 64),
        patience: 0,
        stopped: false,
        line: Vec::new(),
        best_line,
        blame: [0; 64],
    };
    for round in 0_usize.. {
        // Mostly short tries; now and then one twice as long as any before, which can finish a proof.
        search.patience = (2 * board.pairs_left()) << (round + 1).trailing_zeros().min(40);
        search.blame.iter_mut().for_each(|blame| *blame -= *blame / 8);
        match search.explore(board, &Packer::new(board)) {
            Some(true) => return Verdict::Winnable(search.line),
            Some(false) => return Verdict::Lost,
            None if search.stopped => break,
            None => {}
        }
    }
    Verdict::Unknown
}

/// Marks only ever forbid moves, so a board that is lost without them is lost with them. Under a
/// shift that is not so for crates, which hold tiles up; there only the rooms are counted.
fn is_lost_without_marks(board: &Board, seed: u64, stop: &mut dyn FnMut() -> bool) -> bool {
    let (bare, mut steps) = (board.without(&ALL_BUT_GOLD), 0..RELAXED_STEPS);
    has_an_odd_room(&bare)
        || board.rules.shift == Shift::None
            && decide(&bare, seed, &mut Vec::new(), &mut || steps.next().is_none() || stop())
                == Verdict::Lost
}

struct Search<'a> {
    stop: &'a mut dyn FnMut() -> bool,
    rng: Rng,
    lost: HashSet<Box<[u8]>>,
    /// How many of those fit.
    room: usize,
    /// The positions that this round may still visit.
    patience: usize,
    stopped: bool,
    /// The moves that lead to the position in hand.
    line: Vec<Pair>,
    /// The longest that has kept its fuses in reach, and whose first move is not proved to lose.
    best_line: &'a mut Vec<Pair>,
    /// By kind, how often it was left on a board with no move.
    blame: [i32; 64],
}

impl Search<'_> {
    /// Whether the position can be won. `None` if that was not settled.
    fn explore(&mut self, board: &Board, packer: &Packer) -> Option<bool> {
        if board.state() != State::Playing || cannot_beat_its_fuses(board) {
            return Some(board.state() == State::Won);
        }
        let key = key_of(board);
        if self.lost.contains(&key) {
            return Some(false);
        }
        if self.line.len() > self.best_line.len() {
            self.best_line.clone_from(&self.line);
        }
        self.stopped |= (self.stop)();
        self.patience = self.patience.checked_sub(1).filter(|_| !self.stopped)?;
        let mut moves = self.ranked_moves(board);
        let mut is_proof = moves.len() <= MAX_MOVES;
        moves.truncate(MAX_MOVES);
        moves.shrink_to_fit();
        for pair in moves {
            let (mut next, mut packer) = (board.clone(), packer.clone());
            next.take(&mut packer, (board.index(pair.0), board.index(pair.1)), |_, _| {});
            self.line.push(pair);
            let is_winnable = self.explore(&next, &packer);
            if is_winnable == Some(true) {
                return is_winnable;
            }
            self.line.pop();
            match is_winnable {
                Some(_) if self.line.is_empty() && self.best_line.first() == Some(&pair) => {
                    self.best_line.clear();
                }
                Some(_) => {}
                None if self.patience == 0 || self.stopped => return None,
                None => is_proof = false,
            }
        }
        if is_proof {
            if self.lost.len() >= self.room {
                self.lost.clear();
            }
            self.lost.insert(key);
        }
        is_proof.then_some(false)
    }

    fn ranked_moves(&mut self, board: &Board) -> Vec<Pair> {
        let mut moves = board.moves();
        let mut counts = [0_i32; 64];
        board.tiles().for_each(|(_, kind)| counts[usize::from(kind.number())] += 1);
        if moves.is_empty() {
            self.blame
                .iter_mut()
                .zip(counts)
                .for_each(|(blame, count)| *blame = (*blame + count.min(1)).min(BLAME));
        }
        let kind = |cell| board.squares[board.index(cell)] as usize;
        // With no shift and no fuse, a move only ever opens the board, and a last pair has no other partner.
        if board.rules.shift == Shift::None
            && !board.has(Mark::Fuse)
            && let Some(&last) = moves.iter().find(|pair| counts[kind(pair.0)] == 2)
        {
            return vec![last];
        }
        let shortest = board.fuses().min_by_key(|fuse| fuse.1).map(|(at, moves)| {
            let twins = board
                .tiles()
                .filter(|tile| board.index(tile.0) != at && kind(tile.0) == kind(board.cell(at)));
            (board.cell(at), twins.map(|tile| tile.0).collect::<Vec<_>>(), i32::from(moves))
        });
        let worth = |cell| {
            let at = board.index(cell);
            let own = match board.mark(at) {
                Some(Mark::Fuse) => FUSE,
                Some(Mark::Key | Mark::Gold) => GOAL,
                _ => 0,
            };
            let frees = board.beside(at).filter(|&it| {
                matches!(board.mark(it), Some(Mark::Ice | Mark::Crate | Mark::Gold | Mark::Key))
            });
            let digging = shortest.as_ref().map_or(0, |(fuse, twins, moves)| {
                let to_twin = twins.iter().map(|&twin| cell.distance(twin)).min().unwrap_or(0);
                let nearness = |distance: u32| DIGGING / (distance * distance).max(1) as i32;
                // Its last free twin is needed for the fuse itself.
                let waste =
                    if to_twin == 0 && own != FUSE { -nearness(0) } else { nearness(to_twin) / 2 };
                (nearness(cell.distance(*fuse)) + waste) / (2 + moves)
            });
            own + FREES * frees.count() as i32 + digging
        };
        moves.sort_by_cached_key(|&Pair(a, b)| {
            let last = i32::from(counts[kind(a)] == 2);
            -(worth(a)
                + worth(b)
                + LAST_PAIR * last
                + self.blame[kind(a)]
                + self.rng.below(NOISE) as i32)
        });
        moves
    }
}

// What a move is worth: for a tile that it takes, frees or digs towards, and for its kind.
const FUSE: i32 = 400;
const GOAL: i32 = 120;
const FREES: i32 = 25;
const DIGGING: i32 = 900;
const LAST_PAIR: i32 = 40;
const BLAME: i32 = 60;
const NOISE: usize = 70;

/// A move takes two fuses at most, and two gold tiles.
fn cannot_beat_its_fuses(board: &Board) -> bool {
    let mut fuses: Vec<usize> = board.fuses().map(|fuse| fuse.1.into()).collect();
    fuses.sort_unstable();
    let gold = board.cells_with(Mark::Gold).count();
    fuses.iter().zip(1..).any(|(&moves, due)| due > 2 * moves && (gold == 0 || gold > 2 * moves))
}

fn key_of(board: &Board) -> Box<[u8]> {
    let squares = board.squares.iter().map(|&square| square as u8);
    let tags = board.tags.iter().enumerate().filter_map(|(at, tag)| {
        let (mark, moves) = (*tag)?;
        // Twelve bits for the cell, ten for the moves, and three for the mark.
        Some((at as u32 | u32::from(moves) << 12 | (mark as u32) << 22).to_le_bytes())
    });
    squares.chain(tags.flatten()).collect()
}
