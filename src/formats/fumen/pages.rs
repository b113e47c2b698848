//! Reads a fumen page by page, carrying the field and the comment from each to the next.

use crate::game::{Matrix, Piece, Shape, Start};

use super::action::{self, Action};
use super::comment;
use super::digits::Reader;
use super::error::{Error, Fault, MAX_PAGES};
use super::field::{Field, Stored};
use super::layout::{Version, is_inside};
use super::quiz::{self, Caption, Quiz};
use super::text::Found;

/// One page of a fumen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// The board before the page's piece is placed. A diagram may have full rows.
    pub matrix: Matrix,
    /// As other tools give it. A page with no comment of its own keeps the last one, and a quiz moves on with each
    /// piece.
    pub comment: String,
    /// The comment as a player should read it: on one line, and without the notation of a quiz.
    pub words: String,
    /// The piece that the page shows. It lies inside the board, but may float or overlap filled cells.
    pub piece: Option<Piece>,
    /// Whether the piece stays, and full rows clear, before the next page.
    pub locks: bool,
}

impl Page {
    /// If the comment is a quiz, its held piece and its queue, which starts with the piece in play.
    pub fn quiz(&self) -> Option<(Option<Shape>, Vec<Shape>)> {
        Quiz::parse(&self.comment).map(|quiz| quiz.shapes())
    }

    /// The page as a position to play from. Its full rows are cleared, or the first piece would score them.
    pub fn start(&self) -> Start {
        let mut board = self.matrix.clone();
        board.clear_full_rows();
        let (hold, queue) = self.quiz().unwrap_or_default();
        Start { board: Some(board), queue: queue.into(), hold, ..Start::default() }
    }
}

/// Every page of a fumen, and nothing of a sentence that goes on after it. There is at least one.
pub fn read(found: &Found) -> Result<Vec<Page>, Error> {
    let mut reader = PageReader::new(found);
    let mut pages = Vec::new();
    // How many pages came before what may be a word. If the rest is not flawless, then it was one.
    let mut before_prose = None;
    loop {
        let page = reader.next_page(pages.len() + 1);
        if let Some(count) = before_prose
            && (page.is_err() || reader.stored.overshoots)
        {
            pages.truncate(count);
            return Ok(pages);
        }
        if let Err(Error::Page(_, Fault::CutShort)) = page
            && let Some((stray, _)) = found.stray()
        {
            return Err(Error::Character(stray));
        }
        pages.push(page?);
        if pages.len() > MAX_PAGES {
            return Err(Error::TooManyPages);
        }
        let promises_more = reader.stored.repeats > 0;
        if reader.digits.left() == 0 {
            if let Some((stray, long_run_follows)) = found.stray()
                && (promises_more || long_run_follows)
            {
                return Err(Error::Character(stray));
            }
            return Ok(pages);
        }
        let at = found.digits.len() - reader.digits.left();
        if !promises_more && found.may_be_prose_at(at) {
            if found.reads_as_words_from(at) {
                return Ok(pages);
            }
            before_prose = Some(pages.len());
        } else if before_prose.is_some_and(|count| pages.len() > count + 1) {
            // No sentence makes two flawless pages.
            before_prose = None;
        }
    }
}

struct PageReader<'a> {
    digits: Reader<'a>,
    version: Version,
    field: Field,
    stored: Stored,
    /// The last page's action, which takes effect only if another page follows.
    action: Option<Action>,
    caption: Caption,
    words: String,
}

impl<'a> PageReader<'a> {
    fn new(found: &Found<'a>) -> PageReader<'a> {
        PageReader {
            digits: Reader::new(found.digits),
            version: found.version,
            field: Field::default(),
            stored: Stored::default(),
            action: None,
            caption: Caption::new(""),
            words: String::new(),
        }
    }

    fn next_page(&mut self, number: usize) -> Result<Page, Error> {
        self.turn_page().map_err(|fault| Error::Page(number - 1, fault))?;
        self.read_page().map_err(|fault| Error::Page(number, fault))
    }

    fn turn_page(&mut self) -> Result<(), Fault> {
        let Some(action) = self.action.take() else { return Ok(()) };
        if action.locks {
            self.caption.lock(action.piece.map(|piece| piece.shape));
        }
        self.field.apply(&action)
    }

    fn read_page(&mut self) -> Result<Page, Fault> {
        if self.stored.repeats > 0 {
            self.stored.repeats -= 1;
        } else {
            self.stored = self.field.read(&mut self.digits, self.version)?;
        }
        let action = action::read(&mut self.digits, self.version)?;
        let comment = if action.has_comment {
            let comment = comment::read(&mut self.digits)?;
            self.caption = Caption::new(&comment);
            self.words = quiz::words(&comment);
            comment
        } else {
            self.caption.shown()
        };
        let (piece, locks) = (action.piece.filter(|&piece| is_inside(piece)), action.locks);
        self.action = Some(action);
        Ok(Page { matrix: self.field.matrix.clone(), comment, words: self.words.clone(), piece, locks })
    }
}
