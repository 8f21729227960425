//! A race, from its countdown to its result.

use llk_game::{Action, Attack, Event, Game, Start};
use rand::Rng as _;

use super::Room;
use super::entrant::{Entrant, Run};
use crate::blows::{owed, suffer};
use crate::bot::Bot;
use crate::protocol::{MAX_ACTIONS, MAX_BLOWS, Reason};
use crate::view::{Blow, Presence, Seat};

const COUNTDOWN_MS: u64 = 3000;

/// After the first finish, how long one that was quicker on its own clock may still be on its way.
/// Without this, whoever hosts would win every close race.
const PHOTO_FINISH_MS: u64 = 400;

pub(super) struct Race {
    starts_at: u64,
    finish: Option<Finish>,
}

#[derive(Clone, Copy)]
struct Finish {
    seat: Seat,
    /// On the winner's clock. Nothing that was done later counts.
    ms: u32,
    closes_at: u64,
}

impl Race {
    pub(super) fn clock_ms(&self, now: u64) -> i32 {
        (now as i64 - self.starts_at as i64).min(i32::MAX.into()) as i32
    }
}

impl Room {
    pub(super) fn begin(&mut self, now: u64) {
        let start = Start::deal(self.view(now).setup(), self.seed.into()).expect("checked terms");
        for entrant in &mut self.entrants {
            let bot = entrant.computer.map(|strength| Bot::new(strength, self.rng.next_u64()));
            entrant.run = Some(Run { game: Game::new(start.clone(), 0), bot, blows: Vec::new() });
            entrant.ready = entrant.computer.is_some();
        }
        self.round += 1;
        self.race = Some(Race { starts_at: now + COUNTDOWN_MS, finish: None });
        self.rank();
    }

    /// Takes a person's report of an action. One that crossed the end of its race does nothing.
    pub(crate) fn act(
        &mut self,
        seat: Seat,
        round: u32,
        (ms, action): (u32, Action),
        target: Option<Seat>,
        now: u64,
    ) -> Result<(), Reason> {
        let Some(race) = self.race.as_ref().filter(|_| round == self.round) else { return Ok(()) };
        if race.finish.is_some_and(|finish| ms >= finish.ms && finish.seat != seat) {
            return Ok(());
        }
        // Clocks drift by far less than this between the countdown's first and last moments.
        let is_early = race.clock_ms(now) < -100;
        let run =
            self.entrant(seat).and_then(|entrant| entrant.run.as_mut()).ok_or(Reason::Rubbish)?;
        let is_made_up = match action {
            Action::Suffer(attack) => !owed(&run.blows, &run.game).contains(&attack),
            _ => false,
        };
        if is_early || is_made_up || run.game.actions().len() == MAX_ACTIONS {
            return Err(Reason::IllegalMove);
        }
        let events = run.game.follow((ms, action)).map_err(|_| Reason::IllegalMove)?;
        self.note(seat, ms, &events, target, now);
        Ok(())
    }

    /// Lets the computer players play, and closes a race that has been won.
    pub(super) fn run(&mut self, now: u64) {
        let Some(race) = &self.race else { return };
        match (race.finish, u32::try_from(race.clock_ms(now))) {
            (Some(finish), _) if now >= finish.closes_at => {
                self.race = None;
                self.entrant(finish.seat).into_iter().for_each(|winner| winner.wins += 1);
            }
            (None, Ok(ms)) => {
                for at in 0..self.entrants.len() {
                    if self.winner().is_some() {
                        break;
                    }
                    let events = self.entrants[at].run.as_mut().map(|run| run.play(ms.into()));
                    if let Some(events) = events.filter(|events| !events.is_empty()) {
                        self.note(self.entrants[at].seat, ms, &events, None, now);
                    }
                }
            }
            _ => {}
        }
    }

    fn note(&mut self, seat: Seat, ms: u32, events: &[Event], target: Option<Seat>, now: u64) {
        let has_guests = self.entrants.iter().any(|entrant| {
            ![Seat::HOST, seat].contains(&entrant.seat) && entrant.computer.is_none()
        });
        for event in events {
            match (event, &mut self.race) {
                (Event::Thrown { attack }, _) => self.strike(seat, *attack, target),
                (Event::Cleared { .. }, Some(Race { finish, .. }))
                    if finish.is_none_or(|first| ms < first.ms) =>
                {
                    let wait = if has_guests { PHOTO_FINISH_MS } else { 0 };
                    let closes_at = finish.map_or(now + wait, |first| first.closes_at);
                    *finish = Some(Finish { seat, ms, closes_at });
                }
                _ => {}
            }
        }
        self.rank();
    }

    /// Hits `target` unless that rival has left, and else the leading one. For one who is
    /// reconnecting, the attack waits.
    fn strike(&mut self, from: Seat, attack: Attack, target: Option<Seat>) {
        let is_rival = |seat: &Seat| {
            let mut racing =
                self.entrants.iter().filter(|entrant| entrant.presence != Presence::Left);
            *seat != from && racing.any(|entrant| entrant.seat == *seat)
        };
        let by_rank = self.standings.iter().map(|standing| standing.seat);
        let victim = target.into_iter().chain(by_rank).find(is_rival);
        if let Some(Entrant { run: Some(run), .. }) = victim.and_then(|seat| self.entrant(seat))
            && run.blows.len() < MAX_BLOWS
        {
            run.blows.push(Blow { from, attack });
        }
    }

    fn winner(&self) -> Option<Seat> {
        Some(self.race.as_ref()?.finish?.seat)
    }

    /// Fewest pairs first, and of two equals the one who got there sooner.
    fn rank(&mut self) {
        let winner = self.winner();
        self.standings = self.entrants.iter().filter_map(Entrant::standing).collect();
        self.standings.sort_by_key(|it| (Some(it.seat) != winner, it.pairs_left, it.time_ms));
    }
}

impl Run {
    /// A computer player's turn.
    fn play(&mut self, ms: u64) -> Vec<Event> {
        let Self { game, bot: Some(bot), blows } = self else { return Vec::new() };
        let mut events = suffer(blows, game, ms);
        let inputs = bot.inputs(game, ms).into_iter();
        events.extend(inputs.flat_map(|input| game.act(input, ms)).flatten());
        events
    }
}
