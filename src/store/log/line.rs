//! One entry of a log as a line: `{"format":1,"id":"STAMP-TAG","change":…,"crc":"…"}`.

use crate::history::text::FileError;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const FORMAT: u64 = 1;
/// No JSON string can hold either of these, so a line is found even where its line break is damaged.
const OPENING: &str = "{\"format\":";
const CHECKSUM: &str = ",\"crc\":\"";
/// Eight digits, a quote and a brace.
const CLOSING_LENGTH: usize = 10;

/// Tells an entry from every other, and puts them all in one order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Id {
    /// Above that of every entry that this one is meant to follow.
    pub stamp: u64,
    pub tag: u64,
}

impl Id {
    /// The same wherever and however often it is made, so that its entry counts once.
    pub fn derived(stamp: u64, contents: &impl Serialize) -> Id {
        // FNV-1a, since the standard hasher may change with the compiler.
        let bytes = serde_json::to_vec(contents).expect("every key of an entry is a string");
        let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Id { stamp, tag: bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix) }
    }
}

impl From<Id> for String {
    fn from(Id { stamp, tag }: Id) -> String {
        format!("{stamp}-{tag:016x}")
    }
}

impl TryFrom<String> for Id {
    type Error = FileError;

    fn try_from(text: String) -> Result<Id, FileError> {
        let parse = |(stamp, tag): (&str, &str)| {
            Some(Id { stamp: stamp.parse().ok()?, tag: u64::from_str_radix(tag, 16).ok()? })
        };
        text.split_once('-').and_then(parse).ok_or(FileError::BadName)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LogEntry<T> {
    pub id: Id,
    pub change: T,
}

#[derive(Serialize, Deserialize)]
struct Line<T> {
    format: u64,
    id: Id,
    change: T,
}

impl<T: Serialize> LogEntry<T> {
    pub(super) fn write(&self, lines: &mut String) {
        let line = Line { format: FORMAT, id: self.id, change: &self.change };
        let mut body = serde_json::to_string(&line).expect("every key of an entry is a string");
        body.pop();
        *lines += &body;
        *lines += CHECKSUM;
        *lines += &closing(&body);
        lines.push('\n');
    }
}

fn closing(body: &str) -> String {
    format!("{:08x}\"}}", crc32fast::hash(body.as_bytes()))
}

/// What a file holds besides entries, from the least to the most in its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Flaw {
    /// It stops in the middle of its last line, as after a kill or a power cut.
    Torn,
    Damaged,
    /// A line is whole, but says something that this version doesn't know.
    Newer,
}

/// Gives each sound entry, and returns the worst flaw among the rest.
pub(super) fn parse<T: DeserializeOwned>(text: &str, take: &mut impl FnMut(LogEntry<T>)) -> Option<Flaw> {
    let (mut rest, mut worst) = (text.trim_start(), None);
    while !rest.is_empty() {
        let next = rest.match_indices(OPENING).map(|(at, _)| at).find(|&at| at > 0).unwrap_or(rest.len());
        let (piece, later) = rest.split_at(next);
        let left = match checked(piece) {
            Some((line, left)) => {
                match serde_json::from_str(line) {
                    Ok(Line { format: FORMAT, id, change }) => take(LogEntry { id, change }),
                    _ => worst = Some(Flaw::Newer),
                }
                left.trim_start()
            }
            None => piece,
        };
        if !left.is_empty() {
            let is_torn = later.is_empty() && !left.contains('\n');
            worst = worst.max(Some(if is_torn { Flaw::Torn } else { Flaw::Damaged }));
        }
        rest = later;
    }
    worst
}

/// The line that this begins with, if its checksum is right, and whatever follows.
fn checked(piece: &str) -> Option<(&str, &str)> {
    let (body, rest) = piece.split_once(CHECKSUM)?;
    rest.starts_with(&closing(body)).then(|| piece.split_at(body.len() + CHECKSUM.len() + CLOSING_LENGTH))
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORDS: [&str; 3] = ["é", "{\"format\":1,\"crc\":\"\n", "last"];

    fn lines() -> String {
        let mut lines = String::new();
        WORDS.iter().for_each(|word| LogEntry { id: Id::derived(1, word), change: word }.write(&mut lines));
        lines
    }

    fn read(bytes: &[u8]) -> (Vec<String>, Option<Flaw>) {
        let mut found = Vec::new();
        let flaw = parse(&String::from_utf8_lossy(bytes), &mut |entry: LogEntry<String>| found.push(entry.change));
        (found, flaw)
    }

    #[test]
    fn a_changed_or_missing_byte_costs_at_most_its_own_entry_and_alters_none() {
        let bytes = lines().into_bytes();
        assert_eq!(read(lines().replace('\n', "\r\n").as_bytes()), (WORDS.map(String::from).into(), None));
        for at in 0..bytes.len() {
            for other in [&b""[..], b"7", b"\n", b"\xff"] {
                let (found, flaw) = read(&[&bytes[..at], other, &bytes[at + 1..]].concat());
                assert!(found.iter().all(|word| WORDS.contains(&word.as_str())));
                assert!(found.len() == 3 || found.len() == 2 && flaw == Some(Flaw::Damaged), "{at} {other:?}");
            }
        }
    }

    #[test]
    fn a_file_that_stops_short_is_torn_and_a_line_of_another_kind_is_newer() {
        let mut lines = lines();
        assert_eq!(
            read(&lines.as_bytes()[..lines.len() - 9]),
            (vec![WORDS[0].into(), WORDS[1].into()], Some(Flaw::Torn))
        );
        LogEntry { id: Id::derived(2, &7), change: 7 }.write(&mut lines);
        assert_eq!(read(lines.as_bytes()), (WORDS.map(String::from).into(), Some(Flaw::Newer)));
    }
}
