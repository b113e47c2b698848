//! From what a placement lost to what is said of it.

use serde::Serialize;

use crate::engine::eval::weights::{HOLE, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MoveGrade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl MoveGrade {
    pub const ALL: [MoveGrade; 5] =
        [MoveGrade::Best, MoveGrade::Good, MoveGrade::Inaccuracy, MoveGrade::Mistake, MoveGrade::Blunder];

    /// Whether it is no fault.
    pub fn passes(self) -> bool {
        self <= MoveGrade::Good
    }

    /// The largest loss that still earns this grade.
    pub(super) const fn limit(self) -> Score {
        [HOLE / 50, HOLE * 2 / 5, HOLE, HOLE * 5 / 2, Score::MAX][self as usize]
    }

    pub fn of(loss: Score) -> MoveGrade {
        MoveGrade::ALL.into_iter().find(|grade| loss <= grade.limit()).unwrap_or(MoveGrade::Blunder)
    }
}

/// 100 for no loss, and 50 where mistakes begin.
pub(super) fn accuracy(loss: Score) -> f32 {
    let mistakes = loss as f32 / MoveGrade::Inaccuracy.limit() as f32;
    100.0 / (1.0 + mistakes * mistakes)
}
