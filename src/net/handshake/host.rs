//! The host's half.

use snow::HandshakeState;

use super::{
    Credential, FIRST_NOISE_MESSAGE, Greeting, REFUSAL, SECOND_NOISE_MESSAGE, SPAKE_MESSAGE, start_noise, start_spake,
};
use crate::net::buffer::Buffer;
use crate::net::channel::Channel;
use crate::net::peer::Role;
use crate::net::sockets::Stream;
use crate::net::wire::{self, Ticket, VERSION};

/// Those that let a guest in just now.
#[derive(Clone, Copy)]
pub struct Credentials {
    pub secret: u32,
    pub ticket: Ticket,
}

impl Credentials {
    fn for_guest(self, resumes: bool) -> Credential {
        if resumes { Credential::Ticket(self.ticket) } else { Credential::Secret(self.secret) }
    }
}

/// What a guest has said, and proved.
#[derive(Clone, Copy)]
pub struct Hello {
    /// Whether it has the ticket, and not only the code.
    pub resumes: bool,
    /// How many of the host's numbered messages it has had.
    pub heard: u64,
}

pub struct HostHandshake {
    buffer: Buffer,
    /// As the greeting says.
    resumes: bool,
    awaits: Awaits,
}

enum Awaits {
    Greeting,
    /// Its turn, since it has another version. Version 1 has sent a secret in the clear, which is a guess like any other.
    Turn {
        version: u32,
        secret: Option<u32>,
    },
    /// With the guest's greeting.
    Spake(Vec<u8>),
    /// With what its key was made of.
    Noise(Box<HandshakeState>, Credential),
}

pub enum HostStep {
    Pending(HostHandshake),
    Done(Channel, Hello),
}

pub enum Refusal {
    /// It hung up, is no Minofall, or has no ticket that still counts.
    Stranger,
    /// It has used up one guess at the secret.
    WrongGuess,
    /// It is older, and has sent the right secret in the clear.
    Leaked,
    /// It says that it is newer. Whether it has the code can't be known.
    Newer,
}

impl HostHandshake {
    pub fn new(stream: Box<dyn Stream>) -> HostHandshake {
        HostHandshake { buffer: Buffer::new(stream), resumes: false, awaits: Awaits::Greeting }
    }

    /// Goes as far as what has arrived allows. `may_start` is asked before anything costly and before a guess is tried,
    /// and can put that off.
    ///
    /// # Errors
    ///
    /// If the caller is no guest.
    pub fn poll(
        mut self,
        credentials: Credentials,
        may_start: impl FnOnce(Credential) -> bool,
    ) -> Result<HostStep, Refusal> {
        if let Awaits::Greeting = self.awaits
            && let Some(line) = self.buffer.take_line().map_err(|_| Refusal::Stranger)?
        {
            self.read_greeting(line)?;
        }
        let credential = credentials.for_guest(self.resumes);
        if let Awaits::Turn { version, secret } = self.awaits {
            if may_start(credential) {
                return Err(self.refuse_version(version, secret, credentials.secret));
            }
        } else if let Awaits::Spake(theirs) = &self.awaits
            && self.buffer.has(SPAKE_MESSAGE)
            && may_start(credential)
            && let Some(message) = self.buffer.take(SPAKE_MESSAGE)
        {
            let greeting = Greeting::line(false);
            let (spake, answer) = start_spake(Role::Host, credential);
            let noise = start_noise(Role::Host, spake, &message, [theirs, &greeting]).ok_or(Refusal::Stranger)?;
            self.buffer.send(&greeting);
            self.buffer.send(&answer);
            self.awaits = Awaits::Noise(Box::new(noise), credential);
        }
        self.buffer.flush();
        if let Awaits::Noise(..) = self.awaits
            && let Some(proof) = self.buffer.take(FIRST_NOISE_MESSAGE)
        {
            return self.check(&proof, credential);
        }
        if self.buffer.is_closed() { Err(Refusal::Stranger) } else { Ok(HostStep::Pending(self)) }
    }

    fn read_greeting(&mut self, line: Vec<u8>) -> Result<(), Refusal> {
        match serde_json::from_slice(&line) {
            Ok(Greeting::Hello { version: VERSION, resumes, .. }) => {
                self.resumes = resumes;
                self.awaits = Awaits::Spake(line);
            }
            Ok(Greeting::Hello { version, secret, .. }) => self.awaits = Awaits::Turn { version, secret },
            _ => return Err(Refusal::Stranger),
        }
        Ok(())
    }

    fn refuse_version(self, version: u32, theirs: Option<u32>, ours: u32) -> Refusal {
        let refusal = match theirs {
            _ if version > VERSION => Refusal::Newer,
            Some(secret) if secret == ours => Refusal::Leaked,
            Some(_) => Refusal::WrongGuess,
            None => Refusal::Stranger,
        };
        refuse(self.buffer, &wire::to_line(&Greeting::Mismatch { version: VERSION }), refusal)
    }

    /// A credential that has been replaced since the handshake began is not tried.
    fn check(mut self, proof: &[u8], current: Credential) -> Result<HostStep, Refusal> {
        let mut noise = match self.awaits {
            Awaits::Noise(noise, credential) if credential == current => noise,
            _ => return Err(refuse(self.buffer, &REFUSAL, Refusal::Stranger)),
        };
        let mut heard = [0; size_of::<u64>()];
        if noise.read_message(proof, &mut heard).is_err() {
            let refusal = if self.resumes { Refusal::Stranger } else { Refusal::WrongGuess };
            return Err(refuse(self.buffer, &REFUSAL, refusal));
        }
        let mut answer = [0; SECOND_NOISE_MESSAGE];
        let cipher = noise.write_message(&[], &mut answer).and_then(|_| noise.into_transport_mode());
        self.buffer.send(&answer);
        let channel = Channel::new(self.buffer, cipher.map_err(|_| Refusal::Stranger)?);
        Ok(HostStep::Done(channel, Hello { resumes: self.resumes, heard: u64::from_be_bytes(heard) }))
    }
}

fn refuse(mut buffer: Buffer, last_words: &[u8], refusal: Refusal) -> Refusal {
    buffer.send(last_words);
    buffer.flush();
    refusal
}
