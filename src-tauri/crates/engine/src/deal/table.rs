//! A board in mid-play that remembers where each tile began, so that faces can still change places.

use crate::board::{Board, tile_indices};
use crate::cell::{Cell, Pair};
use crate::deal::Deal;
use crate::shift::Packer;
use crate::space::{Cross, Space, Spot};

/// What it costs to try a path, and to pack or load one cell, in steps of looking at a tile.
const PATH_STEPS: usize = 12;
const CELL_STEPS: usize = 4;

/// Tiles are named by the index of the cell that they are in now.
pub(super) struct Table {
    start: Board,
    now: Board,
    /// For each cell, the cell in which its tile began.
    origins: Vec<usize>,
    tiles: Vec<usize>,
    /// Those of them that can be picked, on a board with marks.
    free: Vec<usize>,
    spots: Vec<Spot>,
    space: Space,
    /// The space before the last move, and for each cell, where its tile was then.
    before: (Space, Vec<Spot>),
    packer: Packer,
    moves: Vec<(usize, usize)>,
    /// Tiles and cells that have been looked at.
    steps: std::cell::Cell<usize>,
}

impl Table {
    pub(super) fn new(start: Board) -> Self {
        let spots: Vec<Spot> =
            (0..start.squares.len()).map(|at| Spot::of(start.cell(at))).collect();
        let mut table = Self {
            now: start.clone(),
            free: Vec::new(),
            origins: (0..start.squares.len()).collect(),
            tiles: tile_indices(&start.squares).collect(),
            before: (start.space(), spots.clone()),
            spots,
            space: start.space(),
            packer: Packer::new(&start),
            moves: Vec::new(),
            steps: (CELL_STEPS * start.squares.len()).into(),
            start,
        };
        table.find_free();
        table
    }

    pub(super) fn board(&self) -> &Board {
        &self.now
    }

    pub(super) fn is_won(&self) -> bool {
        self.tiles.is_empty() || self.now.struck_gold
    }

    /// The tiles that can be picked.
    pub(super) fn free(&self) -> &[usize] {
        if self.now.tags.is_empty() { &self.tiles } else { &self.free }
    }

    /// The tile that began in cell `origin`, if it is still there.
    pub(super) fn that_began_at(&self, origin: usize) -> Option<usize> {
        self.tiles.iter().copied().find(|&tile| self.origins[tile] == origin)
    }

    pub(super) fn tiles(&self) -> &[usize] {
        &self.tiles
    }

    /// The steps taken since this was last asked.
    pub(super) fn take_steps(&self) -> usize {
        self.steps.take()
    }

    pub(super) fn moves_made(&self) -> usize {
        self.moves.len()
    }

    pub(super) fn origin(&self, tile: usize) -> Cell {
        self.start.cell(self.origins[tile])
    }

    pub(super) fn are_twins(&self, a: usize, b: usize) -> bool {
        a != b && self.now.squares[a] == self.now.squares[b]
    }

    /// The twins that `tile` can be removed with.
    pub(super) fn matches(&self, tile: usize) -> impl Iterator<Item = usize> {
        self.joined(tile, move |other| self.are_twins(tile, other))
    }

    /// The tiles that a path from `tile` reaches, whatever their faces.
    pub(super) fn reachable(&self, tile: usize) -> impl Iterator<Item = usize> {
        self.joined(tile, move |other| other != tile)
    }

    /// Whether a path joined two tiles before the last move.
    pub(super) fn were_joined(&self, a: usize, b: usize) -> bool {
        let (space, spots) = &self.before;
        space.joins(&space.cross(spots[a]), &space.cross(spots[b]))
    }

    fn joined(&self, tile: usize, wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = usize> {
        let from = self.cross(tile);
        self.count(self.tiles.len());
        let others = self.free().iter().copied();
        others.filter(move |&other| wanted(other) && self.space.joins(&from, &self.cross(other)))
    }

    fn cross(&self, tile: usize) -> Cross {
        self.count(PATH_STEPS);
        self.space.cross(self.spots[tile])
    }

    fn count(&self, steps: usize) {
        self.steps.set(self.steps.get() + steps);
    }

    pub(super) fn swap_faces(&mut self, a: usize, b: usize) {
        self.now.squares.swap(a, b);
        self.start.squares.swap(self.origins[a], self.origins[b]);
    }

    pub(super) fn play(&mut self, pair: (usize, usize)) {
        self.remove(pair);
        self.refresh();
    }

    /// Takes back all moves but the first `keep`. Faces stay where they have been put.
    pub(super) fn rewind(&mut self, keep: usize) {
        self.now.clone_from(&self.start);
        if !self.start.is_plain() {
            // Crates that were broken stand again.
            self.packer = Packer::new(&self.start);
        }
        self.origins = (0..self.origins.len()).collect();
        for pair in std::mem::take(&mut self.moves).into_iter().take(keep) {
            self.remove(pair);
        }
        self.refresh();
    }

    fn remove(&mut self, pair: (usize, usize)) {
        self.count(CELL_STEPS * (self.now.squares.len() + self.now.tags.len()));
        let (space, spots) = &mut self.before;
        space.clone_from(&self.space);
        spots.clone_from(&self.spots);
        self.now.take(&mut self.packer, pair, |from, to| {
            self.origins[to] = self.origins[from];
            spots[to] = spots[from];
        });
        self.moves.push(pair);
    }

    fn refresh(&mut self) {
        self.space.load(&self.now.squares);
        self.tiles.clear();
        self.tiles.extend(tile_indices(&self.now.squares));
        self.find_free();
    }

    fn find_free(&mut self) {
        if !self.now.tags.is_empty() {
            self.free.clear();
            self.free.extend(self.tiles.iter().filter(|&&tile| !self.now.is_held(tile)));
        }
    }

    pub(super) fn into_deal(self) -> Deal {
        let cell = |at| self.start.cell(at);
        let solution = self.moves.iter().map(|&(a, b)| Pair(cell(a), cell(b))).collect();
        Deal { board: self.start, solution }
    }
}
