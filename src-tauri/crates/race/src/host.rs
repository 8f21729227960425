//! A room with its connections. No socket is ever waited for, so none can hold up another.

use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use crate::admission::{Admission, Throttle};
use crate::link::{self, Break, Link};
use crate::player::Player;
use crate::protocol::{Hello, Reason, SILENCE_MS, ToGuest, ToHost, VERSION};
use crate::room::{Plan, Room};
use crate::view::{Phase, RoomView, Seat};

const PING_MS: u64 = 1000;

/// Changes that come closer together than this go out as one.
const NEWS_MS: u64 = 80;

/// Connections without a seat. A new one pushes out the oldest, so idlers cannot keep guests out.
const MAX_STRANGERS: usize = 16;

/// How long a dismissed peer has to take its last message.
const WIND_DOWN_MS: u64 = 1000;

/// Gives a connection that has come in, and the address that it came from.
type Listener = Box<dyn FnMut() -> Option<(Link<ToHost, ToGuest>, IpAddr)> + Send>;

struct Peer {
    link: Link<ToHost, ToGuest>,
    from: IpAddr,
    seat: Option<Seat>,
    /// When it connected, and later when the last ping was sent that it has echoed. So one that
    /// reads slowly falls as far behind as one that is silent.
    heard_at: u64,
    throttle: Throttle,
}

impl Peer {
    fn new(link: Link<ToHost, ToGuest>, from: IpAddr, now: u64) -> Self {
        Self { link, from, seat: None, heard_at: now, throttle: Throttle::default() }
    }
}

/// How a connection ends.
enum Parting {
    Dropped,
    Left,
    Dismissed(Reason),
}

impl From<Reason> for Parting {
    fn from(reason: Reason) -> Self {
        Self::Dismissed(reason)
    }
}

/// An open room. Dropping it tells the guests, and waits up to a second for them to hear.
pub struct Host {
    admission: Admission,
    room: Room,
    pub(crate) listener: Option<Listener>,
    /// What guests can type, the likeliest first.
    pub addresses: Vec<SocketAddr>,
    /// Oldest first.
    peers: Vec<Peer>,
    leaving: VecDeque<(Link<ToHost, ToGuest>, u64)>,
    /// The last description that went out, without its clock, and when.
    told: Option<(RoomView, u64)>,
    pinged_at: u64,
    stepped_at: u64,
}

impl Drop for Host {
    fn drop(&mut self) {
        let mut now = self.stepped_at;
        (self.listener, self.told) = (None, None);
        self.tell(now);
        for peer in std::mem::take(&mut self.peers) {
            self.part(peer, Reason::Closed.into(), now);
        }
        self.serve(now);
        while !self.leaving.is_empty() {
            std::thread::sleep(Duration::from_millis(10));
            now += 10;
            self.serve(now);
        }
    }
}

impl Host {
    /// A room that opens no socket, and the player called `name` who hosts it.
    pub fn offline(plan: Plan, name: &str, seed: u64) -> (Self, Player) {
        Self::of(Room::new(plan, seed), name)
    }

    pub(crate) fn of(room: Room, name: &str) -> (Self, Player) {
        let (near, far) = link::pair();
        let mut host = Self {
            admission: Admission::new(room.code()),
            room,
            listener: None,
            addresses: Vec::new(),
            peers: vec![Peer::new(near, Ipv4Addr::LOCALHOST.into(), 0)],
            leaving: VecDeque::new(),
            told: None,
            pinged_at: 0,
            stepped_at: 0,
        };
        let mut player = Player::hosting(far, name);
        // Before any guest is let in, so that the first seat is the host's.
        host.serve(0);
        player.poll(0);
        (host, player)
    }

    /// Does all that is due at `now`, on the clock that its own player is polled by. Call it about a
    /// hundred times a second.
    pub fn step(&mut self, now: u64) {
        self.stepped_at = now;
        self.accept(now);
        self.serve(now);
        self.room.tick(now);
        self.tell(now);
    }

    fn accept(&mut self, now: u64) {
        let Some(listener) = &mut self.listener else { return };
        for (link, from) in (0..MAX_STRANGERS / 4).map_while(|_| listener()) {
            self.peers.push(Peer::new(link, from, now));
            let mut strangers = (0..self.peers.len()).filter(|&at| self.peers[at].seat.is_none());
            if let Some(oldest) = strangers.nth_back(MAX_STRANGERS) {
                self.peers.remove(oldest);
            }
        }
    }

