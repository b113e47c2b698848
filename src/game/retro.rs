//! The console game of 1989 (NTSC): its clock, its tables, and the counters that it keeps from frame to frame.

use std::ops::RangeInclusive;

use super::{Action, Direction, Millis, Shape};

/// Where a shape's pivot enters.
pub(crate) const SPAWN: (i8, i8) = (5, 19);
/// A held direction repeats after this many frames,
const SHIFT_DELAY: u8 = 16;
/// and then after every so many.
const SHIFT_REPEAT: u8 = 6;
/// The frames for which the first shape doesn't fall.
const FIRST_WAIT: u8 = 96;
/// The value of the soft drop counter at which the shape falls.
const SOFT_DROP_FALLS: u8 = 3;
/// 60.0988 frames a second are this many in 10,000 seconds.
const FRAMES: u64 = 600_988;
const FRAMES_MS: u64 = 10_000_000;

/// The shapes in the console's order, each with the number that its second draw leans on.
pub(super) const NUMBERED: [(Shape, u32); 7] =
    [(Shape::T, 2), (Shape::J, 7), (Shape::Z, 8), (Shape::O, 10), (Shape::S, 11), (Shape::L, 14), (Shape::I, 18)];
/// What [`odds`] add up to.
pub const ODDS_TOTAL: i32 = 64;

/// The chance of each of [`Shape::ALL`] to be dealt after this one.
pub fn odds(last: Shape) -> [i32; 7] {
    let mut odds = [8; 7];
    odds[last as usize] = 0;
    // Two first draws in eight lead to a second.
    (0..8).for_each(|draw| odds[second_draw(Some(last), draw) as usize] += 2);
    odds
}

pub(super) fn second_draw(last: Option<Shape>, draw: u32) -> Shape {
    let number = NUMBERED.iter().find(|&&(shape, _)| Some(shape) == last).map_or(0, |&(_, number)| number);
    NUMBERED[(draw + number) as usize % NUMBERED.len()].0
}

/// The levels at which the console's players take note of their score, since shapes fall faster from there on.
pub(super) const SPEED_CHANGES: [u32; 2] = [19, 29];

/// How fast a player moves shapes sideways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TapRate {
    frames: u32,
}

impl TapRate {
    /// That of a charged auto-shift: ten steps a second.
    pub const HELD: TapRate = TapRate { frames: SHIFT_REPEAT as u32 };
    /// A key must be up for a frame before the console sees it pressed again.
    pub const PER_SECOND: RangeInclusive<u32> = 1..=30;

    /// So many taps a second, to the nearest frame.
    pub fn new(per_second: u32) -> Option<TapRate> {
        let frames = || (FRAMES * 2000 / (FRAMES_MS * u64::from(per_second))).div_ceil(2) as u32;
        TapRate::PER_SECOND.contains(&per_second).then(|| TapRate { frames: frames() })
    }

    /// A tap in every so many frames, or as near to that as the console can see.
    pub(super) fn every(frames: u32) -> TapRate {
        TapRate { frames: frames.max(2) }
    }

    /// Taps a second, to the nearest whole number.
    pub fn per_second(self) -> u32 {
        (tenths_per_second(1, self.frames) + 5) / 10
    }

    /// The frames from one tap to the next.
    pub const fn frames(self) -> u32 {
        self.frames
    }
}

/// How many tenths of a tap a second so many taps in so many frames are.
pub(super) fn tenths_per_second(taps: u32, frames: u32) -> u32 {
    (u64::from(taps) * FRAMES * 20_000 / (FRAMES_MS * u64::from(frames))).div_ceil(2) as u32
}

/// When a frame runs. The first is number 1.
pub fn frame_time(frame: u32) -> Millis {
    (u64::from(frame) * FRAMES_MS / FRAMES) as Millis
}

/// The first frame that runs at or after this time.
pub fn frame_at(time: Millis) -> u32 {
    (time.max(0) as u64 * FRAMES).div_ceil(FRAMES_MS) as u32
}

/// How many frames a shape takes to fall a row.
pub fn frames_per_row(level: u32) -> u32 {
    match level {
        0..=8 => 48 - 5 * level,
        9 => 6,
        10..=12 => 5,
        13..=15 => 4,
        16..=18 => 3,
        19..=28 => 2,
        29.. => 1,
    }
}

pub(crate) fn level(start: u32, lines: u32) -> u32 {
    let first_rise = (10 * start + 10).min((10 * start).saturating_sub(50).clamp(100, 200));
    lines.checked_sub(first_rise).map_or(start, |past| start + 1 + past / 10)
}

/// The score after a shape that soft drop pushed this often. The console adds in binary to two decimal digits.
pub fn with_push(score: u64, pushed: u32) -> u64 {
    if pushed < 2 {
        return score;
    }
    let digits = score % 100;
    let sum = digits / 10 * 16 + digits % 10 + u64::from(pushed - 1);
    let read = sum / 16 * 10 + sum % 16;
    score - digits + if read >= 100 { read / 10 * 10 } else { read }
}

/// One flag for each [`Action`].
type Flags = [bool; Action::ALL.len()];

/// The keys as one frame sees them.
#[derive(Clone, Copy)]
pub(super) struct Keys {
    held: Flags,
    new: Flags,
}

impl Keys {
    pub fn is_new(self, action: Action) -> bool {
        self.new[action as usize]
    }

    /// A key that was tapped between two frames is down in the second.
    fn is_down(self, action: Action) -> bool {
        self.held[action as usize] || self.is_new(action)
    }

