//! How a shape comes into play, and what the keys that came early do to it.

use super::{Falling, Game, Phase};
use crate::game::gravity::nearly_a_row;
use crate::game::lock_down::LockDown;
use crate::game::rotation::{Turned, UpwardKicks};
use crate::game::{Action, EventKind, Piece, Timing};

const TURN_KEYS: [Action; 3] = [Action::RotateRight, Action::RotateLeft, Action::Rotate180];

impl Game {
    pub(super) fn next_shape_if_due(&mut self) {
        let (placed, presses) = match &mut self.phase {
            &mut Phase::Ready { placed } => {
                // Hold goes first, so that a held turn is not wasted on the shape that is swapped away.
                let keys = [Action::Hold].into_iter().chain(TURN_KEYS);
                (placed, keys.filter(|&action| self.is_down(action)).collect())
            }
            Phase::Waiting { until, presses } if *until == self.now => (None, std::mem::take(presses)),
            _ => return,
        };
        self.spawn_from_queue(placed, &presses);
    }

    /// Brings in the next shape, exactly at `placed` or where shapes spawn, and plays the presses that waited for it.
    pub(super) fn spawn_from_queue(&mut self, mut placed: Option<Piece>, presses: &[Action]) {
        self.census.count_entry(self.position.queue[0]);
        self.emit(EventKind::Spawned);
        let is_initial = self.has_initial_keys();
        if is_initial && self.can_hold() && (presses.contains(&Action::Hold) || self.is_kept_down(Action::Hold)) {
            self.swap_hold();
            placed = None;
        }
        self.spawn(placed, presses);
        for &action in presses.iter().filter(|action| !is_initial || action.direction().is_some()) {
            self.act(action);
        }
    }

    /// Whether hold and the turns act on a shape as it enters, by the rules or by the player's choice.
    fn has_initial_keys(&self) -> bool {
        let is_chosen = self.handling.initial_rotation || self.handling.initial_hold;
        self.rules.initial_keys || is_chosen && self.rules.timing != Timing::Frames
    }

    /// Whether hold's or a turn's key is down, and for that reason acts on each shape that enters.
    fn is_kept_down(&self, key: Action) -> bool {
        let is_chosen = if key == Action::Hold { self.handling.initial_hold } else { self.handling.initial_rotation };
        self.is_down(key) && (self.rules.initial_keys || is_chosen)
    }

    pub(super) fn hold(&mut self) {
        if self.can_hold() {
            self.swap_hold();
            self.spawn(None, &[]);
        }
    }

    fn swap_hold(&mut self) {
        let takes_next = self.position.hold().is_none();
        self.position.swap_hold();
        if takes_next {
            self.census.count_entry(self.position.queue[0]);
        }
        self.hold_used = true;
        self.emit(EventKind::Held);
    }

    /// Puts the queue's first shape in play.
    fn spawn(&mut self, placed: Option<Piece>, presses: &[Action]) {
        self.fill_queue();
        self.position.set_time(self.now);
        let ruleset = &self.rules.ruleset;
        let spawned = self.position.entering(self.position.queue[0]);
        let entering = placed.map_or(spawned, |piece| ruleset.turning.own_form(piece));
        // With no gravity it would never come down into full view.
        let hangs = placed.is_none() && !ruleset.drops_on_entry && self.level > 0;
        let turned = if self.has_initial_keys() { self.turn_initially(entering, presses) } else { None };
        let mut piece = turned.map_or(entering, |turned| turned.piece);
        // On the console a shape enters whatever is in its way, and waits for its first fall.
        if self.rules.timing != Timing::Frames {
            if !self.matrix().fits(piece) && !self.survives_top_out(true) {
                return;
            }
            if placed.is_none() && !hangs && self.matrix().fits(piece.moved(0, -1)) {
                piece = piece.moved(0, -1);
            }
        }
        self.phase = Phase::Falling(Falling {
            piece,
            spawned_at: self.now,
            cut_until: self.now,
            progress: if hangs { nearly_a_row(self.level) } else { 0 },
            lock_down: LockDown::new(piece.bottom()),
            last_turn: turned.filter(|turned| turned.piece == piece),
            gliding: false,
            presses: 0,
        });
        self.settle();
    }

    /// Turns an entering shape once for each key that was down all through its wait, and then for each press. It need
    /// not fit beforehand, so a turn can save the game.
    fn turn_initially(&mut self, entering: Piece, presses: &[Action]) -> Option<Turned> {
        let kept_down = TURN_KEYS.into_iter().filter(|key| self.is_kept_down(*key) && !presses.contains(key));
        let mut last: Option<Turned> = None;
        for turn in kept_down.chain(presses.iter().copied()).filter_map(Action::turn) {
            let piece = last.map_or(entering, |turned| turned.piece);
            last = self.rules.ruleset.turning.turn(self.matrix(), piece, turn, UpwardKicks::Allowed).or(last);
        }
        last.inspect(|_| self.emit(EventKind::Turned))
    }
}
