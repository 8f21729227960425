//! One player in a room: their own game, played at once and reported afterwards.

mod connection;
mod round;
#[cfg(test)]
mod tests;

use llk_engine::Finding;
use llk_game::{Action, Event, Game, Input, Outcome, Question, Refusal, Start};

use crate::attacks::suffer;
use crate::link::Link;
use crate::protocol::{Order, ToGuest, ToHost};
use crate::trouble::Trouble;
use crate::view::{Phase, RoomView, Seat};
#[cfg(feature = "network")]
pub(crate) use connection::Connecting;
pub use connection::Contact;
use connection::{Connect, Connection};
use round::Round;

/// Times are milliseconds on a clock that never stops, such as a [`Stopwatch`](crate::Stopwatch).
/// Dropping a player leaves the room.
pub struct Player {
    connection: Connection,
    seated: Option<(Seat, RoomView)>,
    round: Option<Round>,
    target: Option<Seat>,
    /// What the player last said about being ready, and after which round, until the room shows it.
    unconfirmed: Option<(bool, u32)>,
}

impl Player {
    pub(crate) fn guest(connect: Connect, name: &str, code: &str) -> Self {
        Self::on(Connection::to(connect, name, code))
    }

    pub(crate) fn hosting(link: Link<ToGuest, ToHost>, name: &str) -> Self {
        Self::on(Connection::within(link, name))
    }

    fn on(connection: Connection) -> Self {
        Self { connection, seated: None, round: None, target: None, unconfirmed: None }
    }

    pub fn contact(&self) -> Contact {
        self.connection.contact
    }

    pub fn seat(&self) -> Option<Seat> {
        self.seated.as_ref().map(|(seat, _)| *seat)
    }

    /// As the host last described it.
    pub fn room(&self) -> Option<&RoomView> {
        self.seated.as_ref().map(|(_, room)| room)
    }

    /// This player's game in their latest race. It is paused during the countdown.
    pub fn game(&self) -> Option<&Game> {
        self.round.as_ref().map(|round| &round.game)
    }

    /// Names this player's part in that race. It stays the same for a guest who comes back.
    pub fn race_id(&self) -> Option<&str> {
        self.round.as_ref().map(|round| &*round.id)
    }

