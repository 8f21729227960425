//! Rooms on the local network: listening, joining, and finding them.

mod addresses;
mod connect;
mod discovery;
mod socket;

use std::io;
use std::net::{SocketAddr, TcpListener};

use crate::host::Host;
use crate::player::Player;
use crate::room::{Plan, Room};
use discovery::Announcement;
pub use discovery::Finder;

impl Host {
    /// A room that guests can join at `address`, and the player called `name` who hosts it. Unless
    /// the address is loopback, the room is announced there.
    pub fn listen(plan: Plan, name: &str, address: SocketAddr) -> io::Result<(Self, Player)> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        let announcement = Announcement::new(address, name, plan.code.is_some());
        let room = Room::new(plan, rand::random()).with_secrets(rand::random);
        let (mut host, player) = Self::of(room, name);
        host.addresses = addresses::own_addresses(address);
        host.listener = Some(Box::new(move || {
            // The room stays announced for as long as it listens.
            let _ = &announcement;
            let (stream, from) = listener.accept().ok()?;
            Some((socket::over(stream).ok()?, from.ip()))
        }));
        Ok((host, player))
    }
}

impl Player {
    /// Begins to join the room at `address`: an IP address or a computer's name, with or without a
    /// port. [`contact`](Self::contact) tells how that goes.
    pub fn join(address: &str, name: &str, code: &str) -> Self {
        let address = address.to_owned();
        Self::guest(Box::new(move |after| connect::connect_to(&address, after)), name, code)
    }
}
