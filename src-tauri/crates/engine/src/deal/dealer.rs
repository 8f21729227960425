//! The random player that plays a shuffled board and mends it on the way.

use super::aim::Aim;
use super::budget::Budget;
use super::table::Table;
use super::{Deal, Difficulty};
use crate::board::{Board, tile_indices};
use crate::cell::{Cell, Square};
use crate::marks::Mark;
use crate::rng::Rng;

/// How many dead ends a deal backs out of before it gives the layout up.
pub(super) const THOROUGH: usize = 400;

/// Large boards get fewer tries, since a dead end costs up to the square of the tile count.
const WORK_LIMIT: usize = 20_000_000;

/// Easy: the share of moves that use a pair opened for the purpose, and leave the others standing.
const EASY_OPENED_PERCENT: usize = 30;

/// Hard: the share of the opening pairs that is buried, and of later moves before which one is.
const HARD_OPENING_BURIED_PERCENT: usize = 45;
const HARD_BURIED_PERCENT: usize = 20;

/// What makes two tiles a good pair to open.
type Wish = fn(&Table, usize, usize) -> bool;

/// From choosy to content. A pair that only the last move has joined was no choice before, which
/// keeps a hard deal narrow.
const WISHES: [Wish; 3] = [
    |table, a, b| start_apart(table, a, b) && !table.were_joined(a, b),
    start_apart,
    |_, _, _| true,
];

/// Twins that start within a glance of each other would be a pattern for the eye.
fn start_apart(table: &Table, a: usize, b: usize) -> bool {
    table.origin(a).distance(table.origin(b)) > 3
}

/// The starting cells of tiles that walls kept from ever meeting.
pub(super) type Stranded = Vec<Cell>;

/// Arranges a board's faces over the same cells, backing out of at most `patience` dead ends.
pub(super) fn arrange(
    board: &Board,
    difficulty: Difficulty,
    rng: &mut Rng,
    patience: usize,
    budget: &mut Budget,
) -> Result<Deal, Stranded> {
    // Fuses only steer the play here. Whoever asked fits them to it afterwards.
    let (aim, board) = (Aim::of(board, rng), board.without(&[Mark::Fuse]));
    let cells: Vec<usize> = tile_indices(&board.squares).collect();
    let mut faces: Vec<Square> = cells.iter().map(|&at| board.squares[at]).collect();
    rng.shuffle(&mut faces);
    let mut shuffled = board;
    for (&at, face) in cells.iter().zip(faces) {
        shuffled.squares[at] = face;
    }
    let patience = patience.min(WORK_LIMIT / cells.len().pow(2).max(1));
    Dealer { table: Table::new(shuffled), aim, rng, budget }.play_out(difficulty, patience)
}

struct Dealer<'a> {
    table: Table,
    aim: Option<Aim>,
    rng: &'a mut Rng,
    budget: &'a mut Budget,
}

impl Dealer<'_> {
    fn play_out(mut self, difficulty: Difficulty, patience: usize) -> Result<Deal, Stranded> {
        if difficulty == Difficulty::Hard {
            self.bury_opening_pairs();
        }
        let mut dead_ends = 0;
        let mut fewest: Option<Stranded> = None;
        while !self.table.is_won() {
            if !self.budget.spend(self.table.take_steps()) {
                return Err(Stranded::new());
            }
            if let Some(pair) =
                self.aim.as_ref().and_then(|aim| aim.pair(&self.table, dead_ends > 0, self.rng))
            {
                self.make_twins(pair);
                self.table.play(pair);
                continue;
            }
            if difficulty == Difficulty::Hard && self.rng.percent(HARD_BURIED_PERCENT) {
                self.bury_a_pair();
            }
            // After a dead end, the pairs that happen to be open would lead straight back into it.
            let open_one = (dead_ends > 0 && self.rng.percent(50))
                || (difficulty == Difficulty::Easy && self.rng.percent(EASY_OPENED_PERCENT));
            let found = if open_one { None } else { self.find_a_pair() };
            let wishes = match difficulty {
                _ if dead_ends > 0 => &WISHES[2..],
                Difficulty::Hard => &WISHES[..],
                _ => &WISHES[1..],
            };
            if let Some(pair) = found.or_else(|| self.open_a_pair(wishes)) {
                self.table.play(pair);
                continue;
            }
            let left = self.table.tiles();
            let stranded = (fewest.take().filter(|best| best.len() <= left.len()))
                .unwrap_or_else(|| left.iter().map(|&tile| self.table.origin(tile)).collect());
            let made = self.table.moves_made();
            if dead_ends == patience || made == 0 {
                self.budget.spend(self.table.take_steps());
                return Err(stranded);
            }
            fewest = Some(stranded);
            // Mostly a few moves back, and at regular intervals a long way.
            self.table.rewind(made.saturating_sub(2 << (dead_ends % 10)));
            dead_ends += 1;
        }
        Ok(self.table.into_deal())
    }

    /// A random tile for which `partners` finds any, with one of them.
    fn choose(&mut self, partners: impl Fn(&Table, usize) -> Vec<usize>) -> Option<(usize, usize)> {
        let mut untried = self.table.free().to_vec();
        while !untried.is_empty() {
            let tile = untried.swap_remove(self.rng.below(untried.len()));
            if let Some(partner) = self.rng.pick(&partners(&self.table, tile)) {
                return Some((tile, partner));
            }
        }
        None
    }

    fn find_a_pair(&mut self) -> Option<(usize, usize)> {
        self.choose(|table, tile| table.matches(tile).collect())
    }

    /// Makes twins of two tiles that a path joins, granting the first wish that can be granted.
    fn open_a_pair(&mut self, wishes: &[Wish]) -> Option<(usize, usize)> {
        let (a, b) = wishes.iter().find_map(|wish| {
            self.choose(|table, a| table.reachable(a).filter(|&b| wish(table, a, b)).collect())
        })?;
        self.make_twins((a, b));
        Some((a, b))
    }

    fn make_twins(&mut self, (a, b): (usize, usize)) {
        if !self.table.are_twins(a, b) {
            let tiles = self.table.tiles().iter().copied();
            let twins: Vec<usize> = tiles.filter(|&tile| self.table.are_twins(a, tile)).collect();
            let twin = self.rng.pick(&twins).expect("each kind occurs an even number of times");
            self.table.swap_faces(b, twin);
        }
    }

    fn bury_opening_pairs(&mut self) {
        let open = self.table.free().iter().filter(|&&tile| self.can_go(tile)).count() / 2;
        for _ in 0..open * HARD_OPENING_BURIED_PERCENT / 100 {
            self.bury_a_pair();
        }
    }

    /// Breaks up one open pair, if a few tries find a swap that opens no other.
    fn bury_a_pair(&mut self) {
        let Some((tile, _)) = self.find_a_pair() else { return };
        for _ in 0..4 {
            let other = self.table.tiles()[self.rng.below(self.table.tiles().len())];
            self.table.swap_faces(tile, other);
            if !self.can_go(tile) && !self.can_go(other) {
                return;
            }
            self.table.swap_faces(tile, other);
        }
    }

    fn can_go(&self, tile: usize) -> bool {
        self.table.matches(tile).next().is_some()
    }
}
