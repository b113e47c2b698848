//! The host's end before anyone is let in. It never waits for one caller, so none can hold up another.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr};

use super::channel::Channel;
use super::code::Code;
use super::error::NetError;
use super::handshake::{Credential, Credentials, Hello, HostHandshake, HostStep, Refusal};
use super::rate_limiter::RateLimiter;
use super::sockets::{ServerSocket, Time};
use super::wire::Ticket;

const MOST_CALLERS: usize = 64;
/// A caller has this long to get in.
const PATIENCE: Time = 5000;
/// Handshakes for each address, so that a stranger can't use up the guest's. Even behind a full queue from its own
/// address the guest is heard within two seconds.
const FOR_EACH_ADDRESS: RateLimiter = RateLimiter::new(5, 20);
/// Handshakes in all, so that a flood of them can't take the processor from a round.
const FOR_ALL: RateLimiter = RateLimiter::new(8, 5);
/// After each so many the secret is replaced.
const MOST_WRONG_GUESSES: u32 = 1000;
/// A new secret doesn't lower the chance of the next guess. So once a hosting has had that many, those who come with a
/// code are held to these too. One address alone can't use up the guest's turn.
const GUESSES_FOR_EACH_ADDRESS: RateLimiter = RateLimiter::new(5, 60_000);
const GUESSES_FOR_ALL: RateLimiter = RateLimiter::new(10, 10_000);

struct Caller {
    handshake: HostHandshake,
    from: IpAddr,
    since: Time,
}

pub struct Listener {
    sockets: Vec<Box<dyn ServerSocket>>,
    credentials: Credentials,
    /// At all of its secrets.
    wrong_guesses: u32,
    has_new_secret: bool,
    /// How the version of the latest such caller differed.
    mismatch: Option<NetError>,
    /// The oldest first.
    callers: Vec<Caller>,
    handshakes: Limits,
    guesses: Limits,
}

impl Listener {
    pub fn new(sockets: Vec<Box<dyn ServerSocket>>, secret: u32) -> Listener {
        Listener {
            sockets,
            credentials: Credentials { secret: secret & Code::SECRET_MASK, ticket: Ticket(rand::random()) },
            wrong_guesses: 0,
            has_new_secret: false,
            mismatch: None,
            callers: Vec::new(),
            handshakes: Limits::new(FOR_EACH_ADDRESS, FOR_ALL),
            guesses: Limits::new(GUESSES_FOR_EACH_ADDRESS, GUESSES_FOR_ALL),
        }
    }

    pub fn secret(&self) -> u32 {
        self.credentials.secret
    }

    /// Whether the first one has been replaced.
    pub fn has_new_secret(&self) -> bool {
        self.has_new_secret
    }

    pub fn ticket(&self) -> Ticket {
        self.credentials.ticket
    }

    /// For a new guest. The last one's no longer works.
    pub fn replace_ticket(&mut self) {
        self.credentials.ticket = Ticket(rand::random());
    }

    pub fn take_mismatch(&mut self) -> Option<NetError> {
        self.mismatch.take()
    }

    pub fn has_callers(&self) -> bool {
        !self.callers.is_empty()
    }

    /// Moves the handshakes on, until one gives a guest.
    pub fn answer(&mut self, now: Time) -> Option<(Channel, Hello)> {
        for socket in &mut self.sockets {
            for (stream, from) in std::iter::from_fn(|| socket.accept()).take(MOST_CALLERS) {
                self.callers.push(Caller { handshake: HostHandshake::new(stream), from: home_of(from), since: now });
            }
        }
        self.handshakes.forget_the_idle(now);
        self.guesses.forget_the_idle(now);
        self.callers.retain(|caller| now < caller.since + PATIENCE);
        let mut rest = std::mem::take(&mut self.callers).into_iter();
        let guest = rest.find_map(|caller| self.serve(caller, now));
        self.callers.extend(rest);
        self.make_room();
        guest
    }

    fn serve(&mut self, caller: Caller, now: Time) -> Option<(Channel, Hello)> {
        match caller.handshake.poll(self.credentials, |credential| self.may_start(credential, caller.from, now)) {
            Ok(HostStep::Pending(handshake)) => self.callers.push(Caller { handshake, ..caller }),
            Ok(HostStep::Done(channel, hello)) => return Some((channel, hello)),
            Err(Refusal::Stranger) => {}
            Err(Refusal::WrongGuess) => {
                self.wrong_guesses += 1;
                if self.wrong_guesses.is_multiple_of(MOST_WRONG_GUESSES) {
                    self.replace_secret();
                }
            }
            Err(Refusal::Leaked) => {
                self.replace_secret();
                self.mismatch = Some(NetError::TheirsIsOlder);
            }
            Err(Refusal::Newer) => self.mismatch = Some(NetError::TheirsIsNewer),
        }
        None
    }

