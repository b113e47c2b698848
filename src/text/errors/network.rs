//! Why a match ends or never begins.

use super::visible;
use crate::net::{CodeError, CodeScope, NetError, ProtocolError, RouterError};
use crate::t;
use crate::text::Text;

said!(NetError, |error| {
    match error {
        NetError::SwitchedOff => t!("net-error-switched-off"),
        NetError::OutOfReach => t!("net-error-out-of-reach"),
        NetError::PortInUse(port) => t!("net-error-port-in-use", port = Text::figure(port)),
        NetError::CantListen(cause) => t!("net-error-cannot-listen", cause = cause),
        NetError::System(cause) => t!("net-error-system", cause = cause),
        NetError::UnknownName => t!("net-error-unknown-name"),
        NetError::Unreachable => t!("net-error-unreachable"),
        NetError::UnreachableAfar => t!("net-error-unreachable-afar"),
        NetError::UnreachableByIpv6 => t!("net-error-unreachable-by-ipv6"),
        NetError::NoPermission => t!("net-error-no-permission"),
        NetError::Router(cause) => cause.into(),
        NetError::NobodyHosts => t!("net-error-nobody-hosts"),
        NetError::WrongCode => t!("net-error-wrong-code"),
        NetError::NoAnswer => t!("net-error-no-answer"),
        NetError::HungUp => t!("net-error-hung-up"),
        NetError::Interrupted => t!("net-error-interrupted"),
        NetError::Full => t!("net-error-full"),
        NetError::TheirsIsNewer => t!("net-error-theirs-is-newer"),
        NetError::TheirsIsOlder => t!("net-error-theirs-is-older"),
        NetError::Left => t!("net-error-left"),
        NetError::Quit => t!("net-error-quit"),
        NetError::Lost => t!("net-error-lost"),
        NetError::Differ => Text::sentences([t!("net-error-differ"), t!("net-error-check-version")]),
        NetError::Protocol(cause) => {
            Text::sentences([t!("net-error-stopped"), cause.into(), t!("net-error-check-version")])
        }
        NetError::Rejected => Text::sentences([t!("net-error-rejected"), t!("net-error-check-version")]),
    }
});

said!(ProtocolError, |error| {
    match error {
        ProtocolError::Malformed => t!("net-error-malformed"),
        ProtocolError::TooLong => t!("net-error-too-long"),
        ProtocolError::TooMany => t!("net-error-too-many"),
        ProtocolError::Backwards => t!("net-error-backwards"),
        ProtocolError::FarAhead => t!("net-error-far-ahead"),
        ProtocolError::OutOfTurn => t!("net-error-out-of-turn"),
    }
});

said!(RouterError, |error| {
    match error {
        RouterError::Silent => t!("router-error-silent"),
        RouterError::Refused => t!("router-error-refused"),
        RouterError::SharedAddress => t!("router-error-shared-address"),
    }
});

said!(CodeError, |error| {
    match error {
        CodeError::Empty => t!("code-error-empty"),
        CodeError::Stray(character) => t!("code-error-stray", character = visible(character)),
        CodeError::Length(count) => t!("code-error-length", count = count),
        CodeError::Typo => t!("code-error-typo"),
        CodeError::Endpoint => t!("code-error-endpoint"),
        CodeError::TooLong => t!("code-error-too-long"),
        CodeError::NotFound => t!("code-error-not-found"),
    }
});

said!(CodeScope, |scope| {
    match scope {
        CodeScope::ThisMachine => t!("code-scope-this-machine"),
        CodeScope::Address(ip) => Text::figure(ip),
        CodeScope::Adapter { ip, name } => Text::own(format_args!("{ip} ({name})")),
        CodeScope::OtherHome => t!("code-scope-other-home"),
    }
});
