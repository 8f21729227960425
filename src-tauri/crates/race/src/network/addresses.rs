//! Which of a computer's addresses a friend can reach. Virtual machines, containers and VPNs have
//! private addresses too.

use std::net::{Ipv4Addr, SocketAddr};

use if_addrs::IfAddr;

/// How the names of such adapters begin, in small letters. Windows shows some as plain "Ethernet 2".
const VIRTUAL: [&str; 18] = [
    "br-",
    "bridge",
    "docker",
    "hamachi",
    "openvpn",
    "radmin",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "virtualbox",
    "vm",
    "wg",
    "zerotier",
    "zt",
];

struct Adapter {
    name: String,
    ip: Ipv4Addr,
    mask: Ipv4Addr,
    /// Connected, and no tunnel.
    is_usable: bool,
}

impl Adapter {
    /// The likeliest to be the home network first.
    fn all() -> Vec<Self> {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let adapters = interfaces.filter_map(|it| match &it.addr {
            IfAddr::V4(address) if !address.is_loopback() => Some(Self {
                is_usable: it.is_oper_up() && !it.is_p2p(),
                ip: address.ip,
                mask: address.netmask,
                name: it.name,
            }),
            _ => None,
        });
        let mut adapters: Vec<_> = adapters.collect();
        adapters.sort_by_key(Self::doubts);
        adapters
    }

    fn doubts(&self) -> impl Ord + use<> {
        let name = self.name.to_lowercase();
        let is_virtual = name.contains("vpn") || VIRTUAL.iter().any(|it| name.starts_with(it));
        (!self.is_usable || is_virtual, doubts(self.ip))
    }
}

/// At home the router has a network's first address. On a virtual network, this computer has.
fn doubts(ip: Ipv4Addr) -> impl Ord {
    let [first, .., last] = ip.octets();
    (!ip.is_private(), last == 1, first != 192, ip)
}

/// The addresses at which a listener can be reached, those of a home network first.
pub(crate) fn own_addresses(listener: SocketAddr) -> Vec<SocketAddr> {
    if listener.ip() != Ipv4Addr::UNSPECIFIED {
        return vec![listener];
    }
    let mut ips: Vec<_> = Adapter::all().iter().map(|adapter| adapter.ip).collect();
    if ips.is_empty() {
        ips.push(Ipv4Addr::LOCALHOST);
    }
    ips.into_iter().map(|ip| (ip, listener.port()).into()).collect()
}

/// Of another computer's addresses, the one to try from here.
pub(crate) fn nearest(ips: impl IntoIterator<Item = Ipv4Addr>) -> Option<Ipv4Addr> {
    nearest_to(&Adapter::all(), ips)
}

fn nearest_to(own: &[Adapter], ips: impl IntoIterator<Item = Ipv4Addr>) -> Option<Ipv4Addr> {
    let shared = |ip: Ipv4Addr| own.iter().position(|it| ip & it.mask == it.ip & it.mask);
    ips.into_iter().min_by_key(|&ip| (shared(ip).unwrap_or(usize::MAX), doubts(ip)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn adapter(name: &str, ip: &str, is_usable: bool) -> Adapter {
        Adapter {
            name: name.into(),
            ip: ip.parse().unwrap(),
            mask: [255, 255, 255, 0].into(),
            is_usable,
        }
    }

    #[test]
    fn the_home_network_stands_before_every_other_adapter() {
        for home in [adapter("WLAN", "192.168.101.23", true), adapter("en0", "10.0.0.7", true)] {
            for other in [
                adapter("Ethernet 2", "192.168.56.1", true),
                adapter("vEthernet (WSL)", "192.168.16.5", true),
                adapter("Office VPN", "192.168.0.9", true),
                adapter("ppp0", "192.168.0.9", false),
                adapter("以太网", "169.254.3.4", true),
            ] {
                assert!(home.doubts() < other.doubts(), "{} and {}", home.name, other.name);
            }
        }
    }

    #[test]
    fn a_room_is_tried_on_the_network_that_both_computers_are_on() {
        let own = [adapter("WLAN", "10.0.0.7", true), adapter("Ethernet 2", "192.168.56.1", true)];
        let theirs = [[192, 168, 56, 1], [192, 168, 3, 9], [10, 0, 0, 8]].map(Ipv4Addr::from);
        assert_eq!(nearest_to(&own, theirs), Some(theirs[2]));
    }
}
