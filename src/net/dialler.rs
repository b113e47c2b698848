//! The guest's end before it is let in, at first and after a cut.

use super::channel::Channel;
use super::code::Code;
use super::error::NetError;
use super::handshake::{Credential, GuestHandshake, GuestStep};
use super::sockets::{Dial, Sockets, Time};
use super::wire::{Message, Ticket};

/// How long connecting may take. After a cut it is soon tried afresh, since the system's own tries grow far apart.
const FIRST_PATIENCE: Time = 6000;
const LATER_PATIENCE: Time = 1500;
const HANDSHAKE_PATIENCE: Time = 4000;
/// macOS refuses at once while it asks the player for permission. They have this long to give it.
const PERMISSION_PATIENCE: Time = 15_000;
const REST: Time = 250;

/// One try at all of the code's addresses. They are dialled at once, and shake hands one after another, since the host
/// takes only one guest.
struct Attempt {
    dials: Vec<Dial>,
    /// With the time at which it began.
    handshake: Option<(GuestStep, Time)>,
    /// The most telling one so far.
    error: NetError,
}

pub struct Dialler {
    code: Code,
    credential: Credential,
    began: Time,
    attempt: Option<Attempt>,
    not_before: Time,
}

impl Dialler {
    pub fn new(code: Code, now: Time) -> Dialler {
        Dialler { credential: Credential::Secret(code.secret()), code, began: now, attempt: None, not_before: now }
    }

    pub fn keep(&mut self, ticket: Ticket) {
        self.credential = Credential::Ticket(ticket);
    }

    /// Goes on trying. `heard` counts the host's messages. An attempt that gets through gives the host's first message.
    pub fn call(&mut self, sockets: &mut dyn Sockets, heard: u64) -> Result<Option<(Channel, Message)>, NetError> {
        let now = sockets.now();
        if now < self.not_before {
            return Ok(None);
        }
        let mut attempt = self.attempt.take().unwrap_or_else(|| self.dial(sockets));
        match attempt.poll(self.credential, heard, now) {
            Ok(None) => self.attempt = Some(attempt),
            Ok(answer) => return Ok(answer),
            Err(error) => {
                self.not_before = now + REST;
                if error != NetError::NoPermission || now >= self.began + PERMISSION_PATIENCE {
                    return Err(error);
                }
            }
        }
        Ok(None)
    }

    fn dial(&self, sockets: &mut dyn Sockets) -> Attempt {
        let patience = if let Credential::Ticket(_) = self.credential { LATER_PATIENCE } else { FIRST_PATIENCE };
        let dials = self.code.endpoints().iter().map(|endpoint| sockets.dial(endpoint, patience)).collect();
        let needs_ipv6 = self.code.endpoints().iter().all(|endpoint| endpoint.ip().is_some_and(|ip| ip.is_ipv6()));
        let error = match self.code.leads_afar() {
            true if needs_ipv6 => NetError::UnreachableByIpv6,
            true => NetError::UnreachableAfar,
            false => NetError::Unreachable,
        };
        Attempt { dials, handshake: None, error }
    }
}

impl Attempt {
    fn poll(&mut self, credential: Credential, heard: u64, now: Time) -> Result<Option<(Channel, Message)>, NetError> {
        self.dials.retain_mut(|dial| {
            if self.handshake.is_some() {
                return true;
            }
            match dial() {
                None => return true,
                Some(Ok(stream)) => {
                    self.handshake = Some((GuestStep::Pending(GuestHandshake::start(stream, credential, heard)), now));
                }
                Some(Err(error)) => keep_the_most_telling(&mut self.error, error),
            }
            false
        });
        match self.shake_hands(now) {
            outcome @ (Ok(Some(_)) | Err(NetError::Protocol(_))) => return outcome,
            // Something else may have one of the addresses, even another Minofall.
            Err(error) => keep_the_most_telling(&mut self.error, error),
            Ok(None) => {}
        }
        if self.dials.is_empty() && self.handshake.is_none() { Err(self.error.clone()) } else { Ok(None) }
    }

    fn shake_hands(&mut self, now: Time) -> Result<Option<(Channel, Message)>, NetError> {
        let Some((step, since)) = self.handshake.take() else { return Ok(None) };
        let mut step = if let GuestStep::Pending(handshake) = step { handshake.poll()? } else { step };
        if let GuestStep::Done(mut channel) = step {
            if let Some(message) = channel.receive()? {
                return Ok(Some((channel, message)));
            } else if channel.is_closed() {
                return Err(NetError::Interrupted);
            }
            step = GuestStep::Done(channel);
        }
        if now >= since + HANDSHAKE_PATIENCE {
            return Err(NetError::NoAnswer);
        }
        self.handshake = Some((step, since));
        Ok(None)
    }
}

/// The further a call got, the more its error says.
fn keep_the_most_telling(kept: &mut NetError, new: NetError) {
    let rank = |error: &NetError| match error {
        NetError::WrongCode | NetError::TheirsIsNewer | NetError::TheirsIsOlder => 5,
        NetError::Interrupted => 4,
        NetError::NoPermission => 3,
        NetError::HungUp | NetError::NoAnswer => 2,
        NetError::Unreachable | NetError::UnreachableAfar | NetError::UnreachableByIpv6 => 0,
        _ => 1,
    };
    if rank(&new) > rank(kept) {
        *kept = new;
    }
}
