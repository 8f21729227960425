//! A room's thread and its connections. No socket is ever waited for, so none can hold up another.

use std::collections::VecDeque;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::addresses::own_addresses;
use crate::discovery::Announcement;
use crate::door::{Door, Throttle};
use crate::link::{Break, Link};
use crate::player::Player;
use crate::protocol::{Hello, Reason, SILENCE_MS, ToGuest, ToHost, VERSION};
use crate::room::{Plan, Room};
use crate::stopwatch::Stopwatch;
use crate::view::{Phase, RoomView, Seat};

const TICK: Duration = Duration::from_millis(10);
const PING_MS: u64 = 1000;

/// Changes that come closer together than this go out as one.
const NEWS_MS: u64 = 80;

/// Connections without a seat. A new one pushes out the oldest, so idlers cannot block the door.
const MAX_STRANGERS: usize = 16;

/// How long a dismissed peer has to take its last message.
const WIND_DOWN_MS: u64 = 1000;

/// A running room. Dropping it, or its own player, tells everyone, and stops listening.
pub struct Host {
    address: Option<SocketAddr>,
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Host {
    /// A room that opens no socket, and the player called `name` who hosts it.
    pub fn offline(plan: Plan, name: &str) -> (Self, Player) {
        Self::spawn(plan, name, None)
    }

    /// A room that guests can join at `address`. Unless that is loopback, it is announced there.
    pub fn listen(plan: Plan, name: &str, address: SocketAddr) -> io::Result<(Self, Player)> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        Ok(Self::spawn(plan, name, Some((listener, address))))
    }

    /// What guests can type, the likeliest first.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        self.address.map(own_addresses).unwrap_or_default()
    }

    fn spawn(plan: Plan, name: &str, door: Option<(TcpListener, SocketAddr)>) -> (Self, Player) {
        let (listener, address) = door.unzip();
        let ((near, far), (stop, stopped)) = (Link::pair(), mpsc::channel());
        let announcement = address.and_then(|at| Announcement::new(at, name, plan.code.is_some()));
        let mut server = Server {
            door: Door::new(plan.code.as_deref()),
            room: Room::new(plan, rand::random()),
            listener,
            peers: vec![Peer::new(near, Ipv4Addr::LOCALHOST.into(), 0)],
            leaving: VecDeque::new(),
            told: None,
            pinged_at: 0,
        };
        let mut player = Player::hosting(far, name);
        // Before any guest is let in, so that the first seat is the host's.
        server.serve(0);
        player.poll(0);
        let thread = thread::spawn(move || server.run(&stopped, announcement));
        (Self { address, stop, thread: Some(thread) }, player)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        // Either fails only if the thread has ended by itself.
        let _ = self.stop.send(());
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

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

struct Server {
    door: Door,
    room: Room,
    listener: Option<TcpListener>,
    /// Oldest first.
    peers: Vec<Peer>,
    leaving: VecDeque<(Link<ToHost, ToGuest>, u64)>,
    /// The last description that went out, without its clock, and when.
    told: Option<(RoomView, u64)>,
    pinged_at: u64,
}

impl Server {
    fn run(mut self, stopped: &Receiver<()>, announcement: Option<Announcement>) {
        let stopwatch = Stopwatch::default();
        let now = || stopwatch.ms();
        while stopped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            self.accept(now());
            self.serve(now());
            if self.peers.iter().all(|peer| peer.link.is_remote()) {
                break;
            }
            self.room.tick(now());
            self.tell(now());
        }
        (self.listener, self.told) = (None, None);
        self.tell(now());
        for peer in std::mem::take(&mut self.peers) {
            self.part(peer, Reason::Closed.into(), now());
        }
        drop(announcement);
        while !self.leaving.is_empty() {
            thread::sleep(TICK);
            self.serve(now());
        }
    }

    fn accept(&mut self, now: u64) {
        let Some(listener) = &self.listener else { return };
        for (stream, from) in (0..MAX_STRANGERS / 4).map_while(|_| listener.accept().ok()) {
            self.peers.extend(Link::over(stream).map(|link| Peer::new(link, from.ip(), now)));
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
            self.door.check(hello, peer.from, holds_seat, now)?;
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
