//! Finding an order in which the pieces that come can be put in their places.

use std::collections::HashSet;

use super::part::{Part, Site};
use crate::engine::board::{self, Board};
use crate::engine::moves::{self, Turns};
use crate::game::{Placement, Shape, Spin};

/// How many of each shape have been dealt.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Dealt([u32; 7]);

impl Dealt {
    pub fn and(mut self, shapes: impl IntoIterator<Item = Shape>) -> Dealt {
        for shape in shapes {
            self.0[shape as usize] += 1;
        }
        self
    }

    /// Whether the bag still holds this shape. If the shapes have not come in bags, any may be next.
    fn is_due(&self, shape: Shape) -> bool {
        let fewest = self.0.into_iter().min().unwrap_or(0);
        self.0[shape as usize] == fewest || self.0.iter().any(|&count| count > fewest + 1)
    }
}

/// The pieces that there are to build with.
#[derive(Clone, Copy, Debug)]
pub(super) enum Supply<'a> {
    /// Whichever is wanted.
    Any,
    /// The `spare` may be played instead of the queue's next. After the queue comes what is due from the bag, in the
    /// luckiest order, or nothing if no count of the `dealt` is given.
    Queue { spare: Shape, queue: &'a [Shape], dealt: Option<Dealt> },
}

impl<'a> Supply<'a> {
    /// The held shape, if there is one, and then the queue.
    pub fn of(shapes: &'a [Shape], dealt: Option<Dealt>) -> Option<Supply<'a>> {
        shapes.split_first().map(|(&spare, queue)| Supply::Queue { spare, queue, dealt })
    }

    /// What may be left after playing this shape. There is nothing if it can't be played now.
    fn after(self, shape: Shape) -> Vec<Option<Supply<'a>>> {
        let Supply::Queue { spare, queue, dealt } = self else { return vec![Some(self)] };
        let deals: Vec<(Shape, &[Shape], Option<Dealt>)> = match (queue.split_first(), dealt) {
            (Some((&next, rest)), _) => vec![(next, rest, dealt)],
            (None, Some(dealt)) => {
                let due = Shape::ALL.into_iter().filter(|&next| dealt.is_due(next));
                due.map(|next| (next, queue, Some(dealt.and([next])))).collect()
            }
            (None, None) => return if shape == spare { vec![None] } else { Vec::new() },
        };
        let playable = deals.into_iter().filter(|&(next, ..)| shape == next || shape == spare);
        let left =
            |(next, queue, dealt)| Supply::Queue { spare: if shape == next { spare } else { next }, queue, dealt };
        playable.map(left).map(Some).collect()
    }
}

/// The placements that put the `wanted` parts in place, each within reach and each T-spin as promised.
pub(super) fn order(parts: &[Part], wanted: u32, site: Site, supply: Option<Supply>) -> Option<Vec<Placement>> {
    let mut line = Builder { parts, tried: HashSet::new() }.finish(wanted, site, supply)?;
    line.reverse();
    Some(line)
}

struct Builder<'a> {
    parts: &'a [Part],
    /// The parts left and the spare shape, which settle all the rest.
    tried: HashSet<(u32, Option<Shape>)>,
}

impl Builder<'_> {
    /// The placements, last first.
    fn finish(&mut self, left: u32, site: Site, supply: Option<Supply>) -> Option<Vec<Placement>> {
        if left == 0 {
            return Some(Vec::new());
        }
        let supply = supply?;
        let (spare, last_stage) = match supply {
            // With a free choice nothing is gained by starting the next stage early.
            Supply::Any => (None, self.parts[left.trailing_zeros() as usize].stage),
            Supply::Queue { spare, .. } => (Some(spare), u8::MAX),
        };
        if !self.tried.insert((left, spare)) {
            return None;
        }
        for index in board::bits(left.into()) {
            let part = self.parts[index as usize];
            let supplies = supply.after(part.shape);
            if part.stage > last_stage || supplies.is_empty() {
                continue;
            }
            let Some((placement, site)) = place(part, site) else { continue };
            if let Some(mut line) = supplies.into_iter().find_map(|rest| self.finish(left ^ 1 << index, site, rest)) {
                line.push(placement);
                return Some(line);
            }
        }
        None
    }
}

/// Puts a part in its place, if it can get there now and does what it should.
pub(super) fn place(part: Part, mut site: Site) -> Option<(Placement, Site)> {
    let cells = site.show(part.cells);
    let placement = moves::placements(&site.board, part.shape, Turns::Quarter).into_iter().find(|placement| {
        Board::of_piece(placement.piece) == cells && (part.spins.is_none() || placement.spin == Spin::Full)
    })?;
    let lines = site.put(placement.piece);
    part.spins.is_none_or(|promised| promised == lines).then_some((placement, site))
}
