//! What is said of a whole game, and of a player's habits over many.

use super::Text;
use super::verdicts::all_of;
use crate::engine::Reason;
use crate::engine::review::Report;
use crate::history::pace::{Cost, CostKind, Pace, SplitUnit};
use crate::learn::{Habit, Insight, Tendency, Tip};
use crate::t;

/// A fault with no board to point at, such as "You made a hole."
pub fn reason(reason: Reason) -> Text {
    match reason {
        Reason::TopsOut => t!("reason-tops-out"),
        Reason::CoversHole => t!("reason-covers-hole"),
        Reason::BuriesHole => t!("reason-buries-hole"),
        Reason::MissesMend => t!("reason-misses-mend"),
        Reason::BlocksWell => t!("reason-blocks-well"),
        Reason::RoughSurface => t!("reason-rough-surface"),
        Reason::SecondWell => t!("reason-second-well"),
        Reason::StacksHigh => t!("reason-stacks-high"),
        Reason::MissesClear => t!("reason-misses-clear"),
        Reason::MissesPerfectClear => t!("reason-misses-perfect-clear"),
        Reason::SmallClear => t!("reason-small-clear"),
        Reason::BreaksBackToBack => t!("reason-breaks-back-to-back"),
        Reason::MissesTSpin => t!("reason-misses-t-spin"),
        Reason::BlocksSlot => t!("reason-blocks-slot"),
        Reason::MissesSlot => t!("reason-misses-slot"),
        Reason::WastesT => t!("reason-wastes-t"),
        Reason::WastesI => t!("reason-wastes-i"),
        Reason::SuitsQueueLess => t!("reason-suits-queue-less"),
    }
}

/// What cost most in a game, and when.
pub fn summary(report: &Report) -> Text {
    let Some(costliest) = report.costliest() else {
        return if report.is_empty() { t!("summary-no-pieces") } else { t!("summary-no-faults") };
    };
    let indices = report.faulted_for(costliest);
    let when = match indices.len() {
        1 => t!("summary-once", first = indices[0] + 1),
        2 | 3 => t!("summary-few", pieces = all_of(indices.iter().map(|index| Text::figure(index + 1)).collect())),
        times => t!("summary-often", times = times, first = indices[0] + 1),
    };
    Text::sentences([reason(costliest), when])
}

pub fn cost(cause: CostKind) -> Text {
    match cause {
        CostKind::Hesitating => t!("cost-hesitating"),
        CostKind::WastedKeys => t!("cost-wasted-keys"),
        CostKind::SlowDropping => t!("cost-slow-dropping"),
        CostKind::SurplusPieces => t!("cost-surplus-pieces"),
    }
}

/// What took most of a game's time.
pub fn pace_finding(pace: &Pace) -> Text {
    let Some(Cost { cause, time }) = pace.main_cost() else {
        return if pace.pieces == 0 { t!("summary-no-pieces") } else { t!("pace-no-loss") };
    };
    let seconds = (time + 500) / 1000;
    match cause {
        CostKind::Hesitating => t!("pace-hesitating", seconds = seconds),
        CostKind::WastedKeys => t!("pace-wasted-keys", seconds = seconds),
        CostKind::SlowDropping => t!("pace-slow-dropping", seconds = seconds),
        CostKind::SurplusPieces => t!("pace-surplus-pieces", seconds = seconds),
    }
}

/// What to do about that. It is empty if no piece was placed.
pub fn pace_remedy(pace: &Pace) -> Text {
    match (pace.main_cost().map(|cost| cost.cause), pace.unit) {
        (None, _) if pace.pieces == 0 => Text::default(),
        (None, _) => t!("remedy-faster-hands"),
        (Some(CostKind::Hesitating), _) => t!("remedy-hesitating"),
        (Some(CostKind::WastedKeys), _) => t!("remedy-wasted-keys", piece = pace.clumsiest_shape()),
        (Some(CostKind::SlowDropping), _) => t!("remedy-slow-dropping"),
        (Some(CostKind::SurplusPieces), SplitUnit::Lines) => t!("remedy-surplus-for-lines"),
        (Some(CostKind::SurplusPieces), SplitUnit::GarbageRows) => t!("remedy-surplus-for-garbage"),
    }
}

pub fn insight(insight: Insight) -> Text {
    let habit = match insight.habit {
        Habit::Covering => t!("habit-covering"),
        Habit::Burying => t!("habit-burying"),
        Habit::Roughness => t!("habit-roughness"),
        Habit::Height => t!("habit-height"),
        Habit::BlockingTheWell => t!("habit-blocking-the-well"),
        Habit::SmallClears => t!("habit-small-clears"),
        Habit::BreakingChains => t!("habit-breaking-chains"),
        Habit::MissingSpins => t!("habit-missing-spins"),
        Habit::MissingPerfectClears => t!("habit-missing-perfect-clears"),
    };
    let tendency = match insight.tendency {
        Tendency::Unknown => Text::default(),
        Tendency::Improving => t!("tendency-improving"),
        Tendency::Steady => t!("tendency-steady"),
        Tendency::Worsening => t!("tendency-worsening"),
    };
    Text::sentences([habit, tendency, t!("insight-games", count = insight.games)])
}

pub fn tip(tip: Tip) -> Text {
    let Tip::Change(habit) = tip else { return t!("tip-fill-rows") };
    match habit {
        Habit::Covering => t!("tip-covering"),
        Habit::Burying => t!("tip-burying"),
        Habit::Roughness => t!("tip-roughness"),
        Habit::Height => t!("tip-height"),
        Habit::BlockingTheWell => t!("tip-blocking-the-well"),
        Habit::SmallClears => t!("tip-small-clears"),
        Habit::BreakingChains => t!("tip-breaking-chains"),
        Habit::MissingSpins => t!("tip-missing-spins"),
        Habit::MissingPerfectClears => t!("tip-missing-perfect-clears"),
    }
}
