//! A game's whole input history.

use std::io;
use std::path::Path;

use jiff::Timestamp;

use super::{Cursor, text, wire};
use crate::game::{Command, HEIGHT, Handling, Input, Match, Millis, Setup, SetupError, Side, TIME_LIMIT, WIDTH};

/// What a replay says about itself that can't affect play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// When the game was played.
    #[doc(hidden)]
    pub date: Option<Timestamp>,
    /// Whether the seed was chosen or repeated, which makes the game unranked.
    pub chosen_seed: bool,
    /// The level of the CPU, if it played the second side.
    pub cpu_level: Option<u8>,
    /// Whether this round decided a Versus match.
    pub deciding_round: bool,
}

/// Why something is no replay.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The file can't be read, or is larger than [`Replay::MAX_BYTES`].
    #[error("can't be read: {0}")]
    Read(#[from] io::Error),
    /// The text is not a replay's JSON. The message says where and why.
    #[error("not a replay: {0}")]
    Malformed(String),
    /// A later version of Minofall wrote it.
    #[error("its format is {0}, and this version of Minofall reads up to format {max}", max = Replay::FORMAT)]
    NewerFormat(u64),
    /// An input has an earlier time than the one before it.
    #[error("time runs backwards, from {0} ms to {1} ms")]
    Backwards(Millis, Millis),
    /// A time is further than 24 hours from the start, or the end is before the start.
    #[error("the time {0} ms is outside the 24 hours that a game may last")]
    OutOfTime(i64),
    /// The game it describes can't be set up.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A cell outside the matrix is painted, at this x and y.
    #[error("paint at ({0}, {1}) is outside the matrix")]
    PaintOutside(i64, i64),
    /// Its JSON would be larger than [`Replay::MAX_BYTES`].
    #[error("its file would be larger than {} MiB", Replay::MAX_BYTES >> 20)]
    TooLarge,
}

/// A game as its setup and its timed inputs. Every `Replay` can be played.
///
/// ```
/// let json = r#"{"format": 1, "mode": "sprint", "inputs": [[100, "+hard_drop"]]}"#;
/// let replay = minofall::Replay::from_bytes(json.as_bytes())?;
/// assert_eq!(replay.play().player().tally().pieces, 1);
/// # Ok::<(), minofall::ReplayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(super) setup: Setup,
    /// The match that `setup` gives, which proves it sound.
    pub(super) opening: Match,
    pub(super) inputs: Vec<Input>,
    pub(super) end: Millis,
    /// What it says about itself.
    pub notes: Notes,
}

impl Replay {
    /// The format that this version writes.
    pub const FORMAT: u64 = 1;
    /// The largest file that is read.
    pub const MAX_BYTES: u64 = 64 << 20;

    /// A replay that runs to `end`, or to its last input if that is `None`.
    ///
    /// It is kept as its file would give it back, which changes nothing in play: handling numbers stop at
    /// [`Handling::MAX`], inputs for an opponent that isn't there are dropped, and within a millisecond the player's
    /// inputs come first.
    ///
    /// # Errors
    ///
    /// If time runs backwards or past 24 hours, paint lies outside the matrix, the setup can't be played, or the JSON
    /// would be too large to read back.
    pub fn new(setup: Setup, inputs: Vec<Input>, end: Option<Millis>) -> Result<Replay, ReplayError> {
        let replay = Replay::of_any_size(setup, inputs, end)?;
        if replay.to_json().len() as u64 > Replay::MAX_BYTES {
            return Err(ReplayError::TooLarge);
        }
        Ok(replay)
    }

    /// For the reader, which has measured its file already.
    pub(super) fn of_any_size(
        mut setup: Setup,
        mut inputs: Vec<Input>,
        end: Option<Millis>,
    ) -> Result<Replay, ReplayError> {
        let end = end.unwrap_or(inputs.last().map_or(0, |input| input.at.max(0)));
        check_times(&inputs, end)?;
        setup.handling = setup.handling.clamped();
        setup.opponent = setup.opponent.map(Handling::clamped);
        for input in &mut inputs {
            match &mut input.command {
                Command::Handling(handling) => *handling = handling.clamped(),
                Command::Paint { x, y, .. } => check_paint((*x).into(), (*y).into())?,
                _ => {}
            }
        }
        if setup.opponent.is_some() {
            inputs.sort_by_key(|input| (input.at, input.side));
        } else {
            inputs.retain(|input| input.side == Side::Player);
        }
        Ok(Replay { opening: Match::new(&setup)?, setup, inputs, end, notes: Notes::default() })
    }

    /// Reads a replay file.
    ///
    /// # Errors
    ///
    /// If the file can't be read, and as [`Replay::from_bytes`].
    pub fn open(path: impl AsRef<Path>) -> Result<Replay, ReplayError> {
        Replay::from_bytes(&text::read_limited(path.as_ref(), Replay::MAX_BYTES)?)
    }

    /// Reads a replay's JSON, in UTF-8, or in UTF-16 with a byte order mark.
    ///
    /// # Errors
    ///
    /// If there are more than [`Replay::MAX_BYTES`], they are no replay or one of a newer format, or the game in them
    /// can't be played.
    pub fn from_bytes(bytes: &[u8]) -> Result<Replay, ReplayError> {
        if bytes.len() as u64 > Replay::MAX_BYTES {
            return Err(io::Error::from(io::ErrorKind::FileTooLarge).into());
        }
        wire::read(text::unpadded(&text::decode(bytes)))
    }

    /// Its JSON, on one line.
    pub fn to_json(&self) -> String {
        wire::write(self)
    }

    /// What the game started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The inputs of both sides, in order of time.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// The time it runs to, unless the game ends first.
    pub fn end(&self) -> Millis {
        self.end
    }

    /// Plays it to its end.
    pub fn play(&self) -> Match {
        let mut cursor = self.cursor();
        while cursor.step(&self.inputs, self.end).is_some() {}
        cursor.into_round()
    }

    /// A cursor at its beginning.
    #[doc(hidden)]
    pub fn cursor(&self) -> Cursor {
        Cursor::new(self.opening.clone())
    }
}

fn check_times(inputs: &[Input], end: Millis) -> Result<(), ReplayError> {
    if let Some(pair) = inputs.windows(2).find(|pair| pair[1].at < pair[0].at) {
        return Err(ReplayError::Backwards(pair[0].at, pair[1].at));
    }
    if let Some(stray) = inputs.iter().find(|input| !(-TIME_LIMIT..=TIME_LIMIT).contains(&input.at)) {
        return Err(ReplayError::OutOfTime(stray.at.into()));
    }
    if !(0..=TIME_LIMIT).contains(&end) {
        return Err(ReplayError::OutOfTime(end.into()));
    }
    Ok(())
}

pub(super) fn check_paint(x: i64, y: i64) -> Result<(), ReplayError> {
    if !(0..WIDTH as i64).contains(&x) || !(0..HEIGHT as i64).contains(&y) {
        return Err(ReplayError::PaintOutside(x, y));
    }
    Ok(())
}
