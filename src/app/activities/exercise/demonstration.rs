//! A solution played key by key, on a copy of the game.

use super::supply;
use crate::app::table::steps::KeyPress;
use crate::engine::Plan;
use crate::engine::movegen::keys::{HANDLING, QUICKEST_BEAT};
use crate::engine::movegen::routes;
use crate::game::{Command, Game, Millis, Placement};
use crate::learn::{Exercise, Objective};

/// How long each key is on view.
const BEAT: Millis = 450;
/// How many beats the end stays on view.
const LINGER: usize = 3;

/// A teacher speaks of two ways to rotate, and so shows no third.
pub fn keys_to(exercise: &Exercise, game: &Game, placement: Placement) -> Option<Plan> {
    match &exercise.goal {
        Objective::Guided(task) if task.counts_keys => routes::by_quarter_turns(game, QUICKEST_BEAT, placement),
        Objective::Guided(_) => routes::plainly(game, QUICKEST_BEAT, placement),
        _ => routes::to(game, QUICKEST_BEAT, placement),
    }
}

struct Frame {
    game: Game,
    /// The keys that have been pressed for the piece.
    steps: Vec<KeyPress>,
}

pub struct Demonstration {
    frames: Vec<Frame>,
    /// The time of the real game at which it began.
    began: Millis,
}

impl Demonstration {
    /// `game` is as it stood when the solution's first piece appeared.
    pub fn new(exercise: &Exercise, mut game: Game, solution: &[Placement], now: Millis) -> Demonstration {
        game.apply(&Command::ReleaseAll);
        game.apply(&Command::Handling(HANDLING));
        let mut frames = vec![Frame { game: game.clone(), steps: Vec::new() }];
        for (index, &placement) in solution.iter().enumerate() {
            let Some(plan) = keys_to(exercise, &game, placement) else { break };
            // Each piece is seen with no keys first, or it would seem to need those of the one before.
            if index > 0 {
                frames.push(Frame { game: game.clone(), steps: Vec::new() });
            }
            let mut steps = Vec::new();
            for key in plan.keys {
                key.play(&mut game, QUICKEST_BEAT);
                for command in supply::take_up_held(exercise, &game) {
                    game.apply(&command);
                }
                steps.push(key.into());
                frames.push(Frame { game: game.clone(), steps: steps.clone() });
            }
        }
        Demonstration { frames, began: now }
    }

    fn beats(&self, now: Millis) -> usize {
        ((now - self.began) / BEAT) as usize
    }

    pub fn is_over(&self, now: Millis) -> bool {
        self.beats(now) >= self.frames.len() + LINGER
    }

    /// The game on view, and the keys that led there.
    pub fn frame(&self, now: Millis) -> (&Game, &[KeyPress]) {
        let frame = &self.frames[self.beats(now).min(self.frames.len() - 1)];
        (&frame.game, &frame.steps)
    }

    pub fn until_next(&self, now: Millis) -> Millis {
        BEAT - (now - self.began) % BEAT
    }
}
