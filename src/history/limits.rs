//! What a replay may hold, and why one is refused.

use std::io;

use crate::game::{Command, HEIGHT, Millis, SetupError, WIDTH};

pub(crate) const NEWEST_FORMAT: u64 = 3;
pub(super) const MAX_BYTES: u64 = 64 << 20;

/// Why something is no replay.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The file can't be read, or is larger than [`Replay::MAX_BYTES`](crate::Replay::MAX_BYTES).
    Read(#[from] io::Error),
    /// The text is not a replay's JSON. The message says where and why.
    Malformed(String),
    /// A later version of Minofall wrote it.
    NewerFormat(u64),
    /// An input has an earlier time than the one before it.
    Backwards(Millis, Millis),
    /// A time is further than 24 hours from the start, or the end is before the start.
    OutOfTime(i64),
    /// The game it describes can't be set up.
    Setup(#[from] SetupError),
    /// A cell outside the matrix is painted, at this x and y.
    PaintOutside(i64, i64),
    /// Its JSON would be larger than [`Replay::MAX_BYTES`](crate::Replay::MAX_BYTES).
    TooLarge,
    /// A command adds this many garbage rows, which is none or too many.
    GarbageRows(i64),
    /// Its [`Start`](crate::game::Start) has a part that no file can hold.
    Unsaveable,
}

pub(super) fn check_paint(x: i64, y: i64) -> Result<(), ReplayError> {
    if !(0..WIDTH as i64).contains(&x) || !(0..HEIGHT as i64).contains(&y) {
        return Err(ReplayError::PaintOutside(x, y));
    }
    Ok(())
}

pub(super) fn check_garbage(rows: i64) -> Result<(), ReplayError> {
    if !(1..=Command::MOST_GARBAGE.into()).contains(&rows) {
        return Err(ReplayError::GarbageRows(rows));
    }
    Ok(())
}
