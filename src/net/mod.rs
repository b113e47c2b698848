//! A match between two machines. docs/network.md describes the protocol.
//!
//! ```text
//! Lockstep → Connection → Peer → Round
//!                              → Listener, Dialler, Link → Channel → wire, Sockets
//! ```
//!
//! Only `tcp` touches the system. All else takes its time and its streams from [`Sockets`], so a test can stand in.

mod channel;
mod code;
mod connection;
mod dialler;
mod endpoint;
mod error;
mod invitation;
mod link;
mod listener;
mod lockstep;
mod match_state;
mod peer;
mod rate_limiter;
mod round;
mod sockets;
mod tcp;
pub mod wire;

pub use code::{Code, CodeError};
pub use connection::Connection;
pub use endpoint::Endpoint;
pub use error::{NetError, ProtocolError};
pub use invitation::Invitation;
pub use lockstep::Lockstep;
pub use match_state::MatchState;
pub use peer::{Peer, PeerView, Role, Status};
pub use round::FLIGHT;
pub use sockets::{Adapter, Dial, Network, PollFn, ServerSocket, Sockets, Stream, Time};
pub use tcp::NetworkAccess;