    fn may_start(&mut self, credential: Credential, from: IpAddr, now: Time) -> bool {
        let is_slowed = matches!(credential, Credential::Secret(_)) && self.wrong_guesses >= MOST_WRONG_GUESSES;
        self.handshakes.has_room(from, now)
            && (!is_slowed || self.guesses.allow(from, now))
            && self.handshakes.allow(from, now)
    }

    fn replace_secret(&mut self) {
        self.credentials.secret = Code::draw_secret();
        self.has_new_secret = true;
    }

    /// Drops the oldest callers of whichever address has the most.
    fn make_room(&mut self) {
        let mut crowds = BTreeMap::<IpAddr, usize>::new();
        self.callers.iter().for_each(|caller| *crowds.entry(caller.from).or_default() += 1);
        while self.callers.len() > MOST_CALLERS {
            let oldest = (0..self.callers.len()).rev().max_by_key(|&index| crowds[&self.callers[index].from]);
            crowds.entry(self.callers.remove(oldest.unwrap_or(0)).from).and_modify(|crowd| *crowd -= 1);
        }
    }
}

/// Whoever has one IPv6 address has all that share its first 64 bits.
fn home_of(ip: IpAddr) -> IpAddr {
    match ip.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

/// How often handshakes may start.
struct Limits {
    /// What an address begins with.
    each: RateLimiter,
    by_address: BTreeMap<IpAddr, RateLimiter>,
    all: RateLimiter,
}

impl Limits {
    fn new(each: RateLimiter, all: RateLimiter) -> Limits {
        Limits { each, by_address: BTreeMap::new(), all }
    }

    fn forget_the_idle(&mut self, now: Time) {
        self.by_address.retain(|_, limiter| !limiter.is_whole(now));
    }

    fn has_room(&self, from: IpAddr, now: Time) -> bool {
        !self.all.is_spent(now) && self.by_address.get(&from).is_none_or(|own| !own.is_spent(now))
    }

    fn allow(&mut self, from: IpAddr, now: Time) -> bool {
        let is_allowed = self.has_room(from, now);
        if is_allowed {
            self.by_address.entry(from).or_insert(self.each).spend(now);
            self.all.spend(now);
        }
        is_allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_addresses_together_get_eight_handshakes_and_then_200_a_second() {
        let mut limits = Limits::new(FOR_EACH_ADDRESS, FOR_ALL);
        let mut allowed = |now| (0..60).filter(|&last| limits.allow([127, 0, 0, last].into(), now)).count();
        assert_eq!(allowed(0), 8);
        assert_eq!((1..=1000).map(allowed).sum::<usize>(), 200);
    }

    #[test]
    fn after_1000_wrong_guesses_an_address_gets_60_more_in_an_hour_and_all_get_360_and_a_ticket_is_not_slowed() {
        let in_an_hour = |addresses: u8, credential| {
            let mut listener = Listener { wrong_guesses: 1000, ..Listener::new(Vec::new(), 0) };
            let calls = (0..=3600).flat_map(|second| (0..addresses).map(move |last| (last, second * 1000)));
            calls.filter(|&(last, now)| listener.may_start(credential, [127, 0, 0, last].into(), now)).count()
        };
        assert_eq!(in_an_hour(1, Credential::Secret(0)), 5 + 60);
        assert_eq!(in_an_hour(100, Credential::Secret(0)), 10 + 360);
        assert_eq!(in_an_hour(1, Credential::Ticket(Ticket(0))), 3601);
    }

    #[test]
    fn an_ipv6_network_counts_as_one_address() {
        let home = |ip: &str| home_of(ip.parse().unwrap());
        assert_eq!(home("2001:db8:0:1::5"), home("2001:db8:0:1:ffff::6"));
        assert_ne!(home("2001:db8:0:1::5"), home("2001:db8:0:2::5"));
        assert_ne!(home("::ffff:192.0.2.1"), home("::ffff:192.0.2.2"));
    }
}
