//! How far the player has got with an exercise.

use super::demonstration::Demonstration;
use crate::engine::review::Cells;
use crate::engine::{Plan, keys, routes};
use crate::game::{Game, Millis, Piece, Placement};
use crate::history::Timeline;
use crate::learn::Exercise;

#[derive(Default)]
pub struct Attempt {
    /// The right ones so far.
    pub placements: Vec<Placement>,
    pub status: Status,
}

#[derive(Default)]
pub enum Status {
    #[default]
    Trying,
    /// A placement has been taken back, and is on view until the next.
    Missed {
        piece: Piece,
        words: String,
        marks: Cells,
    },
    /// The next placement is outlined, with its keys.
    Hinted(Plan),
    Showing(Demonstration),
    Solved {
        words: String,
        at: Millis,
    },
}

impl Attempt {
    /// A first hint outlines the next placement, and a second plays it.
    pub fn hint(&mut self, exercise: &Exercise, timeline: &Timeline) {
        if matches!(self.status, Status::Hinted(_) | Status::Showing(_)) {
            return self.show(exercise, timeline);
        }
        let next = exercise.solution(&self.placements).and_then(|solution| solution.first().copied());
        if let Some(plan) = next.and_then(|next| routes::to(&at_spawn(timeline), keys::QUICKEST_BEAT, next)) {
            self.status = Status::Hinted(plan);
        }
    }

    pub fn show(&mut self, exercise: &Exercise, timeline: &Timeline) {
        if let Some(solution) = exercise.solution(&self.placements) {
            self.status = Status::Showing(Demonstration::new(at_spawn(timeline), &solution, timeline.round().time()));
        }
    }
}

/// The game as it stood when the piece in play appeared.
fn at_spawn(timeline: &Timeline) -> Game {
    timeline.seek(timeline.marks().last().map_or(timeline.now(), |mark| mark.moment)).round().player().clone()
}
