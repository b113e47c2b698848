//! An entry of the book.

use super::variant::{Fire, Variation};
use crate::engine::board::Board;
use crate::engine::building::Part;

/// A known way to play the first few bags.
#[derive(Debug)]
#[non_exhaustive]
pub struct Opener {
    /// What progress is stored under and JSON calls it, so it never changes.
    pub name: String,
    /// Every way to build it, mirror images included. The first is the one that is drawn first.
    pub variants: Vec<Variation>,
    /// Those of all its stages, as they are drawn.
    pub diagrams: Vec<OpenerDiagram>,
    /// What it goes on to after those, in a way that depends on the pieces.
    pub ends: Option<Fire>,
}

/// One way to play a stage, in the rows that the matrix has at its start.
#[derive(Clone, Debug)]
pub struct OpenerDiagram {
    pub name: String,
    pub before: Board,
    pub after: Board,
    /// The arrangements of its pieces that can be built. The first is the one that is drawn.
    pub ways: Vec<Vec<Part>>,
    /// The rows that it clears.
    pub(super) rows: u32,
    pub fires: Option<Fire>,
}

impl OpenerDiagram {
    pub fn mirrored(&self) -> OpenerDiagram {
        let mut mirrored = self.clone();
        mirrored.before.columns.reverse();
        mirrored.after.columns.reverse();
        mirrored.ways.iter_mut().flatten().for_each(|part| *part = part.mirrored());
        mirrored
    }
}
