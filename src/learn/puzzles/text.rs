//! A puzzle as one line: id, theme, rating and target, and then its start and solution in the [`notation`].
//!
//! ```text
//! 1x8k2p t_spin 900 {"spin_lines":2} - JT OO......../OO...SSIII/LLL.SSZZJJ Js22 Ts31*
//! ```

use std::fmt;

use super::{Puzzle, PuzzleTheme};
use crate::game::Matrix;
use crate::learn::notation;

impl Puzzle {
    pub fn parse(line: &str) -> Option<Puzzle> {
        let fields: Vec<_> = line.split(' ').collect();
        let (&[id, theme, rating, target], rest) = fields.split_first_chunk()?;
        let (start, solution) = notation::parse(rest)?;
        let target = serde_json::from_str(target).ok()?;
        let theme = theme.parse::<PuzzleTheme>().ok()?.narrowed(&target);
        Some(Puzzle { id: id.into(), theme, rating: rating.parse().ok()?, start, target, solution })
    }

    /// The board's rows from the top.
    pub fn rows(&self) -> Vec<String> {
        self.start.board.as_ref().map(Matrix::to_text).unwrap_or_default()
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let target = serde_json::to_string(&self.target).map_err(|_| fmt::Error)?;
        write!(f, "{} {} {} {target} ", self.id, self.theme.key(), self.rating)?;
        notation::write(f, &self.start, &self.solution)
    }
}
