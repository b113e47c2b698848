//! Ends of a connection that a test works by hand.

use minofall::game::State;
use minofall::net::handshake::{Credential, Credentials, GuestHandshake, GuestStep, HostHandshake, HostStep};
use minofall::net::wire::Ticket;
use minofall::net::{Channel, Code, Stream};

use super::lan::Machine;
use super::pair::{Pair, SECRET};
use crate::driver::Key;

/// It makes no handshake.
pub struct Bare(pub Box<dyn Stream>);

impl Bare {
    pub fn call(from: &Machine, pair: &Pair) -> Bare {
        Bare(from.connect(pair.seats[0].machine.ip, Code::USUAL_PORT).unwrap())
    }

    pub fn say(&mut self, line: &str) {
        self.0.write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// All that has come, and whether the connection is closed.
    pub fn listen(&mut self) -> (Vec<u8>, bool) {
        let mut bytes = Vec::new();
        let is_closed = self.0.read_to_end(&mut bytes).is_ok();
        (bytes, is_closed)
    }
}

/// A guest's handshake with some secret, until it is refused.
pub struct Guess(Option<GuestStep>);

impl Guess {
    pub fn new(from: &Machine, pair: &Pair, secret: u32) -> Guess {
        Guess(Some(GuestStep::Pending(GuestHandshake::start(Bare::call(from, pair).0, Credential::Secret(secret), 0))))
    }

    /// Returns whether it has yet to be refused.
    pub fn poll(&mut self) -> bool {
        self.0 = match self.0.take() {
            Some(GuestStep::Pending(handshake)) => handshake.poll().ok(),
            other => other,
        };
        self.0.is_some()
    }

    /// Lets time pass until it is in or out.
    pub fn finish(mut self, pair: &mut Pair) -> Option<Hand> {
        while self.poll() {
            if let Some(GuestStep::Done(channel)) = self.0 {
                return Some(Hand(channel));
            }
            pair.pass(10);
        }
        None
    }
}

/// It has made its handshake.
pub struct Hand(Channel);

impl Hand {
    pub fn guest(pair: &mut Pair) -> Hand {
        Guess::new(&pair.seats[1].machine, pair, SECRET).finish(pair).expect("the secret is right")
    }

    /// Answers a caller, if that has this secret.
    pub fn host(stream: Box<dyn Stream>, secret: u32, pair: &mut Pair) -> Option<Hand> {
        let mut handshake = HostHandshake::new(stream);
        loop {
            match handshake.poll(Credentials { secret, ticket: Ticket(1) }, |_| true).ok()? {
                HostStep::Pending(pending) => handshake = pending,
                HostStep::Done(channel, _) => return Some(Hand(channel)),
            }
            pair.pass(10);
        }
    }

    /// The host's round stands at 499 ms, for want of a promise.
    pub fn in_a_round() -> (Pair, Hand) {
        let (mut pair, _) = Pair::hosting();
        let mut hand = Hand::guest(&mut pair);
        hand.say(r#"{"ready":{}}"#);
        pair.pass(100);
        pair.seats[0].tap(Key::Enter);
        pair.pass(2400);
        assert_eq!(pair.seats[0].state(), State::Playing);
        (pair, hand)
    }

    pub fn say(&mut self, lines: &str) {
        self.0.send_text(format!("{lines}\n").as_bytes());
        self.0.flush();
    }

    /// All that has come.
    pub fn listen(&mut self) -> String {
        let messages = std::iter::from_fn(|| self.0.receive().unwrap());
        String::from_utf8(messages.flat_map(|message| message.to_line()).collect()).unwrap()
    }
}
