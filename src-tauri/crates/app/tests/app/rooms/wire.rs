//! A way to a room on loopback that a test can cut and mend.

use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::{io, thread};

use parking_lot::Mutex;

pub(super) struct Wire {
    pub(super) address: SocketAddr,
    /// Both ends of each connection, or `None` while the wire is cut.
    ends: Arc<Mutex<Option<Vec<TcpStream>>>>,
}

impl Wire {
    pub(super) fn to(room: SocketAddr) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let ends = Arc::new(Mutex::new(Some(Vec::new())));
        let wire = Self { address: listener.local_addr().unwrap(), ends: ends.clone() };
        thread::spawn(move || {
            for guest in listener.incoming().flatten() {
                if let Some(ends) = &mut *ends.lock()
                    && let Ok(host) = TcpStream::connect(room)
                {
                    carry(&guest, &host);
                    carry(&host, &guest);
                    ends.extend([guest, host]);
                }
            }
        });
        wire
    }

    pub(super) fn cut(&self) {
        for end in self.ends.lock().take().into_iter().flatten() {
            // It fails only if that end has hung up already.
            let _ = end.shutdown(Shutdown::Both);
        }
    }

    pub(super) fn mend(&self) {
        *self.ends.lock() = Some(Vec::new());
    }
}

fn carry(from: &TcpStream, to: &TcpStream) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    thread::spawn(move || io::copy(&mut from, &mut to).and_then(|_| to.shutdown(Shutdown::Write)));
}
