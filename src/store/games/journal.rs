//! A game in progress, as a file that is only ever appended to.
//!
//! Its first line is a [`JournalHeader`], and each later one a [`JournalEntry`]. A window holds a lock on its
//! journals, so one that can be locked belongs to a window that is gone.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::game::{Command, Input, Millis, Side};
use crate::history::{Replay, ReplayError, Timeline};
use crate::store::StoreError;
use crate::store::files;

/// In format 1 the first line is just a replay with no inputs, of a solo game that can be continued. Format 2 wraps
/// that replay in [`Wrapped`], and may have a second side. Format 3 may have any replay, and is read in either form.
const FORMAT: u64 = 3;

/// What becomes of a game whose window is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    /// Continue picks it up.
    Suspended,
    /// It joins the replays as far as it got.
    Filed,
}

pub struct JournalHeader {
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

impl JournalHeader {
    fn to_line(&self) -> serde_json::Result<String> {
        let wrapped = Wrapped { format: FORMAT, fate: self.fate, game: &RawValue::from_string(self.game.to_json())? };
        Ok(serde_json::to_string(&wrapped)? + "\n")
    }

    fn from_line(line: &[u8]) -> Result<JournalHeader, ReplayError> {
        #[derive(Deserialize)]
        struct Numbered {
            format: u64,
            fate: Option<IgnoredAny>,
        }
        let game = match serde_json::from_slice(line) {
            Ok(Numbered { format, .. }) if format > FORMAT => return Err(ReplayError::NewerFormat(format)),
            // The number is the journal's, raised in mid-game over a replay of format 1.
            Ok(Numbered { format: FORMAT, fate: None }) => {
                Replay::from_bytes(String::from_utf8_lossy(line).replacen("\"format\":3", "\"format\":1", 1).as_bytes())
            }
            Ok(Numbered { format: 2.., .. }) => {
                let Wrapped { fate, game, .. } =
                    serde_json::from_slice(line).map_err(|error| ReplayError::Malformed(error.to_string()))?;
                return Ok(JournalHeader { game: Replay::from_bytes(game.get().as_bytes())?, fate });
            }
            _ => Replay::from_bytes(line),
        };
        Ok(JournalHeader { game: game?, fate: Fate::Suspended })
    }
}

/// Keep the first `keep` inputs, add these, and run to `time`. An undo is an entry that keeps fewer than there were.
#[derive(Debug, Serialize, Deserialize)]
pub struct JournalEntry {
    keep: usize,
    inputs: Vec<(Millis, Command)>,
    /// The places in `inputs` of those that are the second side's, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    opponent: Vec<usize>,
    time: Millis,
}

impl JournalEntry {
    /// What has changed since the last entry was taken.
    pub fn take(timeline: &mut Timeline) -> JournalEntry {
        let (keep, _) = timeline.take_changes();
        JournalEntry::after(keep, timeline)
    }

    /// The same game from nothing, for a journal that is new.
    pub fn whole(timeline: &mut Timeline) -> JournalEntry {
        timeline.take_changes();
        JournalEntry::after(0, timeline)
    }

    fn after(keep: usize, timeline: &Timeline) -> JournalEntry {
        let added = &timeline.inputs()[keep..];
        JournalEntry {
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

pub struct Parsed {
    pub replay: Replay,
    pub fate: Fate,
    /// The length of the lines that were used.
    pub whole: usize,
}

/// The game up to the first line that is not a whole entry.
pub fn parse(bytes: &[u8]) -> Result<Parsed, ReplayError> {
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n').take_while(|line| line.ends_with(b"\n"));
    let first = lines.next().unwrap_or_default();
    let JournalHeader { game, fate } = JournalHeader::from_line(first)?;
    let (mut inputs, mut end, mut whole) = (Vec::new(), 0, first.len());
    for line in lines {
        match serde_json::from_slice::<JournalEntry>(line) {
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

pub struct Journal {
    path: PathBuf,
    file: Option<File>,
    /// Every line so far, so that the file can be made again if it is taken away.
    lines: Vec<u8>,
    /// How many of those bytes are known to be in the file.
    written: usize,
}

impl Journal {
    pub fn new(path: PathBuf, header: &JournalHeader) -> Journal {
        let lines = header.to_line().expect("a replay is JSON").into_bytes();
        Journal { path, file: None, lines, written: 0 }
    }

    /// One that is on disk and locked, with its whole lines.
    pub fn adopted(path: PathBuf, file: File, lines: Vec<u8>) -> Journal {
        Journal { path, file: Some(file), written: lines.len(), lines }
    }

    pub fn add(&mut self, entry: &JournalEntry) {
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
        // Whatever a failed write or a power cut left of a line goes first.
        file.set_len(self.written as u64)?;
        file.seek(SeekFrom::Start(self.written as u64))?;
        file.write_all(&self.lines[self.written..])?;
        file.sync_data()?;
        self.written = self.lines.len();
        Ok(())
    }

    /// If the file can't be renamed, the next flush writes it anew.
    pub fn rename(&mut self, path: PathBuf) {
        if files::rename(&self.path, &path).is_err() {
            (self.file, self.written) = (None, 0);
        }
        self.path = path;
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
