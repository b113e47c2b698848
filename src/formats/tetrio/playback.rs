//! Follows the steps of a simulated side, and shows it as a [`Game`] at any of them.

use std::sync::Arc;

use super::{Locked, RoundSide, Step, StepKind};
use crate::game::{
    Action, AttackState, BAG, Chain, EventKind, Game, Lock, Matrix, Millis, PREVIEW, Piece, Pose, Position, Shape,
    Tally, finesse,
};
use crate::history::{Mark, Moment};

#[derive(Clone)]
pub struct Playback {
    side: Arc<RoundSide>,
    /// How many steps have been taken.
    taken: usize,
    pub(super) state: SideState,
}

/// How things stand between two steps.
#[derive(Clone, Default)]
pub(super) struct SideState {
    pub matrix: Matrix,
    hold: Option<Shape>,
    /// The shape that came out of the hold, if that is the one in play.
    swapped_in: Option<Shape>,
    /// The index of the shape that was dealt last.
    dealt: usize,
    pub is_hold_used: bool,
    piece: Option<Piece>,
    attack: AttackState,
    pub pending: u32,
    /// When the latest garbage may rise, and its rows.
    travelling: Option<(Millis, u32)>,
    /// The garbage rows that have risen.
    risen: usize,
    pub level: u32,
    pub tally: Tally,
    down: [bool; Action::ALL.len()],
    /// The presses that finesse counts for the piece in play.
    steering: u32,
    last_lock: Option<Arc<Lock>>,
}

impl Playback {
    /// Before its first step.
    pub fn new(side: Arc<RoundSide>) -> Playback {
        Playback { side, taken: 0, state: SideState { level: 1, ..SideState::default() } }
    }

    pub fn taken(&self) -> usize {
        self.taken
    }

    /// Where it stands, with its steps for inputs.
    pub fn mark(&self, time: Millis) -> Mark {
        let moment = Moment { inputs: self.taken, time };
        Mark { moment, height: self.state.matrix.height() as u8, lines: self.state.tally.lines }
    }

    pub fn next_step(&self) -> Option<&Step> {
        self.side.played.steps.get(self.taken)
    }

    /// Takes the steps up to and including this time.
    pub fn run(&mut self, until: Millis) -> Vec<EventKind> {
        let mut events = Vec::new();
        while self.next_step().is_some_and(|step| step.at <= until) {
            events.extend(self.step());
        }
        events
    }

    /// Takes one step, and a lock's rising rows with it. Returns what an observer would be told.
    pub fn step(&mut self) -> Option<EventKind> {
        let Step { at, kind, .. } = *self.next_step()?;
        self.taken += 1;
        let state = &mut self.state;
        match kind {
            StepKind::Pressed(action) => {
                state.down[action as usize] = true;
                state.tally.keys += 1;
                state.steering += u32::from(action.direction().is_some() || action.turn().is_some());
            }
            StepKind::Released(action) => state.down[action as usize] = false,
            StepKind::Speed(level) => state.level = level,
            StepKind::Moved(piece) => state.piece = Some(piece),
            StepKind::Held => {
                state.swapped_in = std::mem::replace(&mut state.hold, state.piece.take().map(|piece| piece.shape));
                state.dealt += usize::from(state.swapped_in.is_none());
                state.is_hold_used = true;
                state.steering = 0;
                return Some(EventKind::Held);
            }
            StepKind::Entered(piece) => {
                state.piece = Some(piece);
                return (!state.is_hold_used).then_some(EventKind::Spawned);
            }
            StepKind::Shifted(piece) => return state.piece.replace(piece).map(|_| EventKind::Shifted),
            StepKind::Turned(piece) => return state.piece.replace(piece).map(|_| EventKind::Turned),
            StepKind::Dropped(to) => return state.piece.replace(to).map(|from| EventKind::Dropped { from, to }),
            StepKind::Queued(rows) => {
                let earlier = state.travelling.filter(|&(arrives, _)| arrives > at).map_or(0, |(_, rows)| rows);
                state.travelling = Some((at + Millis::from(self.side.rules.ruleset.travel_ms), earlier + rows));
                state.pending += rows;
                state.tally.received += rows;
                return Some(EventKind::Attacked(rows));
            }
            StepKind::Rose(hole) => {
                state.raise(hole);
                return Some(EventKind::Rose(1));
            }
            StepKind::Locked(locked) => return Some(EventKind::Locked(self.lock(locked, at))),
        }
        None
    }

