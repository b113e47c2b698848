//! A language's files, checked against English.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::LazyLock;

use fluent_bundle::FluentResource;

use super::course::may_name_keys;
use super::{ENGLISH, Entry, EntryError, Text, entries};
use crate::history::text::{excerpt, unpadded};
use crate::learn::lessons::KEYS;
use crate::t;

/// The files of one language: each one's name, as a notice gives it, and its text.
pub type Files = [(String, String)];

/// A message that is left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MessageSlip {
    pub file: String,
    pub line: usize,
    pub error: EntryError,
}

/// What can be used of a language's files.
pub struct Translation {
    pub resource: FluentResource,
    /// How many of English's messages it has.
    pub messages: usize,
    /// In the order of the files.
    pub slips: Vec<MessageSlip>,
}

static ORIGINALS: LazyLock<HashMap<String, Entry>> = LazyLock::new(|| by_id(ENGLISH));

fn by_id<'a>(files: &[(&str, &'a str)]) -> HashMap<String, Entry<'a>> {
    files.iter().flat_map(|&(_, source)| entries(source)).flatten().map(|entry| (entry.id.clone(), entry)).collect()
}

impl Translation {
    /// How many messages a whole one has.
    pub fn whole() -> usize {
        ORIGINALS.len()
    }

    /// Those of a language that is not built in.
    pub fn read(files: &Files) -> Translation {
        Translation::over(&[], files)
    }

    /// Corrections to a language's built-in files. Fluent finds a shared phrase only in the bundle of the message that
    /// uses it, so the resource has the built-in messages too.
    pub(super) fn over(built_in: &[(&str, &str)], files: &Files) -> Translation {
        let built_in = by_id(built_in);
        let mut slips = Vec::new();
        let mut slip = |file: &str, line, error| slips.push(MessageSlip { file: file.into(), line, error });
        let texts: Vec<_> = files.iter().map(|(_, text)| plain_lines(text)).collect();
        let mut own: Vec<(&str, Entry)> = Vec::new();
        let mut ids = HashSet::new();
        for ((file, _), text) in files.iter().zip(&texts) {
            for entry in entries(text) {
                match entry {
                    Ok(entry) if ids.insert(entry.id.clone()) => own.push((file, entry)),
                    Ok(entry) => slip(file, entry.line, EntryError::Repeated(entry.id)),
                    Err((line, error)) => slip(file, line, error),
                }
            }
        }

        let mut all: HashMap<String, Entry> = ORIGINALS.clone();
        let of_language = || built_in.values().chain(own.iter().map(|(_, entry)| entry));
        all.extend(of_language().map(|entry| (entry.id.clone(), entry.clone())));
        let referred: HashSet<String> = of_language().flat_map(|entry| entry.references.clone()).collect();
        // Shared phrases go first, so that the messages which use a bad one get the one it replaces, and are not blamed.
        own.sort_by_key(|(_, entry)| (!referred.contains(&entry.id), entry.references.len()));
        let mut sound = Vec::new();
        for (file, entry) in own {
            let Err(error) = check(&entry, &all, referred.contains(&entry.id)) else {
                sound.push(entry.id);
                continue;
            };
            slip(file, entry.line, error);
            match built_in.get(&entry.id).or(ORIGINALS.get(&entry.id)) {
                Some(original) => all.insert(entry.id, original.clone()),
                None => all.remove(&entry.id),
            };
        }
        slips.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
        let messages = sound.iter().filter(|&id| ORIGINALS.contains_key(id)).count();
        sound.extend(built_in.into_keys());
        Translation { resource: resource(sound, &all), messages, slips }
    }
}

/// Fluent takes only spaces before a line that continues a message, and no carriage return alone.
fn plain_lines(text: &str) -> String {
    unpadded(text).replace("\r\n", "\n").replace('\r', "\n").replace('\t', " ")
}

fn check(entry: &Entry, all: &HashMap<String, Entry>, is_referred_to: bool) -> Result<(), EntryError> {
    let arguments = entry.all_arguments(all)?;
    let Some(original) = ORIGINALS.get(&entry.id) else {
        let is_phrase = is_referred_to || entry.id.starts_with('-');
        return if is_phrase { Ok(()) } else { Err(EntryError::UnknownId(entry.id.clone())) };
    };
    let mut given = original.all_arguments(&ORIGINALS)?;
    given.extend(KEYS.iter().map(|&(name, _)| name).filter(|_| may_name_keys(&entry.id)));
    arguments
        .into_iter()
        .find(|name| !given.contains(name))
        .map_or(Ok(()), |name| Err(EntryError::UnknownArgument(name.into())))
}

/// These entries, and all that they refer to.
fn resource(mut ids: Vec<String>, all: &HashMap<String, Entry>) -> FluentResource {
    let (mut source, mut written) = (String::new(), BTreeSet::new());
    while let Some(id) = ids.pop() {
        if let Some(entry) = all.get(&id).filter(|_| written.insert(id)) {
            source.extend([entry.source, "\n"]);
            ids.extend(entry.references.iter().cloned());
        }
    }
    FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest)
}

impl From<&MessageSlip> for Text {
    fn from(slip: &MessageSlip) -> Text {
        let short = |name: &str| excerpt(name, 40);
        let why = match &slip.error {
            EntryError::Syntax => t!("language-slip-syntax"),
            EntryError::Encoding => t!("language-slip-encoding"),
            EntryError::TooLong => t!("language-slip-too-long"),
            EntryError::Unsupported => t!("language-slip-unsupported"),
            EntryError::Circular => t!("language-slip-circular"),
            EntryError::UnknownReference(id) | EntryError::UnknownId(id) => {
                t!("language-slip-unknown-id", id = short(id))
            }
            EntryError::UnknownArgument(name) => t!("language-slip-unknown-argument", name = short(name)),
            EntryError::Repeated(id) => t!("language-slip-repeated", id = short(id)),
        };
        Text::sentences([t!("language-slip", file = slip.file, line = Text::figure(slip.line)), why])
    }
}
