//! The host's end before anyone is let in. It never writes, so whoever lacks the secret learns nothing, and it never
//! waits for one caller, so none can hold up another.

use std::collections::BTreeMap;
use std::net::IpAddr;

use super::channel::Channel;
use super::rate_limiter::RateLimiter;
use super::sockets::{ServerSocket, Time};
use super::wire::{Hello, Message};

const MOST_CALLERS: usize = 64;
/// A caller has this long to hello.
const PATIENCE: Time = 5000;
/// For each address, so that a stranger can't use up the guest's. Even behind a full queue from its own address the
/// guest is heard within two seconds, while guessing the secret at this rate takes months.
const GUESSES: RateLimiter = RateLimiter::new(5, 20);
/// Any further addresses share one allowance.
const MOST_GUESSERS: usize = 64;

struct Caller {
    channel: Channel,
    from: IpAddr,
    since: Time,
    /// One that has to wait until its address may guess again.
    hello: Option<Hello>,
}

pub struct Listener {
    listener: Box<dyn ServerSocket>,
    secret: u32,
    /// The oldest first.
    callers: Vec<Caller>,
    guessers: BTreeMap<Option<IpAddr>, RateLimiter>,
}

impl Listener {
    pub fn new(listener: Box<dyn ServerSocket>, secret: u32) -> Listener {
        Listener { listener, secret, callers: Vec::new(), guessers: BTreeMap::new() }
    }

    pub fn has_callers(&self) -> bool {
        !self.callers.is_empty()
    }

    /// Those who have knocked with the secret. A guest who is known already never has to wait.
    pub fn answer(&mut self, known: Option<u64>, now: Time) -> Vec<(Channel, Hello)> {
        let new = std::iter::from_fn(|| self.listener.accept()).take(MOST_CALLERS);
        self.callers.extend(new.map(|(stream, from)| Caller {
            channel: Channel::new(stream),
            from,
            since: now,
            hello: None,
        }));
        self.guessers.retain(|_, guesses| !guesses.is_whole(now));
        self.callers.retain_mut(|caller| caller.listen() && now < caller.since + PATIENCE);
        let mut admitted = Vec::new();
        for caller in std::mem::take(&mut self.callers) {
            let Caller { from, hello: Some(hello), .. } = caller else {
                self.callers.push(caller);
                continue;
            };
            let is_counted = self.guessers.len() < MOST_GUESSERS || self.guessers.contains_key(&Some(from));
            let guesses = self.guessers.entry(is_counted.then_some(from)).or_insert(GUESSES);
            if guesses.is_spent(now) && known != Some(hello.guest) {
                self.callers.push(caller);
            } else if hello.secret == self.secret {
                admitted.push((caller.channel, hello));
            } else {
                guesses.spend(now);
            }
        }
        self.make_room();
        admitted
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

impl Caller {
    /// Returns whether it may yet be a guest.
    fn listen(&mut self) -> bool {
        match (self.channel.receive(), self.hello) {
            (Ok(None), _) => {}
            (Ok(Some(Message::Hello(hello))), None) => self.hello = Some(hello),
            _ => return false,
        }
        !self.channel.is_closed()
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;
    use std::sync::mpsc::{self, Receiver};

    use super::super::channel::tests::Deaf;
    use super::super::sockets::Stream;
    use super::*;

    const SECRET: u32 = 7;

    /// Each call is the number of an address, and the secret that it knocks with.
    struct Calls(Receiver<(u8, u32)>);

    impl ServerSocket for Calls {
        fn port(&self) -> u16 {
            0
        }

        fn accept(&mut self) -> Option<(Box<dyn Stream>, IpAddr)> {
            let (address, secret) = self.0.try_recv().ok()?;
            let hello = Message::Hello(Hello { version: 1, secret, guest: 0, heard: 0 });
            Some((Box::new(Deaf(Cursor::new(hello.to_line()))), [127, 0, 0, address].into()))
        }
    }

    #[test]
    fn guessers_past_the_64th_address_share_one_allowance() {
        let (calls, queue) = mpsc::channel();
        let mut listener = Listener::new(Box::new(Calls(queue)), SECRET);
        let mut hello = |addresses: std::ops::Range<u8>, secret, now| {
            addresses.for_each(|address| calls.send((address, secret)).unwrap());
            (listener.answer(None, now).len(), listener.callers.len(), listener.guessers.len())
        };
        // How many are let in, how many wait, and how many allowances there are.
        assert_eq!(hello(0..64, 0, 0), (0, 0, 64));
        assert_eq!(hello(64..72, 0, 0), (0, 3, 65));
        assert_eq!(hello(0..1, SECRET, 0), (1, 3, 65));
        assert_eq!(hello(99..100, SECRET, 0), (0, 4, 65));
        assert_eq!(hello(0..0, 0, 20), (1, 0, 5));
    }
}
