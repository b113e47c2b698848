//! The games that earlier windows left in their journals.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{Read, Write};

use super::journal::{self, Fate, Journal, Parsed};
use super::name::GameName;
use crate::history::text::FileError;
use crate::history::{Replay, ReplayError};
use crate::store::StoreError;
use crate::store::files;
use crate::store::paths::{self, Paths};

const MAX_BYTES: u64 = 2 * Replay::MAX_BYTES;

/// A game that was left before its end.
#[derive(Clone, Debug)]
pub struct Unfinished {
    pub name: GameName,
    pub replay: Replay,
}

#[derive(Default)]
pub struct Recovered {
    /// The one for Continue: the latest that can be continued.
    pub suspended: Option<Unfinished>,
    pub others: Vec<Unfinished>,
    pub journals: Vec<(GameName, Journal)>,
}

/// Takes charge of every journal that no window holds.
pub fn recover(paths: &Paths, notices: &mut Vec<StoreError>) -> Recovered {
    let mut found = Vec::new();
    for name in paths::list(&paths.suspended(), GameName::of_journal_file) {
        match adopt(paths, &name, notices) {
            Ok(adopted) => found.extend(adopted.map(|(journal, parsed)| (name, journal, parsed))),
            Err(error) => notices.push(error),
        }
    }
    let (mut recovered, mut continuable) = (Recovered::default(), Vec::<Unfinished>::new());
    // A journal may be left over from a kill just after its game was filed, or be an earlier state that a sync has put
    // back. Only what it holds can tell: a replay of its name may be the shorter.
    let filed = filed_under(paths, &found.iter().map(|(name, ..)| name.root()).collect());
    found.sort_by_key(|(_, _, parsed)| Reverse((parsed.replay.end(), parsed.replay.inputs().len())));
    for (name, journal, Parsed { replay, fate, .. }) in found {
        let mut kept = filed.iter().chain(continuable.iter().chain(&recovered.others).map(|game| &game.replay));
        if kept.any(|other| holds_all_of(other, &replay)) {
            journal.remove();
            continue;
        }
        recovered.journals.push((name.clone(), journal));
        // A game that ended keeps its journal for as long as its replay can't be written.
        let goes_on = fate == Fate::Suspended && !replay.play().is_over();
        if goes_on { &mut continuable } else { &mut recovered.others }.push(Unfinished { name, replay });
    }
    // A name has the local time, which goes back in autumn and on a journey west.
    continuable.sort_by_key(|game| game.replay.notes.date);
    recovered.suspended = continuable.pop();
    recovered.others.append(&mut continuable);
    recovered
}

/// The replays whose names have one of these roots.
fn filed_under(paths: &Paths, roots: &HashSet<&str>) -> Vec<Replay> {
    if roots.is_empty() {
        return Vec::new();
    }
    let wanted = |file: &str| GameName::of_replay_file(file).filter(|name| roots.contains(name.root()));
    let files = paths::list(&paths.replays(), wanted).into_iter().map(|name| paths.replay(&name));
    files.filter(|path| path.is_file()).filter_map(|path| Replay::open(path).ok()).collect()
}

fn holds_all_of(whole: &Replay, part: &Replay) -> bool {
    (whole.setup(), whole.notes.date) == (part.setup(), part.notes.date)
        && whole.end() >= part.end()
        && whole.inputs().starts_with(part.inputs())
}

fn adopt(
    paths: &Paths,
    name: &GameName,
    notices: &mut Vec<StoreError>,
) -> Result<Option<(Journal, Parsed)>, StoreError> {
    let path = paths.journal(name);
    if !path.is_file() {
        return Ok(None);
    }
    let unreadable = |cause| StoreError::Read { path: path.clone(), cause };
    let file = File::options().read(true).write(true).open(&path).map_err(unreadable)?;
    if matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) {
        return Ok(None);
    }
    if file.metadata().map_err(unreadable)?.len() > MAX_BYTES {
        return Err(files::set_aside(&path, std::io::Error::other(FileError::TooLarge(MAX_BYTES))));
    }
    let mut bytes = Vec::new();
    (&file).take(MAX_BYTES).read_to_end(&mut bytes).map_err(unreadable)?;
    // The program stopped before its first write.
    if bytes.is_empty() {
        let _ = fs::remove_file(&path);
        return Ok(None);
    }
    let parsed = journal::parse(&bytes).map_err(|error| match error {
        ReplayError::NewerFormat(format) => StoreError::Newer { path: path.clone(), format },
        cause => files::set_aside(&path, std::io::Error::other(cause)),
    })?;
    // A torn last line is what a kill leaves. More than that is damage, which the next entry would cut off.
    if bytes[parsed.whole..].contains(&b'\n') {
        let aside = files::aside_path(&path);
        files::replace(&aside, |copy| copy.write_all(&bytes))?;
        file.set_len(parsed.whole as u64).map_err(StoreError::writing(&path))?;
        notices.push(StoreError::CutShort { path: path.clone(), aside });
    }
    bytes.truncate(parsed.whole);
    Ok(Some((Journal::adopted(path, file, bytes), parsed)))
}