    fn serve(&mut self, now: u64) {
        for mut peer in std::mem::take(&mut self.peers) {
            match self.hear(&mut peer, now) {
                Ok(()) => self.peers.push(peer),
                Err(parting) => self.part(peer, parting, now),
            }
        }
        self.leaving.retain_mut(|(link, since)| !link.wind_down() && now < *since + WIND_DOWN_MS);
    }

    fn hear(&mut self, peer: &mut Peer, now: u64) -> Result<(), Parting> {
        if peer.seat.is_some_and(|seat| !self.room.has(seat)) {
            return Err(Reason::Removed.into());
        }
        let broken =
            |how| if how == Break::Gone { Parting::Dropped } else { Reason::Rubbish.into() };
        while let Some(message) = peer.link.receive().map_err(broken)? {
            if peer.link.is_remote() && !peer.throttle.allows(now) {
                return Err(Reason::TooFast.into());
            }
            match (message, peer.seat) {
                (ToHost::Hello(hello), None) => self.greet(peer, &hello, now)?,
                (ToHost::Hello(_), _) | (_, None) => return Err(Reason::Rubbish.into()),
                (ToHost::Order { order }, Some(seat)) => self.room.order(seat, order)?,
                (ToHost::Act { round, ms, action, target }, Some(seat)) => {
                    self.room.act(seat, round, (ms, action), target, now)?;
                }
                (ToHost::Pong { stamp }, Some(seat)) if stamp <= self.pinged_at => {
                    peer.heard_at = peer.heard_at.max(stamp);
                    self.room.hear(seat, stamp);
                }
                (ToHost::Pong { .. }, _) => return Err(Reason::Rubbish.into()),
                (ToHost::Bye, _) => return Err(Parting::Left),
            }
        }
        let is_silent = peer.link.is_remote() && now > peer.heard_at + SILENCE_MS;
        if is_silent { Err(Parting::Dropped) } else { Ok(()) }
    }

    fn greet(&mut self, peer: &mut Peer, hello: &Hello, now: u64) -> Result<(), Reason> {
        if peer.link.is_remote() {
            let holds_seat = self.room.seat_of(hello.token.as_deref()).is_some();
            self.admission.check(hello, peer.from, holds_seat, now)?;
        }
        let seat = self.room.admit(hello, peer.from)?;
        // Older connections have been heard by now, so the welcome counts all that they reported.
        if let Some(at) = self.peers.iter().position(|other| other.seat == Some(seat)) {
            let old = Peer { seat: None, ..self.peers.remove(at) };
            self.part(old, Reason::Replaced.into(), now);
        }
        (peer.seat, peer.heard_at) = (Some(seat), now);
        peer.link.send(self.room.welcome(seat, now).ok_or(Reason::Closed)?);
        Ok(())
    }

    fn part(&mut self, mut peer: Peer, parting: Parting, now: u64) {
        if let Some(seat) = peer.seat {
            self.room.lose(seat, !matches!(parting, Parting::Dropped), now);
        }
        if let Parting::Dismissed(reason) = parting {
            peer.link.send(ToGuest::Farewell { reason, protocol: VERSION });
            if self.leaving.len() == MAX_STRANGERS {
                self.leaving.pop_front();
            }
            self.leaving.push_back((peer.link, now));
        }
    }

    fn tell(&mut self, now: u64) {
        let mut news = Vec::new();
        if self.told.as_ref().is_none_or(|(_, at)| now >= at + NEWS_MS) {
            let mut timeless = self.room.view(now);
            let clock_ms = std::mem::take(&mut timeless.clock_ms);
            // Guests set their clocks by the description, so a race sends it even when nobody moves.
            let is_due = |at: u64| timeless.phase == Phase::Racing && now >= at + PING_MS;
            if self.told.as_ref().is_none_or(|(told, at)| *told != timeless || is_due(*at)) {
                news.push(ToGuest::Room { room: RoomView { clock_ms, ..timeless.clone() } });
                self.told = Some((timeless, now));
            }
        }
        let result_waits =
            self.room.roll_call_at().is_some_and(|at| self.pinged_at < at && at <= now);
        if result_waits || now >= self.pinged_at + PING_MS {
            self.pinged_at = now;
            news.push(ToGuest::Ping { stamp: now });
        }
        for peer in self.peers.iter_mut().filter(|peer| peer.seat.is_some()) {
            news.iter().for_each(|message| peer.link.send(message.clone()));
        }
    }
}
