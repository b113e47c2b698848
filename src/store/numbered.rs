//! A JSON file of entries under a format number, `{"format": 1, "entries": …}`: `rules.json`, and the files in which
//! earlier versions kept progress and records. Damage costs only the entry that it is in.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::StoreError;
use super::files::{self, Source};
use crate::history::text::{self, excerpt};

/// No entry is longer, and this bounds the search for entries in a file that is not JSON.
const LONGEST_ENTRY: usize = 4096;
/// As many as fit in a notice.
const MOST_NAMED: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// An object of entries by name.
    Named,
    /// A list, whose entries are given with no name.
    Listed,
}

/// What is wrong with a file.
pub enum Damage {
    /// It is not JSON, for this reason.
    Slip(String),
    /// These entries were refused, each with its name and the reason.
    Entries(Vec<(String, String)>),
}

impl Damage {
    pub fn cause(&self) -> String {
        match self {
            Damage::Slip(cause) => excerpt(cause, 80),
            Damage::Entries(refused) => {
                let name = |(name, _): &(String, String)| format!("{:?}", excerpt(name, 30));
                let mut names: Vec<_> = refused.iter().take(MOST_NAMED).map(name).collect();
                names.extend((refused.len() > MOST_NAMED).then(|| format!("+{}", refused.len() - MOST_NAMED)));
                format!("{}: {}", names.join(", "), excerpt(&refused[0].1, 60))
            }
        }
    }
}

/// Offers `take` every entry that can be found in the text, and in a damaged one also whatever looks like an entry.
pub fn parse(
    path: &Path,
    text: &str,
    newest: u64,
    layout: Layout,
    mut take: impl FnMut(&str, &str) -> serde_json::Result<()>,
) -> Result<Option<Damage>, StoreError> {
    #[derive(Deserialize)]
    struct Header {
        format: u64,
    }
    #[derive(Deserialize)]
    struct Whole<T> {
        entries: T,
    }
    let text = text::unpadded(text);
    if let Ok(Header { format }) = serde_json::from_str(text)
        && format > newest
    {
        return Err(StoreError::Newer { path: path.into(), format });
    }
    let mut refused = Vec::new();
    let mut offer = |name: &str, shown: &dyn Fn() -> String, value: &RawValue| {
        refused.extend(take(name, value.get()).err().map(|cause| (shown(), cause.to_string())));
    };
    let parsed = match layout {
        Layout::Named => serde_json::from_str(text).map(|whole: Whole<BTreeMap<String, &RawValue>>| {
            whole.entries.iter().for_each(|(name, value)| offer(name, &|| name.clone(), value));
        }),
        Layout::Listed => serde_json::from_str(text).map(|whole: Whole<Vec<&RawValue>>| {
            (1..).zip(whole.entries).for_each(|(number, value)| offer("", &|| format!("#{number}"), value));
        }),
    };
    if let Err(slip) = parsed {
        salvage(text, layout, |name, value| drop(take(name, value)));
        return Ok(Some(Damage::Slip(slip.to_string())));
    }
    Ok((!refused.is_empty()).then_some(Damage::Entries(refused)))
}

/// Tries every place where an entry could begin, also within another, since one that lacks its closing brace runs on
/// over those that follow.
fn salvage(text: &str, layout: Layout, mut take: impl FnMut(&str, &str)) {
    for (at, _) in text.match_indices(if layout == Layout::Named { '"' } else { '{' }) {
        let end = (0..=text.len().min(at + LONGEST_ENTRY)).rfind(|&end| text.is_char_boundary(end)).unwrap_or(at);
        let (name, rest) = match layout {
            Layout::Listed => (String::new(), &text[at..end]),
            Layout::Named => {
                let follows_an_entry = text[..at].trim_end().ends_with(['{', ',', '}']);
                let Some((name, rest)) = leading::<String>(&text[at..end]).filter(|_| follows_an_entry) else {
                    continue;
                };
                let Some(rest) = rest.trim_start().strip_prefix(':').filter(|_| name != "entries" && name != "saved")
                else {
                    continue;
                };
                (name, rest)
            }
        };
        // A name alone may say enough.
        take(&name, leading::<&RawValue>(rest).map_or("", |(value, _)| value.get()));
    }
}

/// The JSON value that a text begins with, and what follows it.
fn leading<'a, T: Deserialize<'a>>(text: &'a str) -> Option<(T, &'a str)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let value = values.next()?.ok()?;
    Some((value, &text[values.byte_offset()..]))
}

/// What a file is, by its name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// The game gave it that name.
    Game,
    /// A sync kept it beside that file in a conflict.
    Conflict,
    /// Its name only begins alike. Some syncs name their copies so, but it may as well be the player's own.
    Unknown,
}

/// `STEM.json`, and then whatever may be a copy of it.
pub fn with_copies(folder: &Path, stem: &str) -> Vec<(Origin, PathBuf)> {
    let origin = |path: &Path| match path.file_name()?.to_str()?.strip_prefix(stem)?.strip_suffix(".json")? {
        "" => Some(Origin::Game),
        "-2" if stem == "records" => Some(Origin::Game),
        rest if rest.starts_with(char::is_alphabetic) => None,
        rest => Some(if rest.to_lowercase().contains("conflict") { Origin::Conflict } else { Origin::Unknown }),
    };
    let mut paths: Vec<_> = files::list(folder).filter_map(|path| Some((origin(&path)?, path))).collect();
    paths.sort();
    paths
}

/// A kind of file that earlier versions wrote.
#[derive(Clone, Copy)]
pub struct OldFile {
    pub stem: &'static str,
    pub newest: u64,
    pub layout: Layout,
}

impl OldFile {
    /// Reads it and its copies. Those that are returned can be retired once their entries are in a log.
    pub fn read(
        self,
        folder: &Path,
        notices: &mut Vec<StoreError>,
        mut take: impl FnMut(Origin, &str, &str) -> serde_json::Result<()>,
    ) -> Vec<Source> {
        let mut sources = Vec::new();
        for (origin, path) in with_copies(folder, self.stem) {
            let mut read = || {
                let Some((source, text)) = Source::read(&path)? else { return Ok(None) };
                let damage = parse(&path, &text, self.newest, self.layout, |name, value| take(origin, name, value))?;
                Ok::<_, StoreError>(Some((source, damage)))
            };
            match read() {
                _ if origin == Origin::Unknown => {}
                Ok(None) => {}
                Ok(Some((mut source, damage))) => {
                    source.is_damaged = damage.is_some();
                    notices.extend(damage.map(|damage| StoreError::Damaged { path, detail: damage.cause() }));
                    sources.push(source);
                }
                Err(error) => notices.push(error),
            }
        }
        sources
    }
}
