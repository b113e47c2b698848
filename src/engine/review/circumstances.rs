//! What the rest of a game says about one of its turns: the garbage in sight, the other side, and the player's plan.

use std::collections::VecDeque;
use std::iter::Peekable;

use super::playout::{Cells, LONGEST_SET_UP, Playout, PlayoutStep};
use super::{stake, surface};
use crate::engine::board::Board;
use crate::engine::chance::{Contestant, win_chance};
use crate::game::{Millis, PREVIEW, Piece, Position, Side, Spin, Verdict};
use crate::history::record::GarbageKind;
use crate::history::{GameRecord, TurnRecord};

/// Garbage that comes later than this before a lock can't change the player's mind.
const REACTION: Millis = 400;
/// A piece that locks sooner than this after its last move was not looked at first.
const GLANCE: Millis = 300;
/// Whoever takes longer than this for a piece, over at least so many, is still learning to stack.
const SLOW_PIECE: Millis = 1000;
const FEWEST_TIMED: usize = 10;

/// How a round stood as a piece locked, and the garbage that the lock moved.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contest {
    /// The other side's position, with its pending garbage.
    pub rival: Position,
    /// From 0 to 1, before the lock.
    pub win_chance: f32,
    /// The rows on the meter, those that came too late to be judged included.
    pub pending: u32,
    pub sent: u32,
    pub cancelled: u32,
    /// The rows that came from the other side during the turn.
    pub received: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Circumstances {
    pub contest: Option<Contest>,
    /// The pending rows that the player had time to see, if the game says when they came.
    pub seen_rows: Option<u32>,
    /// The attack that would have topped out the other side, unless the player made it or won at once anyway.
    pub lethal_rows: Option<u32>,
    /// Whether what it covers was the roof of a T-spin, which the player then made with the pieces in sight.
    pub is_roof: bool,
    /// Whether the player's next piece filled or opened all that it covers.
    pub is_mended_next: bool,
    /// Whether it is part of the rows or the roof of any T-spin in the next three pieces.
    pub serves_spin: bool,
    /// Whether it was a T-spin single of the player's that filled or opened all that it covers.
    pub is_roof_for_single: bool,
    /// Where the player's next few pieces went.
    pub places_soon: Vec<Cells>,
    /// Whether another piece was placed after it.
    pub goes_on: bool,
    pub is_hasty: bool,
    pub is_new_to_spins: bool,
}

impl Circumstances {
    /// Whether the player put a piece just there a moment later.
    pub fn is_placed_soon(&self, piece: Piece) -> bool {
        self.places_soon.iter().any(|cells| piece.cells().iter().all(|cell| cells.contains(cell)))
    }
}

/// How a side played throughout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Style {
    pub makes_spins: bool,
    pub is_slow: bool,
}

impl Style {
    pub fn of(turns: impl Iterator<Item = TurnRecord>) -> Style {
        let (mut makes_spins, mut count, mut time) = (false, 0, 0);
        for turn in turns {
            makes_spins |= turn.outcome.spin == Spin::Full && turn.outcome.lines > 0;
            count += 1;
            time += turn.locked - turn.began;
        }
        Style { makes_spins, is_slow: count >= FEWEST_TIMED && time > count as Millis * SLOW_PIECE }
    }
}

/// The other side, followed through time.
struct Rival<I: Iterator<Item = TurnRecord>> {
    turns: Peekable<I>,
    /// As its latest lock left it.
    latest: Contestant,
}

impl<I: Iterator<Item = TurnRecord>> Rival<I> {
    /// The times must not go back.
    fn at(&mut self, time: Millis) -> Contestant {
        while let Some(turn) = self.turns.next_if(|turn| turn.locked < time) {
            self.latest = as_it_locked(&turn);
            self.latest.position.place(turn.placement);
        }
        let Some(turn) = self.turns.peek() else { return self.latest.clone() };
        let later: u32 = received(turn).filter(|&(at, _)| at >= time).map(|(_, rows)| rows).sum();
        Contestant {
            position: with_pending(&turn.position, turn.pending_at_lock().saturating_sub(later)),
            tally: turn.tally,
        }
    }
}

fn as_it_locked(turn: &TurnRecord) -> Contestant {
    Contestant { position: with_pending(&turn.position, turn.pending_at_lock()), tally: turn.tally }
}

fn received(turn: &TurnRecord) -> impl Iterator<Item = (Millis, u32)> {
    turn.garbage.iter().filter(|event| event.kind == GarbageKind::Received).map(|event| (event.at, event.rows))
}

