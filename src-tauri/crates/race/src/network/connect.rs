//! From an address that someone typed to a connection, on a thread that nobody waits for.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr, TcpStream, ToSocketAddrs};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::socket;
use crate::names::plain;
use crate::player::Connecting;
use crate::protocol::DEFAULT_PORT;
use crate::trouble::Trouble;

const PATIENCE: Duration = Duration::from_secs(3);

pub(super) fn connect_to(address: &str, after: Duration) -> Connecting {
    let (address, (sender, receiver)) = (plain(address), mpsc::channel());
    thread::spawn(move || {
        thread::sleep(after);
        let link = connect(&address).and_then(|it| socket::over(it).or(Err(Trouble::NoAnswer)));
        drop(sender.send(link));
    });
    receiver
}

fn connect(address: &str) -> Result<TcpStream, Trouble> {
    let mut trouble = Trouble::Address;
    for address in resolve(address).map_err(|_| Trouble::Address)? {
        trouble = match TcpStream::connect_timeout(&address, PATIENCE) {
            Ok(stream) => return Ok(stream),
            Err(error) => trouble_of(error.kind(), cfg!(target_os = "macos")),
        };
    }
    Err(trouble)
}

fn trouble_of(error: ErrorKind, is_macos: bool) -> Trouble {
    match error {
        ErrorKind::ConnectionRefused => Trouble::NoRoom,
        // So macOS answers an app that lacks its Local Network permission.
        ErrorKind::HostUnreachable if is_macos => Trouble::NotPermitted,
        _ => Trouble::NoAnswer,
    }
}

fn resolve(address: &str) -> io::Result<Vec<SocketAddr>> {
    if let Ok(ip) = address.parse::<IpAddr>() {
        return Ok(vec![(ip, DEFAULT_PORT).into()]);
    }
    // The system would read a mistyped 192.168.1 as another computer's address.
    let host = address.split(':').next().unwrap_or_default();
    if host.chars().all(|character| character.is_ascii_digit() || character == '.') {
        return Ok(address.parse().into_iter().collect());
    }
    let found = if host == address {
        (host, DEFAULT_PORT).to_socket_addrs()
    } else {
        address.to_socket_addrs()
    };
    Ok(found?.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unreachable_host_points_to_the_permission_on_macos_alone() {
        let troubles =
            [true, false].map(|is_macos| trouble_of(ErrorKind::HostUnreachable, is_macos));
        assert_eq!(troubles, [Trouble::NotPermitted, Trouble::NoAnswer]);
    }

    #[test]
    fn addresses_may_lack_a_port_and_come_from_an_input_method() {
        let read = |typed| resolve(&plain(typed)).unwrap().first().map(SocketAddr::to_string);
        assert_eq!(read(" １２７。0。0．1：80 ").unwrap(), "127.0.0.1:80");
        assert_eq!(read("127.0.0.1").unwrap(), "127.0.0.1:26110");
        assert_eq!(read("::1").unwrap(), "[::1]:26110");
        assert_eq!(read("[::1]:9").unwrap(), "[::1]:9");
        assert_eq!(["127.0.1", "", "127.0.0.1:99999"].map(read), [None, None, None]);
    }
}
