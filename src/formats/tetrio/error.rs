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

/// Why something is no TETR.IO replay that can be played here.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// It is no JSON, or a part has the wrong type. The text is the parser's.
    #[error("not a TETR.IO replay: {0}")]
    Malformed(String),
    /// The part with this name is not there, or makes no sense.
    #[error("not a TETR.IO replay: \"{0}\" is missing or damaged")]
    Missing(&'static str),
    /// The option with this name is set to something that is not simulated.
    #[error("it uses the option \"{0}\", which Minofall does not simulate")]
    Unsupported(&'static str),
    /// The option with this name has a value that no game has.
    #[error("the option \"{0}\" has a value that is out of range")]
    OutOfRange(&'static str),
    #[error("it has more than two players")]
    TooManyPlayers,
    #[error("it is larger than {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it has more than {MAX_ROUNDS} rounds")]
    TooManyRounds,
    #[error("a round lasts more than {MAX_ROUND_HOURS} hours, or all of them more than {MAX_FILE_HOURS}")]
    TooLong,
    #[error("a player has more than {MAX_KEYS} key events or {MAX_ATTACKS} garbage events")]
    TooManyEvents,
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Error {
        Error::Malformed(crate::history::text::excerpt(&error.to_string(), 160))
    }
}
