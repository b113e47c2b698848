//! A match between two machines. docs/network.md describes the protocol.
//!
//! ```text
//! Lockstep → Connection → Peer → Round
//!                              → Door, Dialler, Link → Channel → wire, Sockets
//! ```
//!
//! Only `tcp` touches the system. All else takes its time and its streams from [`Sockets`], so a test can stand in.

mod allowance;
mod channel;
mod code;
mod connection;
mod dialler;
mod door;
mod failure;
mod invitation;
mod link;
mod lockstep;
mod peer;
mod place;
mod round;
mod sockets;
mod standing;
mod tcp;
pub mod wire;

pub use code::{Code, CodeError};
pub use connection::Connection;
pub use failure::{Failure, Foul};
pub use invitation::Invitation;
pub use lockstep::Lockstep;
pub use peer::{Peer, Role, Status, View};
pub use place::Place;
pub use round::FLIGHT;
pub use sockets::{Address, Dial, Listener, Network, Sockets, Stream, Tender, Time};
pub use standing::Standing;
pub use tcp::Reach;
