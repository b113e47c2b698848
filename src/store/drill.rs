//! The placements that the finesse trainer deals more often.

use serde::{Deserialize, Serialize};

use super::{Paths, StoreError, numbered};
use crate::game::Piece;

/// The format number of `finesse.json`.
const FORMAT: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weakness {
    pub piece: Piece,
    /// Rises with each miss and falls with each clean placement.
    pub misses: u8,
}

pub(super) fn load(paths: &Paths) -> Result<Vec<Weakness>, StoreError> {
    numbered::read(&paths.drill(), FORMAT)
}

pub(super) fn save(paths: &Paths, weaknesses: &[Weakness]) -> Result<(), StoreError> {
    // Reading first is what keeps a newer or damaged file from being overwritten.
    load(paths)?;
    numbered::write(&paths.drill(), FORMAT, &weaknesses)
}
