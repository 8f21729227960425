//! Being in a room. Its race is shown in place of the solo game, which waits, paused.

use std::net::Ipv4Addr;

use llk_engine::{Phrase, phrase};
use llk_game::{Bests, Event, Input, Outcome, Replay, Terms, VersusChoice};
use llk_race::{Contact, DEFAULT_PORT, Finder, Host, Order, Plan, Player};

use super::{Session, fresh_id};
use crate::awake::unix_seconds;
use crate::update::{Failure, Link, Notice, Sitting, Summary, Versus};

pub(super) struct Visit {
    /// Dropped before the player, so that guests hear of the room's end and nothing else.
    host: Option<Host>,
    pub(super) player: Player,
    /// The name on the records.
    owner: String,
    addresses: Vec<String>,
    code: Option<String>,
    /// The last race that was recorded, and the change of the profile that has it.
    recorded: Option<(Summary, u32)>,
}

impl Session {
    pub(crate) fn race_computers(&mut self, choice: VersusChoice, now: u64) -> Result<(), Failure> {
        let (host, mut player) =
            Host::offline(self.plan(choice.terms)?, &self.profile.settings.player);
        for _ in 0..choice.opponents.max(1) {
            player.order(Order::AddComputer { strength: choice.strength });
        }
        player.order(Order::Ready { ready: true });
        self.enter(Some(host), player, None, now);
        Ok(())
    }

    pub(crate) fn host_room(&mut self, terms: Terms, now: u64) -> Result<(), Failure> {
        let mut plan = self.plan(terms)?;
        let code = format!("{:04}", rand::random_range(0..10_000));
        plan.code = Some(code.clone());
        let name = &self.profile.settings.player;
        let listen = |port| Host::listen(plan.clone(), name, (Ipv4Addr::UNSPECIFIED, port).into());
        let (host, player) = listen(DEFAULT_PORT).or_else(|_| listen(0)).map_err(|error| {
            phrase!("Cannot open a room: {error}", "无法开房间：{error}", "無法開房間：{error}")
        })?;
        self.enter(Some(host), player, Some(code), now);
        Ok(())
    }

    pub(crate) fn join_room(&mut self, address: &str, code: &str, now: u64) -> Result<(), Failure> {
        self.outside_rooms()?;
        self.enter(None, Player::join(address, &self.profile.settings.player, code), None, now);
        Ok(())
    }

    /// A race that is left is lost, unless it had no host any more.
    pub(crate) fn leave_room(&mut self, now: u64) {
        self.record_race(true, now);
        self.visit = None;
    }

    pub(crate) fn racer(&mut self) -> Result<&mut Player, Failure> {
        self.visit.as_mut().map(|visit| &mut visit.player).ok_or(Failure::NoGame)
    }

    pub(crate) fn seek_rooms(&mut self, seeking: bool) -> Result<(), Failure> {
        self.finder =
            seeking.then(Finder::start).transpose().map_err(|trouble| trouble.phrase())?;
        Ok(())
    }

    pub(crate) fn needs_polling(&self) -> bool {
        self.visit.is_some() || self.finder.is_some()
    }

    /// Takes in what the room and the network have to say, and tells whether there was anything.
    pub(crate) fn poll(&mut self, now: u64) -> bool {
        let found = self.finder.as_mut().is_some_and(Finder::poll);
        let Some(Visit { player, .. }) = &mut self.visit else { return found };
        let Some(events) = player.poll(now) else { return found };
        if let (Contact::Ended(trouble), None) = (player.contact(), player.game()) {
            self.visit = None;
            self.tell(Notice::problem(trouble.phrase()));
        }
        self.note_race(events, now);
        true
    }

    pub(crate) fn countdown_ms(&self, now: u64) -> Option<u32> {
        self.visit.as_ref()?.player.countdown_ms(now)
    }

    /// A stray paste or a double-clicked file must not cost a race, or everyone their room.
    pub(super) fn outside_rooms(&self) -> Result<(), Phrase> {
        let refusal = || phrase!("Leave the race first.", "请先退出对战。", "請先退出對戰。");
        self.visit.is_none().then_some(()).ok_or_else(refusal)
    }

