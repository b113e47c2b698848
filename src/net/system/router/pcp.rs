//! PCP (RFC 6887) and NAT-PMP (RFC 6886), which it replaced. Each is a datagram to the gateway, and one back.
//!
//! They are written out here, since the crates for them bring an async runtime or lack PCP.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV4, UdpSocket};
use std::time::{Duration, Instant};

use super::{LEASE_SECONDS, Lease, Protocol};
use crate::net::error::RouterError;

/// How long each try waits for its answer, in milliseconds.
const TRIES: [u64; 2] = [250, 500];
/// Added to a request's operation in its answer.
const ANSWER: u8 = 128;

pub struct Pcp {
    local: SocketAddrV4,
    gateway: SocketAddr,
    /// Only who knows it can renew the port, or close it.
    nonce: [u8; 12],
    /// What is asked for, and then what was given.
    public: SocketAddrV4,
}

impl Pcp {
    const VERSION: u8 = 2;
    const MAP: u8 = 1;
    const TCP: u8 = 6;

    pub fn new(local: SocketAddrV4, gateway: SocketAddr) -> Pcp {
        Pcp { local, gateway, nonce: rand::random(), public: SocketAddrV4::new(Ipv4Addr::UNSPECIFIED, local.port()) }
    }

    fn ask(&self, seconds: u32) -> Result<Lease, RouterError> {
        let request = [
            &[Pcp::VERSION, Pcp::MAP, 0, 0][..],
            &seconds.to_be_bytes(),
            &self.local.ip().to_ipv6_mapped().octets(),
            &self.nonce,
            &[Pcp::TCP, 0, 0, 0],
            &self.local.port().to_be_bytes(),
            &self.public.port().to_be_bytes(),
            &self.public.ip().to_ipv6_mapped().octets(),
        ];
        exchange(self.local, self.gateway, &request.concat(), |answer| match *answer {
            // It speaks only another version.
            [_, _, _, 1, ..] => Some(Err(RouterError::Silent)),
            [Pcp::VERSION, operation, _, result, ..] if operation == Pcp::MAP + ANSWER => match result {
                0 if field(answer, 24)? == self.nonce => {
                    let ip = Ipv6Addr::from(field::<16>(answer, 44)?).to_ipv4_mapped()?;
                    let address = SocketAddrV4::new(ip, u16::from_be_bytes(field(answer, 42)?));
                    Some(Ok(Lease { address, seconds: u32::from_be_bytes(field(answer, 4)?) }))
                }
                0 => None,
                // It has no address outside, or another router stands between.
                7 | 12 => Some(Err(RouterError::SharedAddress)),
                _ => Some(Err(RouterError::Refused)),
            },
            _ => None,
        })
    }
}

impl Protocol for Pcp {
    fn map(&mut self) -> Result<Lease, RouterError> {
        self.ask(LEASE_SECONDS).inspect(|lease| self.public = lease.address)
    }

    fn unmap(&mut self) {
        self.public = SocketAddrV4::new(Ipv4Addr::UNSPECIFIED, 0);
        let _ = self.ask(0);
    }
}

pub struct NatPmp {
    local: SocketAddrV4,
    gateway: SocketAddr,
    /// What is asked for, and then what was given.
    public_port: u16,
    has_asked_for_port: bool,
}

impl NatPmp {
    const VERSION: u8 = 0;
    const ADDRESS: u8 = 0;
    const MAP_TCP: u8 = 2;

    pub fn new(local: SocketAddrV4, gateway: SocketAddr) -> NatPmp {
        NatPmp { local, gateway, public_port: local.port(), has_asked_for_port: false }
    }

    /// Returns what follows the answer's header.
    fn ask<const N: usize>(&self, operation: u8, body: &[u8]) -> Result<[u8; N], RouterError> {
        let request = [&[NatPmp::VERSION, operation], body].concat();
        exchange(self.local, self.gateway, &request, |answer| match *answer {
            [_, _, _, 1, ..] => Some(Err(RouterError::Silent)),
            [NatPmp::VERSION, answered, 0, result, ..] if answered == operation + ANSWER => match result {
                0 => field(answer, 8).map(Ok),
                // It has no address outside.
                3 => Some(Err(RouterError::SharedAddress)),
                _ => Some(Err(RouterError::Refused)),
            },
            _ => None,
        })
    }

    /// Returns the public port, and its seconds.
    fn ask_for_port(&self, public_port: u16, seconds: u32) -> Result<(u16, u32), RouterError> {
        let body = [&[0, 0][..], &self.local.port().to_be_bytes(), &public_port.to_be_bytes(), &seconds.to_be_bytes()];
        let [_, _, high, low, seconds @ ..] = self.ask::<8>(NatPmp::MAP_TCP, &body.concat())?;
        Ok((u16::from_be_bytes([high, low]), u32::from_be_bytes(seconds)))
    }
}

impl Protocol for NatPmp {
    fn map(&mut self) -> Result<Lease, RouterError> {
        let ip = Ipv4Addr::from(self.ask::<4>(NatPmp::ADDRESS, &[])?);
        self.has_asked_for_port = true;
        let (port, seconds) = self.ask_for_port(self.public_port, LEASE_SECONDS)?;
        self.public_port = port;
        Ok(Lease { address: SocketAddrV4::new(ip, port), seconds })
    }

    fn unmap(&mut self) {
        if self.has_asked_for_port {
            let _ = self.ask_for_port(0, 0);
        }
    }
}

fn field<const N: usize>(bytes: &[u8], at: usize) -> Option<[u8; N]> {
    bytes.get(at..)?.first_chunk().copied()
}

/// Sends the request until `read` takes a datagram from the gateway for its answer.
fn exchange<T>(
    local: SocketAddrV4,
    gateway: SocketAddr,
    request: &[u8],
    read: impl Fn(&[u8]) -> Option<Result<T, RouterError>>,
) -> Result<T, RouterError> {
    let socket = UdpSocket::bind((*local.ip(), 0)).map_err(|_| RouterError::Silent)?;
    socket.connect(gateway).map_err(|_| RouterError::Silent)?;
    let mut answer = [0; 1100];
    for wait in TRIES {
        socket.send(request).map_err(|_| RouterError::Silent)?;
        let deadline = Instant::now() + Duration::from_millis(wait);
        // A timeout of zero is an error, which ends this try.
        while socket.set_read_timeout(Some(deadline.saturating_duration_since(Instant::now()))).is_ok()
            && let Ok(length) = socket.recv(&mut answer)
        {
            if let Some(outcome) = read(&answer[..length]) {
                return outcome;
            }
        }
    }
    Err(RouterError::Silent)
}
