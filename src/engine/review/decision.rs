//! The choices that a player had.

use super::circumstances::{Circumstances, with_pending};
use super::console::ConsoleVerdict;
use crate::engine::movegen::keys::{Plan, QUICKEST_BEAT};
use crate::engine::movegen::routes;
use crate::engine::retro::Outlook;
use crate::engine::search::SearchLimits;
use crate::game::{Game, Goal, Millis, Placement, Position};

/// One placement of a game, and the choice that the player had.
#[derive(Clone, Debug)]
pub(super) struct Decision {
    /// When the shape appeared.
    pub time: Millis,
    /// As it stood then, with the garbage that the player had time to see.
    pub position: Position,
    pub limits: SearchLimits,
    /// The placements within reach.
    pub options: Vec<Plan>,
    pub played: Placement,
    /// What is left of the game's goal.
    pub goal: Remaining,
    /// In the console game its own engine says what a placement is worth.
    pub outlook: Option<Outlook>,
    pub console: Option<ConsoleVerdict>,
    pub circumstances: Circumstances,
}

/// What ends the game well from here. The stack that is left then doesn't matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Remaining {
    Endless,
    Lines(u32),
    GarbageLines(u32),
}

impl Remaining {
    /// Whether one piece could be enough.
    pub(super) fn is_near(self) -> bool {
        matches!(self, Remaining::Lines(..=4) | Remaining::GarbageLines(..=4))
    }
}

impl Decision {
    /// The choice in a game whose shape has just appeared, among the placements in reach at its gravity.
    pub(super) fn of(game: &Game, time: Millis, played: Placement) -> Decision {
        let goal = match (game.rules().goal, game.goal_left()) {
            (Goal::Lines(_), Some(left)) => Remaining::Lines(left),
            (Goal::Garbage { .. }, Some(left)) => Remaining::GarbageLines(left),
            _ => Remaining::Endless,
        };
        let options = routes::all(game, QUICKEST_BEAT);
        let outlook = Outlook::of(game);
        Decision {
            time,
            position: game.position().clone(),
            limits: SearchLimits::of(game),
            options,
            played,
            goal,
            outlook,
            console: ConsoleVerdict::of(game),
            circumstances: Circumstances::default(),
        }
    }

    /// The same, with what the rest of its game says of it.
    pub(super) fn amid(self, circumstances: Circumstances) -> Decision {
        let position = with_pending(&self.position, circumstances.seen_rows.unwrap_or(self.position.pending_rows()));
        Decision { position, circumstances, ..self }
    }

    pub(super) fn plan_for(&self, placement: Placement) -> Option<&Plan> {
        self.options.iter().find(|plan| routes::identity(plan.placement) == routes::identity(placement))
    }

    pub(super) fn needs_hold(&self, placement: Placement) -> bool {
        self.position.queue().next() != Some(placement.piece.shape)
    }
}
