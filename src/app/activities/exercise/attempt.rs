//! How far the player has got with an exercise.

use super::demonstration::{Demonstration, keys_to};
use super::supply;
use crate::engine::Plan;
use crate::engine::review::Cells;
use crate::game::{Game, Millis, Piece, Placement};
use crate::history::Timeline;
use crate::learn::{Exercise, Miss, Success};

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
        why: Miss,
        marks: Cells,
    },
    /// The next placement is outlined, with its keys.
    Hinted(Plan),
    Showing(Demonstration),
    Solved {
        how: Success,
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
        if let Some(plan) = next.and_then(|next| keys_to(exercise, &at_spawn(exercise, timeline), next)) {
            self.status = Status::Hinted(plan);
        }
    }

    pub fn show(&mut self, exercise: &Exercise, timeline: &Timeline) {
        if let Some(solution) = exercise.solution(&self.placements) {
            let (game, now) = (at_spawn(exercise, timeline), timeline.round().time());
            self.status = Status::Showing(Demonstration::new(exercise, game, &solution, now));
        }
    }
}

/// The game as it stood when the piece in play appeared.
fn at_spawn(exercise: &Exercise, timeline: &Timeline) -> Game {
    let moment = timeline.marks().last().map_or(timeline.now(), |mark| mark.moment);
    let mut game = timeline.seek(moment).round().player().clone();
    for command in supply::take_up_held(exercise, &game) {
        game.apply(&command);
    }
    game
}
