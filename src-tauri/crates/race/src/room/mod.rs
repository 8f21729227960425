//! The host's word on who is in the room, and on how a race stands. It touches no socket or clock.

mod participant;
mod racing;
#[cfg(test)]
mod tests;

use std::net::IpAddr;

use llk_engine::{Code, Language, Outline};
use llk_game::{Setup, SetupError, Strength, Terms};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::names;
use crate::protocol::{Hello, MAX_RACERS, Order, RETURN_MS, Reason, ToGuest};
use crate::view::{Phase, Presence, RoomView, Seat, Standing};
use participant::Participant;
use racing::Race;

/// How a room is to be run.
#[derive(Clone, Debug)]
pub struct Plan {
    terms: Terms,
    outline: Option<Outline>,
    /// Of the computer players' names.
    language: Language,
    /// What a guest must give to come in.
    pub code: Option<String>,
    /// No race starts with fewer.
    pub players: usize,
    /// The first race's board, where that is not left to chance.
    pub seed: Option<u32>,
    /// Whether each race takes another of the built-in shapes, in the place of any outline.
    pub surprise: bool,
}

impl Plan {
    pub fn new(terms: Terms, language: Language) -> Result<Self, SetupError> {
        terms.check().map(|()| Self {
            terms,
            outline: None,
            language,
            code: None,
            players: 2,
            seed: None,
            surprise: false,
        })
    }

    /// Races in a player's own outline, without its marks. The terms must have its size.
    pub fn within(self, outline: &Outline) -> Result<Self, SetupError> {
        let outline = Some(outline.without_marks());
        Setup::Versus { terms: self.terms, computers: None }.within(outline.clone()).check()?;
        Ok(Self { outline, ..self })
    }
}

pub(crate) struct Room {
    plan: Plan,
    rng: Xoshiro256PlusPlus,
    /// Where tokens come from, in a room whose guests must not be able to guess each other's.
    secrets: Option<fn() -> u64>,
    participants: Vec<Participant>,
    seats_given: u32,
    round: u32,
    seed: u32,
    race: Option<Race>,
    standings: Vec<Standing>,
}

impl Room {
    pub(crate) fn new(plan: Plan, seed: u64) -> Self {
        Self {
            plan,
            rng: SeedableRng::seed_from_u64(seed),
            secrets: None,
            participants: Vec::new(),
            seats_given: 0,
            round: 0,
            seed: 0,
            race: None,
            standings: Vec::new(),
        }
    }

    #[cfg(feature = "network")]
    pub(crate) fn with_secrets(self, secrets: fn() -> u64) -> Self {
        Self { secrets: Some(secrets), ..self }
    }

    pub(crate) fn code(&self) -> Option<&str> {
        self.plan.code.as_deref()
    }

    /// The seat that a token from an earlier welcome still holds.
    pub(crate) fn seat_of(&self, token: Option<&str>) -> Option<Seat> {
        let mut people =
            self.participants.iter().filter(|participant| participant.computer.is_none());
        let holder = people.find(|participant| Some(&*participant.token) == token)?;
        (holder.presence != Presence::Left).then_some(holder.seat)
    }

    /// Seats someone who has given the right code. A guest whose game was restarted has no token, and is
    /// known by name and address.
    pub(crate) fn admit(&mut self, hello: &Hello, from: IpAddr) -> Result<Seat, Reason> {
        let origin = (names::person(&hello.name, self.plan.language), from);
        let (holder, secret) = (self.seat_of(hello.token.as_deref()), self.secret());
        let is_theirs = |participant: &&mut Participant| match holder {
            Some(seat) => participant.seat == seat,
            None => {
                participant.presence == Presence::Away
                    && participant.origin.as_ref() == Some(&origin)
            }
        };
        let Some(participant) = self.participants.iter_mut().find(is_theirs) else {
            let participant = self.seat(&origin.0, None)?;
            participant.origin = Some(origin);
            return Ok(participant.seat);
        };
        if holder.is_none() {
            participant.renew_token(secret);
        }
        participant.presence = Presence::Here;
        Ok(participant.seat)
    }

    pub(crate) fn welcome(&self, seat: Seat, now: u64) -> Option<ToGuest> {
        let participant = self.participants.iter().find(|participant| participant.seat == seat)?;
        let actions = participant.run.as_ref().map_or(&[][..], |run| run.game.actions()).to_vec();
        Some(ToGuest::Welcome {
            seat,
            token: participant.token.clone(),
            actions,
            room: self.view(now),
        })
    }

