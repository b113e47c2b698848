//! The turns of a replay, found by playing it.

use std::mem::take;

use super::{GarbageEvent, GarbageKind, KeyLog, Press, Snapshot, TurnRecord};
use crate::game::{Command, Event, EventKind, Game, Input, Lock, Millis, Placement, Side, State, Timing};
use crate::history::{Moment, Replay};

/// An edit in Practice, or a matrix that Zen empties, begins the turn afresh, since it changes what there is to
/// decide. So does a row that rises, if the piece then goes into its hole.
pub(super) fn turns(replay: &Replay, side: Side) -> impl Iterator<Item = TurnRecord> {
    let mut cursor = replay.cursor();
    let entry = cursor.round().game(side).and_then(|game| untouched_entry(game, cursor.moment()));
    let mut recorder = Recorder { entry, ..Recorder::default() };
    let steps = std::iter::from_fn(move || {
        let mut events = cursor.step(replay.inputs(), replay.end())?;
        events.retain(|event| event.side == side);
        let game = cursor.round().game(side)?;
        recorder.note_keys(game, replay.inputs()[..cursor.moment().inputs].last());
        Some(recorder.note_events(events, game, cursor.moment()))
    });
    steps.flatten()
}

/// A moment that a turn may have begun at.
struct Outset {
    snapshot: Snapshot,
    /// The garbage rows that have risen since.
    risen: i8,
}

/// What is known of the turn that is being played.
#[derive(Default)]
struct Recorder {
    /// The earliest first.
    outsets: Vec<Outset>,
    /// While the next shape is awaited, the game as it would enter with no key down.
    entry: Option<Snapshot>,
    appeared: Millis,
    presses: Vec<Press>,
    /// The game's count of presses so far.
    counted: u32,
    garbage: Vec<GarbageEvent>,
}

impl Recorder {
    fn note_keys(&mut self, game: &Game, latest: Option<&Input>) {
        let now = game.time();
        // The game knows which presses count: not those in the countdown, nor those of a key that is down.
        if game.tally().keys > self.counted
            && let Some(&Input { command: Command::Press(action), .. }) = latest
        {
            self.presses.push(Press { action, at: now, done: now, next: now, is_held: false });
            self.counted = game.tally().keys;
        }
        if let Some(shift) = self.presses.iter_mut().rfind(|press| press.action.direction().is_some()) {
            shift.is_held |= game.is_down(shift.action) && now - shift.at >= game.handling().das_ms.max(1).into();
        }
    }

    /// Takes the events of one step, and the game after it. Returns the turn that it finished.
    fn note_events(&mut self, events: Vec<Event>, game: &Game, moment: Moment) -> Option<TurnRecord> {
        let (mut turn, mut is_new, mut is_edited, mut has_risen) = (None, false, false, false);
        for Event { at, kind, .. } in events {
            match kind {
                EventKind::Spawned => {
                    is_new = true;
                    self.appeared = at;
                }
                EventKind::Edited | EventKind::Emptied => is_edited = true,
                EventKind::Shifted => self.presses.last_mut().into_iter().for_each(|press| press.done = at),
                EventKind::Attacked(rows) => self.garbage.push(GarbageEvent { at, kind: GarbageKind::Received, rows }),
                EventKind::Rose(rows) => {
                    has_risen = true;
                    self.garbage.push(GarbageEvent { at, kind: GarbageKind::Rose, rows });
                    self.outsets.iter_mut().for_each(|outset| outset.risen = outset.risen.saturating_add(rows as i8));
                }
                EventKind::Locked(lock) => turn = self.finish(lock, at),
                _ => {}
            }
        }
        if game.piece().is_none() {
            if turn.is_some() || is_edited || has_risen {
                self.entry = untouched_entry(game, moment);
            }
        } else if is_new || is_edited || has_risen {
            if is_new || is_edited {
                self.outsets.clear();
            }
            // Where every shape waits and then lies on the stack, keys that are pressed early are part of the placement.
            let has_waited = game.rules().timing == Timing::Shrinking && game.tally().pieces > 0;
            // With no key down it has topped out, if an early one is what saved it.
            let untouched = self.entry.take().filter(|entry| has_waited && !is_edited && entry.game.piece().is_some());
            let game = untouched.map_or_else(|| game.clone(), |entry| entry.game);
            self.outsets.push(Outset { snapshot: Snapshot { moment, game }, risen: 0 });
        }
        turn
    }

    fn finish(&mut self, lock: Lock, locked: Millis) -> Option<TurnRecord> {
        let keys = KeyLog::new(self.appeared, take(&mut self.presses), locked, lock.faults);
        let mut garbage = take(&mut self.garbage);
        garbage.extend(GarbageEvent::of_lock(locked, &lock.outcome));
        // Early keys can use up a shape's moves, so that it locks as it enters.
        let on_entry = self.entry.take().map(|snapshot| Outset { snapshot, risen: 0 });
        let mut outsets = take(&mut self.outsets).into_iter().chain(on_entry);
        let Outset { snapshot, risen } = outsets.find(|outset| lock.placement.piece.bottom() >= outset.risen)?;
        Some(TurnRecord {
            began: snapshot.game.time(),
            position: snapshot.game.position().clone(),
            level: snapshot.game.level(),
            tally: *snapshot.game.tally(),
            placement: Placement { piece: lock.placement.piece.moved(0, -risen), ..lock.placement },
            locked,
            outcome: lock.outcome,
            garbage,
            keys: Some(keys),
            snapshot: Some(Box::new(snapshot)),
            shapes: None,
        })
    }
}

/// A game that waits for its next shape, as it would be when that has entered with no key down.
fn untouched_entry(waiting: &Game, moment: Moment) -> Option<Snapshot> {
    let enters = if waiting.state() == State::Ready { 0 } else { waiting.time() + waiting.entry_delay_left()? };
    let mut game = waiting.clone();
    game.apply(&Command::ReleaseAll);
    game.advance(enters);
    Some(Snapshot { moment, game })
}
