//! What is wrong with a placement, in things that can be pointed at on the board.

use super::choice::{Choice, Survey};
use super::playout::Cells;
use super::reason::Reason;

pub(super) struct Fault {
    pub reason: Reason,
    pub sentence: String,
    /// The cells that it is about, on the played board and on the advised one.
    pub played_marks: Cells,
    pub best_marks: Cells,
}

pub(super) fn fault(reason: Reason, sentence: String, played_marks: Cells, best_marks: Cells) -> Option<Fault> {
    Some(Fault { reason, sentence, played_marks, best_marks })
}

/// A played placement beside the advised one.
pub(super) struct MovePair<'a> {
    pub survey: &'a Survey<'a>,
    pub ours: &'a Choice,
    pub best: &'a Choice,
}
