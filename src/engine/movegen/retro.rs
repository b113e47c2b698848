//! Steering under the console's timing, which has no hard drop and no lock delay.
//!
//! A shape steps sideways in its first frame and then at the player's tap rate, and the other thumb turns
//! it on the same beats. Once it is down it may be tucked or turned again, in the frames before it lands. In a plan,
//! each stretch of such keys ends with [`Keystroke::SoftDrop`].

use std::collections::{HashSet, VecDeque};
use std::iter::repeat_n;

use super::keys::{self, Keystroke, Plan};
use super::moves::canonical;
use crate::game::retro::{self, TapRate};
use crate::game::rotation::UpwardKicks;
use crate::game::{Action, Command, Game, Matrix, Millis, Piece, Placement, Turning};

/// From where a shape enters to either wall.
const MOST_STEPS: i8 = 5;

/// So many steps and turns, to the right if positive.
#[derive(Clone, Copy)]
pub struct Stretch {
    steps: i8,
    turns: i8,
}

const TUCKS: [Stretch; 6] = [
    Stretch { steps: -1, turns: 0 },
    Stretch { steps: 1, turns: 0 },
    Stretch { steps: 0, turns: 1 },
    Stretch { steps: 0, turns: -1 },
    Stretch { steps: -2, turns: 0 },
    Stretch { steps: 2, turns: 0 },
];

impl Stretch {
    fn turn(self) -> Action {
        if self.turns < 0 { Action::RotateLeft } else { Action::RotateRight }
    }

    fn keys(self) -> impl Iterator<Item = Keystroke> {
        let step = if self.steps < 0 { Action::Left } else { Action::Right };
        let taps = |action, times: i8| repeat_n(Keystroke::Tap(action), times.unsigned_abs().into());
        taps(self.turn(), self.turns).chain(taps(step, self.steps)).chain([Keystroke::SoftDrop])
    }

    /// Where it leaves a shape resting, and whether there is time for more. `None` if a key would fail.
    fn steer(self, matrix: &Matrix, mut piece: Piece, frames_per_row: u32, taps: TapRate) -> Option<(Piece, bool)> {
        let (steps, turns) = (self.steps.unsigned_abs().into(), self.turns.unsigned_abs().into());
        let mut has_time = true;
        for beat in 0..u32::max(steps, turns) {
            if beat < steps {
                piece = piece.moved(self.steps.signum(), 0);
            }
            if !has_time || beat < steps && !matrix.fits(piece) {
                return None;
            }
            if beat < turns {
                piece = Turning::Retro.turn(matrix, piece, self.turn().turn()?, UpwardKicks::Allowed)?.piece;
            }
            for _ in beat * taps.frames() / frames_per_row..(beat + 1) * taps.frames() / frames_per_row {
                has_time = matrix.fits(piece.moved(0, -1));
                piece = piece.moved(0, -i8::from(has_time));
            }
        }
        let resting = matrix.landed(piece);
        matrix.fits(resting).then_some((resting, has_time))
    }
}

/// Visits each way to steer a shape that has just entered, with the place where it ends.
pub fn routes(
    matrix: &Matrix,
    entered: Piece,
    frames_per_row: u32,
    taps: TapRate,
    mut visit: impl FnMut(&[Stretch], Piece),
) {
    for turns in [0, 1, -1, 2] {
        for steps in -MOST_STEPS..=MOST_STEPS {
            let aim = Stretch { steps, turns };
            let Some((resting, has_time)) = aim.steer(matrix, entered, frames_per_row, taps) else { continue };
            visit(&[aim], resting);
            if !has_time {
                continue;
            }
            for tuck in TUCKS {
                if let Some((tucked, _)) = tuck.steer(matrix, resting, frames_per_row, taps) {
                    visit(&[aim, tuck], tucked);
                }
            }
        }
    }
}

/// A plan for each set of cells that the falling shape can reach. Each has been played on a copy of the game.
pub fn plans(game: &Game, taps: TapRate) -> Vec<Plan> {
    let Some(piece) = game.piece() else { return Vec::new() };
    let mut ways: Vec<(usize, Vec<Keystroke>, Piece)> = Vec::new();
    routes(game.matrix(), piece, retro::frames_per_row(game.level()), taps, |stretches, end| {
        ways.push((stretches.len(), stretches.iter().flat_map(|stretch| stretch.keys()).collect(), end));
    });
    ways.sort_by_key(|(stretches, keys, _)| (*stretches, keys.len()));
    let (mut plans, mut found) = (Vec::new(), HashSet::new());
    for (_, keys, end) in ways {
        if !found.contains(&canonical(end))
            && let Some(Script { placement, .. }) = script(game, &keys, taps)
            && game.matrix().fits(placement.piece)
            && found.insert(canonical(placement.piece))
        {
            plans.push(Plan { placement, keys });
        }
    }
    plans
}

/// A plan's keys as timed commands, and what they lock.
pub struct Script {
    pub commands: VecDeque<(Millis, Command)>,
    pub placement: Placement,
}

/// Plays a plan's keys on a copy of the game. `None` if that locks nothing.
pub fn script(game: &Game, keys: &[Keystroke], taps: TapRate) -> Option<Script> {
    let mut recorder = Recorder { game: game.clone(), commands: VecDeque::new(), locked: None };
    recorder.apply(Command::ReleaseAll);
    let mut stretches = keys.split_inclusive(|&key| key == Keystroke::SoftDrop).peekable();
    while let Some(stretch) = stretches.next() {
        let actions = stretch.iter().map(|key| key.action());
        let mut steps = actions.clone().filter(|action| action.direction().is_some()).peekable();
        let mut turns = actions.filter(|action| action.turn().is_some()).peekable();
        while recorder.is_steering() && (steps.peek().is_some() || turns.peek().is_some()) {
            for action in steps.next().into_iter().chain(turns.next()) {
                recorder.apply(Command::Press(action));
                recorder.apply(Command::Release(action));
            }
            (0..taps.frames()).for_each(|_| recorder.run_frame());
        }
        let is_last = stretches.peek().is_none();
        recorder.push_while(|game| is_last || game.ghost() != game.piece());
    }
    // The script lasts until the lock, even if no key is down by then.
    recorder.apply(Command::ReleaseAll);
    Some(Script { placement: recorder.locked?, commands: recorder.commands })
}

struct Recorder {
    game: Game,
    commands: VecDeque<(Millis, Command)>,
    locked: Option<Placement>,
}

impl Recorder {
    fn is_steering(&self) -> bool {
        self.locked.is_none() && self.game.piece().is_some()
    }

    fn apply(&mut self, command: Command) {
        self.game.apply(&command);
        self.commands.push_back((self.game.time(), command));
    }

    fn run_frame(&mut self) {
        if self.is_steering() {
            let next = retro::frame_time(retro::frame_at(self.game.time() + 1));
            self.locked = keys::locked(self.game.advance(next));
        }
    }

    /// Soft drop isn't touched if there is no need, since it would stop a step in the same frame.
    fn push_while(&mut self, goes_on: impl Fn(&Game) -> bool) {
        if !self.is_steering() || !goes_on(&self.game) {
            return;
        }
        self.apply(Command::Press(Action::SoftDrop));
        while self.is_steering() && goes_on(&self.game) {
            self.run_frame();
        }
        self.apply(Command::Release(Action::SoftDrop));
    }
}
