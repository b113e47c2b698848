//! Where a host is.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Endpoint {
    /// An address, or a name to look up.
    pub host: String,
    pub port: u16,
}

impl Endpoint {
    const LONGEST_NAME: usize = 253;

    /// The host, if it needs no looking up.
    pub fn ip(&self) -> Option<IpAddr> {
        if self.host == "localhost" { Some(Ipv4Addr::LOCALHOST.into()) } else { self.host.parse().ok() }
    }

    pub fn is_this_machine(&self) -> bool {
        self.ip().is_some_and(|ip| ip.is_loopback())
    }

    /// A name or an address, perhaps with a port. An IPv6 address needs brackets to have one.
    pub(super) fn parse(text: &str, usual_port: u16) -> Option<Endpoint> {
        let bare = text.strip_prefix('[').and_then(|text| text.strip_suffix(']')).unwrap_or(text);
        let place = if let Ok(ip) = bare.parse::<IpAddr>() {
            SocketAddr::new(ip, usual_port).into()
        } else if let Ok(address) = text.parse::<SocketAddr>() {
            address.into()
        } else {
            let (name, port) = match text.split_once(':') {
                Some((name, port)) => (name, port.parse().ok()?),
                None => (text, usual_port),
            };
            is_name(name).then(|| Endpoint { host: name.to_ascii_lowercase(), port })?
        };
        (place.port != 0).then_some(place)
    }
}

/// Whether other homes can call this address.
pub fn is_public(ip: IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => {
            // Providers that share one address among homes number those from these.
            let is_shared = matches!(ip.octets(), [100, 64..128, ..] | [192, 0, 0, _]);
            let is_special = matches!(ip.octets(), [0 | 127 | 224.., ..]);
            !(ip.is_private() || ip.is_link_local() || is_shared || is_special)
        }
        IpAddr::V6(ip) => ip.segments()[0] >> 13 == 1,
    }
}

fn is_name(text: &str) -> bool {
    text.len() <= Endpoint::LONGEST_NAME
        && text.starts_with(|first: char| first.is_ascii_alphanumeric())
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || ".-_".contains(letter))
}

impl From<SocketAddr> for Endpoint {
    fn from(address: SocketAddr) -> Endpoint {
        Endpoint { host: address.ip().to_string(), port: address.port() }
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Endpoint { host, port } = self;
        if host.contains(':') { write!(f, "[{host}]:{port}") } else { write!(f, "{host}:{port}") }
    }
}
