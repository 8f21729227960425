//! A player's connection to the room, kept up for as long as it can be.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

use crate::link::{Break, Link};
use crate::names::clean;
use crate::protocol::{Hello, RETURN_MS, Reason, SILENCE_MS, ToGuest, ToHost};
use crate::trouble::Trouble;

const RETRY_AFTER: Duration = Duration::from_millis(400);

/// An attempt to reach the room, which will give its outcome.
pub(crate) type Connecting = Receiver<Result<Link<ToGuest, ToHost>, Trouble>>;

/// Begins such an attempt, after a pause.
pub(crate) type Connect = Box<dyn Fn(Duration) -> Connecting + Send>;

/// More than a room sends between two polls, and a bound on what a false one can make a poll cost.
const MAX_MESSAGES_PER_POLL: usize = 32;

/// How a player stands with the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Joining,
    Seated,
    /// The connection has dropped. Play goes on, and is reported when it is back.
    Returning,
    /// For good. A game in progress can be finished alone.
    Ended(Trouble),
}

enum State {
    Connecting(Connecting),
    Open(Link<ToGuest, ToHost>),
    Shut,
}

pub(super) struct Connection {
    /// `None` for the player who hosts.
    connect: Option<Connect>,
    hello: Hello,
    state: State,
    pub(super) contact: Contact,
    heard_at: u64,
    dropped_at: u64,
}

impl Connection {
    pub(super) fn to(connect: Connect, name: &str, code: &str) -> Self {
        let mut connection = Self::shut(name, code);
        connection.state = State::Connecting(connect(Duration::ZERO));
        connection.connect = Some(connect);
        connection
    }

    pub(super) fn within(link: Link<ToGuest, ToHost>, name: &str) -> Self {
        let mut connection = Self::shut(name, "");
        connection.open(link);
        connection
    }

    fn shut(name: &str, code: &str) -> Self {
        Self {
            connect: None,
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
        if let State::Connecting(attempt) = &self.state {
            self.heard_at = now;
            match attempt.try_recv() {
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
        match (self.contact, &self.connect) {
            (Contact::Joining, _) => self.end(trouble),
            // A computer that refuses the connection is there, but its room is not.
            (_, Some(connect)) if trouble != Trouble::NoRoom => {
                let is_fresh = self.contact == Contact::Seated;
                let wait = if is_fresh { Duration::ZERO } else { RETRY_AFTER };
                self.state = State::Connecting(connect(wait));
                self.dropped_at = if is_fresh { now } else { self.dropped_at };
                self.contact = Contact::Returning;
            }
            _ => self.end(Trouble::HostGone),
        }
    }
}

impl Drop for Connection {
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
    use std::sync::mpsc;

    use super::*;
    use crate::link::Wire;

    struct Silent;

    impl Wire<ToGuest, ToHost> for Silent {
        fn send(&mut self, _: ToHost) {}

        fn receive(&mut self) -> Result<Option<ToGuest>, Break> {
            Ok(None)
        }

        fn is_remote(&self) -> bool {
            true
        }
    }

    #[test]
    fn a_silent_host_is_tried_for_thirty_seconds_from_the_first_drop() {
        let connect = |_| {
            let (sender, attempt) = mpsc::channel();
            sender.send(Ok(Box::new(Silent) as Link<_, _>)).unwrap();
            attempt
        };
        let mut connection = Connection::to(Box::new(connect), "", "");
        connection.poll(0);
        connection.contact = Contact::Seated;
        let [seated, returning @ .., ended] = [5000, 5001, 6000, 20_000, 34_000, 35_001, 35_002]
            .map(|now| {
                connection.poll(now);
                connection.contact
            });
        assert_eq!((seated, ended), (Contact::Seated, Contact::Ended(Trouble::CutOff)));
        assert_eq!(returning, [Contact::Returning; 5]);
    }
}
