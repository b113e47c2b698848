//! The messages, each a line of JSON.

use serde::{Deserialize, Serialize};

use super::error::ProtocolError;
use super::sockets::Time;
use crate::game::{Action, Command, Handling, Millis, Terms};
use crate::history::Name;

/// It goes up with any change to the messages, or to the rules of Versus.
pub const VERSION: u32 = 1;
/// In bytes, without the line's end.
pub const LONGEST_LINE: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    /// The guest's first. The host says nothing before one that has the secret.
    #[serde(rename = "knock")]
    Hello(Hello),
    /// The host's first, with how many of the guest's numbered messages it has had.
    Welcome(u64),
    /// The sender's own time, and how many numbered messages it has had.
    Ping(Time, u64),
    /// A ping's time, sent back.
    Pong(Time),
    Bye(Goodbye),

    // The rest are numbered, by their order, and sent again after a cut.
    Name(Name),
    /// The host's.
    Rules(MatchRules),
    Ready(Handling),
    /// The host's, once both are ready: the round's seed.
    Start(u64),
    Key(Millis, KeyEvent),
    /// A promise of no more keys at or before this time, and how far the other's promises lag behind it.
    Clock(Millis, Millis),
    /// The checksum of both games at this time.
    Check(Millis, u32),
}

/// Every version must keep its first two fields, and [`Goodbye::Version`], to be able to tell another that it differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    pub secret: u32,
    /// A random number by which the host knows its guest again.
    #[serde(default)]
    pub guest: u64,
    /// How many of the host's numbered messages it has had.
    #[serde(default)]
    pub heard: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goodbye {
    Left,
    Full,
    /// The host's own.
    Version(u32),
    Differ,
    #[serde(rename = "foul")]
    ProtocolError,
}

/// On the wire the host's side comes first, and elsewhere this machine's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchRules {
    pub rounds_to_win: u8,
    /// As [`Terms::sends`].
    pub sends: [u16; 2],
}

impl MatchRules {
    const MOST_ROUNDS: u8 = 7;

    pub fn swapped(self) -> MatchRules {
        MatchRules { sends: [self.sends[1], self.sends[0]], ..self }
    }

    fn is_sound(self) -> bool {
        (1..=MatchRules::MOST_ROUNDS).contains(&self.rounds_to_win)
            && self.sends.iter().all(|&share| share <= Terms::LARGEST_SHARE)
    }
}

/// All that one side can do to a game. The wire has no word for paint, a queue, or the other side's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum KeyEvent {
    Press(Action),
    Release(Action),
}

impl From<KeyEvent> for Command {
    fn from(key: KeyEvent) -> Command {
        match key {
            KeyEvent::Press(action) => Command::Press(action),
            KeyEvent::Release(action) => Command::Release(action),
        }
    }
}

impl From<KeyEvent> for String {
    fn from(key: KeyEvent) -> String {
        match key {
            KeyEvent::Press(action) => format!("+{}", action.name()),
            KeyEvent::Release(action) => format!("-{}", action.name()),
        }
    }
}

impl TryFrom<String> for KeyEvent {
    type Error = ProtocolError;

    fn try_from(text: String) -> Result<KeyEvent, ProtocolError> {
        match text.split_at_checked(1).map(|(sign, name)| (sign, name.parse())) {
            Some(("+", Ok(action))) => Ok(KeyEvent::Press(action)),
            Some(("-", Ok(action))) => Ok(KeyEvent::Release(action)),
            _ => Err(ProtocolError::Malformed),
        }
    }
}

impl Message {
    pub fn to_line(&self) -> Vec<u8> {
        let mut line = serde_json::to_vec(self).expect("a message is plain data");
        line.push(b'\n');
        line
    }

    /// Takes the first message off what has arrived, if it is there in full.
    ///
    /// # Errors
    ///
    /// If its line is too long, or is no message.
    pub fn take(arrived: &mut Vec<u8>) -> Result<Option<Message>, ProtocolError> {
        let Some(end) = arrived.iter().take(LONGEST_LINE + 1).position(|&byte| byte == b'\n') else {
            return if arrived.len() > LONGEST_LINE { Err(ProtocolError::TooLong) } else { Ok(None) };
        };
        let message = serde_json::from_slice(&arrived[..end]).map_err(|_| ProtocolError::Malformed)?;
        arrived.drain(..=end);
        if matches!(message, Message::Rules(rules) if !rules.is_sound()) {
            return Err(ProtocolError::Malformed);
        }
        Ok(Some(message))
    }
}
