//! The limits of a TETR.IO file, and why one is refused.

/// The largest file that is read.
pub const MAX_BYTES: u64 = 32 << 20;
/// The most rounds of a match.
pub const MAX_ROUNDS: usize = 200;
/// The longest round.
pub const MAX_ROUND_HOURS: u32 = 2;
/// The longest file, with every side's time added up.
pub const MAX_FILE_HOURS: u32 = 12;
/// The most key presses and releases of one side.
pub const MAX_KEYS: usize = 500_000;
/// The most garbage events that reach one side.
pub const MAX_ATTACKS: usize = 10_000;
/// The most rows that those bring.
pub const MAX_GARBAGE_ROWS: u64 = 100_000;

/// Why something is no TETR.IO replay that can be played here.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    NoJson,
    /// A part has the wrong type. The text is the parser's.
    Malformed(String),
    /// As after a download that broke off.
    CutShort,
    /// The part with this name is not there, or makes no sense.
    Missing(&'static str),
    /// The option with this name is set to something that is not simulated.
    Unsupported(&'static str),
    /// The option with this name has a value that no game has.
    OutOfRange(&'static str),
    TooManyPlayers,
    TooLarge,
    TooManyRounds,
    TooLong,
    TooManyEvents,
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Error {
        if error.is_eof() {
            Error::CutShort
        } else if error.is_syntax() {
            Error::NoJson
        } else {
            Error::Malformed(crate::history::text::excerpt(&error.to_string(), 70))
        }
    }
}
