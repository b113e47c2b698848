//! Finding an order in which the pieces that come can be put in their places, for an opener, a lesson or a fumen.

pub mod part;

use std::collections::HashSet;

pub use self::part::{Part, Site};
use crate::engine::board::{self, Board};
use crate::engine::movegen::moves::{self, Turns};
use crate::game::{Placement, Shape, Spin};

/// How many of each shape have been dealt.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dealt([u32; 7]);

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
pub enum Supply<'a> {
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

/// How hard to look.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    turns: Turns,
    /// The search gives up after this many positions.
    patience: usize,
}

impl Effort {
    /// For the book's diagrams, which never call for a half turn.
    pub const BOOK: Effort = Effort { turns: Turns::Quarter, patience: usize::MAX };
    /// For whatever a player can do, within a frame. An order that exists is nearly always among the first positions.
    pub const PLAY: Effort = Effort { turns: Turns::QuarterAndHalf, patience: 1000 };
}

/// Why there is no order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoOrder {
    Impossible,
    GaveUp,
}

/// The placements that put the `wanted` parts in place, each within reach and each T-spin as promised. Earlier parts
/// come first where they can.
pub fn order(
    parts: &[Part],
    wanted: u32,
    site: Site,
    supply: Option<Supply>,
    effort: Effort,
) -> Result<Vec<Placement>, NoOrder> {
    let mut builder = Builder { parts, effort, tried: HashSet::new() };
    match builder.finish(wanted, site, supply) {
        Some(line) => Ok(line.into_iter().rev().collect()),
        None if builder.tried.len() >= effort.patience => Err(NoOrder::GaveUp),
        None => Err(NoOrder::Impossible),
    }
}

/// [`order`] for all the parts, of which there are at most 32.
pub fn order_all(
    parts: &[Part],
    board: Board,
    supply: Option<Supply>,
    effort: Effort,
) -> Result<Vec<Placement>, NoOrder> {
    order(parts, part::of_stages(parts, usize::MAX), Site::on(board), supply, effort)
}

struct Builder<'a> {
    parts: &'a [Part],
    effort: Effort,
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
        if self.tried.len() >= self.effort.patience || !self.tried.insert((left, spare)) {
            return None;
        }
        for index in board::bits(left.into()) {
            let part = self.parts[index as usize];
            let supplies = supply.after(part.shape);
            if part.stage > last_stage || supplies.is_empty() {
                continue;
            }
            let Some((placement, site)) = place(part, site, self.effort) else { continue };
            if let Some(mut line) = supplies.into_iter().find_map(|rest| self.finish(left ^ 1 << index, site, rest)) {
                line.push(placement);
                return Some(line);
            }
        }
        None
    }
}

/// Puts a part in its place, if it can get there now and does what it should. It is spun in only if it has to be, or if
/// that clears lines with a full T-spin.
pub fn place(part: Part, mut site: Site, effort: Effort) -> Option<(Placement, Site)> {
    let cells = site.show(part.cells);
    let mut ways_in = moves::placements(&site.board, part.shape, effort.turns);
    ways_in.retain(|placement| Board::of_piece(placement.piece) == cells);
    ways_in.sort_by_key(|placement| placement.spin);
    let (&plainest, &best) = (ways_in.first()?, ways_in.last()?);
    let lines = site.put(plainest.piece);
    let placement = if lines > 0 && best.spin == Spin::Full { best } else { plainest };
    part.is_as_promised(placement, lines).then_some((placement, site))
}
