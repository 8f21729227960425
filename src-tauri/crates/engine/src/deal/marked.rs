//! Dealing boards with special tiles. Codes of generators 4 and 5 replay these draws.
//!
//! Ice, crates and locks do not depend on faces, so they are placed first, and the dealer plays round
//! them. The other marks hinder no move, and are placed afterwards to suit its play-through.

use super::budget::Budget;
use super::{Deal, Recipe, dealer, number_faces};
use crate::board::{Board, tile_indices};
use crate::cell::WALL;
use crate::marks::{MAX_FUSE, Mark, MarkSet};
use crate::rng::Rng;
use crate::shift::Packer;

/// Layouts that are tried, and the dead ends that each is given.
const LAYOUTS: usize = 60;
const PATIENCE: usize = 12;

impl Recipe {
    pub(crate) fn deal_marked(&self, marks: MarkSet, seed: u64) -> Deal {
        let (blank, mut rng) = (self.blank(), Rng::new(seed));
        let drawn = self.shape.map_or(&[][..], |shape| shape.marks());
        let job = Job { recipe: *self, blank: &blank, drawn, marks };
        // Any code must deal, even one whose board has no room for its obstacles.
        let mut deal =
            job.arrange(&mut rng, &mut { Budget::UNLIMITED }).unwrap_or_else(|| self.deal(seed));
        job.finish(&mut deal, &mut rng);
        deal
    }
}

/// A blank board, and the marks that are to go on it.
pub(super) struct Job<'a> {
    pub(super) recipe: Recipe,
    pub(super) blank: &'a Board,
    /// By cell. If there are any, `marks` is not used.
    pub(super) drawn: &'a [Option<Mark>],
    pub(super) marks: MarkSet,
}

impl Job<'_> {
    /// `None` where the marks are drawn.
    fn plan(&self) -> Option<Plan> {
        let is_drawn = self.drawn.iter().any(Option::is_some);
        (!is_drawn).then(|| Plan { marks: self.marks, tiles: 2 * self.blank.pairs_left() })
    }

    /// Places the marks that hinder a move, and deals round them.
    pub(super) fn arrange(&self, rng: &mut Rng, budget: &mut Budget) -> Option<Deal> {
        (0..LAYOUTS).find_map(|_| {
            let mut board = self.blank.clone();
            match self.plan() {
                Some(plan) => plan.place_obstacles(&mut board, rng),
                None => draw(&mut board, self.drawn),
            }
            number_faces(&mut board, self.recipe.kinds);
            let mut deal =
                dealer::arrange(&board, self.recipe.difficulty, rng, PATIENCE, budget).ok()?;
            let turns = turns(&deal);
            board.fuses().for_each(|(at, _)| light(&mut deal.board, at, turns[at]));
            Some(deal)
        })
    }

    /// Places the other marks.
    pub(super) fn finish(&self, deal: &mut Deal, rng: &mut Rng) {
        self.plan().into_iter().for_each(|plan| plan.place_goals(deal, rng));
    }
}

/// Puts a level's own marks on its board. Its fuses are to go at even steps through the game.
fn draw(board: &mut Board, drawn: &[Option<Mark>]) {
    let step =
        board.pairs_left() / (2 + drawn.iter().filter(|&&mark| mark == Some(Mark::Fuse)).count());
    let mut moves = 0;
    for (at, mark) in drawn.iter().enumerate().filter_map(|(at, mark)| Some((at, (*mark)?))) {
        moves += if mark == Mark::Fuse { step.max(1) as u16 } else { 0 };
        board.set_tag(at, Some((mark, if mark == Mark::Fuse { moves } else { 0 })));
    }
}

/// A fuse on the tile that goes in move `turn`, with moves to spare for a player who goes another way.
fn light(board: &mut Board, at: usize, turn: usize) {
    board.set_tag(at, Some((Mark::Fuse, (turn + 7 + turn / 2).min(MAX_FUSE.into()) as u16)));
}

/// By starting cell, the move in which each tile goes, from 1. One that stays has the last move's number.
pub(super) fn turns(deal: &Deal) -> Vec<usize> {
    let (mut board, mut packer) = (deal.board.clone(), Packer::new(&deal.board));
    let mut origins: Vec<usize> = (0..board.squares.len()).collect();
    let mut turns = vec![deal.solution.len(); origins.len()];
    for (pair, turn) in deal.solution.iter().zip(1..) {
        let (a, b) = (board.index(pair.0), board.index(pair.1));
        (turns[origins[a]], turns[origins[b]]) = (turn, turn);
        board.take(&mut packer, (a, b), |from, to| origins[to] = origins[from]);
    }
    turns
}

struct Plan {
    marks: MarkSet,
    tiles: usize,
}

impl Plan {
    /// How many cells get a mark. Each gets fewer where many kinds are mixed.
    fn count(&self, mark: Mark) -> usize {
        let tiles_each = match mark {
            Mark::FaceDown => 6,
            Mark::Ice => 7,
            Mark::Lock | Mark::Crate => 10,
            Mark::Gold => 20,
            Mark::Fuse | Mark::Key => 26,
        };
        let asked = if mark == Mark::Key { Mark::Lock } else { mark };
        let mixed = self.marks.iter().count();
        let count = (self.tiles * 4 / (3 + mixed) / tiles_each).max(1);
        let count = match mark {
            // In twos, to leave an even number of tiles.
            Mark::Crate if self.tiles < 6 => 0,
            Mark::Crate => count.next_multiple_of(2),
            Mark::Key | Mark::Fuse => count.min(6),
            // It is the goal, however much else there is.
            Mark::Gold => (self.tiles / tiles_each).max(1),
            _ => count,
        };
        if self.marks.iter().any(|it| it == asked) { count } else { 0 }
    }

    fn place_obstacles(&self, board: &mut Board, rng: &mut Rng) {
        let mut cells: Vec<usize> = tile_indices(&board.squares).collect();
        rng.shuffle(&mut cells);
        for mark in [Mark::Crate, Mark::Key, Mark::Lock, Mark::Ice] {
            for at in cells.split_off(cells.len().saturating_sub(self.count(mark))) {
                board.set_tag(at, Some((mark, 0)));
                if mark == Mark::Crate {
                    board.squares[at] = WALL;
                }
            }
        }
    }

    fn place_goals(&self, deal: &mut Deal, rng: &mut Rng) {
        let (turns, moves) = (turns(deal), deal.solution.len());
        let mut cells: Vec<usize> =
            tile_indices(&deal.board.squares).filter(|&at| deal.board.mark(at).is_none()).collect();
        rng.shuffle(&mut cells);
        // Tiles that go within these hundredths of the game are taken first.
        let mut take = |mark, from: usize, to: usize| {
            cells.sort_by_key(|&at| (moves * from / 100..=moves * to / 100).contains(&turns[at]));
            let mut taken = cells.split_off(cells.len().saturating_sub(self.count(mark)));
            taken.retain(|&at| mark != Mark::Fuse || turns[at] <= MAX_FUSE.into());
            rng.shuffle(&mut cells);
            taken
        };
        let (gold, fuses, hidden) =
            (take(Mark::Gold, 55, 85), take(Mark::Fuse, 15, 55), take(Mark::FaceDown, 0, 100));
        deal.solution.truncate(gold.iter().map(|&at| turns[at]).max().unwrap_or(moves));
        fuses.into_iter().for_each(|at| light(&mut deal.board, at, turns[at]));
        for (mark, cells) in [(Mark::Gold, gold), (Mark::FaceDown, hidden)] {
            cells.into_iter().for_each(|at| deal.board.set_tag(at, Some((mark, 0))));
        }
    }
}
