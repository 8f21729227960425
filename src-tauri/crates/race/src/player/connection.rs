//! A player's connection to the room, kept up for as long as it can be.

use std::sync::mpsc::TryRecvError;
use std::time::Duration;

use crate::dial::{Dialling, dial};
use crate::link::{Break, Link};
use crate::names::clean;
use crate::protocol::{Hello, RETURN_MS, Reason, SILENCE_MS, ToGuest, ToHost};
use crate::trouble::Trouble;

const REDIAL_AFTER: Duration = Duration::from_millis(400);

/// More than a room sends between two polls, and a bound on what a false one can make a poll cost.
const MAX_MESSAGES_PER_POLL: usize = 32;

/// How a player stands with the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contact {
    Joining,
    Seated,
    /// The connection has dropped. Play goes on, and is reported when it is back.
    Returning,
    /// For good. A game in progress can be finished alone.
    Ended(Trouble),
}

enum State {
    Dialling(Dialling),
    Open(Link<ToGuest, ToHost>),
    Shut,
}

pub(super) struct Line {
    /// `None` for the player who hosts.
    address: Option<String>,
    hello: Hello,
    state: State,
    pub(super) contact: Contact,
    heard_at: u64,
    dropped_at: u64,
}

impl Line {
    pub(super) fn to(address: &str, name: &str, code: &str) -> Self {
        let mut line = Self::shut(name, code);
        line.address = Some(address.to_owned());
        line.state = State::Dialling(dial(address, Duration::ZERO));
        line
    }

    pub(super) fn within(link: Link<ToGuest, ToHost>, name: &str) -> Self {
        let mut line = Self::shut(name, "");
        line.open(link);
        line
    }

    fn shut(name: &str, code: &str) -> Self {
        Self {
            address: None,
            hello: Hello::new(&clean(name), &clean(code)),
            state: State::Shut,
            contact: Contact::Joining,
            heard_at: 0,
            dropped_at: 0,
        }
    }

    /// Tells whether the message went. Until the welcome, nothing does.
    pub(super) fn send(&mut self, message: ToHost) -> bool {
        let (State::Open(link), Contact::Seated) = (&mut self.state, self.contact) else {
            return false;
        };
        link.send(message);
        true
    }

    /// The welcomes, descriptions of the room and pings that have come.
    pub(super) fn poll(&mut self, now: u64) -> Vec<ToGuest> {
        let mut news = Vec::new();
        if self.contact == Contact::Returning && now > self.dropped_at + RETURN_MS {
            self.end(Trouble::CutOff);
        }
        if let State::Dialling(dialling) = &self.state {
            self.heard_at = now;
            match dialling.try_recv().map(|stream| Link::over(stream?).or(Err(Trouble::NoAnswer))) {
                Ok(Ok(link)) => self.open(link),
                Ok(Err(trouble)) => self.fail(trouble, now),
                Err(TryRecvError::Disconnected) => self.fail(Trouble::NoAnswer, now),
                Err(TryRecvError::Empty) => {}
            }
        }
        for _ in 0..MAX_MESSAGES_PER_POLL {
            let State::Open(link) = &mut self.state else { break };
            match link.receive() {
                Ok(Some(message)) => news.extend(self.hear(message, now)),
                Ok(None) if !link.is_remote() || now <= self.heard_at + SILENCE_MS => break,
                Ok(None) | Err(Break::Gone) => self.fail(Trouble::NoAnswer, now),
                Err(Break::Rubbish) => self.end(Trouble::NotAHost),
            }
        }
        news
    }

    pub(super) fn token(&self) -> &str {
        self.hello.token.as_deref().unwrap_or_default()
    }

    pub(super) fn end(&mut self, trouble: Trouble) {
        (self.state, self.contact) = (State::Shut, Contact::Ended(trouble));
    }

    fn open(&mut self, mut link: Link<ToGuest, ToHost>) {
        link.send(ToHost::Hello(self.hello.clone()));
        self.state = State::Open(link);
    }

    fn hear(&mut self, message: ToGuest, now: u64) -> Option<ToGuest> {
        self.heard_at = now;
        match (&message, self.contact) {
            (&ToGuest::Farewell { reason, protocol }, contact) => {
                // The room has given the seat up, or is another room by now.
                let is_forgotten = contact == Contact::Returning && reason != Reason::Closed;
                self.end(if is_forgotten {
                    Trouble::SeatLost
                } else {
                    Trouble::of(reason, protocol)
                });
            }
            (ToGuest::Welcome { token, .. }, Contact::Joining | Contact::Returning) => {
                (self.hello.token, self.contact) = (Some(token.clone()), Contact::Seated);
                return Some(message);
            }
            (ToGuest::Room { .. } | ToGuest::Ping { .. }, Contact::Seated) => return Some(message),
            _ => self.end(Trouble::NotAHost),
        }
        None
    }

    fn fail(&mut self, trouble: Trouble, now: u64) {
        match (self.contact, &self.address) {
            (Contact::Joining, _) => self.end(trouble),
            // A computer that refuses the connection is there, but its room is not.
            (_, Some(address)) if trouble != Trouble::NoRoom => {
                let is_fresh = self.contact == Contact::Seated;
                let wait = if is_fresh { Duration::ZERO } else { REDIAL_AFTER };
                self.state = State::Dialling(dial(address, wait));
                self.dropped_at = if is_fresh { now } else { self.dropped_at };
                self.contact = Contact::Returning;
            }
            _ => self.end(Trouble::HostGone),
        }
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        if self.send(ToHost::Bye)
            && let State::Open(link) = &mut self.state
        {
            link.wind_down();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn a_silent_host_is_dialled_for_thirty_seconds_from_the_first_drop() {
        let silent = TcpListener::bind("127.0.0.1:0").unwrap();
        let mut line = Line::to(&silent.local_addr().unwrap().to_string(), "", "");
        let contact_at = |line: &mut Line, now| {
            line.poll(now);
            line.contact
        };
        let connect = |line: &mut Line, now| {
            while matches!(line.state, State::Dialling(_)) {
                std::thread::sleep(Duration::from_millis(1));
                line.poll(now);
            }
        };
        connect(&mut line, 0);
        line.contact = Contact::Seated;
        assert_eq!(contact_at(&mut line, 5000), Contact::Seated);
        assert_eq!(contact_at(&mut line, 5001), Contact::Returning);
        connect(&mut line, 6000);
        assert_eq!(contact_at(&mut line, 20_000), Contact::Returning);
        connect(&mut line, 34_000);
        assert_eq!(contact_at(&mut line, 35_001), Contact::Returning);
        assert_eq!(contact_at(&mut line, 35_002), Contact::Ended(Trouble::CutOff));
    }
}
