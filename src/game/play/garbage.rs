//! Cells that no shape brought: attacks, opening rows, a dig's rows, rows that rise by the clock, and a well's walls.

use std::ops::Range;

use super::{Countdown, Game, Phase};
use crate::game::{Cell, Event, EventKind, FIELD_HEIGHT, Goal, HEIGHT, Millis, State, WIDTH};

/// The columns that a four-wide well leaves open.
pub(crate) const WELL: Range<i8> = 3..7;
/// With three cells in the well, each shape can fill a row and leave three again.
const WELL_RESIDUE: [(i8, i8); 3] = [(3, 0), (4, 0), (3, 1)];

impl Game {
    /// The warning before garbage rises by the clock, while it lasts.
    pub fn warning(&self) -> Option<Countdown> {
        let rise = self.rise?;
        let is_on = self.now >= rise.warning && self.ending().is_none();
        is_on.then_some(Countdown { left: rise.at - self.now, whole: rise.at - rise.warning })
    }

    /// The wait for the next row that rises by the clock.
    pub fn next_rise(&self) -> Option<Countdown> {
        self.rise.map(|rise| Countdown { left: rise.at - self.now.max(0), whole: rise.at - rise.since })
    }

    /// The pending rows that are still on their way. They can be cancelled, but a lock doesn't let them rise.
    pub fn travelling_rows(&self) -> u32 {
        let rows = self.travelling.iter().filter(|&&(arrives, _)| arrives > self.now).map(|&(_, rows)| rows);
        // A cancel takes the oldest rows first, so these are the last to go.
        rows.sum::<u32>().min(self.position.pending_rows())
    }

    /// Takes an attack that the other side made at this time.
    pub(in crate::game) fn receive(&mut self, rows: u32, sent_at: Millis) -> Event {
        self.position.receive(rows, self.holes.any());
        self.tally.received += rows;
        self.travelling.push((sent_at + Millis::from(self.rules.ruleset.travel_ms), rows));
        let now = self.now;
        self.travelling.retain(|&(arrives, _)| arrives > now);
        self.event(EventKind::Attacked(rows))
    }

    /// The number of rows up to the highest filled cell that is no wall of a well.
    pub fn stack_height(&self) -> usize {
        if !self.rules.four_wide {
            return self.matrix().height();
        }
        let is_used = |&y: &i8| WELL.into_iter().any(|x| self.matrix().is_blocked(x, y));
        (0..HEIGHT as i8).rfind(is_used).map_or(0, |y| y as usize + 1)
    }

    pub(super) fn lay_opening_rows(&mut self) {
        self.raise_rows(self.rules.starting_garbage.into());
        self.top_up_garbage();
        self.build_walls();
        if self.rules.four_wide {
            for (x, y) in WELL_RESIDUE {
                self.position.matrix.set(x, y, Cell::Garbage);
            }
        }
    }

    /// Brings the walls of a four-wide well up to the top of the playfield.
    pub(super) fn build_walls(&mut self) {
        if !self.rules.four_wide {
            return;
        }
        for y in 0..FIELD_HEIGHT as i8 {
            for x in (0..WELL.start).chain(WELL.end..WIDTH as i8) {
                self.position.matrix.set(x, y, Cell::Garbage);
            }
        }
    }

    /// Raises the rows that a digging goal has due. Returns how many, and whether they pushed a cell out.
    pub(super) fn top_up_garbage(&mut self) -> (u32, bool) {
        let Goal::Garbage { total, shown } = self.rules.goal else { return (0, false) };
        let wanted = shown.min(total.saturating_sub(self.tally.garbage_lines));
        let due = wanted.saturating_sub(self.matrix().garbage_rows());
        (due, self.raise_rows(due))
    }

    /// Returns whether a cell was pushed out.
    fn raise_rows(&mut self, rows: u32) -> bool {
        let mut overflowed = false;
        for _ in 0..rows {
            overflowed |= self.position.matrix.raise(self.holes.messy(self.rules.messiness));
        }
        overflowed
    }

    pub(super) fn rise_due(&self) -> Option<Millis> {
        self.rise.map(|rise| if self.now < rise.warning { rise.warning } else { rise.at })
    }

    pub(super) fn rise_if_due(&mut self) {
        let (Some(rise), Some(rising), None) = (self.rise, self.rules.rising, self.ending()) else { return };
        if self.now == rise.at {
            self.rise = Some(rising.after(self.now));
            let hole = self.holes.messy(self.rules.messiness);
            self.raise_under_piece(1, hole);
            self.settle();
        } else if self.now == rise.warning {
            self.emit(EventKind::Warned);
        }
    }

    /// Raises rows at any moment. Each one that would run into the falling shape lifts it.
    pub(super) fn raise_under_piece(&mut self, rows: u8, hole: u8) {
        let mut overflowed = false;
        for _ in 0..rows {
            overflowed |= self.position.matrix.raise(hole);
            self.cut_to_ceiling();
            overflowed |= !self.lift_piece_clear();
        }
        self.emit(EventKind::Rose(rows.into()));
        // The countdown ends no game: the first shape's entry does, if it has to.
        if overflowed && self.state() == State::Playing {
            self.survives_top_out(self.shapes_in_play() > 0);
        }
    }

    /// Returns whether there was room above. A lift is no move: the lock timer runs on, and a spin stays one.
    fn lift_piece_clear(&mut self) -> bool {
        let (piece, last_turn) = match &mut self.phase {
            Phase::Ready { placed: Some(piece) } => (piece, None),
            Phase::Falling(falling) => (&mut falling.piece, falling.last_turn.as_mut()),
            _ => return true,
        };
        if self.position.matrix.fits(*piece) {
            return true;
        }
        let lifted = piece.moved(0, 1);
        if lifted.cells().into_iter().any(|(_, y)| y >= HEIGHT as i8) {
            return false;
        }
        *piece = lifted;
        if let Some(turned) = last_turn {
            turned.piece = lifted;
        }
        true
    }
}
