//! Every way in which a match ends or never begins, each with a sentence that says what to do.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetError {
    #[error("The network is switched off. Start Minofall without MINOFALL_NETWORK to play over it.")]
    SwitchedOff,
    #[error("Play is kept to this machine. Start Minofall without MINOFALL_NETWORK to reach another.")]
    OutOfReach,
    #[error("Port {0} is in use. Close the other game that is hosting, or choose another port with --listen.")]
    PortInUse(u16),
    #[error("Minofall can't listen there: {0}. Choose an address of this machine, and a port above 1023.")]
    CantListen(String),
    #[error("The system gives Minofall no network: {0}. Close some programs and try again.")]
    System(String),
    #[error("No machine of that name was found. Check the spelling after the @, and that you are online.")]
    UnknownName,
    #[error(
        "The host can't be reached. This code works only on their Wi-Fi or network. From another home, ask them to \
         choose \"In another home\". If not, check their firewall, and try their other codes."
    )]
    Unreachable,
    #[error(
        "The host can't be reached. They may have stopped hosting, so ask for a new invitation. If that fails too, \
         check their firewall and that you are online. Then host the match yourself, or use a VPN."
    )]
    UnreachableAfar,
    #[error(
        "The host can't be reached. This code works only if you both have IPv6, and only while they are hosting. Host \
         the match yourself, or use a VPN."
    )]
    UnreachableByIpv6,
    #[error(
        "macOS may be keeping Minofall off your network. Open System Settings, Privacy & Security, Local Network, and \
         switch on Minofall, or the terminal that started it."
    )]
    NoPermission,
    #[error(transparent)]
    Router(#[from] RouterError),
    #[error("Nobody is hosting there now. Ask your friend to choose Host, and to read you the new code.")]
    NobodyHosts,
    #[error("The host did not take this code. It is new each time they host: ask for the code on their screen now.")]
    WrongCode,
    #[error("Something is there, but it doesn't answer as Minofall does. Check the code, and any address after an @.")]
    NoAnswer,
    #[error("The host hung up without an answer. Their Minofall may be older. Ask them to update it, then try again.")]
    HungUp,
    #[error("The connection broke while you were joining. Check your network, then try again.")]
    Interrupted,
    #[error("The host is already playing someone else. Ask them to host again, with a new code.")]
    Full,
    #[error("Your friend's Minofall is newer and plays another way. Update yours, then try again.")]
    TheirsIsNewer,
    #[error("Your friend's Minofall is older and plays another way. Ask them to update it, then try again.")]
    TheirsIsOlder,
    #[error("Your friend has left the match.")]
    Left,
    #[error("You have left the match.")]
    Quit,
    #[error(
        "The connection was lost for 30 seconds. Your friend's game has closed, or the network has failed. Host and join \
         again."
    )]
    Lost,
    #[error("The two games no longer agree, so the match has stopped. Check that you both have the same version.")]
    Differ,
    #[error("The match has stopped, because the other side {0}. Check that you both have the same version.")]
    Protocol(#[from] ProtocolError),
    #[error("The other side couldn't accept what this game sent. Check that you both have the same version.")]
    Rejected,
}

/// Why no port is open to other homes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RouterError {
    #[error("Your router did not answer. Switch on UPnP in its settings, let your friend host, or use a VPN.")]
    Silent,
    #[error("Your router refused to open a port. Allow UPnP in its settings, let your friend host, or use a VPN.")]
    Refused,
    #[error(
        "Your router has no public address. Your provider shares one among homes, or there is a second router. Let \
         your friend host, or use a VPN."
    )]
    SharedAddress,
}

/// What no Minofall would send.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProtocolError {
    #[error("sent something that is no key press or other part of a match")]
    Malformed,
    #[error("sent too long a message")]
    TooLong,
    #[error("sent too many messages")]
    TooMany,
    #[error("let its time run backwards")]
    Backwards,
    #[error("let its time run far ahead")]
    FarAhead,
    #[error("sent a message out of turn")]
    OutOfTurn,
}
