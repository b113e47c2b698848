//! An estimate of the time that each kind of slowness cost.

use std::cmp::Reverse;

use crate::game::{Action, Goal, Millis, WIDTH};
use crate::history::record::{KeyLog, Press};

/// A pause up to this long is the time that it takes to react, and is no loss.
const REACTION: Millis = 250;
/// What clean digging needs.
const PIECES_PER_GARBAGE_ROW: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CostKind {
    /// Pauses before a piece's first key, and between its keys.
    Hesitating,
    /// Presses beyond the fewest.
    WastedKeys,
    /// Waiting, soft dropping or gliding where a hard drop would have done.
    SlowDropping,
    /// Pieces beyond those that the goal needed.
    SurplusPieces,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub cause: CostKind,
    pub time: Millis,
}

/// Each cause's cost, the largest first. Only a goal that was `reached` shows which pieces were surplus.
pub(super) fn estimate(logs: &[&KeyLog], reached: Goal) -> Vec<Cost> {
    let total = |of_piece: fn(&KeyLog) -> Millis| logs.iter().copied().map(of_piece).sum::<Millis>();
    let (hesitating, wasted, dropping) = (total(hesitation), total(wasted_keys), total(slow_drop));
    let pieces = logs.len() as u32;
    let needed = match reached {
        Goal::Lines(lines) => (lines * WIDTH as u32).div_ceil(4),
        Goal::Garbage { total, .. } => total * PIECES_PER_GARBAGE_ROW,
        _ => pieces,
    };
    // The other causes have had their share of a surplus piece's time.
    let rest = total(|keys| keys.locked - keys.appeared) - hesitating - wasted - dropping;
    let surplus = i64::from(rest) * i64::from(pieces.saturating_sub(needed)) / i64::from(pieces.max(1));
    let mut costs = vec![
        Cost { cause: CostKind::Hesitating, time: hesitating },
        Cost { cause: CostKind::WastedKeys, time: wasted },
        Cost { cause: CostKind::SlowDropping, time: dropping },
        Cost { cause: CostKind::SurplusPieces, time: surplus as Millis },
    ];
    costs.sort_by_key(|cost| Reverse(cost.time));
    costs
}

fn is_drop(press: &Press) -> bool {
    matches!(press.action, Action::SoftDrop | Action::HardDrop)
}

fn pause_after(press: &Press) -> Millis {
    (press.next - press.done - REACTION).max(0)
}

/// The presses while the piece was being aimed, and the rest, from the last that shifted or rotated it.
fn aiming_and_dropping(keys: &KeyLog) -> (&[Press], &[Press]) {
    let last_aim = keys.presses.iter().rposition(|press| !is_drop(press));
    // What follows a hold is a look at another piece.
    let aimed = last_aim.map_or(0, |last| last + usize::from(keys.presses[last].action == Action::Hold));
    keys.presses.split_at(aimed)
}

pub(super) fn hesitation(keys: &KeyLog) -> Millis {
    let Some(first) = keys.presses.first() else { return 0 };
    let between: Millis = aiming_and_dropping(keys).0.iter().filter(|press| !is_drop(press)).map(pause_after).sum();
    (first.at - keys.appeared - REACTION).max(0) + between
}

/// It can't be known which presses were the wasted ones, so the quickest are counted.
fn wasted_keys(keys: &KeyLog) -> Millis {
    let mut times: Vec<Millis> = keys.steering().map(|(_, press)| press.next - press.at - pause_after(press)).collect();
    times.sort_unstable();
    times.into_iter().take(keys.wasted() as usize).sum()
}

fn slow_drop(keys: &KeyLog) -> Millis {
    if keys.presses.is_empty() {
        return (keys.locked - keys.appeared - REACTION).max(0);
    }
    // Finesse judges just those placements that a straight drop reaches.
    let is_straight = keys.faults.is_some();
    let sinking: Millis = keys.presses.iter().filter(|press| is_drop(press)).map(|press| press.next - press.at).sum();
    let waiting: Millis = aiming_and_dropping(keys).1.iter().filter(|press| !is_drop(press)).map(pause_after).sum();
    waiting + if is_straight { sinking } else { 0 }
}
