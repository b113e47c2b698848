//! What a screen can know of a peer.

use crate::net::error::NetError;
use crate::net::match_state::MatchState;
use crate::net::sockets::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// Nobody has been met yet. The host may have had a visit that came to nothing.
    Waiting(Option<NetError>),
    Connected,
    /// The connection is being taken up again, for so many more seconds.
    Reconnecting(u64),
    Ended(NetError),
}

/// All that a screen shows of a match, but for its games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PeerView {
    pub role: Role,
    pub status: Status,
    pub state: MatchState,
    /// The round trip in milliseconds. It stands still through small changes, so that the picture can.
    pub ping: Option<Time>,
    pub is_playing: bool,
    /// Whether the round stands, because the other side has fallen behind.
    pub is_waiting: bool,
    /// Whether the round has been played as far as it ever can be, with no verdict.
    pub is_cut_short: bool,
}

impl PeerView {
    /// Whether the round's clock is moving, with the other side's keys coming in.
    pub fn is_running(&self) -> bool {
        self.is_playing && self.status == Status::Connected && !self.is_waiting
    }
}
