//! A player's part in one round.

use llk_game::{Action, Game, Input, Outcome, Start, Status};

use crate::view::Seat;

pub(super) struct Round {
    pub(super) id: String,
    /// The seat and the round.
    pub(super) key: (Seat, u32),
    pub(super) game: Game,
    /// The caller's time when the race's clock is at zero.
    pub(super) starts_at: i64,
    /// How many of the game's actions the host has, or will have unless the connection drops.
    pub(super) reported: usize,
    /// Once the host has decided it.
    pub(super) outcome: Option<Outcome>,
}

impl Round {
    pub(super) fn new(id: String, key: (Seat, u32), start: Start, starts_at: i64) -> Self {
        let mut game = Game::new(start, 0);
        game.act(Input::Pause, 0).expect("a new game can be paused");
        Self { id, key, game, starts_at, reported: 0, outcome: None }
    }

    pub(super) fn clock(&self, now: u64) -> u64 {
        (now as i64 - self.starts_at).try_into().unwrap_or(0)
    }

    /// The race's clock was at `clock_ms` a while before `now`, so it is no earlier than that.
    pub(super) fn keep_up_with(&mut self, clock_ms: i64, now: u64) {
        self.starts_at = self.starts_at.min(now as i64 - clock_ms);
    }

    /// Nothing else pauses a race.
    pub(super) fn is_counting_down(&self) -> bool {
        self.game.status() == Status::Paused
    }

    pub(super) fn start_if_due(&mut self, now: u64) -> bool {
        let is_due = self.is_counting_down() && now as i64 >= self.starts_at;
        is_due && self.game.act(Input::Resume, 0).is_ok()
    }

    /// Repeats those of the host's `actions` that were made before this program was restarted.
    /// Tells whether they fit the game.
    pub(super) fn catch_up(&mut self, actions: &[(u32, Action)], now: u64) -> bool {
        if actions.iter().zip(self.game.actions()).any(|(theirs, own)| theirs != own) {
            return false;
        }
        self.reported = actions.len();
        let missed = actions.get(self.game.actions().len()..).unwrap_or_default();
        if let Some(&(last_ms, _)) = missed.last() {
            self.keep_up_with(last_ms.into(), now);
            self.start_if_due(now);
        }
        missed.iter().all(|&step| self.game.follow(step).is_ok())
    }
}
