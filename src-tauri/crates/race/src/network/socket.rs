//! A connection over TCP, with one message to a line.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};

use crate::link::{Break, Link, Wire};
use crate::protocol::Message;

/// What may wait for a peer that does not read.
const MAX_UNSENT: usize = 1 << 19;

struct Socket {
    stream: TcpStream,
    unread: Vec<u8>,
    unsent: Vec<u8>,
}

pub(super) fn over<In: Message, Out: Message>(stream: TcpStream) -> io::Result<Link<In, Out>> {
    stream.set_nonblocking(true)?;
    stream.set_nodelay(true)?;
    Ok(Box::new(Socket { stream, unread: Vec::new(), unsent: Vec::new() }))
}

impl<In: Message, Out: Message> Wire<In, Out> for Socket {
    fn send(&mut self, message: Out) {
        serde_json::to_writer(&mut self.unsent, &message).expect("messages serialise");
        self.unsent.push(b'\n');
        self.flush();
    }

    fn receive(&mut self) -> Result<Option<In>, Break> {
        let frame = self.frame(In::MAX_FRAME)?;
        frame.map(|frame| In::decode(&frame).ok_or(Break::Rubbish)).transpose()
    }

    fn is_remote(&self) -> bool {
        true
    }

    /// A socket that is closed with unread data resets, and the peer may then lose the last words.
    fn wind_down(&mut self) -> bool {
        self.flush();
        if self.unsent.is_empty() {
            // It fails only if the connection is down already.
            let _ = self.stream.shutdown(Shutdown::Write);
        }
        self.unread.clear();
        self.fill().is_err()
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
        stream.set_nonblocking(true).unwrap();
        let mut socket = Socket { stream, unread: Vec::new(), unsent: Vec::new() };
        let link: &mut dyn Wire<ToGuest, ToHost> = &mut socket;
        let message = ToHost::Hello(Hello::new(&"x".repeat(60_000), ""));
        let end = (0..1000).find_map(|_| {
            link.send(message.clone());
            link.receive().err()
        });
        assert_eq!(end, Some(Break::Gone));
        assert!((512 << 10..576 << 10).contains(&socket.unsent.len()));
    }
}
