//! Reads a fumen page by page, carrying the field and the comment from each to the next.

use super::action::{self, Action};
use super::digits::Reader;
use super::field::Field;
use super::quiz::Caption;
use super::text::{self, Version};
use super::{Error, Fault, MAX_PAGES, Page, comment};

/// Yields at least once. What it yields after an error means nothing.
pub struct Pages {
    digits: Reader,
    version: Version,
    count: usize,
    field: Field,
    /// How many more pages store no field.
    unchanged_fields: usize,
    caption: Caption,
}

impl Pages {
    pub fn new(text: &str) -> Result<Pages, Error> {
        let (version, digits) = text::strip(text)?;
        let (field, caption) = (Field::default(), Caption::Plain(String::new()));
        Ok(Pages { digits: Reader::new(&digits)?, version, count: 0, field, unchanged_fields: 0, caption })
    }

    fn read_page(&mut self) -> Result<Page, Fault> {
        self.unchanged_fields = match self.unchanged_fields {
            0 => self.field.read(&mut self.digits, self.version)?,
            more => more - 1,
        };
        let action = action::read(&mut self.digits, self.version)?;
        let comment = if action.has_comment {
            let comment = comment::read(&mut self.digits)?;
            self.caption = Caption::new(&comment);
            comment
        } else {
            self.caption.shown()
        };
        let page = Page { matrix: self.field.matrix.clone(), comment };
        if !self.digits.is_at_end() {
            self.turn_page(&action)?;
        }
        Ok(page)
    }

    fn turn_page(&mut self, action: &Action) -> Result<(), Fault> {
        if action.locks {
            self.caption.lock(action.piece.map(|piece| piece.shape));
        }
        self.field.apply(action)
    }
}

impl Iterator for Pages {
    type Item = Result<Page, Error>;

    fn next(&mut self) -> Option<Result<Page, Error>> {
        if self.count > 0 && self.digits.is_at_end() {
            return None;
        }
        self.count += 1;
        if self.count > MAX_PAGES {
            return Some(Err(Error::TooManyPages));
        }
        Some(self.read_page().map_err(|fault| Error::Page(self.count, fault)))
    }
}
