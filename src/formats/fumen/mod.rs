//! Fumen, the format in which players share boards: version 1.15 is read and written, and 1.10 is read.
//!
//! After its header a fumen is a run of base-64 digits. Each page holds how its field differs from the last one's,
//! an action (a piece and some flags), and perhaps a comment.

mod action;
mod comment;
mod digits;
mod error;
mod field;
mod layout;
mod pages;
mod quiz;
mod text;
mod write;

use crate::game::{Matrix, Shape, Start};

pub use error::{Error, Fault, MAX_PAGES, MAX_TEXT};
pub use layout::MAX_HEIGHT;
pub use pages::Page;
pub use text::link;
pub use write::{Step, encode_pages};

/// Every page of the first sound fumen in `text`, which may be a link or a sentence. There is at least one page.
///
/// # Errors
///
/// If there is no sound fumen, what is wrong with the first.
pub fn decode(text: &str) -> Result<Vec<Page>, Error> {
    let mut refusal = None;
    // The label of a link is often a shortened copy of it.
    for found in text::Bare::new(text)?.fumens() {
        match found.and_then(|found| pages::read(&found)) {
            Ok(pages) => return Ok(pages),
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    Err(refusal.unwrap_or(Error::NoHeader))
}

/// The first of these pages as a position to play from. Unless a quiz gives its queue, the pages' pieces do.
pub fn start_of(pages: &[Page]) -> Start {
    let mut start = pages.first().map(Page::start).unwrap_or_default();
    if start.queue.is_empty() {
        start.queue = pages.iter().filter(|page| page.locks).filter_map(|page| Some(page.piece?.shape)).collect();
    }
    start
}

/// The comment that gives a hold and a queue, whose first piece is the one in play. It is empty if they are.
pub fn quiz(hold: Option<Shape>, queue: &[Shape]) -> String {
    if hold.is_none() && queue.is_empty() { String::new() } else { quiz::Quiz::new(hold, queue).to_string() }
}

/// A one-page fumen, with `hold` and `queue` as a [`quiz()`].
///
/// # Errors
///
/// If the stack is too high or the queue too long.
pub fn encode(matrix: &Matrix, hold: Option<Shape>, queue: &[Shape]) -> Result<String, Error> {
    match encode_pages(matrix, &[Step { comment: quiz(hold, queue), ..Step::default() }]) {
        Err(Error::Page(_, Fault::LongComment)) => Err(Error::QueueTooLong),
        result => result,
    }
}
