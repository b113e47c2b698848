//! Fumen, the format in which players share boards: version 1.15 is read and written, and 1.10 is read.
//!
//! After its header a fumen is a run of base-64 digits. Each page holds how its field differs from the last one's,
//! an action (a piece and some flags), and perhaps a comment.

mod action;
mod comment;
mod digits;
mod field;
mod pages;
mod quiz;
mod text;

use crate::game::{Matrix, Shape, Start};

use digits::Writer;
use pages::Pages;
use quiz::Quiz;

/// The longest text that is read, in bytes.
pub const MAX_TEXT: usize = 1 << 20;
/// The most pages that are read.
pub const MAX_PAGES: usize = 5000;
/// The most rows that a fumen has room for.
pub const MAX_HEIGHT: usize = 23;

/// One page of a fumen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// The board before the page's piece is placed.
    pub matrix: Matrix,
    /// A page with no comment of its own keeps the last one, and a quiz moves on with each piece.
    pub comment: String,
}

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
    #[error("has more cells than fit its board")]
    TooManyCells,
    #[error("has a cell of no known colour")]
    Colour,
    #[error("locks a piece outside its board")]
    PieceOutside,
    #[error("has a damaged comment")]
    Comment,
}

/// Every page of the fumen in `text`, which may be a whole URL. There is at least one.
pub fn decode(text: &str) -> Result<Vec<Page>, Error> {
    Pages::new(text)?.collect()
}

/// The first page as a position to play from. A quiz gives the hold, and a queue that starts with the shape in play.
pub fn position(text: &str) -> Result<Start, Error> {
    let mut pages = Pages::new(text)?;
    let first = pages.next().unwrap_or(Err(Error::Page(1, Fault::CutShort)))?;
    // A typo in the first page often shows only as nonsense after it.
    pages.try_for_each(|page| page.map(drop))?;
    let (hold, queue) = Quiz::parse(&first.comment).map(|quiz| quiz.shapes()).unwrap_or_default();
    Ok(Start { board: Some(first.matrix), queue: queue.into(), hold, piece: None })
}

/// A one-page fumen, with `hold` and `queue` as a quiz. The first of `queue` is the shape in play.
pub fn encode(matrix: &Matrix, hold: Option<Shape>, queue: &[Shape]) -> Result<String, Error> {
    if matrix.height() > MAX_HEIGHT {
        return Err(Error::TooHigh(matrix.height()));
    }
    let has_quiz = hold.is_some() || !queue.is_empty();
    let mut digits = Writer::default();
    field::write(matrix, &mut digits);
    action::write_without_piece(has_quiz, &mut digits);
    if has_quiz {
        comment::write(&Quiz::new(hold, queue).to_string(), &mut digits).ok_or(Error::QueueTooLong)?;
    }
    Ok(text::dress(&digits.finish()))
}
