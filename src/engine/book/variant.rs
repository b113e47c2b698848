//! One way to build an opener, from its first piece to its last.

use serde::Deserialize;

use crate::engine::board::Board;
use crate::engine::building::{self, Effort, Part, Site, Supply, part};
use crate::game::{Placement, Position, Shape};

/// What a stage ends with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Fire {
    #[serde(rename = "T-spin single")]
    TSpinSingle,
    #[serde(rename = "T-spin double")]
    TSpinDouble,
    #[serde(rename = "T-spin triple")]
    TSpinTriple,
    #[serde(rename = "perfect clear")]
    PerfectClear,
}

impl Fire {
    /// The lines that it clears, if it is a T-spin.
    pub fn spin_lines(self) -> Option<u8> {
        match self {
            Fire::TSpinSingle => Some(1),
            Fire::TSpinDouble => Some(2),
            Fire::TSpinTriple => Some(3),
            Fire::PerfectClear => None,
        }
    }
}

/// About a bag's worth of an opener.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpenerStage {
    /// How many pieces it places.
    pub pieces: usize,
    pub fires: Option<Fire>,
    /// The rows of the diagram that it clears.
    pub(super) rows: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Variation {
    /// Such as "flat top". It is empty for an opener with one first bag, and many variants may share it.
    pub name: String,
    pub is_mirrored: bool,
    pub stages: Vec<OpenerStage>,
    /// In the order of their stages.
    pub(super) parts: Vec<Part>,
}

impl Variation {
    /// One order in which to build it all on an empty matrix, stage by stage.
    pub fn example(&self) -> Option<Vec<Placement>> {
        building::order_all(&self.parts, Board::default(), Some(Supply::Any), Effort::BOOK).ok()
    }

    /// The placements that finish its first few stages with this position's hold and whole queue. There are none if
    /// those pieces can't do it, or if the matrix holds anything but garbage and the variant's pieces.
    pub fn plan(&self, position: &Position, stages: usize) -> Option<Vec<Placement>> {
        let shapes: Vec<Shape> = position.hold().into_iter().chain(position.queue()).collect();
        let (site, built) = self.sites(Site::of(position.matrix())).find_map(|site| Some((site, self.built(site)?)))?;
        let wanted = part::of_stages(&self.parts, stages) & !built;
        building::order(&self.parts, wanted, site, Supply::of(&shapes, None), Effort::BOOK).ok()
    }

    /// The parts that are missing from the stages that have been started.
    pub(super) fn unfinished(&self, built: u32) -> u32 {
        let started = built.checked_ilog2().map_or(0, |latest| self.parts[latest as usize].stage + 1);
        part::of_stages(&self.parts, started.into()) & !built
    }

    /// The site with each set of rows that may have cleared by now.
    fn sites(&self, site: Site) -> impl Iterator<Item = Site> {
        let mut earlier = 0;
        let all = self.stages.iter().fold(0, |rows, stage| rows | stage.rows);
        let on_the_way = self.stages.iter().flat_map(move |stage| {
            let (before, rows) = (earlier, stage.rows);
            earlier |= rows;
            // A T-spin clears its rows at once, and a perfect clear in any order.
            let apart = if stage.fires == Some(Fire::PerfectClear) { rows } else { 0 };
            let subsets = std::iter::successors(Some(0), move |&some: &u32| {
                Some(some.wrapping_sub(apart) & apart).filter(|&next| next != apart)
            });
            subsets.map(move |some| Site { cleared: before | some, ..site })
        });
        on_the_way.chain([Site { cleared: all, ..site }])
    }

    /// A bit for each part that is in place, if the stack is made of nothing else.
    fn built(&self, site: Site) -> Option<u32> {
        let stack = site.stack();
        let is_in_place = |&index: &usize| site.show(self.parts[index].cells).without(&stack) == Board::default();
        let placed = (0..self.parts.len()).filter(is_in_place);
        let cells = part::joined(placed.clone().map(|index| self.parts[index].cells));
        let is_exact = cells.full_rows() == site.cleared && site.show(cells) == stack;
        is_exact.then(|| placed.map(|index| 1 << index).sum())
    }
}
