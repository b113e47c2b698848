//! An exercise whose pieces run out, in a game that would deal for ever.

use crate::game::{Action, Command, Game};
use crate::learn::Exercise;

/// How many pieces are still to be placed, the falling and the held one included.
pub fn left(exercise: &Exercise, game: &Game) -> Option<usize> {
    Some(exercise.supply()?.saturating_sub(game.tally().pieces as usize))
}

/// What brings the held piece into play, if it is the only one left.
pub fn take_up_held(exercise: &Exercise, game: &Game) -> Vec<Command> {
    if left(exercise, game) != Some(1) || game.position().hold().is_none() || !game.can_hold() {
        return Vec::new();
    }
    vec![Command::Release(Action::Hold), Command::Press(Action::Hold), Command::Release(Action::Hold)]
}
