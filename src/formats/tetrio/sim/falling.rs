//! The piece in play: how it enters, shifts, turns and falls.

use super::{Sim, StepKind};
use crate::formats::tetrio::options::INSTANT_SOFT_DROP;
use crate::formats::tetrio::rules::level_of;
use crate::game::rotation::{Turned, turned_in_box};
use crate::game::{Action, Direction, Orientation, Piece, Shape, Spin, Turn, Turning};

/// How many turns past the lock resets a piece may make before it is pressed down.
const SPARE_TURNS: u32 = 15;

/// Its row is a real number that is counted down from the top, and it lies in the row that this rounds up to.
#[derive(Clone, Copy)]
pub struct Falling {
    /// Its shape and orientation, turned in a box whose centre began at (0, 0).
    form: Piece,
    x: i8,
    y: f64,
    /// The lowest row that it has reached.
    lowest: f64,
    /// The frames that it has rested.
    timer: f64,
    /// Shifts and turns since it reached that row.
    moves: u32,
    /// Turns since then.
    turns: u32,
    all_turns: u32,
    pub spin: Spin,
}

impl Falling {
    pub fn new(shape: Shape) -> Falling {
        let form = Piece { shape, orientation: Orientation::North, x: 0, y: 0 };
        Falling { form, x: 4, y: 17.96, lowest: 18.0, timer: 0.0, moves: 0, turns: 0, all_turns: 0, spin: Spin::None }
    }
}

