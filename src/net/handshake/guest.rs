//! The guest's half.

use snow::HandshakeState;
use spake2::{Ed25519Group, Spake2};

use super::{
    Credential, FIRST_NOISE_MESSAGE, Greeting, REFUSAL, SECOND_NOISE_MESSAGE, SPAKE_MESSAGE, start_noise, start_spake,
};
use crate::net::buffer::Buffer;
use crate::net::channel::Channel;
use crate::net::error::NetError;
use crate::net::peer::Role;
use crate::net::sockets::Stream;
use crate::net::wire::VERSION;

pub struct GuestHandshake {
    buffer: Buffer,
    greeting: Vec<u8>,
    heard: u64,
    awaits: Awaits,
}

enum Awaits {
    Greeting(Spake2<Ed25519Group>),
    /// With the host's greeting.
    Spake(Spake2<Ed25519Group>, Vec<u8>),
    Noise(Box<HandshakeState>),
}

pub enum GuestStep {
    Pending(Box<GuestHandshake>),
    Done(Channel),
}

impl GuestHandshake {
    /// `heard` counts the host's numbered messages so far.
    pub fn start(stream: Box<dyn Stream>, credential: Credential, heard: u64) -> Box<GuestHandshake> {
        let greeting = Greeting::line(matches!(credential, Credential::Ticket(_)));
        let (spake, message) = start_spake(Role::Guest, credential);
        let mut buffer = Buffer::new(stream);
        buffer.send(&greeting);
        buffer.send(&message);
        buffer.flush();
        Box::new(GuestHandshake { buffer, greeting, heard, awaits: Awaits::Greeting(spake) })
    }

    /// Goes as far as what has arrived allows.
    ///
    /// # Errors
    ///
    /// If the other end is no Minofall, has another version or doesn't share the credential, or the connection fails.
    pub fn poll(mut self: Box<Self>) -> Result<GuestStep, NetError> {
        self.buffer.flush();
        let if_closed = match self.awaits {
            Awaits::Greeting(spake) => {
                if let Some(line) = self.buffer.take_line().map_err(|_| NetError::NoAnswer)? {
                    check_version(&line)?;
                    self.awaits = Awaits::Spake(spake, line);
                    return self.poll();
                }
                self.awaits = Awaits::Greeting(spake);
                NetError::HungUp
            }
            Awaits::Spake(spake, greeting) => {
                if let Some(message) = self.buffer.take(SPAKE_MESSAGE) {
                    let noise = start_noise(Role::Guest, spake, &message, [&self.greeting, &greeting]);
                    let mut noise = noise.ok_or(NetError::NoAnswer)?;
                    let mut proof = [0; FIRST_NOISE_MESSAGE];
                    noise.write_message(&self.heard.to_be_bytes(), &mut proof).map_err(|_| NetError::NoAnswer)?;
                    self.buffer.send(&proof);
                    self.awaits = Awaits::Noise(Box::new(noise));
                    return self.poll();
                }
                self.awaits = Awaits::Spake(spake, greeting);
                NetError::Interrupted
            }
            Awaits::Noise(mut noise) => {
                if let Some(message) = self.buffer.take(SECOND_NOISE_MESSAGE) {
                    if message == REFUSAL {
                        return Err(NetError::WrongCode);
                    }
                    let cipher = noise.read_message(&message, &mut []).and_then(|_| noise.into_transport_mode());
                    return Ok(GuestStep::Done(Channel::new(self.buffer, cipher.map_err(|_| NetError::Interrupted)?)));
                }
                self.awaits = Awaits::Noise(noise);
                NetError::Interrupted
            }
        };
        if self.buffer.is_closed() { Err(if_closed) } else { Ok(GuestStep::Pending(self)) }
    }
}

fn check_version(line: &[u8]) -> Result<(), NetError> {
    match serde_json::from_slice(line).map_err(|_| NetError::NoAnswer)? {
        Greeting::Hello { version: VERSION, .. } => Ok(()),
        Greeting::Hello { version, .. } | Greeting::Mismatch { version } => {
            Err(if version > VERSION { NetError::TheirsIsNewer } else { NetError::TheirsIsOlder })
        }
    }
}
