//! What is said of a whole game, and of a player's habits over many.

use super::verdicts::all_of;
use super::{Decimal, Text};
use crate::engine::Reason;
use crate::engine::review::{Downfall, Edge, Report, Story};
use crate::game::Side;
use crate::history::GameRecord;
use crate::history::pace::{Cost, CostKind, Pace, SplitUnit};
use crate::learn::{Discipline, Habit, Insight, Tendency, Tip};
use crate::t;

/// A fault with no board to point at, such as "You made a hole."
pub fn reason(reason: Reason) -> Text {
    reason_said(true, reason)
}

/// The same of either side, which may be somebody else's.
pub fn reason_of(record: &GameRecord, side: Side, reason: Reason) -> Text {
    reason_said(record.is_own(side), reason)
}

fn reason_said(own: bool, reason: Reason) -> Text {
    match reason {
        Reason::MissesFinish => t!("reason-misses-finish", own = own),
        Reason::MissesKill => t!("reason-misses-kill", own = own),
        Reason::TakesGarbage => t!("reason-takes-garbage", own = own),
        Reason::SkipsDigging => t!("reason-skips-digging", own = own),
        Reason::CostlySetUp => t!("reason-costly-set-up", own = own),
        Reason::WastesSurge => t!("reason-wastes-surge", own = own),
        Reason::TopsOut => t!("reason-tops-out"),
        Reason::CoversHole => t!("reason-covers-hole", own = own),
        Reason::BuriesHole => t!("reason-buries-hole", own = own),
        Reason::MissesMend => t!("reason-misses-mend", own = own),
        Reason::BlocksWell => t!("reason-blocks-column", own = own),
        Reason::RoughSurface => t!("reason-rough-surface", own = own),
        Reason::SecondWell => t!("reason-second-well", own = own),
        Reason::StacksHigh => t!("reason-stacks-high", own = own),
        Reason::MissesClear => t!("reason-misses-clear", own = own),
        Reason::MissesPerfectClear => t!("reason-misses-perfect-clear", own = own),
        Reason::SmallClear => t!("reason-small-clear", own = own),
        Reason::BreaksBackToBack => t!("reason-breaks-back-to-back", own = own),
        Reason::MissesTSpin => t!("reason-misses-t-spin", own = own),
        Reason::BlocksSlot => t!("reason-blocks-slot", own = own),
        Reason::MissesSlot => t!("reason-misses-slot", own = own),
        Reason::WastesT => t!("reason-wastes-t", own = own),
        Reason::WastesI => t!("reason-wastes-i", own = own),
        Reason::SuitsQueueLess => t!("reason-suits-queue-less", own = own),
    }
}

/// What a side's review opens on: why the round was won, or else what cost most.
pub fn verdict(report: &Report, record: &GameRecord, side: Side) -> Text {
    let own = record.is_own(side);
    if let Some(taps) = record.taps().filter(|_| report.is_too_fast()) {
        return t!("summary-too-fast", taps = taps.per_second());
    }
    let Some(Story { winner, downfall, edge }) = report.story() else { return costliest(report, own) };
    let view = match (own, winner == side) {
        (true, true) => "won",
        (true, false) => "lost",
        (false, _) => "other",
    };
    let winner = match super::side(record.notes(), record.terms(), winner) {
        name if name.id() == t!("player-you").id() => t!("story-the-player"),
        name => name,
    };
    let ending = match downfall {
        Downfall::Spike { rows, seconds, .. } => {
            t!("story-spike", view = view, winner = winner, rows = rows, seconds = seconds)
        }
        Downfall::Garbage { risen, dug } => t!("story-garbage", view = view, winner = winner, risen = risen, dug = dug),
        Downfall::OwnStack => t!("story-own-stack", view = view, winner = winner),
        Downfall::Left => return t!("story-left", view = view, winner = winner),
    };
    let turn = report
        .decisive_fault()
        .map(|(index, reason)| t!("story-turned", piece = index + 1, fault = kind_of_turn(reason)));
    let edge = edge.map(|edge| match edge {
        Edge::Pace([more, less]) => {
            t!("story-pace", view = view, more = Decimal(more.into(), 2), less = Decimal(less.into(), 2))
        }
        Edge::AttackPerPiece([more, less]) => {
            t!("story-attack", view = view, more = Decimal(more.into(), 2), less = Decimal(less.into(), 2))
        }
    });
    Text::sentences([ending].into_iter().chain(turn.or(edge)))
}

fn kind_of_turn(reason: Reason) -> &'static str {
    use Reason::*;
    match reason {
        TakesGarbage => "garbage",
        MissesKill => "kill",
        SkipsDigging | MissesMend => "dig",
        CoversHole | CostlySetUp => "hole",
        BuriesHole | BlocksWell => "buried",
        MissesTSpin | BlocksSlot | BreaksBackToBack | WastesSurge | MissesPerfectClear => "attack",
        _ => "other",
    }
}

/// What cost a side most in a game, and when.
fn costliest(report: &Report, own: bool) -> Text {
    let Some(costliest) = report.costliest() else {
        return if report.is_empty() { t!("summary-no-pieces") } else { t!("summary-no-faults") };
    };
    let indices = report.faulted_for(costliest);
    let when = match indices.len() {
        1 => t!("summary-once", first = indices[0] + 1),
        2 | 3 => t!("summary-few", pieces = all_of(indices.iter().map(|index| Text::figure(index + 1)).collect())),
        times => t!("summary-often", times = times, first = indices[0] + 1),
    };
    Text::sentences([reason_said(own, costliest), when])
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
        Habit::Defence => t!("habit-defence"),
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
    let games = match insight.discipline {
        Discipline::Versus => t!("insight-rounds", count = insight.games),
        Discipline::Sprint => t!("insight-sprints", count = insight.games),
        Discipline::Retro => t!("insight-retro-games", count = insight.games),
        Discipline::Other => t!("insight-games", count = insight.games),
    };
    Text::sentences([habit, tendency, games])
}

pub fn tip(tip: Tip) -> Text {
    let habit = match tip {
        Tip::FillRows => return t!("tip-fill-rows"),
        Tip::KeepCombo => return t!("tip-keep-combo"),
        Tip::Change(habit) => habit,
    };
    match habit {
        Habit::Covering => t!("tip-covering"),
        Habit::Burying => t!("tip-burying"),
        Habit::Roughness => t!("tip-roughness"),
        Habit::Height => t!("tip-height"),
        Habit::Defence => t!("tip-defence"),
        Habit::BlockingTheWell => t!("tip-blocking-the-well"),
        Habit::SmallClears => t!("tip-small-clears"),
        Habit::BreakingChains => t!("tip-breaking-chains"),
        Habit::MissingSpins => t!("tip-missing-spins"),
        Habit::MissingPerfectClears => t!("tip-missing-perfect-clears"),
    }
}
