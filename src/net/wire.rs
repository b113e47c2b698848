//! The messages, each a line of JSON.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::error::ProtocolError;
use super::sockets::Time;
use crate::game::{Action, Command, Handling, Millis, Preset, Terms};
use crate::history::{MatchScore, Name};

/// It goes up with any change to the messages, or to the rules of Versus.
pub const VERSION: u32 = 2;
/// In bytes, without the line's end.
pub const LONGEST_LINE: usize = 256;
const ROUNDS_TO_WIN: RangeInclusive<u8> = 1..=7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    /// The host's first, with how many of the guest's numbered messages it has had.
    Welcome(u64, Ticket),
    /// The sender's own time, and how many numbered messages it has had.
    Ping(Time, u64),
    /// A ping's time, sent back.
    Pong(Time),
    Bye(Goodbye),

    // The rest are numbered, by their order, and sent again after a cut.
    Name(Name),
    /// The host's.
    Rules(MatchRules),
    /// The host's, to a guest who comes back as a new one: the rounds and the matches won so far.
    Score(MatchScore, [u16; 2]),
    Ready(Handling),
    /// The host's, once both are ready: the round's seed.
    Start(u64),
    Key(Millis, KeyEvent),
    /// A promise of no more keys at or before this time, and how far the other's promises lag behind it.
    Clock(Millis, Millis),
    /// The checksum of both games at this time.
    Check(Millis, u32),
}

/// A random number with which the guest gets back in after a cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(pub u128);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goodbye {
    Left,
    Full,
    Differ,
    ProtocolError,
}

/// On the wire the host's side comes first, and elsewhere this machine's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchRules {
    pub rounds_to_win: u8,
    /// As [`Terms::sends`].
    pub sends: [u16; 2],
    #[serde(default, skip_serializing_if = "Preset::is_standard")]
    pub ruleset: Preset,
}

impl MatchRules {
    pub fn swapped(self) -> MatchRules {
        MatchRules { sends: [self.sends[1], self.sends[0]], ..self }
    }

    fn is_sound(self) -> bool {
        ROUNDS_TO_WIN.contains(&self.rounds_to_win) && self.sends.iter().all(|&share| share <= Terms::LARGEST_SHARE)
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
        to_line(self)
    }

    /// Takes the first message off what has arrived, if it is there in full.
    ///
    /// # Errors
    ///
    /// If its line is too long, or is no message.
    pub fn take(arrived: &mut Vec<u8>) -> Result<Option<Message>, ProtocolError> {
        let Some(line) = take_line(arrived)? else { return Ok(None) };
        serde_json::from_slice(&line).ok().filter(Message::is_sound).map(Some).ok_or(ProtocolError::Malformed)
    }

    fn is_sound(&self) -> bool {
        match *self {
            Message::Rules(rules) => rules.is_sound(),
            Message::Score(MatchScore { rounds_to_win, wins }, _) => {
                ROUNDS_TO_WIN.contains(&rounds_to_win) && wins.iter().all(|&won| won <= rounds_to_win)
            }
            _ => true,
        }
    }
}

pub(super) fn to_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("a message is plain data");
    line.push(b'\n');
    line
}

/// Takes the first line off what has arrived, with its end, if it is there in full.
pub(super) fn take_line(arrived: &mut Vec<u8>) -> Result<Option<Vec<u8>>, ProtocolError> {
    match arrived.iter().take(LONGEST_LINE + 1).position(|&byte| byte == b'\n') {
        Some(end) => Ok(Some(arrived.drain(..=end).collect())),
        None if arrived.len() > LONGEST_LINE => Err(ProtocolError::TooLong),
        None => Ok(None),
    }
}
