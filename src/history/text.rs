//! Text files as editors really save them.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Reads a file of at most `limit` bytes. A larger one is refused unread, with [`io::ErrorKind::FileTooLarge`].
pub fn read_limited(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::new(io::ErrorKind::FileTooLarge, format!("it is larger than {} MiB", limit >> 20));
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

/// Decodes UTF-8 or UTF-16 of either order, with or without a byte order mark, and failing those Latin-1. Padding
/// that some tools leave at the end is dropped.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        Cow::Owned(char::decode_utf16(units).map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(|&byte| char::from(byte)).collect(), Cow::Borrowed),
    };
    fn bare(text: &str) -> &str {
        // The second is the UTF-8 mark as it reads in a file that turned out to be Latin-1.
        text.trim_start_matches('\u{FEFF}').trim_start_matches("\u{EF}\u{BB}\u{BF}").trim_end_matches(['\0', '\x1A'])
    }
    match text {
        Cow::Borrowed(text) => Cow::Borrowed(bare(text)),
        Cow::Owned(text) => Cow::Owned(bare(&text).to_owned()),
    }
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
