//! Which neighbouring cells of a matrix belong to one piece, so that it can be drawn whole.

use std::hash::{Hash, Hasher};

/// Bit x of a row says that the cell there is joined to the one on its right, or to the one above it.
#[derive(Clone, Copy, Default)]
struct RowJoints {
    right: u16,
    up: u16,
}

/// No rule reads them, so two matrices are equal whatever their joints.
#[derive(Clone)]
pub(super) struct Joints<const ROWS: usize>([RowJoints; ROWS]);

impl<const ROWS: usize> PartialEq for Joints<ROWS> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<const ROWS: usize> Eq for Joints<ROWS> {}

impl<const ROWS: usize> Hash for Joints<ROWS> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl<const ROWS: usize> Joints<ROWS> {
    pub(super) fn none() -> Self {
        Joints([RowJoints::default(); ROWS])
    }

    /// The row and the bit for two cells that share a side, and whether one is above the other.
    fn place(one: (i8, i8), other: (i8, i8)) -> Option<(usize, u16, bool)> {
        let (x, y) = one.min(other);
        ((0..16).contains(&x) && (y as usize) < ROWS).then(|| (y as usize, 1 << x, one.0 == other.0))
    }

    pub(super) fn get(&self, one: (i8, i8), other: (i8, i8)) -> bool {
        Self::place(one, other)
            .is_some_and(|(y, bit, is_up)| if is_up { self.0[y].up } else { self.0[y].right } & bit != 0)
    }

    pub(super) fn set(&mut self, one: (i8, i8), other: (i8, i8), is_joined: bool) {
        if let Some((y, bit, is_up)) = Self::place(one, other) {
            let bits = if is_up { &mut self.0[y].up } else { &mut self.0[y].right };
            *bits = if is_joined { *bits | bit } else { *bits & !bit };
        }
    }

    /// What is left of a piece that reached through the row closes up.
    pub(super) fn remove_row(&mut self, y: usize) {
        if y > 0 {
            self.0[y - 1].up &= self.0[y].up;
        }
        self.0[y..].rotate_left(1);
        self.0[ROWS - 1] = RowJoints::default();
    }

    pub(super) fn raise(&mut self) {
        self.0.rotate_right(1);
        self.0[0] = RowJoints::default();
    }
}
