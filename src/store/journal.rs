//! A game in progress, as a file that is only ever appended to.
//!
//! Its first line is a [`Header`], and each later one an [`Entry`]. A window holds a lock on its journals, so one that
//! can be locked belongs to a window that is gone.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::files::{self, StoreError};
use crate::game::{Command, Input, Millis, Side};
use crate::history::{Replay, ReplayError, Timeline};

/// In format 1 the first line is just a replay with no inputs, of a solo game that can be continued. Format 2 wraps
/// that replay in [`Wrapped`], and may have a second side.
const WRAPPED: u64 = 2;
/// Format 3 is for a game that replay format 1 can't say, which earlier versions must leave alone. Its first line has
/// either form, so that one byte raises a journal's format when such a command comes in the middle of a game.
const FORMAT: u64 = 3;
/// How every journal begins. Its format's digit follows.
const OPENING: &[u8] = b"{\"format\":";

/// What becomes of a game whose window is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    /// Continue picks it up.
    Suspended,
    /// It joins the replays as far as it got.
    Filed,
}

pub struct Header {
    /// It has no inputs.
    pub game: Replay,
    pub fate: Fate,
}

#[derive(Serialize, Deserialize)]
struct Wrapped<'a> {
    format: u64,
    fate: Fate,
    #[serde(borrow)]
    game: &'a RawValue,
}

impl Header {
    fn to_line(&self) -> serde_json::Result<String> {
        let game = self.game.to_json();
        let format = match (self.game.format(), self.fate) {
            (1, Fate::Suspended) => return Ok(game + "\n"),
            (1, Fate::Filed) => WRAPPED,
            _ => FORMAT,
        };
        let wrapped = Wrapped { format, fate: self.fate, game: &RawValue::from_string(game)? };
        Ok(serde_json::to_string(&wrapped)? + "\n")
    }

    fn from_line(line: &[u8]) -> Result<Header, ReplayError> {
        #[derive(Deserialize)]
        struct Numbered {
            format: u64,
            fate: Option<IgnoredAny>,
        }
        let mut bare = line.to_vec();
        match serde_json::from_slice(line) {
            Ok(Numbered { format, .. }) if format > FORMAT => return Err(ReplayError::NewerFormat(format)),
            Ok(Numbered { format: FORMAT, fate: None }) => set_format(&mut bare, 1),
            Ok(Numbered { format: WRAPPED | FORMAT, .. }) => {
                let Wrapped { fate, game, .. } =
                    serde_json::from_slice(line).map_err(|error| ReplayError::Malformed(error.to_string()))?;
                return Ok(Header { game: Replay::from_bytes(game.get().as_bytes())?, fate });
            }
            _ => {}
        }
        Ok(Header { game: Replay::from_bytes(&bare)?, fate: Fate::Suspended })
    }
}

fn set_format(lines: &mut [u8], format: u64) {
    if lines.starts_with(OPENING) && lines.get(OPENING.len()).is_some_and(u8::is_ascii_digit) {
        lines[OPENING.len()] = b'0' + format as u8;
    }
}

/// Keep the first `keep` inputs, add these, and run to `time`. An undo is an entry that keeps fewer than there were.
#[derive(Debug, Serialize, Deserialize)]
pub struct Entry {
    keep: usize,
    inputs: Vec<(Millis, Command)>,
    /// The places in `inputs` of those that are the second side's, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    opponent: Vec<usize>,
    time: Millis,
}

impl Entry {
    /// What has changed since the last entry was taken.
    pub fn take(timeline: &mut Timeline) -> Entry {
        let (keep, _) = timeline.take_changes();
        Entry::after(keep, timeline)
    }

    /// The same game from nothing, for a journal that is new.
    pub fn whole(timeline: &mut Timeline) -> Entry {
        timeline.take_changes();
        Entry::after(0, timeline)
    }

    fn after(keep: usize, timeline: &Timeline) -> Entry {
        let added = &timeline.inputs()[keep..];
        Entry {
            keep,
            inputs: added.iter().map(|input| (input.at, input.command.clone())).collect(),
            opponent: (0..added.len()).filter(|&index| added[index].side == Side::Opponent).collect(),
            time: timeline.round().time().max(0),
        }
    }

