//! All that a match takes from the world. No call here may block, until the program is ending.

use std::io::{self, Read, Write};
use std::net::{IpAddr, SocketAddr, SocketAddrV4};

use super::endpoint::Endpoint;
use super::error::{NetError, RouterError};

/// Milliseconds on this machine's steady clock.
pub type Time = u64;

/// Does what is due, and says how long it can wait if nothing arrives, or `None` once it is finished.
pub type PollFn = Box<dyn FnMut() -> Option<Time> + Send>;

/// Nothing listens, connects or runs before this is asked.
pub trait Network {
    /// # Errors
    ///
    /// If there is no network to be had.
    fn open(&self) -> Result<Box<dyn Sockets>, NetError>;

    /// The program is ending, and lets so much time pass for the other side's last keys.
    fn wait(&self, time: Time) {
        std::thread::sleep(std::time::Duration::from_millis(time));
    }

    /// The program is ending. This blocks for a moment, until a router has its port back.
    fn close(&self) {}
}

/// One match's share of the network.
pub trait Sockets: Send {
    fn now(&self) -> Time;

    /// Those at which a friend might reach this machine.
    fn adapters(&self) -> Vec<Adapter>;

    /// # Errors
    ///
    /// As the system's `bind`.
    fn listen(&mut self, at: SocketAddr) -> io::Result<Box<dyn ServerSocket>>;

    /// Begins to ask the home's router to lead a public port to this one.
    ///
    /// # Errors
    ///
    /// If nothing may be sent to a router.
    fn forward(&mut self, port: u16) -> Result<Box<dyn PortForward>, NetError>;

    fn dial(&mut self, place: &Endpoint, patience: Time) -> Dial;

    /// Calls it from now on, apart from any frame: when it asks to be, and whenever something arrives.
    fn poll(&mut self, poll_fn: PollFn);
}

/// Asked until it answers.
pub type Dial = Box<dyn FnMut() -> Option<Result<Box<dyn Stream>, NetError>> + Send>;

pub trait ServerSocket: Send {
    fn port(&self) -> u16;

    fn accept(&mut self) -> Option<(Box<dyn Stream>, IpAddr)>;
}

/// A port on the router, which stays open until this is dropped.
pub trait PortForward: Send {
    fn status(&self) -> PortStatus;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PortStatus {
    Asking,
    /// At this public address.
    Open(SocketAddrV4),
    Failed(RouterError),
}

pub trait Stream: Read + Write + Send {}

impl<T: Read + Write + Send> Stream for T {}

/// One of this machine's addresses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Adapter {
    pub ip: IpAddr,
    /// The system's name for it.
    pub name: String,
    /// A VPN's may never say so.
    pub is_up: bool,
    /// Whether the default route leaves from this address.
    pub is_default: bool,
}
