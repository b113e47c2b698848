//! TETR.IO's replays, `.ttr` and `.ttrm`. They are only ever read.
//!
//! A file holds a seed, options and timed keys, and no placements. So each side is played again by `sim`, with that
//! game's own frames and floating point, and is then compared with the end that the file recorded for it. `Playback`
//! follows the steps that come of that on our own `Position`, for the viewer and for a `GameRecord`.

mod error;
mod events;
mod field;
mod options;
mod playback;
mod random;
mod read;
mod rounds;
mod rules;
mod sim;
mod totals;
mod turns;

use std::path::Path;

use jiff::Timestamp;

pub use self::error::{
    Error, MAX_ATTACKS, MAX_BYTES, MAX_FILE_HOURS, MAX_GARBAGE_ROWS, MAX_KEYS, MAX_ROUND_HOURS, MAX_ROUNDS,
};
pub use self::options::{FrameHandling, Options};
pub use self::playback::Playback;
pub use self::read::{is_file, read};
pub use self::rounds::{Round, RoundSide, Rounds};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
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

impl File {
    /// What the copies of a game have in common, however they were saved and in whatever order they have the sides.
    pub fn fingerprint(&self) -> Vec<(&str, i64, u32, usize)> {
        let streams = self.rounds.iter().flatten();
        let mut marks: Vec<_> =
            streams.map(|stream| (&*stream.name, stream.options.seed, stream.frames, stream.events.len())).collect();
        marks.sort_unstable();
        marks
    }
}

impl Stream {
    pub fn play(&self) -> Played {
        sim::play(self)
    }
}