    /// Our own ruleset says what the lock did to the cells. What it sent and scored is the simulation's.
    fn lock(&mut self, locked: Locked, at: Millis) -> Lock {
        let mut position = self.position(&self.state, at);
        let mut outcome = position.place_ahead_of(locked.placement, u32::MAX);
        let is_judged = self.side.rules.judges_finesse() && self.state.level <= finesse::TOP_JUDGED_LEVEL;
        let faults =
            finesse::faults(&self.state.matrix, locked.placement.piece, self.state.steering).filter(|_| is_judged);
        self.state.matrix = position.matrix().clone();
        self.state.attack =
            AttackState { clears: locked.combo, streak: locked.back_to_back, ..position.attack_state() };
        self.state.pending -= locked.cancelled;
        while let Some(&Step { kind: StepKind::Rose(hole), .. }) = self.next_step() {
            self.taken += 1;
            self.state.raise(hole);
            outcome.risen += 1;
        }
        if outcome.sent != locked.sent {
            outcome.sends = [0, 0, 0, locked.sent, 0];
        }
        outcome.attack = locked.attack;
        outcome.sent = locked.sent;
        outcome.cancelled = locked.cancelled;

        let state = &mut self.state;
        let tally = &mut state.tally;
        tally.pieces += 1;
        tally.lines += outcome.lines;
        tally.garbage_lines += outcome.garbage_lines();
        tally.score = locked.score;
        tally.attack = tally.attack.saturating_add(outcome.attack);
        tally.cancelled += outcome.cancelled;
        tally.best_back_to_back = tally.best_back_to_back.max(outcome.back_to_backs);
        tally.finesse_faults += faults.unwrap_or(0);
        let lock = Lock { placement: locked.placement, outcome, faults };
        state.last_lock = Some(lock.clone().into());
        state.dealt += 1;
        state.piece = None;
        state.swapped_in = None;
        state.is_hold_used = false;
        state.steering = 0;
        lock
    }

    /// The shape in play, and those that follow it.
    fn queue<'a>(&'a self, state: &SideState) -> impl Iterator<Item = Shape> + use<'a> {
        let shapes = &self.side.played.shapes[state.dealt..];
        std::iter::once(state.swapped_in.unwrap_or(shapes[0])).chain(shapes[1..].iter().copied())
    }

    /// Its pending rows have the hole of the next row that really rose.
    pub(super) fn position(&self, state: &SideState, at: Millis) -> Position {
        let ruleset = self.side.rules.ruleset;
        let attack = AttackState { multiplier: ruleset.attack.multiplier.at(at), ..state.attack };
        let queue = self.queue(state).take(PREVIEW + 1);
        let position = Position::new(state.matrix.clone(), state.hold, queue, Chain::default());
        let mut position = position.with_ruleset(ruleset).with_attack_state(attack);
        position.receive(state.pending, self.side.played.holes.get(state.risen).copied().unwrap_or(0));
        position
    }

    /// As it stands, at a time that is not before its last step. It knows the shapes to the end of so many more bags.
    pub fn game(&self, time: Millis, bags: usize) -> Game {
        let (state, side) = (&self.state, &self.side);
        let known = (state.dealt / BAG + 1).saturating_add(bags).saturating_mul(BAG) - state.dealt;
        let pose = Pose {
            time: time.min(side.played.time),
            piece: state.piece,
            is_hold_used: state.is_hold_used,
            down: state.down,
            travelling: state.travelling,
            last_lock: state.last_lock.clone(),
            ending: side.ending.filter(|_| time >= side.played.time && self.next_step().is_none()),
        };
        let game = Game::from_position(&side.rules, &self.position(state, time), state.level, state.tally);
        game.expect("the rules were tried when the side was made")
            .dealing(self.queue(state).take(known).collect())
            .posed(pose)
    }
}

impl SideState {
    fn raise(&mut self, hole: u8) {
        self.matrix.raise(hole);
        self.pending -= 1;
        self.risen += 1;
    }
}
