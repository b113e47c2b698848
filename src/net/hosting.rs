//! The ports that a host listens on, and the codes that lead to them.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV6};

use super::code::Code;
use super::endpoint::is_public;
use super::error::NetError;
use super::listener::Listener;
use super::sockets::{Adapter, Network, PortForward, PortStatus, ServerSocket, Sockets};

/// So many ports from the usual one on are tried, all of which fit in the shortest code.
const PORTS: u16 = 16;
/// How the adapters of containers and virtual machines begin. Their addresses look like a home's, and lead to no friend.
const VIRTUAL: [&str; 8] = ["docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware"];

/// Where the friend is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostScope {
    /// On a network that this machine is on. Only IPv4 is listened on, and the router is left alone.
    Local,
    /// In another home.
    Internet,
    /// Wherever this address can be reached from.
    At(SocketAddr),
}

/// Where a code works.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeScope {
    ThisMachine,
    /// The network of the one address that the host listens on.
    Address(IpAddr),
    /// The network of one of this machine's adapters.
    Adapter {
        ip: IpAddr,
        name: String,
    },
    OtherHome,
}

/// What the host has to tell a friend just now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The likeliest first, each with where it works. Only for another home may there be none.
    pub codes: Vec<(Code, CodeScope)>,
    /// Which of them the host has chosen to give out.
    pub chosen: usize,
    /// For another home.
    pub router: Option<PortStatus>,
    /// Whether an earlier code has stopped working, since it was no longer safe.
    pub is_replaced: bool,
}

impl Offer {
    /// The chosen one.
    pub fn code(&self) -> Option<&Code> {
        self.codes.get(self.chosen).map(|(code, _)| code)
    }

    /// Why there is no code, and will be none.
    pub fn error(&self) -> Option<NetError> {
        match self.router {
            Some(PortStatus::Failed(error)) if self.codes.is_empty() => Some(error.into()),
            _ => None,
        }
    }
}

enum Routes {
    /// Each with its name.
    Direct(Vec<(SocketAddr, CodeScope)>),
    Internet {
        forward: Box<dyn PortForward>,
        ipv6: Option<SocketAddrV6>,
    },
}

/// Dropping it closes the ports, on the router too.
pub struct Host {
    pub listener: Listener,
    routes: Routes,
    chosen: usize,
}

impl Host {
    /// Goes round the codes.
    pub fn step_code(&mut self, by: i32) {
        self.chosen = (self.chosen as i32 + by).rem_euclid(self.offer().codes.len().max(1) as i32) as usize;
    }

    pub fn offer(&self) -> Offer {
        let secret = self.listener.secret();
        let (codes, router) = match &self.routes {
            Routes::Direct(routes) => {
                (routes.iter().map(|(address, name)| (Code::new(*address, secret), name.clone())).collect(), None)
            }
            Routes::Internet { forward, ipv6 } => {
                let status = forward.status();
                let code = match status {
                    PortStatus::Asking => None,
                    PortStatus::Open(ipv4) => Some(Code::new(ipv4.into(), secret).with_ipv6(*ipv6)),
                    PortStatus::Failed(_) => ipv6.map(|ipv6| Code::new(ipv6.into(), secret)),
                };
                (Vec::from_iter(code.map(|code| (code, CodeScope::OtherHome))), Some(status))
            }
        };
        Offer { codes, chosen: self.chosen, router, is_replaced: self.listener.has_new_secret() }
    }
}

/// A host that listens already, and has yet to become a [`Peer`](super::Peer).
pub struct Hosting {
    pub scope: HostScope,
    pub(super) sockets: Box<dyn Sockets>,
    pub(super) host: Host,
}

impl Hosting {
    /// # Errors
    ///
    /// If the port is in use, the address is not this machine's, or the network may not be used that far.
    pub fn new(network: &dyn Network, scope: HostScope) -> Result<Hosting, NetError> {
        Hosting::with_secret(network, scope, Code::draw_secret())
    }

