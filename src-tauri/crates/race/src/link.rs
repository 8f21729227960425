//! One connection, which never blocks: a socket, or a channel to the same program.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use crate::protocol::Message;

/// What may wait for a peer that does not read.
const MAX_UNSENT: usize = 1 << 19;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Break {
    /// The peer has gone, or does not keep up.
    Gone,
    /// A frame was too long, or no message.
    Rubbish,
}

pub(crate) enum Link<In, Out> {
    Socket(Socket),
    Channel(Receiver<In>, Sender<Out>),
}

pub(crate) struct Socket {
    stream: TcpStream,
    unread: Vec<u8>,
    unsent: Vec<u8>,
}

impl<In: Message, Out: Message> Link<In, Out> {
    pub(crate) fn over(stream: TcpStream) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        stream.set_nodelay(true)?;
        Ok(Self::Socket(Socket { stream, unread: Vec::new(), unsent: Vec::new() }))
    }

    pub(crate) fn pair() -> (Self, Link<Out, In>) {
        let ((to_near, near), (to_far, far)) = (mpsc::channel(), mpsc::channel());
        (Self::Channel(near, to_far), Link::Channel(far, to_near))
    }

    pub(crate) fn is_remote(&self) -> bool {
        matches!(self, Self::Socket(_))
    }

    /// A failure shows at the next [`receive`](Self::receive).
    pub(crate) fn send(&mut self, message: Out) {
        match self {
            Self::Channel(_, sender) => drop(sender.send(message)),
            Self::Socket(socket) => {
                serde_json::to_writer(&mut socket.unsent, &message).expect("messages serialise");
                socket.unsent.push(b'\n');
                socket.flush();
            }
        }
    }

    /// The next message, if a whole one has come.
    pub(crate) fn receive(&mut self) -> Result<Option<In>, Break> {
        match self {
            Self::Channel(receiver, _) => match receiver.try_recv() {
                Err(TryRecvError::Disconnected) => Err(Break::Gone),
                message => Ok(message.ok()),
            },
            Self::Socket(socket) => match socket.frame(In::MAX_FRAME)? {
                Some(frame) => In::decode(&frame).map(Some).ok_or(Break::Rubbish),
                None => Ok(None),
            },
        }
    }

    /// Sends what is left and throws away what comes. Tells whether the peer has hung up too.
    ///
    /// A socket that is closed with unread data resets, and the peer may then lose the last words.
    pub(crate) fn wind_down(&mut self) -> bool {
        let Self::Socket(socket) = self else { return true };
        socket.flush();
        if socket.unsent.is_empty() {
            // It fails only if the connection is down already.
            let _ = socket.stream.shutdown(Shutdown::Write);
        }
        socket.unread.clear();
        socket.fill().is_err()
    }
}

impl Socket {
    fn flush(&mut self) {
        while !self.unsent.is_empty()
            && let Ok(count @ 1..) = self.stream.write(&self.unsent)
        {
            self.unsent.drain(..count);
        }
    }

    /// Reads once, and tells whether anything came.
    fn fill(&mut self) -> Result<bool, Break> {
        let mut chunk = [0; 4096];
        match self.stream.read(&mut chunk) {
            Ok(count @ 1..) => self.unread.extend(&chunk[..count]),
            Err(error)
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
            {
                return Ok(false);
            }
            _ => return Err(Break::Gone),
        }
        Ok(true)
    }

    fn frame(&mut self, limit: usize) -> Result<Option<Vec<u8>>, Break> {
        self.flush();
        if self.unsent.len() > MAX_UNSENT {
            return Err(Break::Gone);
        }
        loop {
            match self.unread.iter().take(limit + 1).position(|&byte| byte == b'\n') {
                Some(end) => return Ok(Some(self.unread.drain(..=end).take(end).collect())),
                None if self.unread.len() > limit => return Err(Break::Rubbish),
                None if !self.fill()? => return Ok(None),
                None => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;
    use crate::protocol::{Hello, ToGuest, ToHost};

    #[test]
    fn a_peer_that_reads_nothing_is_given_up_at_half_a_mebibyte() {
        let deaf = TcpListener::bind("127.0.0.1:0").unwrap();
        let stream = TcpStream::connect(deaf.local_addr().unwrap()).unwrap();
        let mut link = Link::<ToGuest, ToHost>::over(stream).unwrap();
        let message = ToHost::Hello(Hello::new(&"x".repeat(60_000), ""));
        let end = (0..1000).find_map(|_| {
            link.send(message.clone());
            link.receive().err()
        });
        assert_eq!(end, Some(Break::Gone));
        let Link::Socket(socket) = link else { panic!("not a socket") };
        assert!((512 << 10..576 << 10).contains(&socket.unsent.len()));
    }
}
