//! A race, from its countdown to its result.

use llk_game::{Action, Attack, Event, Game, Start};
use rand::Rng as _;

use super::Room;
use super::participant::{Participant, Run};
use crate::attacks::{owed, suffer};
use crate::bot::Bot;
use crate::protocol::{MAX_ACTIONS, MAX_BLOWS, Reason};
use crate::view::{Blow, Seat};

const COUNTDOWN_MS: u64 = 3000;

/// A guest's clock is behind the room's by the time that news takes to reach them, and that time
/// varies. This much is allowed for it. Without it, whoever hosts would win every close race.
const PHOTO_FINISH_MS: u64 = 400;

/// After the computer has slept, its players make up for the lost time in steps of this length.
const COMPUTER_STEP_MS: u32 = 100;

pub(super) struct Race {
    starts_at: u64,
    /// How far the computer players have played, on the race's clock.
    computers_ms: u32,
    /// The quickest so far.
    finish: Option<Finish>,
}

#[derive(Clone, Copy)]
struct Finish {
    seat: Seat,
    /// On the racer's own clock.
    ms: u32,
    /// A guest who has been heard up to this time has no quicker finish to report.
    roll_call_at: u64,
}

impl Race {
    pub(super) fn clock_ms(&self, now: u64) -> i32 {
        (now as i64 - self.starts_at as i64).min(i32::MAX.into()) as i32
    }
}

impl Room {
    pub(super) fn begin(&mut self, now: u64) {
        let start = Start::deal(self.view(now).setup(), self.seed.into()).expect("checked terms");
        for participant in &mut self.participants {
            let bot = participant.computer.map(|strength| Bot::new(strength, self.rng.next_u64()));
            participant.run =
                Some(Run { game: Game::new(start.clone(), 0), bot, blows: Vec::new() });
            participant.ready = participant.computer.is_some();
        }
        self.round += 1;
        self.race = Some(Race { starts_at: now + COUNTDOWN_MS, computers_ms: 0, finish: None });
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
        // Clocks drift by far less than this between the countdown's first and last moments.
        let is_early = race.clock_ms(now) < -100;
        let run = self
            .participant(seat)
            .and_then(|participant| participant.run.as_mut())
            .ok_or(Reason::Rubbish)?;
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

    /// Once someone has finished, the time of the first ping whose echoes can settle the race.
    pub(crate) fn roll_call_at(&self) -> Option<u64> {
        Some(self.race.as_ref()?.finish?.roll_call_at)
    }

    /// Lets the computer players play up to `now`, and closes a race whose winner is certain.
    pub(super) fn run(&mut self, now: u64) {
        while let Some(race) = &self.race {
            let clock_ms = u32::try_from(race.clock_ms(now)).unwrap_or(0);
            let (computers_ms, starts_at) = (race.computers_ms, race.starts_at);
            match race.finish {
                Some(finish)
                    if computers_ms >= finish.ms.min(clock_ms) && self.has_heard_all(finish) =>
                {
                    self.close(finish.seat, starts_at);
                }
                _ if computers_ms < clock_ms => {
                    self.play_computers(clock_ms.min(computers_ms + COMPUTER_STEP_MS), now);
                }
                _ => return,
            }
        }
    }

    /// Whether no guest can still turn out to have been quicker. One who has dropped may be playing on.
    fn has_heard_all(&self, finish: Finish) -> bool {
        let is_guest = |it: &&Participant| it.seat != Seat::HOST && it.computer.is_none();
        let mut guests = self.participants.iter().filter(is_guest);
        guests.all(|guest| !guest.is_playing() || guest.heard_at >= finish.roll_call_at)
    }

    /// Those who left in the countdown are not ranked. With nobody else ranked, there is no win.
    fn close(&mut self, winner: Seat, starts_at: u64) {
        self.race = None;
        for absent in
            self.participants.iter().filter(|participant| participant.left_before(starts_at))
        {
            self.standings.retain(|standing| standing.seat != absent.seat);
        }
        if self.standings.len() > 1 {
            self.participant(winner).into_iter().for_each(|winner| winner.wins += 1);
        }
    }

    fn play_computers(&mut self, ms: u32, now: u64) {
        self.race.iter_mut().for_each(|race| race.computers_ms = ms);
        for at in 0..self.participants.len() {
            // Of two that would finish in the same step, the second stops short, so that there is no tie.
            if self.race.as_ref().and_then(|race| race.finish).is_some_and(|it| it.ms == ms) {
                break;
            }
            let events = self.participants[at].run.as_mut().map(|run| run.play(ms.into()));
            if let Some(events) = events.filter(|events| !events.is_empty()) {
                self.note(self.participants[at].seat, ms, &events, None, now);
            }
        }
    }

    fn note(&mut self, seat: Seat, ms: u32, events: &[Event], target: Option<Seat>, now: u64) {
        for event in events {
            match (event, &mut self.race) {
                (Event::Thrown { attack }, _) => self.strike(seat, *attack, target),
                (Event::Cleared { .. }, Some(Race { starts_at, finish, .. }))
                    if finish.is_none_or(|first| ms < first.ms) =>
                {
                    let roll_call_at = now.min(*starts_at + u64::from(ms)) + PHOTO_FINISH_MS;
                    *finish = Some(Finish { seat, ms, roll_call_at });
                }
                _ => {}
            }
        }
        self.rank();
    }

    /// Hits `target` unless that rival has left or finished, and else the leading one. For one who is
    /// reconnecting, the attack waits.
    fn strike(&mut self, from: Seat, attack: Attack, target: Option<Seat>) {
        let is_rival = |seat: &Seat| {
            let mut racing =
                self.participants.iter().filter(|participant| participant.is_playing());
            *seat != from && racing.any(|participant| participant.seat == *seat)
        };
        let by_rank = self.standings.iter().map(|standing| standing.seat);
        let victim = target.into_iter().chain(by_rank).find(is_rival);
        if let Some(Participant { run: Some(run), .. }) =
            victim.and_then(|seat| self.participant(seat))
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
        self.standings = self.participants.iter().filter_map(Participant::standing).collect();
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