    /// For a test, which has to know the first secret.
    ///
    /// # Errors
    ///
    /// As [`Hosting::new`].
    pub fn with_secret(network: &dyn Network, scope: HostScope, secret: u32) -> Result<Hosting, NetError> {
        let mut sockets = network.open()?;
        let usual = (Ipv4Addr::UNSPECIFIED, Code::USUAL_PORT).into();
        let (at, tries) = if let HostScope::At(at) = scope { (at, 1) } else { (usual, PORTS) };
        let first = listen(sockets.as_mut(), at, tries).map_err(|error| refusal(&error, at.port()))?;
        let port = first.port();
        let mut servers = vec![first];
        let routes = if scope == HostScope::Internet {
            let forward = sockets.forward(port)?;
            let ipv6 = public_ipv6(&sockets.adapters(), port).and_then(|address| {
                servers.push(sockets.listen(address.into()).ok()?);
                Some(address)
            });
            Routes::Internet { forward, ipv6 }
        } else {
            if at.is_ipv6() && at.ip().is_unspecified() {
                // On Windows that socket takes only IPv6. Elsewhere it has this port already.
                servers.extend(sockets.listen((Ipv4Addr::UNSPECIFIED, port).into()));
            }
            Routes::Direct(direct_routes(sockets.adapters(), at.ip(), port))
        };
        Ok(Hosting { scope, sockets, host: Host { listener: Listener::new(servers, secret), routes, chosen: 0 } })
    }

    pub fn offer(&self) -> Offer {
        self.host.offer()
    }
}

/// On the first free port of so many.
fn listen(sockets: &mut dyn Sockets, at: SocketAddr, tries: u16) -> io::Result<Box<dyn ServerSocket>> {
    let first = sockets.listen(at);
    (1..tries).fold(first, |socket, next| socket.or_else(|_| sockets.listen((at.ip(), at.port() + next).into())))
}

fn refusal(error: &io::Error, port: u16) -> NetError {
    match error.kind() {
        ErrorKind::AddrInUse => NetError::PortInUse(port),
        kind => NetError::CantListen(kind.to_string()),
    }
}

fn public_ipv6(adapters: &[Adapter], port: u16) -> Option<SocketAddrV6> {
    adapters.iter().find_map(|adapter| match adapter.ip {
        IpAddr::V6(ip) if adapter.is_default && is_public(adapter.ip) => Some(SocketAddrV6::new(ip, port, 0, 0)),
        _ => None,
    })
}

/// At least one, the likeliest first.
fn direct_routes(mut adapters: Vec<Adapter>, bound: IpAddr, port: u16) -> Vec<(SocketAddr, CodeScope)> {
    adapters.retain(|adapter| bound.is_unspecified() && (bound.is_ipv6() || adapter.ip.is_ipv4()));
    if adapters.is_empty() {
        let ip = if bound.is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { bound };
        return vec![(
            (ip, port).into(),
            if ip.is_loopback() { CodeScope::ThisMachine } else { CodeScope::Address(ip) },
        )];
    }
    adapters.sort_by_key(unlikeliness);
    adapters
        .iter()
        .map(|Adapter { ip, name, .. }| ((*ip, port).into(), CodeScope::Adapter { ip: *ip, name: name.clone() }))
        .collect()
}

fn unlikeliness(adapter: &Adapter) -> [bool; 7] {
    let ipv4 = |test: fn(&Ipv4Addr) -> bool| matches!(&adapter.ip, IpAddr::V4(ip) if test(ip));
    // On Windows, VirtualBox's adapter is known only by its network.
    let is_virtual = VIRTUAL.iter().any(|start| adapter.name.to_lowercase().starts_with(start))
        || ipv4(|ip| ip.octets().starts_with(&[192, 168, 56]));
    [
        !adapter.is_default,
        adapter.ip.is_ipv6(),
        ipv4(Ipv4Addr::is_link_local),
        is_virtual,
        !adapter.is_up,
        !ipv4(Ipv4Addr::is_private),
        !ipv4(|ip| ip.octets()[0] == 192),
    ]
}