    fn apply_to(self, inputs: &mut Vec<Input>) {
        inputs.truncate(self.keep);
        for (index, (at, command)) in self.inputs.into_iter().enumerate() {
            let side = if self.opponent.binary_search(&index).is_ok() { Side::Opponent } else { Side::Player };
            inputs.push(Input { at, side, command });
        }
    }
}

pub(super) struct Parsed {
    pub replay: Replay,
    pub fate: Fate,
    /// The length of the lines that were used.
    pub whole: usize,
}

/// The game up to the first line that is not a whole entry.
pub(super) fn parse(bytes: &[u8]) -> Result<Parsed, ReplayError> {
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n').take_while(|line| line.ends_with(b"\n"));
    let first = lines.next().unwrap_or_default();
    let Header { game, fate } = Header::from_line(first)?;
    let (mut inputs, mut end, mut whole) = (Vec::new(), 0, first.len());
    for line in lines {
        match serde_json::from_slice::<Entry>(line) {
            Ok(entry) if entry.keep <= inputs.len() => {
                (end, whole) = (entry.time, whole + line.len());
                entry.apply_to(&mut inputs);
            }
            _ => break,
        }
    }
    let mut replay = Replay::new(game.setup().clone(), inputs, Some(end))?;
    replay.notes = game.notes;
    Ok(Parsed { replay, fate, whole })
}

pub(super) struct Journal {
    path: PathBuf,
    file: Option<File>,
    /// Every line so far, so that the file can be made again if it is taken away.
    lines: Vec<u8>,
    /// How many of those bytes are known to be in the file.
    written: usize,
    /// Whether the format in `lines` may be higher than the one in the file.
    is_raised: bool,
}

impl Journal {
    pub fn new(path: PathBuf, header: &Header) -> Journal {
        let lines = header.to_line().expect("a replay is JSON").into_bytes();
        Journal { path, file: None, lines, written: 0, is_raised: false }
    }

    /// One that is on disk and locked, with its whole lines.
    pub fn adopted(path: PathBuf, file: File, lines: Vec<u8>) -> Journal {
        Journal { path, file: Some(file), written: lines.len(), lines, is_raised: false }
    }

    pub fn add(&mut self, entry: &Entry) {
        if entry.inputs.iter().any(|(_, command)| command.format() > 1) {
            set_format(&mut self.lines, FORMAT);
            self.is_raised = true;
        }
        serde_json::to_writer(&mut self.lines, entry).expect("every key of an entry is a string");
        self.lines.push(b'\n');
    }

    /// Brings the file up to date, whatever has become of it since the last time.
    pub fn flush(&mut self) -> Result<(), StoreError> {
        self.try_flush().map_err(StoreError::writing(&self.path))
    }

    fn try_flush(&mut self) -> io::Result<()> {
        // Writes to a file that was removed still succeed.
        if !fs::metadata(&self.path).is_ok_and(|file| file.len() >= self.written as u64) {
            (self.file, self.written) = (None, 0);
        }
        if self.written == self.lines.len() {
            return Ok(());
        }
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(create(&self.path)?),
        };
        // The number is on the disk before the entry that needs it.
        if self.is_raised && self.written > OPENING.len() {
            file.seek(SeekFrom::Start(0))?;
            file.write_all(&self.lines[..=OPENING.len()])?;
            file.sync_data()?;
        }
        self.is_raised = false;
        // Whatever a failed write or a power cut left of a line goes first.
        file.set_len(self.written as u64)?;
        file.seek(SeekFrom::Start(self.written as u64))?;
        file.write_all(&self.lines[self.written..])?;
        file.sync_data()?;
        self.written = self.lines.len();
        Ok(())
    }

    pub fn remove(self) {
        let _ = fs::remove_file(&self.path);
    }
}

fn create(path: &Path) -> io::Result<File> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let file = File::create(path)?;
    let _ = file.lock();
    files::sync_folder(folder);
    Ok(file)
}
