//! The system's own network: TCP, polled by one thread that sleeps until a socket stirs.

mod adapters;
mod router;

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use mio::net::{TcpListener, TcpStream};
use mio::{Events, Interest, Poll, Registry, Token};

use crate::net::endpoint::{Endpoint, is_public};
use crate::net::error::NetError;
use crate::net::sockets::{Adapter, Dial, Network, PollFn, PortForward, ServerSocket, Sockets, Stream, Time};

/// Whatever stirs, all sockets are looked at.
const ANY: Token = Token(0);
const AT_ONCE: Duration = Duration::from_millis(200);

/// How far the real network may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkAccess {
    Anywhere,
    /// This machine only, and no name is looked up.
    Loopback,
    Off,
}

impl NetworkAccess {
    /// `MINOFALL_NETWORK` is `loopback` or `off`. A word that isn't understood switches it off too.
    pub fn from_environment() -> NetworkAccess {
        match std::env::var_os("MINOFALL_NETWORK") {
            None => NetworkAccess::Anywhere,
            Some(word) if word == "loopback" => NetworkAccess::Loopback,
            Some(_) => NetworkAccess::Off,
        }
    }

    /// The only way from what a player typed to an address that is dialled.
    ///
    /// # Errors
    ///
    /// If the place is out of reach, or `look_up` doesn't know its name.
    pub fn resolve(
        self,
        endpoint: &Endpoint,
        look_up: impl FnOnce(&Endpoint) -> Vec<SocketAddr>,
    ) -> Result<Vec<SocketAddr>, NetError> {
        match (self, endpoint.ip()) {
            (NetworkAccess::Off, _) => Err(NetError::SwitchedOff),
            (NetworkAccess::Loopback, _) if !endpoint.is_this_machine() => Err(NetError::OutOfReach),
            (_, Some(ip)) => Ok(vec![SocketAddr::new(ip, endpoint.port)]),
            (_, None) => Some(look_up(endpoint)).filter(|found| !found.is_empty()).ok_or(NetError::UnknownName),
        }
    }
}

impl Network for NetworkAccess {
    fn open(&self) -> Result<Box<dyn Sockets>, NetError> {
        if *self == NetworkAccess::Off {
            return Err(NetError::SwitchedOff);
        }
        let poll = Poll::new().map_err(system)?;
        let registry = Arc::new(poll.registry().try_clone().map_err(system)?);
        Ok(Box::new(Tcp { access: *self, epoch: Instant::now(), poll: Some(poll), registry, reached: Arc::default() }))
    }

    fn close(&self) {
        router::wait_for_release();
    }
}

fn system(error: io::Error) -> NetError {
    NetError::System(error.kind().to_string())
}

type Reached = Mutex<HashMap<Endpoint, SocketAddr>>;

struct Tcp {
    access: NetworkAccess,
    epoch: Instant,
    /// Until the thread takes it.
    poll: Option<Poll>,
    registry: Arc<Registry>,
    /// The address at which each endpoint answered. After a cut, looking its name up again could outlast the round.
    reached: Arc<Reached>,
}

impl Sockets for Tcp {
    fn now(&self) -> Time {
        self.epoch.elapsed().as_millis() as Time
    }

    fn adapters(&self) -> Vec<Adapter> {
        if self.access == NetworkAccess::Anywhere { adapters::all() } else { Vec::new() }
    }

    fn listen(&mut self, mut at: SocketAddr) -> io::Result<Box<dyn ServerSocket>> {
        if self.access != NetworkAccess::Anywhere && !at.ip().is_loopback() {
            if !at.ip().is_unspecified() {
                return Err(ErrorKind::PermissionDenied.into());
            }
            at.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let mut listener = TcpListener::bind(at)?;
        self.registry.register(&mut listener, ANY, Interest::READABLE)?;
        Ok(Box::new(Port { port: listener.local_addr()?.port(), listener, registry: self.registry.clone() }))
    }

    fn forward(&mut self, port: u16) -> Result<Box<dyn PortForward>, NetError> {
        if self.access != NetworkAccess::Anywhere {
            return Err(NetError::OutOfReach);
        }
        Ok(Box::new(router::Forward::at_home(port)))
    }

    fn dial(&mut self, endpoint: &Endpoint, patience: Time) -> Dial {
        let (sender, receiver) = mpsc::channel();
        let (access, endpoint, registry) = (self.access, endpoint.clone(), self.registry.clone());
        let (patience, reached) = (Duration::from_millis(patience), self.reached.clone());
        thread::spawn(move || sender.send(connect(access, &endpoint, patience, &registry, &reached)));
        Box::new(move || receiver.try_recv().ok())
    }

    fn poll(&mut self, mut poll_fn: PollFn) {
        let Some(mut poll) = self.poll.take() else { return };
        thread::spawn(move || {
            let mut events = Events::with_capacity(256);
            while let Some(rest) = poll_fn() {
                // A signal may end the wait early, which does no harm.
                let _ = poll.poll(&mut events, Some(Duration::from_millis(rest)));
            }
        });
    }
}

fn connect(
    access: NetworkAccess,
    endpoint: &Endpoint,
    patience: Duration,
    registry: &Registry,
    reached: &Reached,
) -> Result<Box<dyn Stream>, NetError> {
    let look_up =
        |endpoint: &Endpoint| (&*endpoint.host, endpoint.port).to_socket_addrs().into_iter().flatten().collect();
    let reached = || reached.lock().unwrap_or_else(PoisonError::into_inner);
    let known = reached().get(endpoint).copied();
    let mut addresses = match known {
        Some(address) => vec![address],
        None => access.resolve(endpoint, look_up)?,
    };
    // A host listens on IPv4 unless it is told otherwise.
    addresses.sort_by_key(SocketAddr::is_ipv6);
    let mut failure = NetError::Unreachable;
    for address in addresses.iter().take(4) {
        let began = Instant::now();
        match std::net::TcpStream::connect_timeout(address, patience) {
            Ok(stream) => {
                reached().insert(endpoint.clone(), *address);
                stream.set_nonblocking(true).map_err(system)?;
                return adopt(TcpStream::from_std(stream), registry).map_err(system);
            }
            Err(error) if error.kind() == ErrorKind::ConnectionRefused => failure = NetError::NobodyHosts,
            // That is how macOS says that the player has not let this program onto the local network.
            Err(error) if cfg!(target_os = "macos") && error.kind() == ErrorKind::HostUnreachable => {
                if !is_public(address.ip()) && began.elapsed() < AT_ONCE {
                    failure = NetError::NoPermission;
                }
            }
            Err(_) => {}
        }
    }
    Err(failure)
}

fn adopt(mut stream: TcpStream, registry: &Registry) -> io::Result<Box<dyn Stream>> {
    stream.set_nodelay(true)?;
    registry.register(&mut stream, ANY, Interest::READABLE)?;
    Ok(Box::new(stream))
}

struct Port {
    listener: TcpListener,
    port: u16,
    registry: Arc<Registry>,
}

impl ServerSocket for Port {
    fn port(&self) -> u16 {
        self.port
    }

    fn accept(&mut self) -> Option<(Box<dyn Stream>, IpAddr)> {
        let (stream, from) = self.listener.accept().ok()?;
        Some((adopt(stream, &self.registry).ok()?, from.ip()))
    }
}
