//! What an attempt at an exercise has come to.

use crate::engine::review::Cells;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// It is right so far.
    Open,
    Solved {
        words: String,
    },
    /// The last placement was wrong, and these cells of the matrix before it show why.
    Wrong {
        words: String,
        marks: Cells,
    },
}

impl Judgement {
    pub(super) fn wrong(words: impl Into<String>) -> Judgement {
        Judgement::Wrong { words: words.into(), marks: Vec::new() }
    }
}
