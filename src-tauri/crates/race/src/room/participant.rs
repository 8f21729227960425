//! One seat of a room.

use std::net::IpAddr;

use llk_game::{Action, Game, Strength};

use crate::bot::Bot;
use crate::view::{Blow, Presence, Racer, Seat, Standing};

pub(super) struct Participant {
    pub(super) seat: Seat,
    pub(super) name: String,
    /// A person's name before any number was added to it, and their address.
    pub(super) origin: Option<(String, IpAddr)>,
    pub(super) token: String,
    pub(super) computer: Option<Strength>,
    pub(super) ready: bool,
    pub(super) presence: Presence,
    /// When the connection dropped, unless a ping has been echoed since.
    pub(super) away_since: Option<u64>,
    /// The room has every action that this person made up to this time.
    pub(super) heard_at: u64,
    pub(super) wins: u32,
    pub(super) run: Option<Run>,
}

/// A participant's part in the latest round.
pub(super) struct Run {
    /// For a person, a copy that follows their reports.
    pub(super) game: Game,
    pub(super) bot: Option<Bot>,
    pub(super) blows: Vec<Blow>,
}

impl Participant {
    pub(super) fn new(seat: Seat, name: String, token: String, computer: Option<Strength>) -> Self {
        Self {
            seat,
            name,
            origin: None,
            token,
            computer,
            ready: computer.is_some(),
            presence: Presence::Here,
            away_since: None,
            heard_at: 0,
            wins: 0,
            run: None,
        }
    }

    /// Whoever had the old token can no longer take the seat. Its first half stays, because it names
    /// the seat's races in a player's records.
    pub(super) fn renew_token(&mut self, secret: u64) {
        self.token = format!("{:.16}{secret:016x}", self.token);
    }

    /// Whether this is someone in the latest round who still has tiles, and has not left.
    pub(super) fn is_playing(&self) -> bool {
        self.presence != Presence::Left && self.run.as_ref().is_some_and(|run| !run.game.is_over())
    }

    /// Whether they have gone for good, with no sign of life since the race began at `start`.
    pub(super) fn left_before(&self, start: u64) -> bool {
        let has_played = self.run.as_ref().is_some_and(|run| !run.game.actions().is_empty());
        self.presence == Presence::Left && self.heard_at < start && !has_played
    }

    pub(super) fn view(&self) -> Racer {
        Racer {
            seat: self.seat,
            name: self.name.clone(),
            computer: self.computer,
            ready: self.ready,
            presence: self.presence,
            wins: self.wins,
            grid: self.run.as_ref().map(|run| run.game.board().grid()),
            blows: self.run.as_ref().map(|run| run.blows.clone()).unwrap_or_default(),
        }
    }

    pub(super) fn standing(&self) -> Option<Standing> {
        let game = &self.run.as_ref()?.game;
        let last_match = game.actions().iter().rfind(|step| matches!(step.1, Action::Match(_)));
        Some(Standing {
            seat: self.seat,
            name: self.name.clone(),
            pairs_left: game.board().pairs_left() as u32,
            time_ms: last_match.map_or(0, |step| step.0),
        })
    }
}
