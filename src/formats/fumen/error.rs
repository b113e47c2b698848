//! The limits of a fumen, and what can be wrong with one.

use super::layout::MAX_HEIGHT;

/// The longest text that is read, in bytes.
pub const MAX_TEXT: usize = 1 << 20;
/// The most pages that are read.
pub const MAX_PAGES: usize = 5000;

/// Why a text is no fumen, or a position can't be one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("this is no fumen: it has no v115@ or v110@")]
    NoHeader,
    #[error("fumens of version {0} can't be read, only 115 and 110")]
    Version(String),
    #[error("a fumen can't hold the character {0:?}")]
    Character(char),
    #[error("page {0} of the fumen {1}")]
    Page(usize, Fault),
    #[error("the text is longer than the {} MiB that a fumen may be", MAX_TEXT >> 20)]
    TextTooLong,
    #[error("the fumen has more than {MAX_PAGES} pages")]
    TooManyPages,
    #[error("the stack is {0} rows high, and a fumen holds only {MAX_HEIGHT}")]
    TooHigh(usize),
    #[error("the queue is too long for a fumen's comment")]
    QueueTooLong,
}

/// What is wrong with a page, most often from a lost or mistyped character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("is cut short")]
    CutShort,
    #[error("has a cell of no known colour")]
    Colour,
    #[error("locks a piece outside its board")]
    PieceOutside,
    #[error("has a damaged comment")]
    Comment,
    #[error("has too long a comment")]
    LongComment,
}