    /// An order that comes too late, such as one that crosses the start, does nothing.
    pub(crate) fn order(&mut self, from: Seat, order: Order) -> Result<(), Reason> {
        match order {
            Order::AddComputer { .. } | Order::Remove { .. } if from != Seat::HOST => {
                return Err(Reason::Rubbish);
            }
            _ if self.race.is_some() => {}
            Order::Ready { ready } => {
                self.participant(from).into_iter().for_each(|e| e.ready = ready);
            }
            Order::AddComputer { strength } => {
                let name = names::computer(self.plan.language, |name| self.is_taken(name));
                // A full room shows for itself why nobody was added.
                let _ = self.seat(&name, Some(strength));
            }
            Order::Remove { seat: Seat::HOST } => {}
            Order::Remove { seat } => {
                self.participants.retain(|participant| participant.seat != seat);
            }
        }
        Ok(())
    }

    /// A guest's connection has gone. Unless that is `for_good`, their seat waits, and so does the next race.
    pub(crate) fn lose(&mut self, seat: Seat, for_good: bool, now: u64) {
        if let Some(participant) = self.participant(seat) {
            participant.presence = if for_good { Presence::Left } else { Presence::Away };
            participant.away_since.get_or_insert(now);
            if for_good {
                participant.heard_at = now;
            }
        }
    }

    /// A person has echoed the ping that was sent at `stamp`, so all that they did before then is in.
    pub(crate) fn hear(&mut self, seat: Seat, stamp: u64) {
        if let Some(participant) = self.participant(seat) {
            (participant.heard_at, participant.away_since) =
                (participant.heard_at.max(stamp), None);
        }
    }

    pub(crate) fn has(&self, seat: Seat) -> bool {
        self.participants.iter().any(|participant| participant.seat == seat)
    }

    pub(crate) fn tick(&mut self, now: u64) {
        for participant in &mut self.participants {
            let is_overdue = participant.away_since.is_some_and(|since| now > since + RETURN_MS);
            if participant.presence == Presence::Away && is_overdue {
                participant.presence = Presence::Left;
            }
        }
        if self.race.is_some() {
            return self.run(now);
        }
        self.participants.retain(|participant| participant.presence != Presence::Left);
        let is_set =
            |participant: &Participant| participant.ready && participant.presence == Presence::Here;
        if self.participants.len() >= self.plan.players.max(2)
            && self.participants.iter().all(is_set)
        {
            let chance = self.rng.random_range(0..Code::SHORT_SEEDS as u32);
            self.seed = self.plan.seed.take().unwrap_or(chance);
            if self.plan.surprise {
                self.plan.terms = self.plan.terms.in_another_shape(self.rng.random());
                self.plan.outline = None;
            }
            self.begin(now);
        }
    }

    pub(crate) fn view(&self, now: u64) -> RoomView {
        RoomView {
            terms: self.plan.terms,
            outline: self.plan.outline.clone(),
            surprise: self.plan.surprise,
            phase: if self.race.is_some() { Phase::Racing } else { Phase::Lobby },
            round: self.round,
            seed: self.seed,
            clock_ms: self.race.as_ref().map_or(0, |race| race.clock_ms(now)),
            racers: self.participants.iter().map(Participant::view).collect(),
            standings: self.standings.clone(),
        }
    }

    fn seat(&mut self, name: &str, computer: Option<Strength>) -> Result<&mut Participant, Reason> {
        if self.race.is_some() {
            return Err(Reason::Racing);
        }
        if self.participants.len() == MAX_RACERS {
            return Err(Reason::Full);
        }
        let name = names::unique(name, |name| self.is_taken(name));
        let seat = Seat(self.seats_given);
        self.seats_given += 1;
        let token = format!("{:016x}{:016x}", self.secret(), self.secret());
        Ok(self.participants.push_mut(Participant::new(seat, name, token, computer)))
    }

    fn secret(&mut self) -> u64 {
        self.secrets.map_or_else(|| self.rng.random(), |secrets| secrets())
    }

    fn is_taken(&self, name: &str) -> bool {
        self.participants.iter().any(|participant| participant.name == name)
    }

    fn participant(&mut self, seat: Seat) -> Option<&mut Participant> {
        self.participants.iter_mut().find(|participant| participant.seat == seat)
    }
}
