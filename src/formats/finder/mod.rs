//! What users of solution-finder give its `percent` command: a fumen whose comment may hold options, or a text field.

mod comment;

use super::fumen::{self, Page};
use crate::game::{Matrix, RowError, Shape};
use crate::history::text;

pub use comment::{CommentError, Options, quiz_pattern};

/// A board to solve, and what its text says about how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub matrix: Matrix,
    pub options: Options,
    pub oddity: Option<Oddity>,
}

/// What became of a page's piece, where its author may not expect that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oddity {
    NotLocked,
    NotInQuiz,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    Fumen(#[from] fumen::Error),
    Page { wanted: usize, last: usize },
    Comment(#[from] CommentError),
    Row(#[from] RowError),
    Lines(String),
}

/// Reads a page, counted from 1. A text field has one.
///
/// # Errors
///
/// If the text is neither a fumen nor a field, lacks the page, or has an option that can't be followed.
pub fn read(text: &str, page: usize) -> Result<Field, Error> {
    let lines: Vec<&str> = lines(text).map(before_remark).filter(|line| !line.is_empty()).collect();
    let pages = match fumen::decode(&lines.join("\n")) {
        Err(fumen::Error::NoHeader) if lines.first().is_some_and(|first| is_number(first) || is_row(first)) => {
            return if page == 1 { read_rows(&lines) } else { Err(Error::Page { wanted: page, last: 1 }) };
        }
        // What looked like a remark was the only fumen, as in "Setup #2: v115@…".
        Err(fumen::Error::NoHeader) => fumen::decode(text)?,
        pages => pages?,
    };
    let chosen = page.checked_sub(1).and_then(|index| pages.get(index));
    read_page(chosen.ok_or(Error::Page { wanted: page, last: pages.len() })?)
}

/// The lines of a text, however they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text::unpadded(text).split(['\n', '\r']).map(str::trim)
}

/// A link may hold a `#` too, and the fumen after it.
fn before_remark(line: &str) -> &str {
    let mut is_link = false;
    let remark = line.find(|letter: char| {
        is_link = letter == '/' || is_link && !letter.is_whitespace();
        letter == '#' && !is_link
    });
    line[..remark.unwrap_or(line.len())].trim_end()
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether it was meant as a row, even if it is a faulty one.
fn is_row(line: &str) -> bool {
    line.contains(['_', '.', 'X']) && line.chars().all(|cell| "_.XIOTSZJL".contains(cell.to_ascii_uppercase()))
}

fn read_page(page: &Page) -> Result<Field, Error> {
    let mut matrix = page.matrix.clone();
    let mut quiz = quiz_pattern(&page.comment);
    let mut oddity = page.piece.filter(|_| !page.locks).map(|_| Oddity::NotLocked);
    if let Some(piece) = page.piece.filter(|_| page.locks) {
        matrix.put(piece);
        if let Some(queue) = &mut quiz {
            // Hold offers the first two. What follows them may be a pattern, so the quiz can't move on by itself.
            match queue.chars().take(2).map_while(Shape::from_letter).position(|shape| shape == piece.shape) {
                Some(index) => _ = queue.remove(index),
                None => oddity = Some(Oddity::NotInQuiz),
            }
        }
    }
    let options = match quiz {
        Some(queue) if queue.is_empty() => Options::default(),
        Some(queue) => Options { patterns: vec![queue], ..Options::default() },
        None => comment::read_options(&page.comment)?,
    };
    Ok(Field { matrix, options, oddity })
}

/// The lines to clear, if they are given, and then the rows from the top.
fn read_rows(lines: &[&str]) -> Result<Field, Error> {
    let mut options = Options::default();
    let mut rows = lines;
    if let Some((first, rest)) = lines.split_first().filter(|(first, _)| is_number(first)) {
        options.lines = Some(first.parse().map_err(|_| Error::Lines(text::excerpt(first, 20)))?);
        rows = rest;
    }
    let rows: Vec<String> = rows.iter().map(|row| row.replace('_', ".")).collect();
    Ok(Field { matrix: Matrix::from_text(&rows)?, options, oddity: None })
}