    pub(super) fn act_in_race(&mut self, input: Input, now: u64) -> Result<(), Failure> {
        let events = self.racer()?.act(input, now)?;
        self.note_race(events, now);
        Ok(())
    }

    pub(super) fn note_race(&mut self, events: Vec<Event>, now: u64) {
        self.events.extend(events);
        self.record_race(false, now);
    }

    fn plan(&self, terms: Terms) -> Result<Plan, Phrase> {
        self.outside_rooms()?;
        Plan::new(terms, self.language()).map_err(|error| error.phrase())
    }

    fn enter(&mut self, host: Option<Host>, player: Player, code: Option<String>, now: u64) {
        self.set_aside(now);
        self.watching = None;
        let addresses = host.iter().flat_map(Host::addresses).map(|address| match address.port() {
            DEFAULT_PORT => address.ip().to_string(),
            _ => address.to_string(),
        });
        self.visit = Some(Visit {
            addresses: addresses.collect(),
            host,
            player,
            owner: self.profile.settings.player.clone(),
            code,
            recorded: None,
        });
    }

    fn record_race(&mut self, leaving: bool, now: u64) {
        let Some(visit) = self.visit.as_ref().filter(|visit| visit.summary().is_none()) else {
            return;
        };
        let player = &visit.player;
        let (Some(game), Some(id)) = (player.game(), player.race_id()) else { return };
        let is_alone = matches!(player.contact(), Contact::Ended(_));
        let outcome = match player.won() {
            Some(true) => Outcome::Won,
            Some(false) => Outcome::Lost,
            None if player.countdown_ms(now).is_some() => return,
            None if is_alone && game.is_over() => Outcome::Undecided,
            None if leaving && (is_alone || game.is_over()) => Outcome::Undecided,
            None if leaving => Outcome::Abandoned,
            None => return,
        };
        let Some(mut result) = game.result(id.to_owned(), visit.owner.clone(), unix_seconds())
        else {
            return;
        };
        result.outcome = outcome;
        if leaving && player.won().is_none() {
            // If the host never hears of it, the player may join again and earn a real result.
            result.id = fresh_id();
        }
        if outcome == Outcome::Won {
            self.unwritten.push(Replay::new(game, result.clone()));
        }
        let records = &mut self.edit_profile().records;
        records.merge([result.clone()]);
        let summary =
            Summary { placing: records.placing(&result), stars: None, leader: None, result };
        if let Some(visit) = &mut self.visit {
            visit.recorded = Some((summary, self.dirt.profile));
        }
    }
}

impl Visit {
    /// Of the race on the board, once that is recorded.
    fn summary(&self) -> Option<&(Summary, u32)> {
        self.recorded
            .as_ref()
            .filter(|(summary, _)| Some(&*summary.result.id) == self.player.race_id())
    }

    /// `profile_tried` is the last change of the profile that has been taken to the disk.
    pub(super) fn sitting(&self, now: u64, profile_tried: u32) -> Option<Sitting> {
        let saved = self.summary().filter(|(_, recorded_in)| profile_tried >= *recorded_in);
        Some(Sitting {
            id: self.player.race_id()?.to_owned(),
            game: self.player.game()?.view(self.player.clock(now)),
            bests: Bests::default(),
            summary: saved.map(|(summary, _)| summary.clone()),
            guide: None,
            ghost: None,
            watching: None,
        })
    }

    pub(super) fn view(&self, now: u64) -> Versus {
        Versus {
            link: match self.player.contact() {
                Contact::Joining => Link::Joining,
                Contact::Returning => Link::Returning,
                Contact::Ended(trouble) => Link::Ended { why: trouble.phrase() },
                _ => Link::Seated,
            },
            online: self.host.is_none() || self.code.is_some(),
            hosting: self.host.is_some(),
            addresses: self.addresses.clone(),
            code: self.code.clone(),
            seat: self.player.seat(),
            room: self.player.room().cloned(),
            target: self.player.target(),
            countdown_ms: self.player.countdown_ms(now),
        }
    }
}