    /// How that race ended for this player, once the host has decided it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.round.as_ref()?.outcome
    }

    /// The time by which the game is played: zero until the countdown ends.
    pub fn clock(&self, now: u64) -> u64 {
        self.round.as_ref().map_or(0, |round| round.clock(now))
    }

    /// What is left of the countdown, while that runs.
    pub fn countdown_ms(&self, now: u64) -> Option<u32> {
        let round = self.round.as_ref().filter(|round| round.is_counting_down())?;
        Some((round.starts_at - now as i64).try_into().unwrap_or(0))
    }

    /// The rival whom attacks go to. With none, they go to the leader.
    pub fn target(&self) -> Option<Seat> {
        self.target
    }

    pub fn aim(&mut self, target: Option<Seat>) {
        self.target = target;
    }

    /// Does nothing unless the player is [seated](Contact::Seated). Being ready, though, is said
    /// again when a dropped connection is back.
    pub fn order(&mut self, order: Order) {
        if let (Order::Ready { ready }, Some(room)) = (order, self.room()) {
            self.unconfirmed = Some((ready, room.round));
        }
        self.connection.send(ToHost::Order { order });
    }

    pub fn act(&mut self, input: Input, now: u64) -> Result<Vec<Event>, Refusal> {
        if matches!(input, Input::Pause | Input::Resume | Input::Suffer(_)) {
            return Err(Refusal::NotInThisMode);
        }
        let round = self.round.as_mut().ok_or(Refusal::Paused)?;
        round.start_if_due(now);
        let events = round.game.act(input, round.clock(now));
        self.report();
        events
    }

    /// As [`Game::answer`].
    pub fn answer(
        &mut self,
        question: &Question,
        finding: impl Into<Finding>,
        now: u64,
    ) -> Vec<Event> {
        let Some(round) = &mut self.round else { return Vec::new() };
        round.game.answer(question, finding, round.clock(now))
    }

    /// Sends and takes in what is due. Call it about a hundred times a second.
    ///
    /// Returns what has happened on this player's board, or `None` if nothing at all has changed.
    pub fn poll(&mut self, now: u64) -> Option<Vec<Event>> {
        let contact = self.connection.contact;
        let news = self.connection.poll(now);
        let mut has_changed = contact != self.connection.contact;
        let (mut events, mut ping) = (Vec::new(), None);
        for message in news {
            has_changed |= !matches!(message, ToGuest::Ping { .. });
            match message {
                ToGuest::Welcome { seat, actions, room, .. } => self.sit(seat, &actions, room, now),
                ToGuest::Room { room } if let Some(seat) = self.seat() => self.see(seat, room, now),
                ToGuest::Ping { stamp } => ping = Some(stamp),
                _ => {}
            }
            events.extend(self.settle(now));
        }
        if let (Some(round), Some((seat, room))) = (&mut self.round, &self.seated) {
            has_changed |= round.start_if_due(now);
            let (blows, ms) =
                (room.racer(*seat).map_or(&[][..], |racer| &racer.blows), round.clock(now));
            events.extend(suffer(blows, &mut round.game, ms));
        }
        self.report();
        // After the report, since the host takes the echo to mean that it has every action so far.
        if let Some(stamp) = ping {
            self.connection.send(ToHost::Pong { stamp });
        }
        (has_changed || !events.is_empty()).then_some(events)
    }

    /// Takes a seat, and carries on from the `actions` that the host has for it.
    fn sit(&mut self, seat: Seat, actions: &[(u32, Action)], room: RoomView, now: u64) {
        let is_unfinished = |round: &&Round| round.outcome.is_none();
        if self
            .round
            .as_ref()
            .filter(is_unfinished)
            .is_some_and(|round| round.key != (seat, room.round))
        {
            self.connection.send(ToHost::Bye);
            return self.connection.end(Trouble::SeatLost);
        }
        self.see(seat, room, now);
        if let Some((ready, _)) = self.unconfirmed {
            self.connection.send(ToHost::Order { order: Order::Ready { ready } });
        }
        if self
            .round
            .as_mut()
            .is_some_and(|round| round.outcome.is_none() && !round.catch_up(actions, now))
        {
            self.connection.end(Trouble::SeatLost);
        }
    }

    fn see(&mut self, seat: Seat, room: RoomView, now: u64) {
        let key = (seat, room.round);
        let shown = room.racer(seat).map(|racer| racer.ready);
        self.unconfirmed.take_if(|(ready, after)| *after != room.round || shown == Some(*ready));
        if room.racer(seat).is_some_and(|racer| racer.grid.is_some())
            && self.round.as_ref().is_none_or(|round| round.key != key)
            && let Ok(start) = Start::deal(room.setup(), room.seed.into())
        {
            let id = format!("{:.12}{:04x}", self.connection.token(), room.round as u16);
            self.round = Some(Round::new(id, key, start, now as i64 - i64::from(room.clock_ms)));
            self.target = None;
        }
        // The description that set this clock may have been old, if the program was suspended.
        if let Some(round) = self.round.as_mut().filter(|_| room.phase == Phase::Racing) {
            round.keep_up_with(room.clock_ms.into(), now);
        }
        self.seated = Some((seat, room));
    }

    /// Takes in the host's decision, if it has just come.
    fn settle(&mut self, now: u64) -> Option<Event> {
        let (round, (seat, room)) = (self.round.as_mut()?, self.seated.as_ref()?);
        if round.outcome.is_some() || room.phase != Phase::Lobby || round.key != (*seat, room.round)
        {
            return None;
        }
        let outcome = match &room.standings[..] {
            [only] if only.seat == *seat => Outcome::Undecided,
            [first, ..] if first.seat == *seat => Outcome::Won,
            _ => Outcome::Lost,
        };
        round.outcome = Some(outcome);
        (outcome == Outcome::Lost).then(|| round.game.concede(round.clock(now)))
    }

    fn report(&mut self) {
        let Some(round) = self.round.as_mut().filter(|round| round.outcome.is_none()) else {
            return;
        };
        while let Some(&(ms, action)) = round.game.actions().get(round.reported)
            && self.connection.send(ToHost::Act {
                round: round.key.1,
                ms,
                action,
                target: self.target,
            })
        {
            round.reported += 1;
        }
    }
}
