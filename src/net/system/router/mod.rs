//! A port on the home's router. A thread asks for it on a short lease, renews it, and gives it back.

mod pcp;
#[cfg(test)]
mod tests;
mod upnp;
#[cfg(test)]
mod upnp_tests;

use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use self::pcp::{NatPmp, Pcp};
use self::upnp::Upnp;
use super::adapters;
use crate::net::endpoint::is_public;
use crate::net::error::RouterError;
use crate::net::sockets::{PortForward, PortStatus};

/// The shortest that routers commonly grant. After a kill, the port is open for no longer.
const LEASE_SECONDS: u32 = 120;
/// The player hears within five seconds, even of a router that stops answering halfway.
const PATIENCE: Duration = Duration::from_millis(4400);
/// How soon a search is no longer waited for, once the player has left.
const GLANCE: Duration = Duration::from_millis(10);
const SOONEST_RENEWAL: Duration = Duration::from_secs(1);
/// How long the end of the program waits for the router to take its port back.
const RELEASE_PATIENCE: Duration = Duration::from_secs(2);
const PCP_PORT: u16 = 5351;
const SSDP: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::new(239, 255, 255, 250), 1900);

/// Held by the thread that is talking to the router, so that giving an old port back never closes a new one.
static TURN: Mutex<()> = Mutex::new(());

struct Lease {
    address: SocketAddrV4,
    seconds: u32,
}

/// One way of asking.
trait Protocol {
    /// Opens the port, or renews it.
    fn map(&mut self) -> Result<Lease, RouterError>;

    /// Gives back whatever a request may have opened, answered or not. If this fails, the lease runs out.
    fn unmap(&mut self);
}

/// Where to ask, and for what.
struct Request {
    local: SocketAddrV4,
    gateway: Option<SocketAddr>,
    ssdp: SocketAddr,
}

pub struct Forward {
    status: Arc<Mutex<PortStatus>>,
    began: Instant,
    /// The thread stops when this is dropped.
    _alive: Sender<()>,
}

impl Forward {
    pub fn at_home(port: u16) -> Forward {
        Forward::start(move |report, alive| {
            let Some(ip) = adapters::default_ipv4() else { return report(PortStatus::Failed(RouterError::Silent)) };
            let local = SocketAddrV4::new(ip, port);
            if is_public(ip.into()) {
                return report(PortStatus::Open(local));
            }
            let gateway = adapters::default_gateway().map(|ip| (ip, PCP_PORT).into());
            let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
            hold(&Request { local, gateway, ssdp: SSDP.into() }, report, alive);
        })
    }

    fn start(work: impl FnOnce(&dyn Fn(PortStatus), &Receiver<()>) + Send + 'static) -> Forward {
        let status = Arc::new(Mutex::new(PortStatus::Asking));
        let (sender, alive) = mpsc::channel();
        let shared = status.clone();
        thread::spawn(move || work(&|new| *shared.lock().unwrap_or_else(PoisonError::into_inner) = new, &alive));
        Forward { status, began: Instant::now(), _alive: sender }
    }
}

impl PortForward for Forward {
    fn status(&self) -> PortStatus {
        match *self.status.lock().unwrap_or_else(PoisonError::into_inner) {
            PortStatus::Asking if self.began.elapsed() >= PATIENCE => PortStatus::Failed(RouterError::Silent),
            status => status,
        }
    }
}

pub fn wait_for_release() {
    let began = Instant::now();
    while TURN.try_lock().is_err() && began.elapsed() < RELEASE_PATIENCE {
        thread::sleep(Duration::from_millis(5));
    }
}

/// Keeps a port open for as long as it is wanted.
fn hold(request: &Request, report: &dyn Fn(PortStatus), alive: &Receiver<()>) {
    let (mut protocol, lease) = match open(request, alive) {
        Ok(opened) => opened,
        Err(error) => return report(PortStatus::Failed(error)),
    };
    let mut answer = Ok(lease);
    let mut expires = Instant::now();
    loop {
        match answer {
            Ok(Lease { address, seconds }) => {
                expires = Instant::now() + Duration::from_secs(seconds.min(LEASE_SECONDS).into());
                report(PortStatus::Open(address));
            }
            Err(error) if Instant::now() >= expires => report(PortStatus::Failed(error)),
            Err(_) => {}
        }
        let half_of_what_is_left = expires.saturating_duration_since(Instant::now()) / 2;
        if !is_wanted_after(half_of_what_is_left.max(SOONEST_RENEWAL), alive) {
            return protocol.unmap();
        }
        answer = map_publicly(protocol.as_mut());
    }
}

/// Tries one protocol after another, so that no two ports are opened. UPnP's search is slow and opens none, so it runs
/// meanwhile.
fn open(request: &Request, alive: &Receiver<()>) -> Result<(Box<dyn Protocol>, Lease), RouterError> {
    let Request { local, gateway, ssdp } = *request;
    let search = thread::spawn(move || upnp::search(local, ssdp));
    let upnp = std::iter::once_with(|| -> Option<Box<dyn Protocol>> {
        while !search.is_finished() {
            is_wanted_after(GLANCE, alive).then_some(())?;
        }
        Some(Box::new(Upnp::new(local, ssdp, search.join().ok()??)))
    });
    let by_datagram = gateway.into_iter().flat_map(|gateway| -> [Box<dyn Protocol>; 2] {
        [Box::new(Pcp::new(local, gateway)), Box::new(NatPmp::new(local, gateway))]
    });
    let mut worst = RouterError::Silent;
    for mut protocol in by_datagram.chain(upnp.flatten()).take_while(|_| is_wanted_after(Duration::ZERO, alive)) {
        match map_publicly(protocol.as_mut()) {
            Ok(lease) => return Ok((protocol, lease)),
            Err(RouterError::SharedAddress) => return Err(RouterError::SharedAddress),
            // The answer may be late or lost, and the port open.
            Err(RouterError::Silent) => protocol.unmap(),
            Err(RouterError::Refused) => worst = RouterError::Refused,
        }
    }
    Err(worst)
}

fn is_wanted_after(wait: Duration, alive: &Receiver<()>) -> bool {
    alive.recv_timeout(wait) == Err(RecvTimeoutError::Timeout)
}

/// A port that no other home can reach is given back at once.
fn map_publicly(protocol: &mut dyn Protocol) -> Result<Lease, RouterError> {
    let error = match protocol.map()? {
        lease if !is_public((*lease.address.ip()).into()) => RouterError::SharedAddress,
        lease if lease.address.port() == 0 || lease.seconds == 0 => RouterError::Refused,
        lease => return Ok(lease),
    };
    protocol.unmap();
    Err(error)
}
