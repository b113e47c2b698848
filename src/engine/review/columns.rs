//! Where on the board a verdict points.

use crate::game::WIDTH;

/// Some of the matrix's columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns(u16);

impl Columns {
    /// Those that the cells lie in.
    pub fn of(cells: &[(i8, i8)]) -> Columns {
        Columns(cells.iter().fold(0, |bits, &(x, _)| bits | 1 << x))
    }

    /// From the left, where the first is 0.
    pub fn iter(self) -> impl Iterator<Item = i8> {
        (0..WIDTH as i8).filter(move |x| self.0 >> x & 1 == 1)
    }
}
