//! Every way in which a match ends or never begins.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetError {
    SwitchedOff,
    OutOfReach,
    PortInUse(u16),
    CantListen(String),
    System(String),
    UnknownName,
    Unreachable,
    UnreachableAfar,
    UnreachableByIpv6,
    NoPermission,
    Router(#[from] RouterError),
    NobodyHosts,
    WrongCode,
    NoAnswer,
    HungUp,
    Interrupted,
    Full,
    TheirsIsNewer,
    TheirsIsOlder,
    Left,
    Quit,
    Lost,
    Differ,
    Protocol(#[from] ProtocolError),
    Rejected,
}

/// Why no port is open to other homes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RouterError {
    Silent,
    Refused,
    SharedAddress,
}

/// What no Minofall would send.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProtocolError {
    Malformed,
    TooLong,
    TooMany,
    Backwards,
    FarAhead,
    OutOfTurn,
}
