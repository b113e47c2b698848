//! UPnP's Internet Gateway Device, by `igd-next`.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV4};
use std::time::Duration;

use igd_next::PortMappingProtocol::TCP;
use igd_next::{AddPortError, Gateway, GetExternalIpError, RequestError, SearchOptions, search_gateway};

use super::{LEASE_SECONDS, Lease, Protocol};
use crate::net::error::RouterError;

/// The search lets a router wait up to three seconds before it answers.
const SEARCH: Duration = Duration::from_millis(3500);
/// If another machine in the home has the port, so many others are tried.
const OTHER_PORTS: usize = 3;

/// It opens no port.
pub fn search(local: SocketAddrV4, ssdp: SocketAddr) -> Option<Gateway> {
    let mut options = SearchOptions::default();
    options.bind_addr = (*local.ip(), 0).into();
    options.broadcast_address = ssdp;
    options.timeout = Some(SEARCH);
    // A search that is sent to one address, as to a test's mock on loopback, trusts that address.
    options.allowed_gateway_ips.extend(Some(ssdp.ip()).filter(|ip| !ip.is_multicast()));
    search_gateway(options).ok()
}

pub struct Upnp {
    local: SocketAddrV4,
    ssdp: SocketAddr,
    /// The last that was found.
    gateway: Gateway,
    was_silent: bool,
    /// The one that is open, or may be.
    public_port: Option<u16>,
}

impl Upnp {
    pub fn new(local: SocketAddrV4, ssdp: SocketAddr, gateway: Gateway) -> Upnp {
        Upnp { local, ssdp, gateway, was_silent: false, public_port: None }
    }

    fn public_ip(&self) -> Result<Ipv4Addr, RouterError> {
        match self.gateway.get_external_ip() {
            Ok(IpAddr::V4(ip)) => Ok(ip),
            Ok(IpAddr::V6(_)) => Err(RouterError::SharedAddress),
            // A router that is behind another may answer properly, with an empty address.
            Err(GetExternalIpError::RequestError(RequestError::InvalidResponse(text)))
                if text.contains("GetExternalIPAddressResponse") =>
            {
                Err(RouterError::SharedAddress)
            }
            Err(GetExternalIpError::RequestError(error)) => Err(meaning(&error)),
            Err(GetExternalIpError::ActionNotAuthorized) => Err(RouterError::Refused),
        }
    }

    fn ask(&mut self) -> Result<Lease, RouterError> {
        let ip = self.public_ip()?;
        let others = (0..OTHER_PORTS).map(|_| rand::random_range(49152..=u16::MAX));
        for port in std::iter::once(self.public_port.unwrap_or(self.local.port())).chain(others) {
            match self.gateway.add_port(TCP, port, self.local.into(), LEASE_SECONDS, "Minofall") {
                Ok(()) => {
                    self.public_port = Some(port);
                    return Ok(Lease { address: SocketAddrV4::new(ip, port), seconds: LEASE_SECONDS });
                }
                // Another machine's port is not ours to close.
                Err(AddPortError::PortInUse) => self.public_port = None,
                Err(AddPortError::RequestError(error)) if meaning(&error) == RouterError::Silent => {
                    self.public_port = Some(port);
                    return Err(RouterError::Silent);
                }
                // That includes a router that opens ports only for good, which a kill would leave open.
                Err(_) => break,
            }
        }
        Err(RouterError::Refused)
    }
}

impl Protocol for Upnp {
    fn map(&mut self) -> Result<Lease, RouterError> {
        // A router that has restarted may listen elsewhere.
        if self.was_silent
            && let Some(gateway) = search(self.local, self.ssdp)
        {
            self.gateway = gateway;
        }
        let lease = self.ask();
        self.was_silent = matches!(lease, Err(RouterError::Silent));
        lease
    }

    fn unmap(&mut self) {
        if let Some(port) = self.public_port.take() {
            let _ = self.gateway.remove_port(TCP, port);
        }
    }
}

fn meaning(error: &RequestError) -> RouterError {
    match error {
        RequestError::ErrorCode(..) | RequestError::UnsupportedAction(_) => RouterError::Refused,
        _ => RouterError::Silent,
    }
}
