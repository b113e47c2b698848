//! Text files as editors really save them.

use std::borrow::Cow;
use std::fs::{self, File, Metadata};
use std::io::{self, Read};
use std::path::Path;

/// What is wrong with a file, where the system itself has no complaint. It travels in an [`io::Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    /// With the limit in bytes.
    TooLarge(u64),
    /// A folder, a pipe or a device.
    NotPlain,
    ReadOnly,
    Empty,
    /// It can't be parsed and holds a NUL, as UTF-16 with no byte order mark does.
    NotText,
    /// An entry has a name or an id that the game never gives.
    BadName,
}

/// Reads a file of at most `limit` bytes. A larger one is refused unread, with [`io::ErrorKind::FileTooLarge`].
pub fn read_limited(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::new(io::ErrorKind::FileTooLarge, FileError::TooLarge(limit));
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > limit {
        return Err(too_large());
    }
    // A pipe or a device has no length to go by.
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// As [`read_limited`], for a file that is found and not named: a pipe or a device, which could keep its reader
/// waiting for ever, is refused unopened.
pub fn read_plain(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    check_plain(&fs::metadata(path)?)?;
    read_limited(path, limit)
}

/// Refuses a folder, a pipe or a device.
pub fn check_plain(metadata: &Metadata) -> io::Result<()> {
    if metadata.is_file() { Ok(()) } else { Err(io::Error::other(FileError::NotPlain)) }
}

/// Decodes UTF-8, or what a byte order mark says. Bytes that don't decode become U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The text without the second byte order mark and the end-of-file marks that some tools leave.
pub fn unpadded(text: &str) -> &str {
    text.trim_start_matches('\u{FEFF}').trim_end_matches(['\0', '\x1A'])
}

/// Text from outside, made fit for a one-line message: no control characters, and cut in the middle if long.
pub fn excerpt(text: &str, most: usize) -> String {
    let printable = |c: char| if c.is_control() { ' ' } else { c };
    let count = text.chars().count();
    if count <= most {
        return text.chars().map(printable).collect();
    }
    let (head, tail) = (text.chars().take(most / 2), text.chars().skip(count - most / 2));
    head.chain(['…']).chain(tail).map(printable).collect()
}

/// A file's name without its folder, made fit for a message.
pub fn file_name(path: &Path) -> String {
    excerpt(&path.file_name().unwrap_or_default().to_string_lossy(), 60)
}
