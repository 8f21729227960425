//! Reshuffling a board with marks. They stay in their cells; where no arrangement then wins, the
//! board is eased, by as little as some tries can find.

use super::budget::Budget;
use super::marked::turns;
use super::{Deal, Difficulty, NoArrangement, dealer, relocate};
use crate::board::Board;
use crate::marks::{MAX_FUSE, Mark};
use crate::rng::Rng;

/// Small boards are tight, and cheap to try.
const MAX_TRIES: usize = 600;
const WORK_LIMIT: usize = 500_000;
const PATIENCE: usize = 6;

/// Taking a mark away counts as much as lengthening fuses by this many moves.
const MARK_COST: usize = 8;

const OBSTACLES: [Mark; 3] = [Mark::Ice, Mark::Lock, Mark::Crate];

pub(super) fn rearrange(board: &Board, rng: &mut Rng) -> Result<Deal, NoArrangement> {
    let mut budget = Budget::EASING;
    let mut best: Option<(usize, Deal)> = None;
    for _ in 0..(WORK_LIMIT / board.squares.len().pow(2)).clamp(2, MAX_TRIES) {
        let Some(found) = attempt(board, rng, &mut budget) else { continue };
        best = best.filter(|best| best.0 <= found.0).or(Some(found));
        // A fuse that has burnt out must be lengthened by one move at least.
        if best
            .as_ref()
            .is_some_and(|best| best.0 <= board.fuses().filter(|fuse| fuse.1 == 0).count())
        {
            break;
        }
    }
    if let Some((_, deal)) = best {
        return Ok(deal);
    }
    // Only walls or its size can defeat a board now, as they can a plain one.
    let bare = board.without(&OBSTACLES);
    let mut budget = Budget::for_walls_of(&bare);
    let unlit = bare.without(&[Mark::Fuse]);
    let mut deal = dealer::arrange(&bare, Difficulty::Normal, rng, dealer::THOROUGH, &mut budget)
        .or_else(|stranded| relocate::rescue(&unlit, stranded, rng, &mut budget))?;
    fit_fuses(&bare, &mut deal);
    Ok(deal)
}

/// One play-through, with what it had to give away.
fn attempt(board: &Board, rng: &mut Rng, budget: &mut Budget) -> Option<(usize, Deal)> {
    let (mut eased, mut taken) = (board.clone(), 0);
    loop {
        let stranded = match dealer::arrange(&eased, Difficulty::Normal, rng, PATIENCE, budget) {
            Ok(mut deal) => {
                let cost = taken * MARK_COST + fit_fuses(board, &mut deal);
                return Some((cost, deal));
            }
            Err(stranded) => stranded,
        };
        let held = stranded.iter().map(|&cell| eased.index(cell)).filter(|&at| eased.is_held(at));
        let mut blamed: Vec<usize> = held.chain(eased.cells_with(Mark::Crate)).collect();
        if blamed.is_empty() || !budget.spend(0) {
            return None;
        }
        rng.shuffle(&mut blamed);
        // The longer this goes on, the more goes at a time.
        for &at in blamed.iter().take(1 + taken / 4) {
            eased.unmark(at);
            taken += 1;
        }
    }
}

/// Puts `board`'s fuses back, each long enough for the deal's solution, and tells what that added.
fn fit_fuses(board: &Board, deal: &mut Deal) -> usize {
    let turns = turns(deal);
    let fit = |(at, moves): (usize, u16)| {
        let needed = turns[at].max(moves.into());
        if deal.board.kind_at(board.cell(at)).is_none()
            || deal.board.mark(at).is_some()
            || needed > MAX_FUSE.into()
        {
            return MARK_COST;
        }
        deal.board.set_tag(at, Some((Mark::Fuse, needed as u16)));
        needed - usize::from(moves)
    };
    board.fuses().map(fit).sum()
}
