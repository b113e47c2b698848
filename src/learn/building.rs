//! Finding an order in which outlines can be filled.

use std::collections::HashSet;

use super::outline::Outline;
use crate::engine::board::Board;
use crate::engine::moves::{self, Turns};
use crate::game::{Outcome, Placement, Position, Shape};

/// The search gives up after this many positions. An order that exists is nearly always among its first.
const PATIENCE: usize = 1000;

/// Which pieces there are to build with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Supply {
    /// Whichever is wanted.
    Any,
    /// The position's queue and hold.
    Dealt,
}

/// Why there is no order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NoOrder {
    Impossible,
    GaveUp,
}

/// Placements that fill all the outlines, each within reach. Earlier outlines come first where they can.
pub(super) fn order(position: &Position, outlines: &[Outline], supply: Supply) -> Result<Vec<Placement>, NoOrder> {
    let numbered: Vec<_> = outlines.iter().copied().enumerate().collect();
    let mut builder = Builder { supply, tried: HashSet::new() };
    match builder.finish(position, &numbered) {
        Some(line) => Ok(line.into_iter().rev().collect()),
        None if builder.tried.len() >= PATIENCE => Err(NoOrder::GaveUp),
        None => Err(NoOrder::Impossible),
    }
}

pub(super) fn cleared_rows(outcome: &Outcome) -> Vec<i8> {
    outcome.cleared.iter().map(|&(y, _)| y).collect()
}

struct Builder {
    supply: Supply,
    /// The outlines that were left and the held piece, which settle all the rest.
    tried: HashSet<(Vec<usize>, Option<Shape>)>,
}

impl Builder {
    /// The placements, last first.
    fn finish(&mut self, position: &Position, left: &[(usize, Outline)]) -> Option<Vec<Placement>> {
        if left.is_empty() {
            return Some(Vec::new());
        }
        let numbers = left.iter().map(|&(number, _)| number).collect();
        if self.tried.len() >= PATIENCE || !self.tried.insert((numbers, position.hold())) {
            return None;
        }
        for &(number, outline) in left {
            let Some(placement) = self.way_into(position, outline) else { continue };
            let mut after = position.clone();
            let rows = cleared_rows(&after.place(placement));
            let others = left.iter().filter(|&&(other, _)| other != number);
            let rest: Vec<_> = others.map(|&(other, outline)| (other, outline.after_clearing(&rows))).collect();
            if let Some(mut line) = self.finish(&after, &rest) {
                line.push(placement);
                return Some(line);
            }
        }
        None
    }

    /// With the best spin that there is.
    fn way_into(&self, position: &Position, outline: Outline) -> Option<Placement> {
        let playable = [position.queue().next(), position.hold().or(position.queue().nth(1))];
        if self.supply == Supply::Dealt && !playable.contains(&Some(outline.shape)) {
            return None;
        }
        let reachable = moves::placements(&Board::of(position.matrix()), outline.shape, Turns::QuarterAndHalf);
        let fitting = reachable.into_iter().filter(|placement| Outline::of(placement.piece) == outline);
        fitting.max_by_key(|placement| placement.spin as u8)
    }
}
