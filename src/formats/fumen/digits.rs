//! Numbers as runs of base-64 digits, the least significant first.

use super::{Error, Fault};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub struct Reader(std::vec::IntoIter<u8>);

impl Reader {
    pub fn new(data: &str) -> Result<Reader, Error> {
        let value = |digit| ALPHABET.iter().position(|&known| char::from(known) == digit);
        let values = data.chars().map(|digit| value(digit).map(|value| value as u8).ok_or(Error::Character(digit)));
        Ok(Reader(values.collect::<Result<Vec<u8>, Error>>()?.into_iter()))
    }

    pub fn is_at_end(&self) -> bool {
        self.0.len() == 0
    }

    /// The number in the next `width` digits, at most five.
    pub fn read(&mut self, width: u32) -> Result<usize, Fault> {
        (0..width).map(|place| Ok(usize::from(self.0.next().ok_or(Fault::CutShort)?) << (6 * place))).sum()
    }
}

#[derive(Default)]
pub struct Writer(String);

impl Writer {
    pub fn write(&mut self, number: usize, width: u32) {
        self.0.extend((0..width).map(|place| char::from(ALPHABET[(number >> (6 * place)) % 64])));
    }

    pub fn finish(self) -> String {
        self.0
    }
}
