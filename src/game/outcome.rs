//! What a lock comes to.

use super::{Attacks, Cell, Row, Spin};

/// What one placement did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Rows cleared.
    pub lines: u32,
    /// Those rows with the y they had, lowest first.
    pub cleared: Vec<(i8, Row)>,
    /// The placement's spin.
    pub spin: Spin,
    /// 0 for a first clear or none, and one more for each clear in a row before it.
    pub combo: u32,
    /// Whether it earned the back-to-back bonus.
    pub back_to_back: bool,
    /// Whether it left the matrix empty.
    pub perfect_clear: bool,
    /// Rows of attack, before any cancel.
    pub attack: u32,
    /// The attack that was left to send after cancelling pending rows.
    pub sent: u32,
    /// The same, attack by attack.
    pub sends: Attacks,
    /// The pending rows that it cancelled. In an opening phase those can be more than its attack.
    pub cancelled: u32,
    /// The rows of its attack that a streak had saved up.
    pub surge: u32,
    /// After a clear, how often in a row the back-to-back bonus has now been earned.
    pub back_to_backs: u32,
    /// Garbage rows that rose.
    pub risen: u32,
    /// Whether it locked out above the playfield, or garbage pushed a cell out.
    pub topped_out: bool,
}

impl Outcome {
    /// How many of the cleared rows held garbage.
    pub fn garbage_lines(&self) -> u32 {
        self.cleared.iter().filter(|(_, row)| row.contains(&Cell::Garbage)).count() as u32
    }
}
