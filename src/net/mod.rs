//! A match between two machines. docs/maintainers/protocol.md describes the protocol.
//!
//! ```text
//! Lockstep → Connection → Peer → Round
//!                              → Hosting → Listener → handshake → Channel → wire, Sockets
//!                              → Dialler → handshake
//!                              → Link → Channel
//! ```
//!
//! Only `system` opens a socket. All else takes its time and its streams from [`Sockets`], so a test can stand in.

mod buffer;
mod channel;
mod code;
mod connection;
mod dialler;
mod endpoint;
mod error;
pub mod handshake;
mod hosting;
mod link;
mod listener;
mod lockstep;
mod match_state;
mod peer;
mod rate_limiter;
mod round;
mod sockets;
mod system;
pub mod wire;

pub use channel::Channel;
pub use code::{Code, CodeError};
pub use connection::Connection;
pub use endpoint::Endpoint;
pub use error::{NetError, ProtocolError, RouterError};
pub use hosting::{CodeScope, HostScope, Hosting, Offer};
pub use lockstep::Lockstep;
pub use match_state::MatchState;
pub use peer::{Peer, PeerView, Role, Status};
pub use round::FLIGHT;
pub use sockets::{Adapter, Dial, Network, PollFn, PortForward, PortStatus, ServerSocket, Sockets, Stream, Time};
pub use system::NetworkAccess;
