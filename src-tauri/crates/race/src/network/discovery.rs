//! Rooms appearing on the local network, by mDNS over IPv4. Where that fails, an address still works.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use mdns_sd::{IfKind, Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::addresses::{nearest, own_addresses};
use crate::names::clean;
use crate::protocol::VERSION;
use crate::trouble::Trouble;
use crate::view::Nearby;

const SERVICE: &str = "_lianliankan._tcp.local.";
const MAX_ROOMS: usize = 32;

/// A room whose host was killed says no goodbye, and stays listed for this long.
const TTL_SECONDS: u32 = 15;

/// Its thread and its sockets end with it.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn on(interfaces: IfKind) -> mdns_sd::Result<Self> {
        let daemon = Self(ServiceDaemon::new()?);
        daemon.0.disable_interface(IfKind::All)?;
        daemon.0.enable_interface(interfaces)?;
        Ok(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        // It fails only if the thread has ended already.
        let _ = self.0.shutdown();
    }
}

pub(crate) struct Announcement {
    daemon: Daemon,
    name: String,
}

impl Announcement {
    /// `None` for a room that only this computer can reach, or where mDNS cannot be used.
    pub(crate) fn new(address: SocketAddr, host: &str, needs_code: bool) -> Option<Self> {
        let interfaces = match address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => IfKind::IPv4,
            ip @ IpAddr::V4(_) if !ip.is_loopback() => IfKind::Addr(ip),
            _ => return None,
        };
        let ips: Vec<IpAddr> = own_addresses(address).iter().map(SocketAddr::ip).collect();
        // Made up, so that the computer's own name stays private and no two rooms clash.
        let id = format!("llk-{:012x}", rand::random::<u64>() >> 16);
        let facts = [
            ("name", clean(host)),
            ("protocol", VERSION.to_string()),
            ("code", u8::from(needs_code).to_string()),
        ];
        let hostname = format!("{id}.local.");
        let mut info =
            ServiceInfo::new(SERVICE, &id, &hostname, &ips[..], address.port(), &facts[..]).ok()?;
        info.set_host_ttl(TTL_SECONDS).and_then(|()| info.set_other_ttl(TTL_SECONDS)).ok()?;
        let (daemon, name) = (Daemon::on(interfaces).ok()?, info.get_fullname().to_owned());
        daemon.0.register(info).ok()?;
        Some(Self { daemon, name })
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        // Without the goodbye, the room is forgotten a little later.
        let said = self.daemon.0.unregister(&self.name);
        let _ = said.map(|said| said.recv_timeout(Duration::from_millis(300)));
    }
}

impl Nearby {
    fn of(service: &ResolvedService) -> Option<Self> {
        let ip = nearest(service.get_addresses_v4())?;
        Some(Self {
            name: clean(service.get_property_val_str("name").unwrap_or_default()),
            address: SocketAddr::from((ip, service.port)).to_string(),
            needs_code: service.get_property_val_str("code") != Some("0"),
        })
    }
}

/// Asks the network for rooms, until it is dropped.
pub struct Finder {
    _daemon: Daemon,
    events: Receiver<ServiceEvent>,
    rooms: BTreeMap<String, Nearby>,
}

impl Finder {
    pub fn start() -> Result<Self, Trouble> {
        let daemon = Daemon::on(IfKind::IPv4).map_err(|_| Trouble::Discovery)?;
        let events = daemon.0.browse(SERVICE).map_err(|_| Trouble::Discovery)?;
        Ok(Self { _daemon: daemon, events, rooms: BTreeMap::new() })
    }

    /// Takes in what has been heard, and tells whether the list has changed.
    pub fn poll(&mut self) -> bool {
        let before = self.rooms.clone();
        for event in self.events.try_iter() {
            match event {
                ServiceEvent::ServiceResolved(service)
                    if self.rooms.len() < MAX_ROOMS
                        || self.rooms.contains_key(&service.fullname) =>
                {
                    self.rooms.extend(Nearby::of(&service).map(|room| (service.fullname, room)));
                }
                ServiceEvent::ServiceRemoved(_, name) => drop(self.rooms.remove(&name)),
                _ => {}
            }
        }
        self.rooms != before
    }

    pub fn rooms(&self) -> Vec<Nearby> {
        self.rooms.values().cloned().collect()
    }
}
