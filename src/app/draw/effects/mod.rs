//! Motion that tells the player what just happened. It only observes events, and nothing here hides the stack.
//!
//! It is in proportion. A lock blinks, and a clear dissolves. Four lines, a T-spin's clear or a long combo lights the walls,
//! throws sparks and is named beside the matrix. What is rarer is written across the field, and the rarest has confetti.

mod callout;
mod marks;
pub mod sparks;

use self::callout::Callout;
pub use self::callout::{LONG_COMBO, Tone};
use super::{Canvas, Rect, Table};
use crate::app::clock::Clock;
use crate::game::{EventKind, FIELD_HEIGHT, Lock, Piece, Row, Spin};
use crate::t;
use crate::text::Text;

/// Nothing flashes more than three times a second.
const FLASH_GAP: Clock = 334;

#[derive(Clone, Debug)]
enum Kind {
    Trail {
        from: Piece,
        to: Piece,
    },
    LockFlash(Piece),
    /// `seam` is where the rows that were above and below it meet afterwards.
    Dissolve {
        y: i8,
        seam: i8,
        row: Row,
        bright: bool,
    },
    /// Out of both walls at this row.
    Sparks {
        y: f32,
        count: u32,
        tone: Tone,
    },
    /// Light that runs up the walls.
    Surge(Tone),
    Callout(Callout),
    /// Words across the field, behind the stack.
    Banner {
        text: Text,
        tone: Tone,
        is_grand: bool,
    },
    Confetti,
}

