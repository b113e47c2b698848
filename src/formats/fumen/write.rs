//! Writes pages in version 1.15, each as only what differs from the last.

use crate::game::{Matrix, Piece};

use super::digits::Writer;
use super::error::{Error, Fault, MAX_PAGES, MAX_TEXT};
use super::layout::{MAX_HEIGHT, is_inside};
use super::quiz::Caption;
use super::{action, comment, field, text};

/// A page to be written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// The board before the piece. `None` is what the last page left, with its piece locked and its lines cleared.
    pub matrix: Option<Matrix>,
    /// The piece that the page locks.
    pub piece: Option<Piece>,
    /// This page's alone, except that a quiz goes on through pages whose comment is empty.
    pub comment: String,
}

impl Step {
    /// A page that only places a piece.
    pub fn placing(piece: Piece) -> Step {
        Step { piece: Some(piece), ..Step::default() }
    }
}

/// A fumen with a page for each step, or with none, one page that shows `start`.
///
/// # Errors
///
/// If a board or a piece is too high for a fumen, a comment is too long, or the whole is more than can be read back.
pub fn encode_pages(start: &Matrix, steps: &[Step]) -> Result<String, Error> {
    if steps.is_empty() {
        return encode_pages(start, &[Step::default()]);
    }
    if steps.len() > MAX_PAGES {
        return Err(Error::TooManyPages);
    }
    let mut writer =
        PageWriter { digits: Writer::default(), left: Matrix::default(), repeats_at: None, caption: Caption::new("") };
    for (index, step) in steps.iter().enumerate() {
        let inherited = if index == 0 { start } else { &writer.left };
        let matrix = step.matrix.as_ref().unwrap_or(inherited).clone();
        let piece_top = step.piece.map_or(0, |piece| piece.top().max(0) as usize + 1);
        let height = matrix.height().max(piece_top);
        if height > MAX_HEIGHT {
            return Err(Error::TooHigh(height));
        }
        writer.write_page(matrix, step, index == 0).map_err(|fault| Error::Page(index + 1, fault))?;
    }
    let text = text::dress(&writer.digits.finish());
    if text.len() > MAX_TEXT { Err(Error::TextTooLong) } else { Ok(text) }
}

struct PageWriter {
    digits: Writer,
    /// The board that the last page left.
    left: Matrix,
    /// Where the digit is that counts the present run of pages with no field.
    repeats_at: Option<usize>,
    caption: Caption,
}

impl PageWriter {
    fn write_page(&mut self, matrix: Matrix, step: &Step, is_first: bool) -> Result<(), Fault> {
        if step.piece.is_some_and(|piece| !is_inside(piece)) {
            return Err(Fault::PieceOutside);
        }
        self.write_field(&matrix);
        let shown = self.caption.shown();
        let quiz_goes_on = step.comment.is_empty() && matches!(Caption::new(&shown), Caption::Quiz(_));
        let has_comment = step.comment != shown && !quiz_goes_on;
        action::write(step.piece, is_first, has_comment, &mut self.digits);
        if has_comment {
            comment::write(&step.comment, &mut self.digits)?;
            self.caption = Caption::new(&step.comment);
        }
        self.caption.lock(step.piece.map(|piece| piece.shape));
        self.left = matrix;
        if let Some(piece) = step.piece {
            self.left.put(piece);
        }
        self.left.clear_full_rows();
        Ok(())
    }

    fn write_field(&mut self, matrix: &Matrix) {
        if *matrix != self.left {
            field::write(&self.left, matrix, &mut self.digits);
            self.repeats_at = None;
            return;
        }
        if let Some(position) = self.repeats_at
            && self.digits.count_up(position)
        {
            return;
        }
        field::write(&self.left, matrix, &mut self.digits);
        self.repeats_at = Some(self.digits.position());
        self.digits.write(0, 1);
    }
}