impl Sim<'_> {
    fn placed(&self, falling: &Falling) -> Piece {
        falling.form.moved(falling.x, self.field.top_row().saturating_sub(falling.y.ceil() as i8))
    }

    pub(super) fn piece(&self) -> Piece {
        self.placed(&self.falling)
    }

    fn fits_at(&self, y: f64) -> bool {
        self.field.fits(self.placed(&Falling { y, ..self.falling }))
    }

    fn is_grounded(&self) -> bool {
        !self.fits_at(self.falling.y + 1.0)
    }

    fn is_spent(&self) -> bool {
        self.falling.moves >= self.options.lock_resets
    }

    pub(super) fn enter(&mut self, shape: Shape) {
        self.cut_repeats();
        self.keys.is_at_wall = false;
        self.falling = Falling::new(shape);
        let may_climb = self.options.version >= 19 && self.options.clutch && self.combo > 0;
        while !self.fits_at(self.falling.y) {
            if !may_climb || self.falling.lowest <= 0.0 {
                self.is_over = true;
                return;
            }
            self.falling.y -= 1.0;
            self.falling.lowest -= 1.0;
        }
        self.note(StepKind::Speed(level_of(self.gravity.value)));
        self.note(StepKind::Entered(self.piece()));
        if self.options.handling.initial_hold && self.keys.is_down(Action::Hold) && !self.is_hold_used {
            return self.hold();
        }
        if let Some(turn) = self.turn_held().filter(|_| self.options.handling.initial_turn) {
            self.turn(turn);
        }
        self.sink();
    }

    pub(super) fn hold(&mut self) {
        self.is_hold_used = true;
        self.totals.holds += 1;
        self.note(StepKind::Held);
        let next = self.hold.replace(self.falling.form.shape).unwrap_or_else(|| self.bags.deal());
        self.enter(next);
        self.ended_by_hold = self.is_over;
    }

    pub(super) fn shift(&mut self, direction: Direction) {
        self.keys.is_at_wall = !self.field.fits(self.piece().moved(direction.dx(), 0));
        if self.keys.is_at_wall {
            return;
        }
        self.falling.x += direction.dx();
        self.falling.moves += 1;
        self.falling.spin = Spin::None;
        self.note(StepKind::Shifted(self.piece()));
        self.sink();
        self.reset_timer();
    }

    fn reset_timer(&mut self) {
        if !self.is_spent() {
            self.falling.timer = 0.0;
        }
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        let from = self.falling;
        let form = turned_in_box(from.form, turn);
        // A kick lifts the piece to the top of its row, until it has been turned too often.
        let kicked_y =
            if from.all_turns > self.options.lock_resets + SPARE_TURNS { from.y } else { from.y.floor() + 0.1 };
        let kicks = Turning::SrsPlus.kicks(form.shape, from.form.orientation, turn);
        let mut tries = kicks.iter().enumerate().map(|(kick, &(dx, up))| {
            let y = if kick == 0 { from.y } else { kicked_y - f64::from(up) };
            (kick, Falling { form, x: from.x + dx, y, ..from })
        });
        let Some((kick, turned)) = tries.find(|(_, turned)| self.field.fits(self.placed(turned))) else { return };
        self.falling =
            Falling { moves: from.moves + 1, turns: (from.turns + 1).min(63), all_turns: from.all_turns + 1, ..turned };
        let by_last_kick = Turning::SrsPlus.is_last_kick(turn, kick);
        let turned = Turned { piece: self.piece(), kick: kicks[kick], by_last_kick };
        let spin = self.options.spins.judge_among(|x, y| self.field.is_blocked(x, y), turned);
        self.falling.spin = if self.is_grounded() { spin } else { Spin::None };
        self.note(StepKind::Turned(self.piece()));
        self.cut_repeats();
        self.reset_timer();
    }

    /// Goes down by at most a row, if there is room for a whole one.
    fn step(&mut self, rows: f64) -> bool {
        let y = self.falling.y;
        let (to, below, nudge) = if self.options.version >= 19 {
            ((1e6 * (y + rows) + 0.5).floor() / 1e6, y + 1.0, 1e-6)
        } else {
            let cut = (1e13 * y).floor() / 1e13;
            (cut + rows, cut + 1.0, 1e-5)
        };
        let to = if to.fract() == 0.0 { to + nudge } else { to };
        let below = if below.fract() == 0.0 { below - 2.0 * nudge } else { below };
        if !self.fits_at(to) || !self.fits_at(below) {
            return false;
        }
        self.falling.y = to;
        if to > self.falling.lowest {
            self.falling = Falling { lowest: to.ceil(), moves: 0, turns: 0, ..self.falling };
        }
        true
    }

    /// Returns whether it went all the way.
    fn descend(&mut self, mut rows: f64) -> bool {
        let from = self.falling.y.ceil();
        while rows > 0.0 && self.step(rows.min(1.0)) {
            rows -= rows.min(1.0);
        }
        let fallen = self.falling.y.ceil() - from;
        if fallen > 0.0 {
            self.falling.spin = Spin::None;
            self.totals.score += if self.keys.is_down(Action::SoftDrop) { fallen as u64 } else { 0 };
            self.note(StepKind::Moved(self.piece()));
        }
        rows <= 0.0 || rows.is_nan()
    }

    pub(super) fn fall(&mut self, frames: f64) {
        self.guard = self.guard.saturating_sub(1);
        let (gravity, handling) = (self.gravity.value, &self.options.handling);
        let mut rows = if self.is_spent() && self.is_grounded() {
            20.0
        } else if !self.keys.is_down(Action::SoftDrop) {
            gravity * frames
        } else if handling.sdf == INSTANT_SOFT_DROP {
            400.0 * frames
        } else {
            (gravity * frames * handling.sdf).max(0.05 * handling.sdf)
        };
        rows += 0.5 * frames * f64::from(self.falling.turns.saturating_sub(self.options.lock_resets + SPARE_TURNS));
        if self.descend(rows) {
            return;
        }
        self.falling.timer += frames;
        if self.falling.timer > self.options.lock_time || self.is_spent() {
            self.guard = if self.options.handling.safe_lock { 7 } else { 0 };
            self.lock();
        }
    }

    /// Takes the piece to the floor, if it falls too fast to pass over a gap.
    fn sink(&mut self) {
        let (gravity, handling) = (self.gravity.value, &self.options.handling);
        let is_fast = handling.sdf == INSTANT_SOFT_DROP || gravity * handling.sdf >= 20.0;
        let by_soft_drop = self.keys.is_down(Action::SoftDrop) && handling.may_20g && is_fast;
        if self.options.version >= 17 && (by_soft_drop || gravity >= 20.0 && self.options.gravity_sinks) {
            self.descend(f64::INFINITY);
        }
    }

    pub(super) fn hard_drop(&mut self) {
        if self.guard > 0 {
            return;
        }
        while self.step(1.0) {
            self.totals.score += 2;
        }
        self.note(StepKind::Dropped(self.piece()));
        self.lock();
    }

    pub(super) fn raise_under_piece(&mut self, hole: u8) {
        self.raise(hole);
        if !self.fits_at(self.falling.y) {
            self.falling.y -= 1.0;
            self.is_over = !self.fits_at(self.falling.y);
            self.note(StepKind::Moved(self.piece()));
        }
    }
}
