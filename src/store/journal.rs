//! The game in progress, as a file that is only ever appended to.
//!
//! Its first line is a replay with no inputs. Each later line is an [`Entry`]. A window holds a lock on its journal,
//! so one that can be locked belongs to a window that is gone.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};

use serde::{Deserialize, Serialize};

use super::paths::JOURNAL_EXTENSION;
use super::{GameName, Paths, StoreError, files};
use crate::game::{Command, Input, Millis, Side};
use crate::history::{Replay, ReplayError, Timeline};

const MAX_BYTES: u64 = 2 * Replay::MAX_BYTES;

/// Keep the first `keep` inputs, add these, and run to `time`. An undo is an entry that keeps fewer than there were.
#[derive(Debug, Serialize, Deserialize)]
pub struct Entry {
    keep: usize,
    inputs: Vec<(Millis, Command)>,
    time: Millis,
}

impl Entry {
    /// What has changed since the last entry was taken.
    pub fn take(timeline: &mut Timeline) -> Entry {
        let time = timeline.round().time().max(0);
        let (keep, inputs) = timeline.take_changes();
        Entry { keep, inputs: inputs.iter().map(|input| (input.at, input.command.clone())).collect(), time }
    }

    /// The same game from nothing, for a journal that is new.
    pub fn whole(timeline: &mut Timeline) -> Entry {
        let inputs = timeline.inputs().iter().map(|input| (input.at, input.command.clone())).collect();
        Entry { keep: 0, inputs, ..Entry::take(timeline) }
    }
}

/// A game that can be continued.
#[derive(Clone, Debug)]
pub struct Suspended {
    pub name: GameName,
    pub replay: Replay,
}

pub(super) struct Journal {
    pub name: GameName,
    file: Option<File>,
    /// The bytes that are known to be whole lines on disk.
    written: u64,
    /// Lines that are not there yet. They stay here while the disk is full.
    backlog: Vec<u8>,
}

impl Journal {
    pub fn new(name: GameName, header: &Replay) -> Journal {
        Journal { name, file: None, written: 0, backlog: (header.to_json() + "\n").into_bytes() }
    }

    pub fn append(&mut self, paths: &Paths, entry: &Entry) -> Result<(), StoreError> {
        self.try_append(paths, entry).map_err(StoreError::writing(&paths.journal(&self.name)))
    }

    fn try_append(&mut self, paths: &Paths, entry: &Entry) -> io::Result<()> {
        serde_json::to_writer(&mut self.backlog, entry)?;
        self.backlog.push(b'\n');
        let file = match &mut self.file {
            Some(file) => file,
            none => {
                fs::create_dir_all(paths.suspended())?;
                let file = File::create(paths.journal(&self.name))?;
                let _ = file.lock();
                files::sync_folder(&paths.suspended());
                none.insert(file)
            }
        };
        // Whatever a failed write or a power cut left of a line goes first.
        file.set_len(self.written)?;
        file.seek(SeekFrom::Start(self.written))?;
        file.write_all(&self.backlog)?;
        file.sync_data()?;
        self.written += std::mem::take(&mut self.backlog).len() as u64;
        Ok(())
    }

    pub fn remove(self, paths: &Paths) {
        let _ = fs::remove_file(paths.journal(&self.name));
    }
}

/// Takes charge of the latest journal that no window holds, and files any others among the replays.
pub(super) fn recover(paths: &Paths, notices: &mut Vec<String>) -> Option<(Journal, Suspended)> {
    let mut latest = None;
    for name in GameName::list(&paths.suspended(), JOURNAL_EXTENSION).into_iter().rev() {
        match adopt(paths, name, notices) {
            Ok(Some(found)) if latest.is_none() => latest = Some(found),
            Ok(Some((journal, game))) => match files::write(&paths.replay(&game.name), &game.replay.to_json()) {
                Ok(()) => journal.remove(paths),
                Err(error) => notices.push(error.to_string()),
            },
            Ok(None) => {}
            Err(error) => notices.push(error.to_string()),
        }
    }
    latest
}

fn adopt(paths: &Paths, name: GameName, notices: &mut Vec<String>) -> Result<Option<(Journal, Suspended)>, StoreError> {
    let path = paths.journal(&name);
    let unreadable = |cause| StoreError::Read { path: path.clone(), cause };
    let file = File::options().read(true).write(true).open(&path).map_err(unreadable)?;
    if matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) {
        return Ok(None);
    }
    if file.metadata().map_err(unreadable)?.len() > MAX_BYTES {
        return Err(files::set_aside(&path, format_args!("it is larger than {} MiB", MAX_BYTES >> 20)));
    }
    let mut bytes = Vec::new();
    (&file).take(MAX_BYTES).read_to_end(&mut bytes).map_err(unreadable)?;
    // The program stopped before its first write, or between filing the game and removing this.
    if bytes.is_empty() || paths.replay(&name).exists() {
        let _ = fs::remove_file(&path);
        return Ok(None);
    }
    let (replay, whole) = parse(&bytes).map_err(|error| match error {
        ReplayError::NewerFormat(format) => StoreError::Newer { path: path.clone(), format },
        cause => files::set_aside(&path, cause),
    })?;
    // A torn last line is what a kill leaves. More than that is damage, which the next entry would cut off.
    if bytes[whole..].contains(&b'\n') {
        let aside = files::aside_path(&path);
        files::replace(&aside, |copy| copy.write_all(&bytes))?;
        file.set_len(whole as u64).map_err(StoreError::writing(&path))?;
        let cause = "it goes on from the last whole line".into();
        notices.push(StoreError::SetAside { path, aside, cause }.to_string());
    }
    let journal = Journal { name: name.clone(), file: Some(file), written: whole as u64, backlog: Vec::new() };
    Ok(Some((journal, Suspended { name, replay })))
}

/// The game up to the first line that is not a whole entry, and the length of what was used.
fn parse(bytes: &[u8]) -> Result<(Replay, usize), ReplayError> {
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n').take_while(|line| line.ends_with(b"\n"));
    let first = lines.next().unwrap_or_default();
    let header = Replay::from_bytes(first)?;
    let (mut inputs, mut end, mut whole) = (Vec::new(), 0, first.len());
    for line in lines {
        let Some(entry) = serde_json::from_slice::<Entry>(line).ok().filter(|entry| entry.keep <= inputs.len()) else {
            break;
        };
        inputs.truncate(entry.keep);
        inputs.extend(entry.inputs.into_iter().map(|(at, command)| Input { at, side: Side::Player, command }));
        (end, whole) = (entry.time, whole + line.len());
    }
    let mut replay = Replay::new(header.setup().clone(), inputs, Some(end))?;
    replay.notes = header.notes;
    Ok((replay, whole))
}
