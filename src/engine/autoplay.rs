//! A whole solo game by the engine at full strength, on a simulated clock.

use crate::engine::movegen::retro::script;
use crate::engine::retro::{self, Effort};
use crate::engine::{Cpu, CpuLevel};
use crate::game::retro::{TapRate, frame_at, frame_time};
use crate::game::{Command, Game, Millis, Setup, SetupError, Side, Timing};
use crate::history::{Notes, Timeline};

/// A game that hasn't ended by then stops after so many pieces.
pub const MOST_PIECES: u32 = 1000;

/// How the engine plays.
#[derive(Clone, Copy, Debug)]
pub struct Autoplay {
    /// It stops after so many.
    pub pieces: u32,
    /// These two are for the console game.
    pub taps: TapRate,
    pub effort: Effort,
}

impl Default for Autoplay {
    fn default() -> Autoplay {
        Autoplay { pieces: MOST_PIECES, taps: TapRate::HELD, effort: Effort::FULL }
    }
}

impl Autoplay {
    /// The same setup always gives the same game.
    pub fn play(self, setup: Setup) -> Result<Timeline, SetupError> {
        self.play_reporting(setup, |_, _| {})
    }

    /// The same, and it reports the pieces so far with the share that is done of a game with no top out.
    pub fn play_reporting(self, mut setup: Setup, mut report: impl FnMut(u32, f64)) -> Result<Timeline, SetupError> {
        setup.handling = Cpu::handling();
        let mut cpu = Cpu::simulated(CpuLevel::STRONGEST, setup.seed);
        let mut timeline = Timeline::new(setup, Notes { chosen_seed: true, ..Notes::default() })?;
        timeline.advance(0);
        let (mut next_tap, goal) = (0, timeline.round().player().goal_left());
        while !timeline.round().is_over() && timeline.round().player().tally().pieces < self.pieces {
            let game = timeline.round().player();
            let of_goal = game.goal_left().zip(goal).map_or(0.0, |(left, all)| 1.0 - f64::from(left) / f64::from(all));
            report(game.tally().pieces, of_goal.max(f64::from(game.tally().pieces) / f64::from(self.pieces)));
            if game.rules().timing == Timing::Frames {
                self.step_on_console(&mut timeline, &mut next_tap);
            } else {
                // No two pieces lock within so short a time.
                let soon = game.time() + 10;
                cpu.advance(&mut timeline, Side::Player, soon);
            }
        }
        Ok(timeline)
    }

    /// Places a shape, or waits a frame. `next_tap` is when a direction may next be pressed, since slow taps are further
    /// apart than one shape's lock and the next one's entry.
    fn step_on_console(self, timeline: &mut Timeline, next_tap: &mut Millis) {
        let game = timeline.round().player();
        let now = game.time();
        let commands = if game.piece().is_some() && now >= *next_tap { self.commands(game) } else { None };
        let Some(commands) = commands else {
            timeline.advance(frame_time(frame_at(now + 1)));
            return;
        };
        for (time, command) in commands {
            if matches!(command, Command::Press(action) if action.direction().is_some()) {
                *next_tap = frame_time(frame_at(time) + self.taps.frames());
            }
            timeline.advance(time);
            // The script's own releases leave no key down.
            if command != Command::ReleaseAll {
                timeline.apply(Side::Player, command);
            }
        }
    }

    fn commands(self, game: &Game) -> Option<impl Iterator<Item = (Millis, Command)> + use<>> {
        let plans = retro::ranked_plans(game, self.taps, self.effort, || 0)?;
        Some(script(game, &plans.first()?.keys, self.taps)?.commands.into_iter())
    }
}
