//! UPnP's Internet Gateway Device, by `igd-next`.

use std::net::{IpAddr, SocketAddr, SocketAddrV4};
use std::time::Duration;

use igd_next::PortMappingProtocol::TCP;
use igd_next::{AddPortError, Gateway, GetExternalIpError, RequestError, SearchOptions, search_gateway};

use super::{LEASE_SECONDS, Lease, Protocol};
use crate::net::error::RouterError;

/// A search is one datagram, which may be lost. A router may wait a while before it answers.
const SEARCHES: [Duration; 2] = [Duration::from_millis(600), Duration::from_millis(2000)];
/// If another machine in the home has the port, so many others are tried.
const OTHER_PORTS: usize = 3;

pub struct Upnp {
    local: SocketAddrV4,
    ssdp: SocketAddr,
    gateway: Option<Gateway>,
    /// The one that is open.
    public_port: Option<u16>,
}

impl Upnp {
    pub fn new(local: SocketAddrV4, ssdp: SocketAddr) -> Upnp {
        Upnp { local, ssdp, gateway: None, public_port: None }
    }

    fn search(&self, timeout: Duration) -> Option<Gateway> {
        let mut options = SearchOptions::default();
        options.bind_addr = (*self.local.ip(), 0).into();
        options.broadcast_address = self.ssdp;
        options.timeout = Some(timeout);
        search_gateway(options).ok()
    }

    fn map_at(&mut self, gateway: &Gateway) -> Result<Lease, RouterError> {
        let ip = match gateway.get_external_ip() {
            Ok(IpAddr::V4(ip)) => ip,
            // A router that is behind another may give an empty address.
            Ok(IpAddr::V6(_)) | Err(GetExternalIpError::RequestError(RequestError::InvalidResponse(_))) => {
                return Err(RouterError::SharedAddress);
            }
            Err(GetExternalIpError::RequestError(error)) => return Err(meaning(&error)),
            Err(GetExternalIpError::ActionNotAuthorized) => return Err(RouterError::Refused),
        };
        let others = (0..OTHER_PORTS).map(|_| rand::random_range(49152..=u16::MAX));
        for port in std::iter::once(self.public_port.unwrap_or(self.local.port())).chain(others) {
            match gateway.add_port(TCP, port, self.local.into(), LEASE_SECONDS, "Minofall") {
                Ok(()) => {
                    self.public_port = Some(port);
                    return Ok(Lease { address: SocketAddrV4::new(ip, port), seconds: LEASE_SECONDS });
                }
                Err(AddPortError::PortInUse) => {}
                Err(AddPortError::RequestError(error)) => return Err(meaning(&error)),
                // That includes a router that opens ports only for good, which a kill would leave open.
                Err(_) => break,
            }
        }
        Err(RouterError::Refused)
    }
}

impl Protocol for Upnp {
    fn map(&mut self) -> Result<Lease, RouterError> {
        let found = self.gateway.take().or_else(|| SEARCHES.into_iter().find_map(|timeout| self.search(timeout)));
        let gateway = found.ok_or(RouterError::Silent)?;
        let lease = self.map_at(&gateway);
        // A router that has restarted may listen elsewhere, so a silent one is searched for again.
        self.gateway = Some(gateway).filter(|_| !matches!(lease, Err(RouterError::Silent)));
        lease
    }

    fn unmap(&mut self) {
        if let Some((gateway, port)) = self.gateway.as_ref().zip(self.public_port.take()) {
            let _ = gateway.remove_port(TCP, port);
        }
    }
}

fn meaning(error: &RequestError) -> RouterError {
    match error {
        RequestError::ErrorCode(..) | RequestError::UnsupportedAction(_) => RouterError::Refused,
        _ => RouterError::Silent,
    }
}
