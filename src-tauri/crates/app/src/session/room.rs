//! Being in a room. Its race is shown in place of the solo game, which waits, paused.

use llk_engine::Outline;
use llk_game::{Detail, Outcome, Setup, Terms, VersusChoice};
use llk_race::{Contact, DEFAULT_PORT, Host, Order, Plan, Player, Presence, RoomView, Trouble};

use super::solo::Ending;
use super::{Screen, Session};
use crate::messages::Problem;
use crate::update::{Failure, Link, ShownGame, Versus};

/// Dropping one that this computer hosts waits for its guests, so no lock may be held then.
pub(crate) struct Room {
    /// Dropped before the player, so that guests hear of the room's end and nothing else.
    host: Option<Host>,
    pub(super) racer: Player,
    /// The key of the player whose records the races go into.
    pub(super) owner: String,
    addresses: Vec<String>,
    code: Option<String>,
    /// The last race that was recorded.
    recorded: Option<Ending>,
}

impl Session {
    pub(crate) fn race_computers(
        &mut self,
        choice: VersusChoice,
        outline: Option<Outline>,
    ) -> Result<(), Problem> {
        let plan = self.plan(choice.terms, outline, choice.surprise)?;
        let seed = self.random();
        let (host, mut player) = Host::offline(plan, &self.profile.settings.player, seed);
        for _ in 0..choice.opponents.max(1) {
            player.order(Order::AddComputer { strength: choice.strength });
        }
        player.order(Order::Ready { ready: true });
        self.enter(Some(host), player, None);
        Ok(())
    }

    /// A race that is left is lost, unless it had no host or no rival any more.
    #[must_use]
    pub(crate) fn leave_room(&mut self) -> Option<Box<Room>> {
        self.record_race(true);
        self.now.counts_sleep = false;
        match std::mem::replace(&mut self.screen, Screen::Solo) {
            Screen::Race(room) => Some(room),
            other => {
                self.screen = other;
                None
            }
        }
    }

    pub(crate) fn racer(&mut self) -> Result<&mut Player, Failure> {
        let Screen::Race(room) = &mut self.screen else { return Err(Failure::NoGame) };
        Ok(&mut room.racer)
    }

    pub(crate) fn needs_polling(&self) -> bool {
        #[cfg(feature = "network")]
        if self.finder.is_some() {
            return true;
        }
        matches!(self.screen, Screen::Race(_))
    }

    /// Takes in what the room and the network have to say. Tells whether there was anything, and
    /// gives up a room that has ended with no race to finish, or whose race the player had left.
    pub(crate) fn poll(&mut self) -> (bool, Option<Box<Room>>) {
        let found = self.look_for_rooms();
        let Screen::Race(room) = &mut self.screen else { return (found, None) };
        room.host.iter_mut().for_each(|host| host.step(self.now.ms));
        let Some(events) = room.racer.poll(self.now.ms) else { return (found, None) };
        if let (Contact::Ended(trouble), None) = (room.racer.contact(), room.racer.game()) {
            self.tell(Problem::Room(trouble));
            return (true, self.leave_room());
        }
        // The host may never have heard them leave, but the race is in their records by now.
        let is_recorded = room.racer.race_id().is_some_and(|id| self.history.has(id));
        if is_recorded && room.ending().is_none() && room.racer.outcome().is_none() {
            self.tell(Problem::Room(Trouble::AlreadyLeft));
            return (true, self.leave_room());
        }
        self.note(events);
        (true, None)
    }

    pub(crate) fn outside_rooms(&self) -> Result<(), Problem> {
        if let Screen::Race(_) | Screen::Duo(_) = self.screen {
            Err(Problem::InARoom)
        } else {
            Ok(())
        }
    }

    /// Tells whether the list of nearby rooms has changed.
    fn look_for_rooms(&mut self) -> bool {
        #[cfg(feature = "network")]
        if let Some(finder) = &mut self.finder
            && finder.poll()
        {
            self.nearby = finder.rooms();
            return true;
        }
        false
    }

    pub(super) fn plan(
        &self,
        terms: Terms,
        outline: Option<Outline>,
        surprise: bool,
    ) -> Result<Plan, Problem> {
        self.outside_rooms()?;
        let mut plan = Plan::new(terms, self.language()).map_err(Problem::Setup)?;
        plan.surprise = surprise;
        outline.iter().try_fold(plan, Plan::within).map_err(Problem::Setup)
    }

