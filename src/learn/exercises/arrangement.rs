//! Judging placements against an arrangement: a place for each piece, to be filled in any order that works.

use super::target::Run;
use crate::engine::building::{self, Effort, NoOrder, Part, Site, Supply, part};
use crate::game::{Placement, Spin, Start};

/// Why placements don't lead to an arrangement, from the farthest off to the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mismatch {
    Elsewhere,
    Unspun,
    TooSoon,
    /// Every piece is in a place, and the search for the rest gave up.
    Undecided,
}

/// The placements that complete the arrangement's first stage after this attempt.
pub(super) fn finish(parts: &[Part], start: &Start, attempt: &[Placement]) -> Result<Vec<Placement>, Mismatch> {
    let (mut site, mut left) = (Site::on(Run::new(start).board), part::of_stages(parts, 1));
    for &placement in attempt {
        let index = site.find(parts, placement.piece).ok_or(Mismatch::Elsewhere)?;
        let lines = site.put(placement.piece);
        if !parts[index].is_as_promised(placement, lines) {
            let is_unspun = placement.spin != Spin::Full && parts[index].spins == Some(lines);
            return Err(if is_unspun { Mismatch::Unspun } else { Mismatch::TooSoon });
        }
        left &= !(1 << index);
    }
    let shapes: Vec<_> = Run::along(start, attempt).shapes().collect();
    building::order(parts, left, site, Supply::of(&shapes, None), Effort::PLAY).map_err(|cause| match cause {
        NoOrder::Impossible => Mismatch::TooSoon,
        NoOrder::GaveUp => Mismatch::Undecided,
    })
}
