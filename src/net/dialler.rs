//! The guest's end before it is let in, at first and after a cut.

use super::channel::Channel;
use super::code::Code;
use super::error::NetError;
use super::sockets::{Dial, Sockets, Time};
use super::wire::{Hello, Message, VERSION};

/// How long connecting may take. After a cut it is soon tried afresh, since the system's own tries grow far apart.
const FIRST_PATIENCE: Time = 6000;
const LATER_PATIENCE: Time = 1500;
const ANSWER_PATIENCE: Time = 4000;
const REST: Time = 250;

enum Attempt {
    NotBefore(Time),
    Dialling(Dial),
    Greeted(Channel, Time),
}

pub struct Dialler {
    code: Code,
    guest: u64,
    attempt: Attempt,
}

impl Dialler {
    pub fn new(code: Code, guest: u64) -> Dialler {
        Dialler { code, guest, attempt: Attempt::NotBefore(0) }
    }

    /// Goes on trying. `heard` counts the host's messages, if it has been met before. An attempt that gets through
    /// gives the host's first message.
    pub fn call(
        &mut self,
        sockets: &mut dyn Sockets,
        heard: Option<u64>,
    ) -> Result<Option<(Channel, Message)>, NetError> {
        let now = sockets.now();
        self.attempt = match std::mem::replace(&mut self.attempt, Attempt::NotBefore(now + REST)) {
            Attempt::NotBefore(time) if now < time => Attempt::NotBefore(time),
            Attempt::NotBefore(_) => {
                let patience = if heard.is_some() { LATER_PATIENCE } else { FIRST_PATIENCE };
                Attempt::Dialling(sockets.dial(&self.code.endpoint(), patience))
            }
            Attempt::Dialling(mut dial) => match dial().transpose()? {
                None => Attempt::Dialling(dial),
                Some(stream) => {
                    let (mut channel, secret, heard) = (Channel::new(stream), self.code.secret(), heard.unwrap_or(0));
                    channel.send(&Message::Hello(Hello { version: VERSION, secret, guest: self.guest, heard }));
                    channel.flush();
                    Attempt::Greeted(channel, now)
                }
            },
            Attempt::Greeted(mut channel, since) => {
                channel.flush();
                if let Some(answer) = channel.receive().map_err(|_| NetError::NoAnswer)? {
                    return Ok(Some((channel, answer)));
                } else if channel.is_closed() {
                    return Err(NetError::WrongCode);
                } else if now >= since + ANSWER_PATIENCE {
                    return Err(NetError::NoAnswer);
                }
                Attempt::Greeted(channel, since)
            }
        };
        Ok(None)
    }
}
