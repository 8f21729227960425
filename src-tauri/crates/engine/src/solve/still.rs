//! The search for boards without a shift.
//!
//! There, removing tiles never closes a path. So the order of moves does not matter, only who goes
//! with whom, and the search decides on pairings instead of moves. After each decision it plays a
//! generous game in which a tile may go as soon as it reaches the cell of any partner it still has,
//! present or not. Whatever can go in the real game goes in that one, so if that gets stuck, the
//! decisions were wrong; and once all pairings are decided, the two games are the same.
//!
//! Kinds whose decisions fail are decided earlier from then on, and restarts bring them to the top.

use super::Verdict;
use super::pairings::Pairings;
use crate::board::Board;
use crate::cell::Pair;
use crate::rng::Rng;
use crate::space::{Space, Spot};

/// Boards with many tiles to a kind mostly fall to careless play, which is far cheaper.
const CARELESS_GAMES: usize = 4;

/// The failures allowed before the first restart. Each restart allows a quarter more.
const FIRST_PATIENCE: usize = 12;

pub(super) fn solve(
    board: &Board,
    seed: u64,
    best_line: &mut Vec<Pair>,
    stop: &mut dyn FnMut() -> bool,
) -> Verdict {
    let mut tiles: Vec<_> = board.tiles().collect();
    tiles.sort_by_key(|&(_, kind)| kind);
    let kinds: Vec<u8> = tiles.iter().map(|(_, kind)| kind.number()).collect();
    let mut search = Search {
        start: board.space(),
        spots: tiles.iter().map(|&(cell, _)| Spot::of(cell)).collect(),
        pairings: Pairings::new(&kinds),
        kinds,
        blame: [0; 64],
        rng: Rng::new(seed),
        order: (0..tiles.len()).collect(),
        links: Vec::new(),
        longest: Vec::new(),
    };
    let moves = |links: &[(usize, usize)]| {
        links.iter().map(|&(a, b)| Pair(tiles[a].0, tiles[b].0)).collect()
    };
    match search.run(stop) {
        Some(true) => Verdict::Winnable(moves(&search.links)),
        Some(false) => Verdict::Lost,
        None => {
            *best_line = moves(&search.longest);
            Verdict::Unknown
        }
    }
}

struct Search {
    start: Space,
    spots: Vec<Spot>,
    kinds: Vec<u8>,
    pairings: Pairings,
    /// By kind, how often deciding on it has failed.
    blame: [u32; 64],
    rng: Rng,
    /// The order in which a game looks at the tiles.
    order: Vec<usize>,
    /// The moves of the last game.
    links: Vec<(usize, usize)>,
    /// The moves of the real game that got furthest.
    longest: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Game {
    Real,
    Generous,
}

impl Search {
    /// Whether the board can be won, in which case `links` says how.
    fn run(&mut self, stop: &mut dyn FnMut() -> bool) -> Option<bool> {
        for _ in 0..CARELESS_GAMES {
            if self.clears(Game::Real, stop)? {
                return Some(true);
            }
            self.rng.shuffle(&mut self.order);
        }
        let mut decisions: Vec<(usize, (usize, usize))> = Vec::new();
        let mut consistent = true;
        let mut last_kind = 0;
        let (mut failures, mut patience) = (0, FIRST_PATIENCE);
        loop {
            if consistent && self.clears(Game::Generous, stop)? {
                // Every link removed two tiles, so the generous game was a real one.
                if self.links.len() * 2 == self.spots.len() {
                    return Some(true);
                }
                if failures >= patience
                    && let Some(&(mark, _)) = decisions.first()
                {
                    // How far do the decisions that are about to be dropped really go?
                    if self.clears(Game::Real, stop)? {
                        return Some(true);
                    }
                    self.pairings.undo_to(mark);
                    decisions.clear();
                    self.rng.shuffle(&mut self.order);
                    (failures, patience) = (0, patience + patience / 4);
                    continue;
                }
                let (a, b) = self.next_decision()?;
                decisions.push((self.pairings.mark(), (a, b)));
                last_kind = self.kinds[a];
                consistent = self.pairings.join(a, b).is_ok();
            } else {
                self.blame[usize::from(last_kind)] += 1;
                failures += 1;
                let Some((mark, (a, b))) = decisions.pop() else { return Some(false) };
                self.pairings.undo_to(mark);
                last_kind = self.kinds[a];
                consistent = self.pairings.part(a, b).is_ok();
            }
        }
    }

    /// The earliest open link of the most blamed kind among those that the last game cheated with.
    fn next_decision(&self) -> Option<(usize, usize)> {
        let mut uses = [0; 64];
        for &(a, _) in &self.links {
            uses[usize::from(self.kinds[a])] += 2;
        }
        let cheated = |a: usize| uses[usize::from(self.kinds[a])] > self.pairings.twins(a).len();
        let open = self.links.iter().filter(|&&(a, _)| !self.pairings.is_decided(a) && cheated(a));
        open.rev().max_by_key(|&&(a, _)| self.blame[usize::from(self.kinds[a])]).copied()
    }

    /// Removes whatever can go until nothing can, and tells whether that was everything.
    fn clears(&mut self, game: Game, stop: &mut dyn FnMut() -> bool) -> Option<bool> {
        let mut space = self.start.clone();
        let mut gone = vec![false; self.spots.len()];
        let mut waiting = self.order.clone();
        self.links.clear();
        loop {
            if stop() {
                return None;
            }
            let before = self.links.len();
            for &tile in &waiting {
                if gone[tile] {
                    continue;
                }
                let from = space.cross(self.spots[tile]);
                let mut found = None;
                for twin in self.pairings.partners(tile) {
                    // A partner that is still there is the better choice.
                    let wanted = !gone[twin] || (game == Game::Generous && found.is_none());
                    if wanted && space.joins(&from, &space.cross(self.spots[twin])) {
                        found = Some(twin);
                        if !gone[twin] {
                            break;
                        }
                    }
                }
                let Some(twin) = found else { continue };
                self.links.push((tile, twin));
                for leaving in [tile, twin] {
                    if !std::mem::replace(&mut gone[leaving], true) {
                        space.toggle(self.spots[leaving]);
                    }
                }
            }
            if game == Game::Real && self.links.len() > self.longest.len() {
                self.longest.clone_from(&self.links);
            }
            waiting.retain(|&tile| !gone[tile]);
            if waiting.is_empty() || self.links.len() == before {
                return Some(waiting.is_empty());
            }
        }
    }
}
