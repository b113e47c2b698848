//! This machine's addresses, and its way out. Nothing here sends anything.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, UdpSocket};

use crate::net::sockets::Adapter;

/// Addresses that are kept for documentation, to which only a default route leads.
const NOWHERE_V4: Ipv4Addr = Ipv4Addr::new(192, 0, 2, 1);
const NOWHERE_V6: Ipv6Addr = Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1);

/// But for those that no other machine can call.
pub fn all() -> Vec<Adapter> {
    let defaults = [default_ipv4().map(IpAddr::from), source(Ipv6Addr::UNSPECIFIED.into(), NOWHERE_V6.into())];
    let usable = |adapter: if_addrs::Interface| {
        let ip = adapter.ip();
        // A code has no room for the adapter that an IPv6 link-local address needs.
        let is_usable = !ip.is_loopback() && !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
        let is_up = adapter.is_oper_up();
        is_usable.then(|| Adapter { ip, name: adapter.name, is_up, is_default: defaults.contains(&Some(ip)) })
    };
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(usable).collect()
}

pub fn default_ipv4() -> Option<Ipv4Addr> {
    match source(Ipv4Addr::UNSPECIFIED.into(), NOWHERE_V4.into())? {
        IpAddr::V4(ip) => Some(ip),
        IpAddr::V6(_) => None,
    }
}

/// Connecting a UDP socket only has the system choose the address that it would send from.
fn source(any: IpAddr, to: IpAddr) -> Option<IpAddr> {
    let socket = UdpSocket::bind((any, 0)).ok()?;
    socket.connect((to, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

#[cfg(not(target_os = "linux"))]
pub fn default_gateway() -> Option<Ipv4Addr> {
    netdev::get_default_gateway().ok()?.ipv4.first().copied()
}

/// `netdev` would add a netlink library to the build, for one line of this table.
#[cfg(target_os = "linux")]
pub fn default_gateway() -> Option<Ipv4Addr> {
    let default_route = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [_, "00000000", gateway, _, _, _, metric, "00000000", ..] => {
            Some((metric.parse::<u32>().ok()?, u32::from_str_radix(gateway, 16).ok()?))
        }
        _ => None,
    };
    let (_, gateway) = std::fs::read_to_string("/proc/net/route").ok()?.lines().filter_map(default_route).min()?;
    (gateway != 0).then(|| gateway.to_ne_bytes().into())
}
