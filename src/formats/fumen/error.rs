//! The limits of a fumen, and what can be wrong with one.

/// The longest text that is read, in bytes.
pub const MAX_TEXT: usize = 1 << 20;
/// The most pages that are read.
pub const MAX_PAGES: usize = 5000;

/// Why a text is no fumen, or a position can't be one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    NoHeader,
    Version(String),
    Character(char),
    Page(usize, Fault),
    TextTooLong,
    TooManyPages,
    TooHigh(usize),
    QueueTooLong,
}

/// What is wrong with a page, most often from a lost or mistyped character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    CutShort,
    Colour,
    PieceOutside,
    Comment,
    LongComment,
}
