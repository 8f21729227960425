//! Moving tiles to free cells, when walls keep them apart where they are.

use super::budget::Budget;
use super::dealer::{self, Stranded};
use super::{Deal, Difficulty, NoArrangement};
use crate::board::Board;
use crate::cell::{Cell, EMPTY};
use crate::rng::Rng;
use crate::space::Spot;

/// How many layouts are tried, on a small board.
const ROUNDS: usize = 3000;

/// A layout costs up to the square of the cell count.
const WORK_LIMIT: usize = 400_000_000;

/// Each layout gets only a quick look: trying another is as good as backing up.
const PATIENCE: usize = 4;

/// What it costs to find a place for one stranded tile, for each cell.
const GATHER_STEPS: usize = 6;

/// Climbs towards a winnable layout by moving stranded tiles, so that the others stay in place.
pub(super) fn rescue(
    board: &Board,
    mut stranded: Stranded,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Deal, NoArrangement> {
    let mut best = board.clone();
    if !best.squares.contains(&EMPTY) {
        return Err(NoArrangement);
    }
    for _ in 0..ROUNDS.min(WORK_LIMIT / board.squares.len().pow(2)) {
        if !budget.spend(GATHER_STEPS * stranded.len() * board.squares.len()) {
            break;
        }
        let mut layout = best.clone();
        gather(&mut layout, &stranded, rng);
        match dealer::arrange(&layout, Difficulty::Normal, rng, PATIENCE, budget) {
            Ok(deal) => return Ok(deal),
            // Now and then a worse layout is kept, to get off a plateau.
            Err(left) if left.len() <= stranded.len() || rng.percent(5) => {
                (best, stranded) = (layout, left);
            }
            Err(_) => {}
        }
    }
    Err(NoArrangement)
}

/// Takes the stranded tiles in twos, and brings each second one within reach of the first.
fn gather(layout: &mut Board, stranded: &[Cell], rng: &mut Rng) {
    let mut stranded = stranded.to_vec();
    rng.shuffle(&mut stranded);
    for pair in stranded.chunks_exact(2) {
        let (anchor, guest) = (pair[0], pair[1]);
        if rng.percent(25) || !move_near(layout, guest, anchor, rng) {
            // The anchor is shut in, or may be badly placed for the shift: move it too.
            let Some(place) = rng.pick(&free_cells(layout)) else { return };
            move_tile(layout, anchor, place);
            move_near(layout, guest, place, rng);
        }
    }
}

fn move_near(layout: &mut Board, tile: Cell, anchor: Cell, rng: &mut Rng) -> bool {
    let space = layout.space();
    let from = space.cross(Spot::of(anchor));
    let mut places = free_cells(layout);
    places.retain(|&place| space.joins(&from, &space.cross(Spot::of(place))));
    rng.pick(&places).map(|place| move_tile(layout, tile, place)).is_some()
}

fn free_cells(layout: &Board) -> Vec<Cell> {
    let free = (0..layout.squares.len()).filter(|&at| layout.squares[at] == EMPTY);
    free.map(|at| layout.cell(at)).collect()
}

fn move_tile(layout: &mut Board, from: Cell, to: Cell) {
    let (from, to) = (layout.index(from), layout.index(to));
    layout.squares.swap(from, to);
    if !layout.tags.is_empty() {
        layout.tags.swap(from, to);
    }
}
