//! Why a round was won or lost, as far as both sides' turns show that with no search.

use super::circumstances::winner;
use crate::game::{Millis, Side};
use crate::history::record::{GarbageEvent, GarbageKind};
use crate::history::{GameRecord, MatchFigures};

/// A spike is this many rows within this time, in the round's last seconds.
const SPIKE_ROWS: u32 = 9;
const SPIKE_TIME: Millis = 4000;
const LAST_MOMENTS: Millis = 12_000;
/// With less garbage than this in its matrix, a side built its own end.
const LEAST_GARBAGE: u32 = 6;
/// A side whose stack is lower than this at its end has not topped out.
const LEAST_HEIGHT: u32 = 15;
/// A figure has to be this many times the loser's to explain a win.
const CLEAR_LEAD: f32 = 1.15;
/// Rates over a shorter time are chance.
const SHORTEST_ROUND: Millis = 8000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Story {
    pub winner: Side,
    pub downfall: Downfall,
    /// What the winner did clearly better, if anything.
    pub edge: Option<Edge>,
}

/// How the loser's game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Downfall {
    Spike {
        rows: u32,
        seconds: u32,
        began: Millis,
    },
    /// Of the rows that rose, it dug too few.
    Garbage {
        risen: u32,
        dug: u32,
    },
    OwnStack,
    /// It gave up, or lost its connection.
    Left,
}

/// The winner's figure, and the loser's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Pace([f32; 2]),
    AttackPerPiece([f32; 2]),
}

impl Story {
    /// There is one if the round has a winner, and both sides' turns are known.
    pub fn of(record: &GameRecord) -> Option<Story> {
        let winner = winner(record).filter(|_| !Side::BOTH.iter().any(|&side| record.differs(side)))?;
        let mut events = Vec::new();
        let last = record.turns(winner.other()).inspect(|turn| events.extend(&turn.garbage)).last()?;
        let (won, lost) = (record.figures(winner)?, record.figures(winner.other())?);
        let (matrix, pending) = (last.position.matrix(), last.pending_at_lock());
        let risen = rows(events.iter(), GarbageKind::Rose);
        // Its last piece may have stood on end at the top.
        let top = last.placement.piece.top() as u32 + 1;
        let downfall = if top.max(matrix.height() as u32) + pending < LEAST_HEIGHT {
            Downfall::Left
        } else if matrix.garbage_rows() + last.outcome.risen < LEAST_GARBAGE {
            Downfall::OwnStack
        } else {
            spike(&events, last.locked).unwrap_or(Downfall::Garbage { risen, dug: lost.dug })
        };
        Some(Story { winner, downfall, edge: edge(won, lost).filter(|_| last.locked >= SHORTEST_ROUND) })
    }
}

fn rows<'a>(events: impl Iterator<Item = &'a GarbageEvent>, kind: GarbageKind) -> u32 {
    events.filter(|event| event.kind == kind).map(|event| event.rows).sum()
}

fn spike(events: &[GarbageEvent], end: Millis) -> Option<Downfall> {
    let is_late_attack = |event: &&GarbageEvent| event.kind == GarbageKind::Received && event.at > end - LAST_MOMENTS;
    let attacks: Vec<&GarbageEvent> = events.iter().filter(is_late_attack).collect();
    let bursts = attacks.iter().enumerate().map(|(index, first)| {
        let burst = attacks[index..].iter().copied().take_while(|event| event.at - first.at <= SPIKE_TIME);
        (rows(burst.clone(), GarbageKind::Received), burst.last().map_or(0, |last| last.at - first.at), first.at)
    });
    let (rows, time, began) = bursts.max().filter(|&(rows, ..)| rows >= SPIKE_ROWS)?;
    Some(Downfall::Spike { rows, seconds: (time as u32).div_ceil(1000).max(1), began })
}

fn edge(won: MatchFigures, lost: MatchFigures) -> Option<Edge> {
    let (pace, attack) =
        ([won.pieces_per_second, lost.pieces_per_second], [won.attack_per_piece, lost.attack_per_piece]);
    let lead = |[won, lost]: [f32; 2]| won / lost.max(0.05);
    let (edge, lead) = if lead(pace) >= lead(attack) {
        (Edge::Pace(pace), lead(pace))
    } else {
        (Edge::AttackPerPiece(attack), lead(attack))
    };
    (lead >= CLEAR_LEAD).then_some(edge)
}
