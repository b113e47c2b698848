//! The files in which earlier versions kept progress, read as entries of the log.
//!
//! An entry's id comes from what it says. So a file can be read twice, or on two machines, or come back from a backup,
//! and each thing in it still counts once.

use std::path::Path;

use jiff::civil::Date;
use serde::de::Error;
use serde_json::{Result, from_str};

use super::change::Change;
use super::choices::Choice;
use crate::game::{Custom, Mode, Variant};
use crate::history::text::FileError;
use crate::learn::puzzles::PuzzleEvent;
use crate::learn::{Facing, Mastery};
use crate::store::StoreError;
use crate::store::files::Source;
use crate::store::log::{Id, LogEntry};
use crate::store::numbered::{Layout, OldFile, Origin};

type Reader = fn(&str, &str) -> Result<Option<Change>>;

const FILES: [(&str, Layout, Reader); 5] = [
    ("basics", Layout::Named, basic),
    ("cards", Layout::Named, |name, value| Ok(Some(Change::CardMade { name: name.into(), card: from_str(value)? }))),
    ("finesse", Layout::Listed, |_, value| Ok(Some(Change::Weakness(from_str(value)?)))),
    ("lessons", Layout::Named, lesson_or_opener),
    ("puzzles", Layout::Named, puzzle),
];

#[derive(Default)]
pub struct Migration {
    pub entries: Vec<LogEntry<Change>>,
    pub sources: Vec<Source>,
    /// The mode that was played last, and the one that `settings.toml` named then.
    pub last_mode: Option<[Mode; 2]>,
    /// Those that [`Migration::last_mode`] may be from.
    pub mode_sources: Vec<Source>,
}

pub fn read(folder: &Path, notices: &mut Vec<StoreError>) -> Migration {
    let mut found = Migration::default();
    for (stem, layout, reader) in FILES {
        let take = |origin, name: &str, value: &str| {
            reader(name, value).map(|change| found.entries.extend(change.map(|change| entry(origin, change))))
        };
        found.sources.extend(OldFile { stem, newest: 1, layout }.read(folder, notices, take));
    }
    let take = |origin, name: &str, value: &str| match name {
        "last" => from_str(value).map(|modes| _ = found.last_mode.get_or_insert(modes)),
        _ => choice(name, value).map(|choice| found.entries.push(entry(origin, Change::Chose(choice)))),
    };
    found.mode_sources = OldFile { stem: "modes", newest: 1, layout: Layout::Named }.read(folder, notices, take);
    found
}

/// Attempts keep the order of their times, and all else comes before anything that this version has saved: first
/// what the copies say, and then the file itself.
fn entry(origin: Origin, change: Change) -> LogEntry<Change> {
    let id = match &change {
        Change::Puzzle(PuzzleEvent::Rated { at, id, .. }) => Id::derived(at.as_millisecond().max(0) as u64, &(at, id)),
        _ => Id::derived((origin == Origin::Game).into(), &change),
    };
    LogEntry { id, change }
}

fn basic(name: &str, value: &str) -> Result<Option<Change>> {
    from_str::<Date>(value)?;
    Ok(Some(Change::Followed(name.parse().map_err(Error::custom)?)))
}

/// One day less would end a streak, so a day is taken from its name or its value, whichever is whole.
fn puzzle(name: &str, value: &str) -> Result<Option<Change>> {
    let day = || if name == "daily" { from_str(value).ok() } else { name.strip_prefix("daily ")?.parse().ok() };
    Ok(Some(Change::Puzzle(from_str(value).or_else(|cause| day().map(PuzzleEvent::Daily).ok_or(cause))?)))
}

fn lesson_or_opener(name: &str, value: &str) -> Result<Option<Change>> {
    let mastery: Mastery = from_str(value)?;
    if let Some(opener) = name.strip_prefix("opener/") {
        let (opener, facing) =
            opener.strip_suffix("/mirrored").map_or((opener, Facing::AsDrawn), |name| (name, Facing::Mirrored));
        return Ok(Some(Change::OpenerMastered { opener: opener.into(), facing, mastery }));
    }
    let lesson = name.strip_prefix("lesson/").ok_or_else(|| Error::custom(FileError::BadName))?;
    Ok(match lesson.split_once('/') {
        Some((lesson, number)) => {
            let step = from_str::<usize>(number)?.checked_sub(1);
            step.map(|step| Change::StepSolved { lesson: lesson.into(), step })
        }
        None => (mastery.done > 0).then(|| Change::LessonDone { lesson: lesson.into() }),
    })
}

fn choice(name: &str, value: &str) -> Result<Choice> {
    Ok(match name {
        "retro_level" => Choice::RetroLevel(from_str(value)?),
        "with_friend" => Choice::WithFriend(from_str(value)?),
        "custom" => Choice::Variant(from_str::<Custom>(value)?.into()),
        mode => Choice::Variant(Variant::new(mode.parse().map_err(Error::custom)?, from_str(value)?, None)),
    })
}
