//! A simulated side as the turns of a [`GameRecord`](crate::history::GameRecord).

use std::mem::take;
use std::sync::Arc;

use super::playback::SideState;
use super::{Playback, RoundSide, Step, StepKind};
use crate::game::{EventKind, Millis, Placement};
use crate::history::record::{GarbageEvent, GarbageKind, KeyLog, Press};
use crate::history::{SideRecord, TurnRecord};

/// How things stood as a turn's first piece entered.
struct Outset {
    at: Millis,
    state: SideState,
    /// The garbage rows that have risen under the piece since.
    risen: i8,
}

pub fn of(side: &Arc<RoundSide>) -> SideRecord {
    let mut playback = Playback::new(side.clone());
    let (mut turns, mut garbage, mut presses) = (Vec::new(), Vec::new(), Vec::<Press>::new());
    let mut outset = Outset { at: 0, state: playback.state.clone(), risen: 0 };
    // The press that moves the piece sideways, and whether it has done so yet.
    let mut shifting: Option<(usize, bool)> = None;
    while let Some(&Step { at, kind, .. }) = playback.next_step() {
        match kind {
            StepKind::Pressed(action) => {
                shifting = action.direction().map(|_| (presses.len(), false)).or(shifting);
                presses.push(Press { action, at, done: at, next: at, is_held: false });
            }
            // A piece that goes into a row that rose under it had that row to decide on.
            StepKind::Locked(locked) if locked.placement.piece.bottom() < outset.risen => {
                outset.state.matrix = playback.state.matrix.clone();
                outset.state.pending = playback.state.pending;
                outset.risen = 0;
            }
            _ => {}
        }
        match playback.step() {
            Some(EventKind::Spawned) => outset = Outset { at, state: playback.state.clone(), risen: 0 },
            Some(EventKind::Shifted) => {
                if let Some((index, has_moved)) = &mut shifting {
                    presses[*index].done = at;
                    presses[*index].is_held = std::mem::replace(has_moved, true);
                }
            }
            Some(EventKind::Attacked(rows)) => garbage.push(GarbageEvent { at, kind: GarbageKind::Received, rows }),
            Some(EventKind::Rose(rows)) => {
                garbage.push(GarbageEvent { at, kind: GarbageKind::Rose, rows });
                outset.risen = outset.risen.saturating_add(1);
            }
            Some(EventKind::Locked(lock)) => {
                garbage.extend(GarbageEvent::of_lock(at, &lock.outcome));
                shifting = None;
                turns.push(TurnRecord {
                    began: outset.at,
                    position: playback.position(&outset.state, outset.at),
                    level: outset.state.level,
                    tally: outset.state.tally,
                    placement: Placement { piece: lock.placement.piece.moved(0, -outset.risen), ..lock.placement },
                    locked: at,
                    outcome: lock.outcome,
                    garbage: take(&mut garbage),
                    keys: Some(KeyLog::new(outset.at, take(&mut presses), at, lock.faults)),
                    snapshot: None,
                    shapes: Some(side.played.shapes.clone()),
                });
            }
            _ => {}
        }
    }
    let mut tally = playback.state.tally;
    tally.score = side.played.totals.score;
    tally.received = side.played.totals.received as u32;
    SideRecord { turns, tally, time: side.played.time, ending: side.ending, differs: !side.played.agrees }
}
