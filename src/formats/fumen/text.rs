//! The text around a fumen's digits: its header, and whatever sentences, links and editors add on the way.

use percent_encoding::percent_decode_str;

use super::digits::is_digit;
use super::error::{Error, MAX_TEXT};
use super::layout::Version;

/// By custom a `?` follows every so many characters, header included, so that forums can wrap the line.
const LINE_LENGTH: usize = 47;
/// A run of this many digits is no word of a sentence.
const LONGER_THAN_A_WORD: usize = 20;

/// What follows a header. Letters are digits too, so only reading its pages tells where the fumen ends.
pub struct Found<'a> {
    pub version: Version,
    /// Up to the first character that no fumen holds.
    pub digits: &'a str,
    /// The text from that character on.
    rest: &'a str,
    /// Where `digits` starts among the `gaps`.
    start: usize,
    gaps: &'a [usize],
}

impl Found<'_> {
    /// Whether a space or line break comes before this digit, and then what may be a word.
    pub fn may_be_prose_at(&self, digit: usize) -> bool {
        let Ok(gap) = self.gaps.binary_search(&(self.start + digit)) else { return false };
        let end = self.gaps.get(gap + 1).map_or(self.digits.len(), |next| self.digits.len().min(next - self.start));
        end - digit < LONGER_THAN_A_WORD
    }

    /// Whether the digits from this one on are spelled as words are: with no capital, number or sign inside one.
    pub fn reads_as_words_from(&self, digit: usize) -> bool {
        let ahead = digit..self.digits.len().min(digit + 2 * LONGER_THAN_A_WORD);
        let (initials, others): (Vec<usize>, Vec<usize>) =
            ahead.partition(|at| self.gaps.binary_search(&(self.start + at)).is_ok());
        others.len() > initials.len() && others.iter().all(|&at| self.digits.as_bytes()[at].is_ascii_lowercase())
    }

    /// The character that ended the digits, if more follow it and so it may be a typo. With it, whether those are too
    /// many for a word.
    pub fn stray(&self) -> Option<(char, bool)> {
        let stray = self.rest.chars().next()?;
        let after = self.start + self.digits.len() + stray.len_utf8();
        let next_gap = self.gaps.get(self.gaps.partition_point(|&gap| gap < after));
        let word = self.rest.chars().skip(1).take(next_gap.map_or(usize::MAX, |gap| gap - after));
        let length = word.take_while(|&character| is_digit(character)).count();
        // A URL may go on with another parameter or a fragment.
        if length == 0 || matches!(stray, '&' | '#') {
            return None;
        }
        Some((stray, length >= LONGER_THAN_A_WORD))
    }
}

/// A text without its percent-encoding, fillers and spaces.
pub struct Bare {
    text: String,
    /// Where spaces and line breaks were taken out, in rising order.
    gaps: Vec<usize>,
}

impl Bare {
    pub fn new(text: &str) -> Result<Bare, Error> {
        if text.len() > MAX_TEXT {
            return Err(Error::TextTooLong);
        }
        // A link inside another link's query has been encoded twice.
        let once = percent_decode_str(text).decode_utf8_lossy();
        let mut bare = Bare { text: String::new(), gaps: Vec::new() };
        for word in percent_decode_str(&once).decode_utf8_lossy().split_whitespace() {
            bare.gaps.push(bare.text.len());
            bare.text.extend(word.chars().filter(|c| !matches!(c, '?' | '\u{ad}' | '\u{200b}' | '\u{feff}')));
        }
        bare.gaps.dedup();
        Ok(bare)
    }

    /// What follows each header, or why it can't be read.
    pub fn fumens(&self) -> impl Iterator<Item = Result<Found<'_>, Error>> {
        self.text.match_indices('@').filter_map(|(at, _)| self.fumen_after(at))
    }

    fn fumen_after(&self, at: usize) -> Option<Result<Found<'_>, Error>> {
        // The letter only chooses the editor's view.
        let [.., b'v' | b'm' | b'd' | b'V' | b'M' | b'D', a, b, c] = self.text.as_bytes()[..at] else { return None };
        let number = [a, b, c];
        if !number.iter().all(u8::is_ascii_digit) {
            return None;
        }
        let version = match &number {
            b"115" => Version::V115,
            b"110" => Version::V110,
            _ => return Some(Err(Error::Version(String::from_utf8_lossy(&number).into()))),
        };
        let after = &self.text[at + 1..];
        let (digits, rest) = after.split_at(after.find(|character| !is_digit(character)).unwrap_or(after.len()));
        Some(Ok(Found { version, digits, rest, start: at + 1, gaps: &self.gaps }))
    }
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

/// The address at which the usual editor shows a fumen. It needs no fillers, and a chat would leave a last `?` out.
pub fn link(fumen: &str) -> String {
    format!("https://fumen.zui.jp/?{}", fumen.replace('?', ""))
}
