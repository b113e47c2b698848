//! The text around a fumen's digits: its header, and whatever URLs, chats and editors add on the way.

use super::{Error, MAX_HEIGHT, MAX_TEXT};

/// By custom a `?` follows every so many characters, header included, so that forums can wrap the line.
const LINE_LENGTH: usize = 47;
/// What may close the quotes or brackets that a link was pasted in.
const CLOSERS: [char; 6] = ['"', '\'', '`', '>', ')', ']'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    V110,
    V115,
}

impl Version {
    /// The rows above the floor. One more lies below it, holding the garbage that is to rise.
    pub const fn height(self) -> usize {
        match self {
            Version::V110 => 21,
            Version::V115 => MAX_HEIGHT,
        }
    }
}

/// Finds the fumen in `text`, and returns its version and its digits.
pub fn strip(text: &str) -> Result<(Version, String), Error> {
    if text.len() > MAX_TEXT {
        return Err(Error::TextTooLong);
    }
    // A link inside another link's query has been encoded twice.
    let mut text = percent_decode(&percent_decode(text));
    text.retain(|c| !c.is_whitespace() && !matches!(c, '?' | '\u{200b}' | '\u{feff}'));
    let mut refusal = Error::NoHeader;
    for (at, _) in text.match_indices('@') {
        // The letter only chooses the editor's view.
        let [.., b'v' | b'm' | b'd' | b'V' | b'M' | b'D', a, b, c] = text.as_bytes()[..at] else { continue };
        let version = match &[a, b, c] {
            b"115" => Version::V115,
            b"110" => Version::V110,
            other => {
                if other.iter().all(u8::is_ascii_digit) {
                    refusal = Error::Version(String::from_utf8_lossy(other).into());
                }
                continue;
            }
        };
        // A URL may go on with another parameter or a fragment.
        let digits = text[at + 1..].split(['&', '#']).next().unwrap_or_default();
        return Ok((version, digits.trim_end_matches(CLOSERS).into()));
    }
    Err(refusal)
}

/// Gives version 1.15's digits their header and fillers.
pub fn dress(digits: &str) -> String {
    let mut text = String::new();
    for (index, character) in "v115@".chars().chain(digits.chars()).enumerate() {
        if index > 0 && index.is_multiple_of(LINE_LENGTH) {
            text.push('?');
        }
        text.push(character);
    }
    text
}

/// The number in the first `width` bytes, if they are all hexadecimal digits.
pub fn hexadecimal(bytes: &[u8], width: usize) -> Option<u16> {
    bytes.get(..width)?.iter().try_fold(0, |number, &byte| Some(number << 4 | char::from(byte).to_digit(16)? as u16))
}

fn percent_decode(text: &str) -> String {
    let mut decoded = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    while let [first, after @ ..] = rest {
        let (byte, length) = match (first, hexadecimal(after, 2)) {
            (b'%', Some(byte)) => (byte as u8, 3),
            _ => (*first, 1),
        };
        decoded.push(byte);
        rest = &rest[length..];
    }
    String::from_utf8_lossy(&decoded).into()
}