    pub(super) fn enter(&mut self, host: Option<Host>, player: Player, code: Option<String>) {
        let addresses =
            host.iter().flat_map(|it| &it.addresses).map(|address| match address.port() {
                DEFAULT_PORT => address.ip().to_string(),
                _ => address.to_string(),
            });
        let room = Room {
            addresses: addresses.collect(),
            host,
            racer: player,
            owner: self.player_key(),
            code,
            recorded: None,
        };
        self.cover(Screen::Race(room.into()));
        self.now.counts_sleep = true;
    }

    pub(super) fn record_race(&mut self, leaving: bool) {
        let Screen::Race(room) = &self.screen else { return };
        if room.ending().is_some() {
            return;
        }
        let (player, now) = (&room.racer, self.now.ms);
        let (Some(game), Some(id)) = (player.game(), player.race_id()) else { return };
        let is_alone = matches!(player.contact(), Contact::Ended(_));
        let outcome = match player.outcome() {
            Some(outcome) => outcome,
            None if player.countdown_ms(now).is_some() => return,
            None if is_alone && game.is_over() => Outcome::Undecided,
            None if leaving && (room.is_unopposed() || game.is_over()) => Outcome::Undecided,
            None if leaving => Outcome::Abandoned,
            None => return,
        };
        let Some(mut result) = game.result(id.to_owned(), room.owner.clone(), self.now.moment.at)
        else {
            return;
        };
        result.outcome = outcome;
        let has_replay = outcome == Outcome::Won && !self.history.has(id);
        let game = game.clone();
        let ending = self.add_result(result, &game, has_replay, None);
        if let Some(room) = self.screen.room_mut() {
            room.recorded = Some(ending);
        }
    }
}

impl Room {
    /// Of the race on the board, once that is recorded.
    fn ending(&self) -> Option<&Ending> {
        self.recorded.as_ref().filter(|it| Some(&*it.summary.result.id) == self.racer.race_id())
    }

    pub(super) fn is_online(&self) -> bool {
        self.host.is_none() || self.code.is_some()
    }

    /// Whether there is nobody left to lose to.
    fn is_unopposed(&self) -> bool {
        let racers = self.racer.room().into_iter().flat_map(|room| &room.racers);
        let mut rivals = racers.filter(|racer| Some(racer.seat) != self.racer.seat());
        matches!(self.racer.contact(), Contact::Ended(_))
            || rivals.all(|it| it.presence == Presence::Left)
    }

    /// `tried` is the last change that has been taken to the disk.
    pub(super) fn race_view(&self, now: u64, tried: u32) -> Option<ShownGame> {
        let game = self.racer.game()?.view(self.racer.clock(now));
        Some(ShownGame {
            summary: self.ending().and_then(|ending| ending.summary(tried)),
            ..ShownGame::of(self.racer.race_id()?.to_owned(), game)
        })
    }

    pub(super) fn view(&self, now: u64) -> Versus {
        let racers = self.racer.room().into_iter().flat_map(|room| &room.racers);
        let computers = racers.filter(|racer| racer.computer.is_some());
        Versus {
            faces: computers
                .filter_map(|it| Some((it.seat, llk_race::face_of(&it.name)?)))
                .collect(),
            link: match self.racer.contact() {
                Contact::Joining => Link::Joining,
                Contact::Returning => Link::Returning,
                Contact::Ended(trouble) => Link::Ended { why: trouble.phrase() },
                _ => Link::Seated,
            },
            online: self.is_online(),
            unopposed: self.is_unopposed(),
            hosting: self.host.is_some(),
            addresses: self.addresses.clone(),
            code: self.code.clone(),
            seat: self.racer.seat(),
            room: self.racer.room().cloned(),
            details: self.racer.room().map(details).unwrap_or_default(),
            target: self.racer.target(),
            countdown_ms: self.racer.countdown_ms(now),
        }
    }
}

/// Without the rivals, who are there to be seen, or a board that is to be a surprise.
fn details(room: &RoomView) -> Vec<Detail> {
    let mut details = Setup::Versus { terms: room.terms, computers: None }
        .within(room.outline.clone())
        .mode()
        .details;
    details.retain(|detail| match detail {
        Detail::Rivals { .. } => false,
        Detail::Size { .. }
        | Detail::Shape { .. }
        | Detail::Outline { .. }
        | Detail::Kinds { .. } => !room.surprise,
        _ => true,
    });
    details
}
