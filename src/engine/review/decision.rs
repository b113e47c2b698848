//! The choices that a player had.

use crate::engine::search::Means;
use crate::game::{Outcome, Placement, Position};
use crate::history::Moment;

/// One placement of a game, and the choice that the player had.
#[derive(Clone, Debug)]
pub struct Decision {
    /// When the shape appeared.
    pub moment: Moment,
    /// As it stood then.
    pub position: Position,
    pub means: Means,
    /// The placements within reach.
    pub options: Vec<Placement>,
    pub played: Placement,
    pub outcome: Outcome,
    /// Whether it finished the game, so that the stack it left doesn't matter.
    pub reached_goal: bool,
}
