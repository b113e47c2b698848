//! Perfect clears, found exactly.
//!
//! `search` plays a `queue` forward through the engine's own moves, and turns back wherever `tiling` shows that the
//! pieces left can't fill the `gaps` in any order. `sight` asks that of a game in progress, and `count` of every queue
//! in a `queue_set`, which some `pattern`s spell. A `survey` is a count that keeps its solutions and failures.

mod count;
mod gaps;
mod mask;
mod pattern;
mod queue;
mod queue_set;
mod search;
mod sight;
mod survey;
mod tiling;

pub use count::{Conditions, Count, LimitError, MAX_PIECES, Obstacle, count, max_queues};
pub use gaps::MAX_LINES;
pub use pattern::{MAX_LENGTH, PatternError};
pub use queue_set::{MAX_TOTAL, QueueSet, QueueSetError};
pub use sight::{HoldState, Sight, in_sight, in_sight_starting, with_shapes};
pub use survey::{Solution, Survey, possible_lines, survey};

/// How many lines a perfect clear has, unless another number is asked for.
pub const USUAL_LINES: u32 = 4;
