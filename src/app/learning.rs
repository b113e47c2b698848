//! What the player has learned so far. Each part is a file of its own.

use crate::store::Paths;

pub struct Learning {}

impl Learning {
    pub fn open(_paths: &Paths, _notices: &mut Vec<String>) -> Learning {
        Learning {}
    }
}
