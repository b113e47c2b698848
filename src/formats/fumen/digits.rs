//! Numbers as runs of base-64 digits, the least significant first.

use super::error::Fault;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub fn is_digit(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '+' | '/')
}

/// Holds the digits that are still to be read.
pub struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    pub fn new(digits: &str) -> Reader<'_> {
        Reader(digits.as_bytes())
    }

    pub fn left(&self) -> usize {
        self.0.len()
    }

    /// The number in the next `width` digits, at most five.
    pub fn read(&mut self, width: usize) -> Result<usize, Fault> {
        let (digits, rest) = self.0.split_at_checked(width).ok_or(Fault::CutShort)?;
        self.0 = rest;
        let value = |digit: &u8| ALPHABET.iter().position(|known| known == digit).unwrap_or(0);
        Ok(digits.iter().rfold(0, |number, digit| number * 64 + value(digit)))
    }
}

#[derive(Default)]
pub struct Writer(String);

impl Writer {
    pub fn write(&mut self, number: usize, width: u32) {
        self.0.extend((0..width).map(|place| char::from(ALPHABET[(number >> (6 * place)) % 64])));
    }

    pub fn position(&self) -> usize {
        self.0.len()
    }

    /// Adds one to the digit at this position, unless it is the highest. Returns whether it did.
    pub fn count_up(&mut self, position: usize) -> bool {
        let digit = self.0.as_bytes()[position];
        let Some(pair) = ALPHABET.windows(2).find(|pair| pair[0] == digit) else { return false };
        self.0.replace_range(position..=position, char::from(pair[1]).encode_utf8(&mut [0]));
        true
    }

    pub fn finish(self) -> String {
        self.0
    }
}
