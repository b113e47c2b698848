//! Places where a T could spin in. They look like holes, so the evaluation has to know them.

use crate::engine::board::Columns;
use crate::game::WIDTH;

/// The cells of a T in the leftmost slot of a stack, or no cells. Like the rest of the evaluation, it has no branch.
#[inline(always)]
pub fn find(filled: &Columns, skyline: &Columns) -> Columns {
    let mut t = [0; WIDTH];
    let mut wanted = !0;
    unrolled!(X in [1 2 3 4 5 6 7 8], {
        let (left, right) = (beside(filled, skyline, X, X - 1), beside(filled, skyline, X, X + 1));
        let flat = take(left.flat | right.flat, &mut wanted);
        let (left, right) = (take(left.upright, &mut wanted), take(right.upright, &mut wanted));
        t[X - 1] |= flat | left >> 1 | left | left << 1;
        t[X] |= flat | flat >> 1 | left | right;
        t[X + 1] |= flat | right >> 1 | right | right << 1;
    });
    t
}

/// The row, if no other has been taken.
#[inline(always)]
fn take(row: u32, wanted: &mut u32) -> u32 {
    let taken = row & *wanted;
    *wanted = if row == 0 { *wanted } else { 0 };
    taken
}

/// For each kind of slot, a bit for the row of the T's centre, or none.
///
/// ```text
///  flat       upright
///  # . .      ? # . .
///  T T T      ? . . .
///  # T #      # T # ?
///             ? T T ?
///             # T ? ?
/// ```
struct Slots {
    flat: u32,
    upright: u32,
}

/// The slots that are entered down column `x`, with their roof in the column `roof` and open sky on the other side.
#[inline(always)]
fn beside(filled: &Columns, skyline: &Columns, x: usize, roof: usize) -> Slots {
    let open = 2 * x - roof;
    let eave = !filled[roof] & filled[roof] >> 1 & !skyline[x] & !skyline[open];
    let wall = filled.get((2 * roof).wrapping_sub(x)).copied().unwrap_or(!0);
    let shaft = !filled[roof] & wall;
    let rests = filled[roof] << 2 | 0b10 | filled[x] << 1;
    Slots {
        flat: eave & (filled[roof] & filled[open] & !skyline[x]) << 1,
        upright: eave >> 2 & (shaft & filled[x]) >> 1 & !filled[roof] & !filled[x] & shaft << 1 & rests,
    }
}
