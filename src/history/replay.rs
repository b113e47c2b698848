//! A game's whole input history.

use std::io;
use std::path::Path;

use super::limits::{self, check_garbage, check_paint};
use super::{Cursor, Notes, ReplayError, text, wire};
use crate::game::{Command, Handling, Input, Match, Millis, Setup, Side, TIME_LIMIT};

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
    /// The format that this version writes. It reads every earlier one too.
    pub const FORMAT: u64 = limits::NEWEST_FORMAT;
    /// The largest file that is read.
    pub const MAX_BYTES: u64 = limits::MAX_BYTES;

    /// A replay that runs to `end`, or to its last input if that is `None`.
    ///
    /// It is kept as its file would give it back, which changes nothing in play: handling numbers stop at
    /// [`Handling::MAX`], inputs for an opponent that isn't there are dropped, and within a millisecond the player's
    /// inputs come first.
    ///
    /// # Errors
    ///
    /// If time runs backwards or past 24 hours, paint lies outside the matrix, garbage has no rows or too
    /// many, the setup can't be played, its start has incoming garbage or a ruleset, or the JSON would be too large to read back.
    pub fn new(setup: Setup, inputs: Vec<Input>, end: Option<Millis>) -> Result<Replay, ReplayError> {
        let replay = Replay::of_any_size(setup, inputs, end)?;
        if replay.to_json().len() as u64 > Replay::MAX_BYTES {
            return Err(ReplayError::TooLarge);
        }
        Ok(replay)
    }

    /// For the reader, which has measured its file already.
    fn of_any_size(mut setup: Setup, mut inputs: Vec<Input>, end: Option<Millis>) -> Result<Replay, ReplayError> {
        let end = end.unwrap_or(inputs.last().map_or(0, |input| input.at.max(0)));
        check_times(&inputs, end)?;
        if setup.start.as_ref().is_some_and(|start| start.incoming.rows > 0 || start.ruleset.is_some()) {
            return Err(ReplayError::Unsaveable);
        }
        setup.initial_keys |= !setup.variant().rules().initial_keys;
        setup.handling = setup.handling.clamped();
        setup.opponent = setup.opponent.map(Handling::clamped);
        for input in &mut inputs {
            match &mut input.command {
                Command::Handling(handling) => *handling = handling.clamped(),
                Command::Paint { x, y, .. } => check_paint((*x).into(), (*y).into())?,
                Command::Garbage(rows) => check_garbage((*rows).into())?,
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
        let wire::Contents { setup, inputs, end, notes } = wire::read(text::unpadded(&text::decode(bytes)))?;
        Ok(Replay { notes, ..Replay::of_any_size(setup, inputs, end)? })
    }

    /// Its JSON, on one line.
    pub fn to_json(&self) -> String {
        wire::write(&self.setup, &self.inputs, self.end, &self.notes)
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

    /// A cursor at its beginning, for the program's own use: [`Cursor`] is not stable.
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