impl Kind {
    fn life(&self) -> Clock {
        match self {
            Kind::Trail { .. } => 180,
            Kind::LockFlash(_) => 160,
            Kind::Dissolve { .. } => 300,
            Kind::Surge(_) => 600,
            Kind::Sparks { .. } => 850,
            Kind::Callout(_) | Kind::Banner { .. } => callout::LIFE,
            Kind::Confetti => sparks::CONFETTI_LIFE,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Effects {
    /// Each with when it began.
    live: Vec<(Kind, Clock)>,
    now: Clock,
    last_flash: Option<Clock>,
}

impl Effects {
    pub fn tick(&mut self, now: Clock) {
        self.now = now;
        self.live.retain(|(kind, began)| now - began < kind.life());
    }

    /// When their picture next changes: the present while one moves.
    pub fn next_change(&self, reduced_motion: bool) -> Option<Clock> {
        let change = |(kind, began): &(Kind, Clock)| match kind {
            Kind::Callout(_) | Kind::Banner { .. } => {
                Some(began + callout::next_change(self.now - began, reduced_motion))
            }
            _ => (!reduced_motion).then_some(self.now),
        };
        self.live.iter().filter_map(change).min()
    }

    pub fn clear(&mut self) {
        self.live.clear();
    }

    pub fn observe(&mut self, event: &EventKind) {
        match event {
            &EventKind::Dropped { from, to } if from != to => self.begin(Kind::Trail { from, to }),
            EventKind::Locked(lock) => self.observe_lock(lock),
            EventKind::Rose(_) | EventKind::Emptied | EventKind::Edited => self.forget_cells(),
            EventKind::LevelUp(level) => self.announce(t!("level-number", level = level), Tone::Accent),
            _ => {}
        }
    }

    fn observe_lock(&mut self, Lock { placement, outcome, .. }: &Lock) {
        if outcome.lines > 0 || outcome.risen > 0 {
            self.forget_cells();
        }
        let bright = self.may_flash();
        if bright && outcome.lines == 0 {
            self.begin(Kind::LockFlash(placement.piece.moved(0, outcome.risen as i8)));
        }
        for (below, &(y, row)) in (0..).zip(&outcome.cleared).filter(|&(_, &(y, _))| y <= FIELD_HEIGHT as i8) {
            self.begin(Kind::Dissolve { y, seam: y - below, row, bright });
        }
        if outcome.perfect_clear {
            self.celebrate(t!("clear-perfect"), Tone::Gold);
        }
        let Some(callout) = Callout::of(placement.piece.shape, outcome) else { return };
        let feat = if outcome.spin == Spin::None { u32::from(outcome.lines >= 4) * 2 } else { outcome.lines };
        let weight = feat + u32::from(outcome.back_to_back) + (outcome.combo + 1).saturating_sub(LONG_COMBO).min(5);
        if weight > 0 {
            let y = outcome.cleared.iter().map(|&(y, _)| f32::from(y)).sum::<f32>() / outcome.lines.max(1) as f32;
            self.begin(Kind::Sparks { y, count: 10 + 11 * weight, tone: callout.tone });
            if bright {
                self.begin(Kind::Surge(callout.tone));
            }
        }
        self.live.retain(|(kind, _)| !matches!(kind, Kind::Callout(_)));
        self.begin(Kind::Callout(callout));
    }

    /// The rows have moved, so light on a cell would be on the wrong one.
    fn forget_cells(&mut self) {
        self.live.retain(|(kind, _)| !matches!(kind, Kind::LockFlash(_) | Kind::Dissolve { .. } | Kind::Trail { .. }));
    }

    fn may_flash(&mut self) -> bool {
        let may = self.last_flash.is_none_or(|last| self.now - last >= FLASH_GAP);
        if may {
            self.last_flash = Some(self.now);
        }
        may
    }

    /// A step forward, such as a level.
    pub fn announce(&mut self, text: Text, tone: Tone) {
        self.begin(Kind::Banner { text, tone, is_grand: false });
        // One at a time, and each outlasts the gap between flashes.
        if !self.live.iter().any(|(kind, _)| matches!(kind, Kind::Surge(_))) {
            self.begin(Kind::Surge(tone));
        }
    }

    /// The rarest of moments. It takes the place of the one before.
    pub fn celebrate(&mut self, text: Text, tone: Tone) {
        let now = self.now;
        // Of two at once, the first stays as a lesser one.
        self.live.retain_mut(|(kind, began)| match kind {
            Kind::Banner { is_grand, .. } => !std::mem::take(is_grand) || *began == now,
            Kind::Confetti => *began != now,
            _ => true,
        });
        self.begin(Kind::Banner { text, tone, is_grand: true });
        self.begin(Kind::Confetti);
    }

    fn begin(&mut self, kind: Kind) {
        self.live.push((kind, self.now));
    }

    /// Each effect with how far along it is, from 0 to 1.
    fn progress(&self) -> impl Iterator<Item = (&Kind, f32)> {
        self.live.iter().map(|(kind, began)| (kind, (self.now - began) as f32 / kind.life() as f32))
    }

    /// As [`Effects::progress`], but none with reduced motion.
    fn motions(&self, canvas: &Canvas) -> Vec<(&Kind, f32)> {
        if canvas.reduced_motion { Vec::new() } else { self.progress().collect() }
    }

    /// Cleared cells are only drawn while their rows stand open. Later they would seem to fill the stack's gaps.
    pub(super) fn draw_behind(&self, canvas: &mut Canvas, table: &Table, are_rows_open: bool) {
        let mut line = 0;
        for (kind, t) in self.progress() {
            if let &Kind::Banner { ref text, tone, is_grand } = kind {
                callout::draw_banner(canvas, table, text, tone, (!is_grand).then_some(line), t);
                line += usize::from(!is_grand);
            }
        }
        for (kind, t) in self.motions(canvas) {
            match *kind {
                Kind::Trail { from, to } => marks::trail(canvas, table, from, to, t),
                Kind::Dissolve { y, ref row, bright, .. } if are_rows_open => {
                    marks::dissolve(canvas, table, y, row, bright, t);
                }
                _ => {}
            }
        }
    }

    /// The piece that has just locked, and how far it has faded if the stack is invisible.
    pub(super) fn just_locked(&self, canvas: &Canvas) -> Option<(Piece, f32)> {
        let locked = |(kind, t): (&Kind, f32)| if let &Kind::LockFlash(piece) = kind { Some((piece, t)) } else { None };
        self.motions(canvas).into_iter().find_map(locked)
    }

    pub(super) fn draw_in_front(&self, canvas: &mut Canvas, table: &Table, are_rows_open: bool) {
        for (kind, t) in self.motions(canvas) {
            match *kind {
                Kind::LockFlash(piece) => marks::lock_flash(canvas, table, piece, t),
                Kind::Dissolve { y, seam, ref row, .. } => {
                    marks::wall_ticks(canvas, table, y, row, t);
                    if !are_rows_open {
                        marks::seam(canvas, table, seam, t);
                    }
                }
                Kind::Surge(tone) => marks::surge(canvas, table, tone.color(canvas.theme), t),
                _ => {}
            }
        }
    }

    /// The name of the latest clear.
    pub fn draw_callout(&self, canvas: &mut Canvas, area: Rect) {
        for (kind, t) in self.progress() {
            if let Kind::Callout(callout) = kind {
                callout.draw(canvas, area, t);
            }
        }
    }

    /// What flies out of the table. It is drawn first, so that it hides nothing.
    pub fn draw_sparks(&self, canvas: &mut Canvas, table: &Table) {
        for (kind, t) in self.motions(canvas) {
            match *kind {
                Kind::Sparks { y, count, tone } => sparks::spray(canvas, table, y, count, tone.color(canvas.theme), t),
                Kind::Confetti => sparks::confetti(canvas, table.field, t),
                _ => {}
            }
        }
    }
}
