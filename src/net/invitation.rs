//! A port that is listened on, with the codes that lead to it.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr};

use super::code::Code;
use super::error::NetError;
use super::sockets::{Adapter, Network, ServerSocket, Sockets};

/// So many ports from the usual one on are tried, all of which fit in the shortest code.
const PORTS: u16 = 16;
/// How the adapters of containers and virtual machines begin. Their addresses look like a home's, and lead to no friend.
const VIRTUAL: [&str; 8] = ["docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware"];

pub struct Invitation {
    /// The address that was asked for, if one was.
    pub at: Option<SocketAddr>,
    pub(super) sockets: Box<dyn Sockets>,
    pub(super) listener: Box<dyn ServerSocket>,
    /// At least one, the likeliest first, each with where it works.
    pub(super) codes: Vec<(Code, String)>,
}

impl Invitation {
    /// Listens at the address, or else at all of this machine's on the first free port.
    ///
    /// # Errors
    ///
    /// If the port is in use, or the address is not this machine's.
    pub fn new(network: &dyn Network, at: Option<SocketAddr>, secret: u32) -> Result<Invitation, NetError> {
        let mut sockets = network.open()?;
        let first = at.unwrap_or((Ipv4Addr::UNSPECIFIED, Code::USUAL_PORT).into());
        let mut listener = sockets.listen(first);
        for next in 1..PORTS {
            if at.is_none() && listener.is_err() {
                listener = sockets.listen(SocketAddr::new(first.ip(), first.port() + next));
            }
        }
        let listener = listener.map_err(|error| refusal(&error, first.port()))?;
        let code = |ip| Code::new(SocketAddr::new(ip, listener.port()), secret);
        let mut addresses = if first.ip().is_unspecified() { sockets.adapters() } else { Vec::new() };
        addresses.sort_by_key(unlikeliness);
        let mut codes: Vec<_> = addresses.iter().map(|address| (code(address.ip.into()), describe(address))).collect();
        if codes.is_empty() {
            let ip = if first.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { first.ip() };
            codes.push((code(ip), if ip.is_loopback() { "This machine only".into() } else { ip.to_string() }));
        }
        Ok(Invitation { at, sockets, listener, codes })
    }

    pub fn codes(&self) -> &[(Code, String)] {
        &self.codes
    }
}

fn refusal(error: &io::Error, port: u16) -> NetError {
    match error.kind() {
        ErrorKind::AddrInUse => NetError::PortInUse(port),
        kind => NetError::CantListen(kind.to_string()),
    }
}

fn is_virtual(address: &Adapter) -> bool {
    VIRTUAL.iter().any(|start| address.name.to_lowercase().starts_with(start))
}

fn unlikeliness(address: &Adapter) -> [bool; 4] {
    let ip = address.ip;
    [ip.is_link_local(), is_virtual(address), !ip.is_private(), ip.octets()[0] != 192]
}

fn describe(address: &Adapter) -> String {
    format!("{} ({})", address.ip, address.name)
}
