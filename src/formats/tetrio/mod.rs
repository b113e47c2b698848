//! TETR.IO's replays, `.ttr` and `.ttrm`. They are only ever read.
//!
//! A file holds a seed, options and timed keys, and no placements. So each side is played again by `sim`, with that
//! game's own frames and floating point, and is then compared with the end that the file recorded for it.

mod error;
mod events;
mod field;
mod options;
mod random;
mod read;
mod sim;
mod totals;

use std::path::Path;

use jiff::Timestamp;

pub use self::error::{Error, MAX_ATTACKS, MAX_BYTES, MAX_FILE_HOURS, MAX_KEYS, MAX_ROUND_HOURS, MAX_ROUNDS};
pub use self::options::{FrameHandling, MAX_BOARD_HEIGHT, Options};
pub use self::read::{is_file, read};
pub use self::sim::{Locked, Played, Step, StepKind};
pub use self::totals::{Reason, RecordedEnd, Totals};

/// Those of a solo game and of a match.
const EXTENSIONS: [&str; 2] = ["ttr", "ttrm"];

pub fn has_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| EXTENSIONS.iter().any(|ours| extension.eq_ignore_ascii_case(ours)))
}

#[derive(Clone, Debug)]
pub struct File {
    pub date: Option<Timestamp>,
    pub mode: GameMode,
    /// At least one, each with one side or two. Their order changes from round to round.
    pub rounds: Vec<Vec<Stream>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameMode {
    Match,
    FortyLines,
    Blitz,
    /// Any other solo game.
    Custom,
}

/// One side of one round. It is played alone, since the garbage that reached it is among its events.
#[derive(Clone, Debug)]
pub struct Stream {
    pub name: String,
    pub options: Options,
    pub recorded: RecordedEnd,
    /// The number of its last frame.
    frames: u32,
    events: Vec<events::Event>,
}

impl Stream {
    pub fn play(&self) -> Played {
        sim::play(self)
    }
}
