//! An estimate of the time that each kind of slowness cost.

use std::cmp::Reverse;

use super::descent::{Descent, Press};
use crate::game::{Action, Goal, Millis, WIDTH};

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

impl CostKind {
    pub fn name(self) -> &'static str {
        match self {
            CostKind::Hesitating => "Hesitating",
            CostKind::WastedKeys => "Wasted keys",
            CostKind::SlowDropping => "Slow dropping",
            CostKind::SurplusPieces => "Surplus pieces",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub cause: CostKind,
    pub time: Millis,
}

/// Each cause's cost, the largest first. Only a goal that was `reached` shows which pieces were surplus.
pub(super) fn estimate(descents: &[Descent], reached: Goal) -> Vec<Cost> {
    let total = |of_descent: fn(&Descent) -> Millis| descents.iter().map(of_descent).sum::<Millis>();
    let (hesitating, keys, dropping) = (total(hesitation), total(wasted_keys), total(slow_drop));
    let pieces = descents.len() as u32;
    let needed = match reached {
        Goal::Lines(lines) => (lines * WIDTH as u32).div_ceil(4),
        Goal::Garbage { total, .. } => total * PIECES_PER_GARBAGE_ROW,
        _ => pieces,
    };
    // The other causes have had their share of a surplus piece's time.
    let rest = total(|descent| descent.locked - descent.appeared) - hesitating - keys - dropping;
    let surplus = i64::from(rest) * i64::from(pieces.saturating_sub(needed)) / i64::from(pieces.max(1));
    let mut costs = vec![
        Cost { cause: CostKind::Hesitating, time: hesitating },
        Cost { cause: CostKind::WastedKeys, time: keys },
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
fn aiming_and_dropping(descent: &Descent) -> (&[Press], &[Press]) {
    let last_aim = descent.presses.iter().rposition(|press| !is_drop(press));
    // What follows a hold is a look at another piece.
    let aimed = last_aim.map_or(0, |last| last + usize::from(descent.presses[last].action == Action::Hold));
    descent.presses.split_at(aimed)
}

pub(super) fn hesitation(descent: &Descent) -> Millis {
    let Some(first) = descent.presses.first() else { return 0 };
    let between: Millis = aiming_and_dropping(descent).0.iter().filter(|press| !is_drop(press)).map(pause_after).sum();
    (first.at - descent.appeared - REACTION).max(0) + between
}

/// It can't be known which presses were the wasted ones, so the quickest are counted.
fn wasted_keys(descent: &Descent) -> Millis {
    let mut times: Vec<Millis> =
        descent.steering().map(|(_, press)| press.next - press.at - pause_after(press)).collect();
    times.sort_unstable();
    times.into_iter().take(descent.wasted() as usize).sum()
}

fn slow_drop(descent: &Descent) -> Millis {
    if descent.presses.is_empty() {
        return (descent.locked - descent.appeared - REACTION).max(0);
    }
    // Finesse judges just those placements that a straight drop reaches.
    let is_straight = descent.lock.faults.is_some();
    let sinking: Millis =
        descent.presses.iter().filter(|press| is_drop(press)).map(|press| press.next - press.at).sum();
    let waiting: Millis = aiming_and_dropping(descent).1.iter().filter(|press| !is_drop(press)).map(pause_after).sum();
    waiting + if is_straight { sinking } else { 0 }
}
