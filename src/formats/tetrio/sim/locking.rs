//! What a lock scores and sends.

use super::{Locked, Sim, StepKind};
use crate::formats::tetrio::field::Removed;
use crate::game::{Placement, Spin};

/// The attack and the points for no to four lines.
const fn table(spin: Spin) -> [(f64, u64); 5] {
    match spin {
        Spin::None => [(0.0, 0), (0.0, 100), (1.0, 300), (2.0, 500), (4.0, 800)],
        Spin::Mini => [(0.0, 100), (0.0, 200), (1.0, 400), (2.0, 800), (4.0, 1600)],
        Spin::Full => [(0.0, 400), (2.0, 800), (4.0, 1200), (6.0, 1600), (10.0, 2600)],
    }
}

const PERFECT_CLEAR_POINTS: u64 = 3500;
/// Absurd options must not overflow a total.
const LARGEST_ATTACK: f64 = 100_000.0;

impl Sim<'_> {
    pub(super) fn lock(&mut self) {
        let placement = Placement { piece: self.piece(), spin: self.falling.spin };
        let removed = self.field.lock(placement.piece);
        let (before, queued) = (self.totals, self.garbage.queued());
        self.totals.pieces += 1;
        self.totals.lines += u64::from(removed.lines);
        self.totals.cleared += u64::from(removed.with_garbage);
        self.bank(removed.lines);
        let points = if removed.lines == 0 {
            self.combo = 0;
            table(placement.spin)[0].1
        } else {
            self.clear(removed, placement.spin)
        };
        self.totals.score += points * u64::from(self.level);
        self.totals.top_combo = self.totals.top_combo.max(self.combo.into());
        self.totals.top_back_to_back = self.totals.top_back_to_back.max(self.back_to_back.into());
        self.note(StepKind::Locked(Locked {
            placement,
            lines: removed.lines,
            attack: (self.totals.attack - before.attack) as u32,
            sent: (self.totals.sent - before.sent) as u32,
            cancelled: queued - self.garbage.queued(),
            combo: self.combo,
            back_to_back: self.back_to_back,
            score: self.totals.score,
        }));
        if removed.lines == 0 {
            for hole in self.garbage.rise(self.frame, self.clock) {
                self.raise(hole);
            }
        } else {
            self.garbage.pause_line(self.clock);
        }
        let is_above = placement.piece.bottom() >= self.options.board_height as i8;
        if is_above && self.options.locks_out && !(removed.lines > 0 && self.options.clutch) {
            self.is_over = true;
            return;
        }
        self.is_hold_used = false;
        let next = self.bags.deal();
        self.enter(next);
    }

    pub(super) fn raise(&mut self, hole: u8) {
        self.field.raise(hole);
        self.holes.push(hole);
        self.note(StepKind::Rose(hole));
    }

    fn bank(&mut self, lines: u32) {
        let Some(levels) = self.options.levels else { return };
        self.banked += f64::from(lines);
        while self.banked >= levels.lines_of(self.level) {
            self.banked -= levels.lines_of(self.level);
            self.level += 1;
            self.gravity.value = levels.gravity_at(self.level);
        }
    }

    /// Moves the chains on and attacks. Returns the points before the level.
    fn clear(&mut self, removed: Removed, spin: Spin) -> u64 {
        let (options, multiplier) = (self.options.attack, self.multiplier.value);
        let (mut attack, mut points) = table(spin)[removed.lines.min(4) as usize];
        self.combo += 1;
        let is_difficult = removed.lines >= 4 || spin != Spin::None;
        let by_perfect = if removed.is_perfect { options.perfect_back_to_back } else { 0 };
        let gain = if options.perfect_dupes {
            u32::from(is_difficult) + by_perfect
        } else {
            by_perfect.max(is_difficult.into())
        };
        if gain == 0 {
            self.surge();
            self.back_to_back = 0;
        } else {
            self.back_to_back = self.back_to_back.saturating_add(gain);
            if self.back_to_back > 1 {
                points = points * 3 / 2;
                attack += if gain != by_perfect || options.perfect_sends { self.back_to_back_bonus() } else { 0.0 };
            }
        }
        let before = f64::from(self.combo - 1);
        points += 50 * u64::from(self.combo - 1);
        attack *= 1.0 + 0.25 * before;
        if self.combo > 2 {
            attack = attack.max((1.0 + 1.25 * before).ln());
        }
        let is_special = options.special_bonus && is_difficult && removed.with_garbage > 0;
        self.fire((attack * multiplier).floor() + f64::from(u8::from(is_special)));
        if removed.is_perfect && options.perfect_clears {
            points += PERFECT_CLEAR_POINTS;
            self.fire((options.perfect_garbage * multiplier).floor());
        }
        points
    }

    fn back_to_back_bonus(&self) -> f64 {
        if !self.options.attack.chaining {
            return 1.0;
        }
        let growth = (1.0 + 0.8 * f64::from(self.back_to_back - 1)).ln();
        (1.0 + growth).floor() + if self.back_to_back == 2 { 0.0 } else { (1.0 + growth.fract()) / 3.0 }
    }

    /// A long back-to-back that breaks is fired in three parts.
    fn surge(&mut self) {
        let options = self.options.attack;
        if options.charging && self.back_to_back > options.charge_at {
            let charge = f64::from(self.back_to_back - options.charge_at) + f64::from(options.charge_base);
            let rows = (charge * self.multiplier.value).floor();
            let third = (rows / 3.0).round();
            for part in [third, third, rows - 2.0 * third] {
                self.fire(part);
            }
        }
    }

    fn fire(&mut self, rows: f64) {
        let options = self.options.garbage;
        if !options.is_on {
            return;
        }
        let rows = rows.min(LARGEST_ATTACK) as u32;
        let is_opening = self.totals.pieces <= options.opener_pieces.into();
        let cancels_double = is_opening && u64::from(self.garbage.queued()) >= self.totals.sent;
        self.totals.attack += u64::from(rows);
        self.totals.sent += u64::from(self.garbage.fire(rows, if cancels_double { rows } else { 0 }));
    }
}
