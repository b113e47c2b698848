//! From a stream and a short secret to a [`Channel`](super::Channel).
//!
//! ```text
//! guest → host   greeting, SPAKE2's message A
//! host → guest   greeting, SPAKE2's message B
//! guest → host   Noise: psk, e, with how many messages the guest has had
//! host → guest   Noise: e, ee; or as many zeros, if the key is another
//! ```
//!
//! SPAKE2 turns the secret into a strong key, in a way that gives a watcher nothing to test guesses against, and anyone
//! else one guess for each connection. That key is Noise's pre-shared key, and both greetings are its prologue.

mod guest;
mod host;

use serde::{Deserialize, Serialize};
use snow::{Builder, HandshakeState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

pub use self::guest::{GuestHandshake, GuestStep};
pub use self::host::{Credentials, Hello, HostHandshake, HostStep, Refusal};
use super::peer::Role;
use super::wire::{self, Ticket, VERSION};

const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
/// The lengths of the messages, in bytes.
const SPAKE_MESSAGE: usize = 33;
const FIRST_NOISE_MESSAGE: usize = 32 + size_of::<u64>() + 16;
const SECOND_NOISE_MESSAGE: usize = 32 + 16;
/// In place of the second, so that a guest can tell a wrong code from a cut.
const REFUSAL: [u8; SECOND_NOISE_MESSAGE] = [0; SECOND_NOISE_MESSAGE];

/// What a guest proves that it knows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Credential {
    /// The code's secret, at first.
    Secret(u32),
    /// After a cut. It can't be guessed, and still works if the code has changed.
    Ticket(Ticket),
}

/// Each side's first line, in the clear. Every version must keep these names, to be able to tell another that it differs.
#[derive(Serialize, Deserialize)]
enum Greeting {
    #[serde(rename = "knock")]
    Hello {
        version: u32,
        /// Whether the guest has a ticket.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        resumes: bool,
        /// Version 1 gave this away here.
        #[serde(default, skip_serializing)]
        secret: Option<u32>,
    },
    /// The host's answer to any other version.
    #[serde(rename = "bye")]
    Mismatch { version: u32 },
}

impl Greeting {
    fn line(resumes: bool) -> Vec<u8> {
        wire::to_line(&Greeting::Hello { version: VERSION, resumes, secret: None })
    }
}

fn start_spake(role: Role, credential: Credential) -> (Spake2<Ed25519Group>, Vec<u8>) {
    let password = match credential {
        Credential::Secret(secret) => Password::new(secret.to_be_bytes()),
        Credential::Ticket(Ticket(ticket)) => Password::new(ticket.to_be_bytes()),
    };
    let start = if role == Role::Guest { Spake2::start_a } else { Spake2::start_b };
    start(&password, &Identity::new(b"minofall guest"), &Identity::new(b"minofall host"))
}

/// There is none if `theirs` is no message of SPAKE2. The guest's greeting comes first.
fn start_noise(
    role: Role,
    spake: Spake2<Ed25519Group>,
    theirs: &[u8],
    greetings: [&[u8]; 2],
) -> Option<HandshakeState> {
    let key = spake.finish(theirs).ok()?.try_into().ok()?;
    let prologue = greetings.concat();
    let builder = Builder::new(NOISE.parse().ok()?).psk(0, &key).ok()?.prologue(&prologue).ok()?;
    if role == Role::Guest { builder.build_initiator() } else { builder.build_responder() }.ok()
}
