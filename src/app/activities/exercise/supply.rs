//! An exercise whose pieces run out, in a game that would deal for ever.

use crate::game::{Action, BAG, Command, Game};
use crate::learn::{Exercise, Prompt};

/// How many pieces are still to be placed, the falling and the held one included.
pub fn left(exercise: &Exercise, game: &Game) -> Option<usize> {
    Some(exercise.supply()?.saturating_sub(game.tally().pieces as usize))
}

/// Whether, in a drill that deals from bags, a new one begins after the shape with this index in the queue.
pub fn ends_bag(exercise: &Exercise, game: &Game, index: usize) -> bool {
    let up_to_it = usize::from(game.position().hold().is_some()) + index + 2;
    let is_dealt = left(exercise, game).is_some_and(|left| up_to_it < left);
    match exercise.prompt {
        Prompt::PerfectClear { left_in_bag, .. } => {
            is_dealt && (game.tally().pieces as usize + up_to_it) % BAG == left_in_bag % BAG
        }
        Prompt::Opener { .. } | Prompt::AnyOpener(_) => is_dealt && game.ends_bag(index),
        _ => false,
    }
}

/// What brings the held piece into play, if it is the only one left.
pub fn take_up_held(exercise: &Exercise, game: &Game) -> Vec<Command> {
    if left(exercise, game) != Some(1) || game.position().hold().is_none() || !game.can_hold() {
        return Vec::new();
    }
    vec![Command::Release(Action::Hold), Command::Press(Action::Hold), Command::Release(Action::Hold)]
}
