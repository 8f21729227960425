//! A computer player. It sees only its own board, plans nothing, and clicks as a person would.

use llk_engine::{Board, Cell, Pair, Path};
use llk_game::{Game, Input, Item, Strength};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub struct Bot {
    strength: Strength,
    pace_ms: Option<u32>,
    rng: Xoshiro256PlusPlus,
    plan: Option<Plan>,
}

/// The two tiles that will be clicked, and when.
struct Plan {
    /// If the board changes meanwhile, the search starts again.
    board: Board,
    pair: Pair,
    due: u64,
}

impl Bot {
    pub fn new(strength: Strength, seed: u64) -> Self {
        Self { strength, pace_ms: None, rng: SeedableRng::seed_from_u64(seed), plan: None }
    }

    /// This player with a fixed time for each match, and no misses.
    pub fn paced(self, pace_ms: u32) -> Self {
        Self { pace_ms: Some(pace_ms), ..self }
    }

    /// What it does at `now`, on the clock that `game` is played by. Ask many times a second.
    pub fn inputs(&mut self, game: &Game, now: u64) -> Vec<Input> {
        if self.plan.as_ref().is_none_or(|plan| plan.board != *game.board()) {
            self.plan = self.search(game.board(), now);
        }
        let Some(plan) = self.plan.take_if(|plan| plan.due <= now) else { return Vec::new() };
        let view = game.view(now);
        if view.fog_left_ms > 0 {
            self.plan = Some(Plan { due: now + u64::from(view.fog_left_ms), ..plan });
            return Vec::new();
        }
        let attacks = view.items.iter().filter_map(|item| match item {
            Item::Attack(attack) => Some(Input::Throw(*attack)),
            _ => None,
        });
        attacks.chain([Input::Select(plan.pair.0), Input::Select(plan.pair.1)]).collect()
    }

    fn search(&mut self, board: &Board, now: u64) -> Option<Plan> {
        let paths: Vec<Path> =
            board.moves().into_iter().flat_map(|pair| board.path(pair)).collect();
        let path = paths.choose_weighted(&mut self.rng, |path| 1.0 / effort(path).powi(2)).ok()?;
        let (slowness, miss_chance) = match self.strength {
            Strength::Master => (0.55, 0.03),
            Strength::Skilled => (0.86, 0.06),
            _ => (1.53, 0.1),
        };
        let crowding = (board.pairs_left() as f64 / (paths.len() as f64).sqrt()).sqrt();
        let seconds =
            slowness * (effort(path) + 0.8 * crowding - 0.4) * self.rng.random_range(0.6..1.4);
        let misses = self.pace_ms.is_none() && self.rng.random_bool(miss_chance);
        let pair = misses.then(|| self.blocked_twins(board)).flatten().unwrap_or(path.ends());
        let wait_ms = self.pace_ms.map_or((seconds * 1000.0) as u64, u64::from);
        Some(Plan { board: board.clone(), pair, due: now + wait_ms })
    }

    fn blocked_twins(&mut self, board: &Board) -> Option<Pair> {
        let tiles: Vec<_> = board.tiles().collect();
        let &(cell, kind) = tiles.choose(&mut self.rng)?;
        let is_blocked = |twin: Cell| twin != cell && board.path(Pair(cell, twin)).is_err();
        let twin = tiles.iter().find(|tile| tile.1 == kind && is_blocked(tile.0))?;
        Some(Pair(cell, twin.0))
    }
}

/// The seconds that it takes to trace a path by eye and click its ends.
fn effort(path: &Path) -> f64 {
    0.7 + 0.25 * path.turns() as f64 + 0.07 * f64::from(path.length())
}

#[cfg(test)]
mod tests {
    use llk_game::{Event, Setup, Start};

    use super::*;

    #[test]
    fn it_misses_now_and_then_and_is_slower_on_long_paths_and_full_boards() {
        // The milliseconds that went before each match, by whether its path was long and it came early.
        let mut waits: [[Vec<u64>; 2]; 2] = Default::default();
        let mut misses = 0;
        for seed in 0..20 {
            let mut game = Game::new(Start::deal(Setup::default(), seed).unwrap(), 0);
            let (mut bot, mut now, mut last) = (Bot::new(Strength::Skilled, seed), 0, 0);
            while !game.is_over() {
                now += 100;
                for input in bot.inputs(&game, now) {
                    match &game.act(input, now).unwrap()[0] {
                        Event::Matched { path, .. } => {
                            let (long, early) = (path.length() > 5, game.pairs_cleared() < 20);
                            waits[usize::from(long)][usize::from(early)].push(now - last);
                        }
                        Event::Blocked { .. } => misses += 1,
                        _ => continue,
                    }
                    last = now;
                }
            }
        }
        let [short, long] = waits.map(|by| by.map(|ms| ms.iter().sum::<u64>() / ms.len() as u64));
        assert!(long[0] > short[0] + 200 && short[1] > short[0] + 200, "{short:?} {long:?}");
        assert!((10..80).contains(&misses), "{misses}");
    }
}
