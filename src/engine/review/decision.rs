//! The choices that a player had.

use crate::engine::keys::{Plan, QUICKEST_BEAT};
use crate::engine::routes;
use crate::engine::search::Means;
use crate::game::{EventKind, Game, Goal, Placement, Position, Side};
use crate::history::{Moment, Replay};

/// One placement of a game, and the choice that the player had.
#[derive(Clone, Debug)]
pub struct Decision {
    /// When the shape appeared.
    pub moment: Moment,
    /// As it stood then.
    pub position: Position,
    pub means: Means,
    /// The placements within reach.
    pub options: Vec<Plan>,
    pub played: Placement,
    /// What is left of the game's goal.
    pub goal: Remaining,
}

/// What ends the game well from here. The stack that is left then doesn't matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remaining {
    Endless,
    Lines(u32),
    GarbageLines(u32),
}

impl Decision {
    /// The choice in a game whose shape has just appeared, among the placements in reach at its gravity.
    pub(super) fn of(game: &Game, moment: Moment, played: Placement) -> Decision {
        let goal = match (game.rules().goal, game.goal_left()) {
            (Goal::Lines(_), Some(left)) => Remaining::Lines(left),
            (Goal::Garbage { .. }, Some(left)) => Remaining::GarbageLines(left),
            _ => Remaining::Endless,
        };
        let options = routes::all(game, QUICKEST_BEAT);
        Decision { moment, position: game.position().clone(), means: Means::of(game), options, played, goal }
    }

    pub(super) fn plan_for(&self, placement: Placement) -> Option<&Plan> {
        self.options.iter().find(|plan| routes::identity(plan.placement) == routes::identity(placement))
    }

    pub(super) fn needs_hold(&self, placement: Placement) -> bool {
        self.position.queue().next() != Some(placement.piece.shape)
    }
}

/// A game as it stood when a shape appeared, and where the player then put one.
pub(super) struct Turn {
    pub moment: Moment,
    pub game: Game,
    pub played: Placement,
}

/// One side's turns. An edit in Practice starts the turn afresh, since it changes what there is to decide.
pub(super) fn turns(replay: &Replay, side: Side) -> impl Iterator<Item = Turn> {
    let mut cursor = replay.cursor();
    let mut spawn: Option<(Moment, Game)> = None;
    let steps = std::iter::from_fn(move || {
        let events = cursor.step(replay.inputs(), replay.end())?;
        let game = cursor.round().game(side)?;
        let (mut turn, mut is_new) = (None, false);
        for event in events.into_iter().filter(|event| event.side == side) {
            is_new |= matches!(event.kind, EventKind::Spawned | EventKind::Edited);
            if let EventKind::Locked(lock) = event.kind
                && let Some((moment, game)) = spawn.take()
            {
                turn = Some(Turn { moment, game, played: lock.placement });
            }
        }
        if is_new && game.piece().is_some() {
            spawn = Some((cursor.moment(), game.clone()));
        }
        Some(turn)
    });
    steps.flatten()
}