    /// The direction that this frame steps in because it has just been pressed.
    pub fn tapped(self) -> Option<Direction> {
        self.shifting().filter(|direction| self.is_new(direction.action()))
    }

    fn direction(self) -> Option<Direction> {
        [Direction::Right, Direction::Left].into_iter().find(|direction| self.is_down(direction.action()))
    }

    /// The direction that is down, unless soft drop is too.
    fn shifting(self) -> Option<Direction> {
        if self.is_down(Action::SoftDrop) { None } else { self.direction() }
    }

    /// Whether soft drop is down, and no direction.
    fn is_pushing(self) -> bool {
        self.is_down(Action::SoftDrop) && self.direction().is_none()
    }
}

/// Where a shape is in its life. The numbers are frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum PieceStage {
    #[default]
    Steered,
    /// The next frame locks it.
    Landed,
    Locked {
        at: u32,
        scores: u32,
        clears: bool,
    },
    /// Only the next shape's entry is left.
    Scored,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Console {
    pub stage: PieceStage,
    /// The latest frame that ran.
    frame: u32,
    /// The keys that were pressed since.
    pressed: Flags,
    das: u8,
    fall_timer: u32,
    /// How much of the first shape's wait is over.
    waited: u8,
    soft: u8,
    pushed: u32,
}

impl Console {
    pub fn frame(&self) -> u32 {
        self.frame
    }

    /// The time of the frame that is so many after the latest.
    pub fn time_in(&self, frames: u32) -> Millis {
        frame_time(self.frame + frames)
    }

    pub fn press(&mut self, action: Action) {
        self.pressed[action as usize] = true;
    }

    /// The keys as the next frame would see them.
    fn keys(&self, held: Flags) -> Keys {
        Keys { held, new: std::array::from_fn(|key| self.pressed[key] || self.frame == 0 && held[key]) }
    }

    pub fn begin_frame(&mut self, held: Flags) -> Keys {
        let keys = self.keys(held);
        self.pressed = Flags::default();
        self.frame += 1;
        self.fall_timer += 1;
        keys
    }

    pub fn begin_piece(&mut self) {
        (self.stage, self.fall_timer, self.soft) = (PieceStage::Steered, 0, 0);
    }

    /// The step that the shape tries in this frame.
    pub fn shift(&mut self, keys: Keys) -> Option<Direction> {
        let direction = keys.shifting()?;
        if keys.is_new(Action::Left) || keys.is_new(Action::Right) {
            self.das = 0;
            return Some(direction);
        }
        self.das += 1;
        if self.das < SHIFT_DELAY {
            return None;
        }
        self.das = SHIFT_DELAY - SHIFT_REPEAT;
        Some(direction)
    }

    pub fn shift_was_blocked(&mut self) {
        self.das = SHIFT_DELAY;
    }

    /// Whether the shape tries to fall in this frame.
    pub fn falls(&mut self, keys: Keys, level: u32) -> bool {
        if self.waited < FIRST_WAIT && !keys.is_new(Action::SoftDrop) {
            self.waited += 1;
            return false;
        }
        self.waited = FIRST_WAIT;
        let falls = self.is_pushed(keys) || self.fall_timer >= frames_per_row(level);
        if falls {
            self.fall_timer = 0;
        }
        falls
    }

    fn is_pushed(&mut self, keys: Keys) -> bool {
        if self.soft == 0 {
            self.soft = (keys.is_new(Action::SoftDrop) && keys.is_pushing()).into();
            return false;
        }
        if !keys.is_pushing() {
            (self.soft, self.pushed) = (0, 0);
            return false;
        }
        self.soft += 1;
        if self.soft < SOFT_DROP_FALLS {
            return false;
        }
        self.soft = 1;
        self.pushed += 1;
        true
    }

    /// The shape locks in this frame, the one after it landed. Returns the frame in which the next enters.
    pub fn lock(&mut self, pivot_row: i8, clears: bool) -> u32 {
        let delay = 10 + 2 * ((pivot_row + 2) / 4).clamp(0, 4) as u32;
        let checked = self.frame - 1 + delay - 4;
        let (scores, enters) = if clears {
            // The rows' animation steps on every fourth frame, counted from the game's first.
            let first_step = (checked - 1).next_multiple_of(4) + 1;
            (first_step + 16, first_step + 21)
        } else {
            (checked, checked + 4)
        };
        self.stage = PieceStage::Locked { at: self.frame, scores, clears };
        enters
    }

    /// The shape scores in this frame. Returns how often it was pushed.
    pub fn score(&mut self) -> u32 {
        self.stage = PieceStage::Scored;
        std::mem::take(&mut self.pushed)
    }

    /// In how many frames a steered shape may next move, if no key changes.
    pub fn frames_to_move(&self, held: Flags, level: u32, has_room: impl Fn(Direction) -> bool) -> u32 {
        let keys = self.keys(held);
        if keys.new.contains(&true) {
            return 1;
        }
        let wait = u32::from(FIRST_WAIT - self.waited);
        let mut frames = frames_per_row(level).saturating_sub(self.fall_timer).max(wait + 1);
        if self.soft > 0 && keys.is_pushing() {
            frames = frames.min((SOFT_DROP_FALLS - self.soft).into());
        }
        if keys.shifting().is_some_and(has_room) {
            frames = frames.min((SHIFT_DELAY - self.das).into());
        }
        frames.max(1)
    }
}
