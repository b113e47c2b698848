//! Where a game of Practice can start again from.

use crate::app::nav::Launch;
use crate::game::{Command, Game, Shape, Start};
use crate::history::{Moment, Timeline};
use crate::learn::{self, Facing};

/// With its pieces mirrored too, so that it is the same problem.
pub fn mirrored(game: &Game) -> Start {
    Start {
        board: Some(learn::faced(game.matrix(), Facing::Mirrored)),
        queue: game.dealt_ahead().into_iter().map(Shape::mirrored).collect(),
        hold: game.position().hold().map(Shape::mirrored),
        ..Start::default()
    }
}

/// The game's matrix and hold, with this queue.
pub fn start_from(game: &Game, queue: Vec<Shape>) -> Start {
    Start { board: Some(game.matrix().clone()), queue: queue.into(), hold: game.position().hold(), ..Start::default() }
}

/// Just after the latest paint, garbage or change of queue, unless that was part of a game that this one took over.
pub fn latest_edit(timeline: &Timeline, launch: &Launch) -> Option<Moment> {
    let inputs = timeline.inputs();
    let last = inputs
        .iter()
        .rposition(|input| matches!(input.command, Command::Paint { .. } | Command::Queue(_) | Command::Garbage(_)))?;
    let is_inherited = launch.branch.as_ref().is_some_and(|branch| branch.inputs().starts_with(&inputs[..=last]));
    (!is_inherited).then_some(Moment { inputs: last + 1, time: inputs[last].at })
}