/// The position with so many rows on its meter. A player can't know their holes, so those lie under its highest column.
pub(super) fn with_pending(position: &Position, rows: u32) -> Position {
    if position.pending_rows() == rows {
        return position.clone();
    }
    let heights = surface::heights(&Board::of(position.matrix()));
    let hole = (0..).zip(heights).max_by_key(|&(_, height)| height).map_or(0, |(x, _)| x);
    let emptied = Position::new(position.matrix().clone(), position.hold(), position.queue(), position.chain());
    let mut changed = emptied.with_ruleset(*position.ruleset()).with_attack_state(position.attack_state());
    changed.receive(rows, hole);
    changed
}

/// One for each of a side's turns in a match, and none in a solo game.
pub fn contests(record: &GameRecord, side: Side) -> impl Iterator<Item = Contest> {
    let mut rival = Rival { turns: record.turns(side.other()).peekable(), latest: Contestant::default() };
    let turns = record.has_opponent().then(|| record.turns(side)).into_iter().flatten();
    turns.map(move |turn| {
        let own = as_it_locked(&turn);
        // However long the first piece took, its chance is that of the round's start.
        let (side, rival) = match turn.tally.pieces {
            0 => (Contestant { position: turn.position.clone(), tally: turn.tally }, rival.at(turn.began)),
            _ => (own.clone(), rival.at(turn.locked)),
        };
        Contest {
            win_chance: win_chance(&side, &rival),
            rival: rival.position,
            pending: own.position.pending_rows(),
            sent: turn.outcome.sent,
            cancelled: turn.outcome.cancelled,
            received: received(&turn).map(|(_, rows)| rows).sum(),
        }
    })
}

/// A side's turns, each with its circumstances. Only a few are in memory at a time.
pub(super) fn turns(
    record: &GameRecord,
    side: Side,
    style: Style,
) -> impl Iterator<Item = (TurnRecord, Circumstances)> {
    let (mut turns, mut contests) = (record.turns(side), contests(record, side));
    let mut ahead: VecDeque<TurnRecord> = turns.by_ref().take(LONGEST_SET_UP).collect();
    let mut recent: Vec<(Millis, u32)> = Vec::new();
    let has_won = winner(record) == Some(side);
    std::iter::from_fn(move || {
        ahead.extend(turns.next());
        let turn = ahead.front()?;
        recent.extend(received(turn));
        recent.retain(|&(at, _)| at > turn.locked - REACTION);
        let contest = contests.next();
        let unseen: u32 = recent.iter().map(|&(_, rows)| rows).sum();
        let sent_soon: u32 = ahead.iter().take(2).map(|turn| turn.outcome.sent).sum();
        let wins_soon = has_won && ahead.len() <= PREVIEW;
        let lethal_rows = contest.as_ref().and_then(|contest| stake::lethal_rows(&contest.rival));
        let followed = Playout { steps: ahead.iter().map(PlayoutStep::of_turn).collect() };
        // Rows that stayed down under a piece that cleared nothing were still on their way, and could do no harm.
        let is_held_back = turn.outcome.lines == 0 && turn.outcome.risen < turn.position.ruleset().garbage_cap.into();
        let arrived = if is_held_back && !turn.outcome.topped_out { turn.outcome.risen } else { u32::MAX };
        let circumstances = Circumstances {
            seen_rows: contest.as_ref().map(|contest| contest.pending.saturating_sub(unseen).min(arrived)),
            lethal_rows: lethal_rows.filter(|&rows| turn.outcome.sent >= rows || sent_soon < rows && !wins_soon),
            contest,
            is_roof: followed.builds_roof(),
            is_mended_next: followed.mend().is_some_and(|(index, _)| index == 1),
            serves_spin: followed.serves_spin(),
            is_roof_for_single: followed.mend().is_some_and(|(_, step)| step.is_t_spin() && step.outcome.lines == 1),
            places_soon: followed.places_soon(),
            goes_on: ahead.len() > 1,
            is_hasty: is_hasty(turn),
            is_new_to_spins: style.is_slow && !style.makes_spins,
        };
        Some((ahead.pop_front()?, circumstances))
    })
}

pub(super) fn winner(record: &GameRecord) -> Option<Side> {
    match record.summary().verdict? {
        Verdict::Win => Some(Side::Player),
        Verdict::Loss => Some(Side::Opponent),
        Verdict::Draw => None,
    }
}

fn is_hasty(turn: &TurnRecord) -> bool {
    let last_move = turn.keys.as_ref().and_then(|keys| keys.steering().map(|(_, press)| press.done).max());
    last_move.is_some_and(|moved| turn.locked - moved < GLANCE)
}
