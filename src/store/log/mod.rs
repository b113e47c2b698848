//! A log is a folder of files of lines. It says what all their entries add up to, in any order and with repeats.
//!
//! Each run appends to a file of its own, and then renames it for its new length. So a name always stands for the same
//! bytes: no copy or sync can put a shorter file in a longer one's place, and a file whose entries have been written
//! elsewhere can be removed with no lock, even while its run goes on.

mod appender;
mod line;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::appender::Appender;
use self::line::Flaw;
pub use self::line::{Id, LogEntry};
use super::StoreError;
use super::files::{self, Source};

const EXTENSION: &str = "jsonl";
/// Files below this size are folded into one. A larger one is never written again, so a fold costs little.
const SMALL: u64 = 256 << 10;
const MOST_SMALL_FILES: usize = 16;
/// A file is read whole, so many entries at once are spread over files of about this size.
const LARGEST: usize = 2 << 20;
/// Another window may rename its file between a listing and its reading, and so the folder is listed again.
const MOST_LISTINGS: usize = 4;

fn file_path(folder: &Path, run: u64, length: usize) -> PathBuf {
    folder.join(format!("{run:016x}-{length}.{EXTENSION}"))
}

fn named_length(path: &Path) -> Option<u64> {
    let (_, rest) = path.file_name()?.to_str()?.split_once('-').filter(|(run, _)| run.len() == 16)?;
    rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse::<u32>().ok().map(u64::from)
}

/// The files of a log that are worth folding into one.
pub struct Clutter {
    folder: PathBuf,
    files: Vec<PathBuf>,
}

/// Gives every entry that can be read, and changes nothing.
pub fn read<T: DeserializeOwned>(
    folder: &Path,
    notices: &mut Vec<StoreError>,
    mut take: impl FnMut(LogEntry<T>),
) -> Clutter {
    let (mut listed, mut small, mut damaged) = (HashSet::new(), Vec::new(), Vec::new());
    for _ in 0..MOST_LISTINGS {
        let count = listed.len();
        for path in files::list(folder).filter(|path| path.extension().is_some_and(|kind| kind == EXTENSION)) {
            if !listed.insert(path.clone()) {
                continue;
            }
            match read_file(&path, &mut take) {
                Ok(Some((source, None))) if source.length() < SMALL => small.push(path),
                Ok(Some((_, Some(Flaw::Damaged)))) => {
                    notices.push(StoreError::DamagedLine { path: path.clone() });
                    damaged.push(path);
                }
                Ok(Some((_, Some(Flaw::Newer)))) => notices.push(StoreError::NewerLines { path }),
                Ok(_) => {}
                Err(error) => notices.push(error),
            }
        }
        if listed.len() == count {
            break;
        }
    }
    if small.len() > MOST_SMALL_FILES {
        damaged.append(&mut small);
    }
    Clutter { folder: folder.into(), files: damaged }
}

fn read_file<T: DeserializeOwned>(
    path: &Path,
    take: &mut impl FnMut(LogEntry<T>),
) -> Result<Option<(Source, Option<Flaw>)>, StoreError> {
    let Some((source, text)) = Source::read(path)? else { return Ok(None) };
    let flaw = line::parse(&text, take);
    // Only a line that was begun after the file got its name can be torn with nothing lost.
    let is_cut = named_length(path).is_some_and(|named| source.length() < named + u64::from(flaw == Some(Flaw::Torn)));
    Ok(Some((source, flaw.max(is_cut.then_some(Flaw::Damaged)))))
}

impl Clutter {
    /// Writes their entries anew, less those that `prune` takes out, and only then removes them. It is given the entries
    /// in order. A damaged file is set aside.
    pub fn fold<T: Serialize + DeserializeOwned>(self, prune: fn(&mut Vec<LogEntry<T>>)) -> Result<(), StoreError> {
        let (mut entries, mut sources) = (Vec::new(), Vec::new());
        for path in &self.files {
            if let Some((mut source, flaw @ (None | Some(Flaw::Damaged)))) =
                read_file(path, &mut |entry| entries.push(entry))?
            {
                source.is_damaged = flaw.is_some();
                sources.push(source);
            }
        }
        put_in_order(&mut entries);
        prune(&mut entries);
        write(&self.folder, entries)?;
        sources.into_iter().for_each(Source::retire);
        Ok(())
    }
}

/// Sorts them, and leaves one of each.
pub fn put_in_order<T>(entries: &mut Vec<LogEntry<T>>) {
    entries.sort_by_key(|entry| entry.id);
    entries.dedup_by_key(|entry| entry.id);
}

/// Adds entries to a log as new files, each of which is there whole or not at all.
pub fn write<T: Serialize>(folder: &Path, entries: impl IntoIterator<Item = LogEntry<T>>) -> Result<(), StoreError> {
    let (mut entries, mut lines) = (entries.into_iter().peekable(), String::new());
    while let Some(entry) = entries.next() {
        entry.write(&mut lines);
        if lines.len() >= LARGEST || entries.peek().is_none() {
            let path = file_path(folder, rand::random(), lines.len());
            files::write(&path, &lines).map_err(|error| error.in_log(folder))?;
            lines.clear();
        }
    }
    Ok(())
}
