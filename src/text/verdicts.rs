//! What a review says of a placement.

use super::Text;
use crate::engine::MoveGrade;
use crate::engine::eval::weights::Score;
use crate::engine::review::{
    Advice, Approach, ClearKind, Columns, Fault, FaultKind, Gain, Praise, PraiseKind, Sequel, Slip, Slot,
};
use crate::game::Shape;
use crate::t;

/// Columns as a player counts them, from 1 at the left.
pub struct Span {
    /// Such as "3", "3-5" or "3 and 5".
    pub columns: Text,
    pub width: usize,
}

impl Span {
    pub fn of(columns: Columns) -> Span {
        let numbers: Vec<i8> = columns.iter().map(|x| x + 1).collect();
        let columns = match numbers[..] {
            [first, .., last] if (last - first) as usize == numbers.len() - 1 => {
                t!("verdict-range", first = first, last = last)
            }
            _ => all_of(numbers.iter().map(Text::figure).collect()),
        };
        Span { columns, width: numbers.len() }
    }
}

/// Numbers, letters or names inside a sentence: 3, 5, 8.
pub fn series(items: impl IntoIterator<Item = Text>) -> Text {
    items.into_iter().reduce(|first, second| t!("verdict-list", first = first, second = second)).unwrap_or_default()
}

/// The same with a word before the last: 3, 5 and 8.
pub(super) fn all_of(mut items: Vec<Text>) -> Text {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { t!("verdict-list-end", first = series(items), last = last) }
}

fn letters(shapes: &[Shape]) -> Text {
    series(shapes.iter().map(|shape| Text::figure(shape.letter())))
}

pub fn grade(grade: MoveGrade) -> Text {
    match grade {
        MoveGrade::Best => t!("grade-best"),
        MoveGrade::Good => t!("grade-good"),
        MoveGrade::Inaccuracy => t!("grade-inaccuracy"),
        MoveGrade::Mistake => t!("grade-mistake"),
        MoveGrade::Blunder => t!("grade-blunder"),
    }
}

/// How a placement that loses so much compares with the best. The engine's own unit would tell a player nothing.
pub fn worth(loss: Score) -> Text {
    match MoveGrade::of(loss) {
        MoveGrade::Best => t!("worth-best"),
        MoveGrade::Good => t!("worth-good"),
        MoveGrade::Inaccuracy => t!("worth-inaccuracy"),
        MoveGrade::Mistake => t!("worth-mistake"),
        MoveGrade::Blunder => t!("worth-blunder"),
    }
}

pub fn fault(fault: &Fault) -> Text {
    let piece = fault.shape;
    match fault.kind {
        FaultKind::MissesFinish { columns } => {
            let Span { columns, width } = Span::of(columns);
            t!("fault-misses-finish", columns = columns, width = width)
        }
        FaultKind::MissesKill { room, rows } => t!("fault-misses-kill", room = room, rows = rows),
        FaultKind::TakesGarbage { rows, height } => {
            t!("fault-takes-garbage", piece = piece, rows = rows, height = height)
        }
        FaultKind::SkipsDigging { height, attacks: true, .. } => {
            t!("fault-attacks-too-soon", piece = piece, height = height)
        }
        FaultKind::SkipsDigging { height, rows, .. } => t!("fault-skips-digging", height = height, rows = rows),
        FaultKind::SlowsDigging => t!("fault-slows-digging", piece = piece),
        FaultKind::CostlySetUp { cells, columns } => {
            let Span { columns, width } = Span::of(columns);
            t!("fault-costly-set-up", piece = piece, cells = cells, columns = columns, width = width)
        }
        FaultKind::RoofForSingle { columns } => {
            let Span { columns, width } = Span::of(columns);
            t!("fault-roof-for-single", piece = piece, columns = columns, width = width)
        }
        FaultKind::WastesSurge { rows } => t!("fault-wastes-surge", piece = piece, rows = rows),
        FaultKind::GarbageTopsOut { rows } => t!("fault-garbage-tops-out", piece = piece, rows = rows),
        FaultKind::OverTheTop => t!("fault-over-the-top", piece = piece),
        FaultKind::BlocksEntry => t!("fault-blocks-entry", piece = piece),
        FaultKind::RoomRunsOut { pieces } => t!("fault-room-runs-out", piece = piece, pieces = pieces),
        FaultKind::BlocksWell { column, rows } => {
            t!("fault-blocks-well", piece = piece, column = column + 1, rows = rows)
        }
        FaultKind::CoversHole { cells, columns } => {
            let Span { columns, width } = Span::of(columns);
            t!("fault-covers-hole", piece = piece, cells = cells, columns = columns, width = width)
        }
        FaultKind::BuriesHole { cells, column, is_garbage: true } => {
            t!("fault-buries-garbage", piece = piece, cells = cells, column = column + 1)
        }
        FaultKind::BuriesHole { cells, column, .. } => {
            t!("fault-buries-hole", piece = piece, cells = cells, column = column + 1)
        }
        FaultKind::DeepGap { column, depth, is_new, other } => {
            let gap = if is_new {
                t!("fault-deep-gap", piece = piece, depth = depth, column = column + 1)
            } else {
                t!("fault-deeper-gap", piece = piece, column = column + 1)
            };
            Text::sentences([gap].into_iter().chain(other.map(|x| t!("fault-another-gap", column = x + 1))))
        }
        FaultKind::StacksHigh { height } => t!("fault-stacks-high", piece = piece, height = height),
        FaultKind::NoPlaceFor { coming } => t!("fault-no-place-for", piece = piece, coming = coming),
        FaultKind::NarrowGap { column, ref fillers } if fillers[..] == [Shape::I] => {
            t!("fault-narrow-gap-for-i", piece = piece, column = column + 1)
        }
        FaultKind::NarrowGap { column, ref fillers } => {
            t!("fault-narrow-gap", piece = piece, column = column + 1, pieces = letters(fillers))
        }
        FaultKind::Cliff { high, low, rows } => {
            t!("fault-cliff", piece = piece, high = high + 1, low = low + 1, rows = rows)
        }
        FaultKind::ForcesHole { coming, columns } => {
            let Span { columns, width } = Span::of(columns);
            t!("fault-forces-hole", piece = piece, coming = coming, columns = columns, width = width)
        }
        FaultKind::SuitsQueueLess { ref coming } if coming.is_empty() => t!("fault-suits-unseen-less", piece = piece),
        FaultKind::SuitsQueueLess { ref coming } => {
            t!("fault-suits-queue-less", piece = piece, pieces = letters(coming))
        }
        FaultKind::MissesPerfectClear { pieces } => t!("fault-misses-perfect-clear", pieces = pieces),
        FaultKind::MissesTSpin(slot)
        | FaultKind::TurnsTWrong(slot)
        | FaultKind::SpoilsTSpin(slot)
        | FaultKind::DelaysTSpin(slot)
        | FaultKind::BlocksSlot(slot)
        | FaultKind::MissesSlot(slot)
        | FaultKind::SpendsTOfSlot(slot) => lost_t_spin(fault, slot),
        FaultKind::MissesClear { possible, cleared, columns } => {
            let Span { columns, width } = Span::of(columns);
            if cleared == 0 {
                return t!("fault-misses-clear", count = possible, columns = columns, width = width);
            }
            t!("fault-clears-fewer", count = possible, cleared = cleared, columns = columns, width = width)
        }
        FaultKind::MissesMend { columns } => {
            let Span { columns, width } = Span::of(columns);
            t!("fault-misses-mend", columns = columns, width = width)
        }
        FaultKind::BreaksBackToBack { lines } => t!("fault-breaks-back-to-back", piece = piece, count = lines),
        FaultKind::SmallClear { lines, spins_count: false } => t!("fault-small-clear", piece = piece, count = lines),
        FaultKind::SmallClear { lines, .. } => t!("fault-small-clear-or-spin", piece = piece, count = lines),
        FaultKind::EndsCombo { pieces: 0 } => t!("fault-ends-combo", piece = piece),
        FaultKind::EndsCombo { pieces: 1 } => t!("fault-ends-combo-next", piece = piece),
        FaultKind::EndsCombo { .. } => t!("fault-ends-combo-soon", piece = piece),
        FaultKind::WastesT => t!("fault-wastes-t"),
        FaultKind::WastesI { column } => t!("fault-wastes-i", column = column + 1),
    }
}

pub fn slip(slip: Slip) -> Text {
    match slip {
        Slip::TooFarLeft => t!("slip-left"),
        Slip::TooFarRight => t!("slip-right"),
        Slip::Rotation => t!("slip-rotation"),
    }
}

fn lost_t_spin(fault: &Fault, Slot { lines, columns }: Slot) -> Text {
    let Span { columns, width } = Span::of(columns);
    match (&fault.kind, fault.shape) {
        (FaultKind::TurnsTWrong(_), _) => t!("fault-turns-t-wrong", lines = lines, columns = columns, width = width),
        (FaultKind::MissesTSpin(_), _) => t!("fault-misses-t-spin", lines = lines, columns = columns, width = width),
        (FaultKind::DelaysTSpin(_), _) => t!("fault-delays-t-spin", lines = lines, columns = columns, width = width),
        (FaultKind::SpendsTOfSlot(_), _) => {
            t!("fault-spends-t-of-slot", lines = lines, columns = columns, width = width)
        }
        (FaultKind::MissesSlot(_), _) => t!("fault-misses-slot", lines = lines, columns = columns, width = width),
        (_, piece) => t!("fault-blocks-slot", piece = piece, lines = lines, columns = columns, width = width),
    }
}

/// Where to put which piece, what that does, and what follows from it.
pub fn advice(advice: &Advice) -> Text {
    let Advice { shape: piece, hold_first: hold, .. } = *advice;
    let Span { columns, width } = Span::of(advice.columns);
    let place = match advice.approach {
        // All but the O are at least three wide when they lie flat.
        Approach::Drop if piece != Shape::O && width < 3 => {
            t!("advice-stand", piece = piece, hold = hold, columns = columns, width = width)
        }
        Approach::Drop => t!("advice-drop", piece = piece, hold = hold, columns = columns, width = width),
        Approach::Slide => t!("advice-slide", piece = piece, hold = hold, columns = columns, width = width),
        Approach::Spin => t!("advice-spin", piece = piece, hold = hold, columns = columns, width = width),
        Approach::Reorient => t!("advice-rotate", piece = piece, columns = columns, width = width),
    };
    let no_hold = advice.skips_hold.then(|| t!("advice-no-hold"));
    Text::sentences(no_hold.into_iter().chain([place, gain(advice.gain)]).chain(advice.sequel.map(sequel)))
}

fn gain(gain: Gain) -> Text {
    match gain {
        Gain::Finishes => t!("gain-finishes"),
        Gain::Kills => t!("gain-kills"),
        Gain::Cancels { rows } => t!("gain-cancels", rows = rows),
        Gain::Digs => t!("gain-digs"),
        Gain::Clears(ClearKind::Lines(lines)) => t!("gain-lines", count = lines),
        Gain::Clears(ClearKind::TSpin(lines)) => t!("gain-t-spin", lines = lines),
        Gain::Clears(ClearKind::Perfect) => t!("gain-perfect-clear"),
        Gain::OpensHole { lines, columns } => {
            let Span { columns, width } = Span::of(columns);
            t!("gain-opens-hole", count = lines, columns = columns, width = width)
        }
        Gain::FillsHole { cells } => t!("gain-fills-hole", cells = cells),
        Gain::StartsPerfectClear => t!("gain-starts-perfect-clear"),
        Gain::BuildsSlot => t!("gain-builds-slot"),
        Gain::Room => t!("gain-room"),
        Gain::NoHole => t!("gain-no-hole"),
        Gain::LessHarm => t!("gain-less-harm"),
        Gain::SparesHole => t!("gain-spares-hole"),
        Gain::KeepsWell => t!("gain-keeps-well"),
        Gain::KeepsSlot => t!("gain-keeps-slot"),
        Gain::Lower => t!("gain-lower"),
        Gain::KeepsRows => t!("gain-keeps-rows"),
        Gain::KeepsBackToBack => t!("gain-keeps-back-to-back"),
        Gain::KeepsCombo => t!("gain-keeps-combo"),
        Gain::Saves(piece) => t!("gain-saves-piece", piece = piece),
        Gain::Flatter => t!("gain-flatter"),
        Gain::SuitsQueue => t!("gain-suits-queue"),
    }
}

fn sequel(sequel: Sequel) -> Text {
    match sequel {
        Sequel::Clears { later, shape: piece, clear } => match clear {
            ClearKind::Lines(lines) => t!("sequel-lines", later = later, piece = piece, count = lines),
            ClearKind::TSpin(lines) => t!("sequel-t-spin", later = later, piece = piece, lines = lines),
            ClearKind::Perfect => t!("sequel-perfect-clear", later = later, piece = piece),
        },
        Sequel::Mends { shape: piece, approach, columns } => {
            let Span { columns, width } = Span::of(columns);
            match approach {
                Approach::Spin => t!("sequel-spins-under", piece = piece, columns = columns, width = width),
                Approach::Slide => t!("sequel-slides-under", piece = piece, columns = columns, width = width),
                Approach::Drop | Approach::Reorient => {
                    t!("sequel-uncovers", piece = piece, columns = columns, width = width)
                }
            }
        }
    }
}

pub fn praise(praise: &Praise) -> Text {
    let piece = praise.shape;
    let with_bonus = |clear, back_to_back: bool| {
        Text::sentences([clear].into_iter().chain(back_to_back.then(|| t!("praise-back-to-back"))))
    };
    match praise.kind {
        PraiseKind::PerfectClear => t!("praise-perfect-clear", piece = piece),
        PraiseKind::TSpin { slot, back_to_back } => {
            let Span { columns, width } = Span::of(slot.columns);
            with_bonus(t!("praise-t-spin", lines = slot.lines, columns = columns, width = width), back_to_back)
        }
        PraiseKind::SetUp(slot) => {
            let Span { columns, width } = Span::of(slot.columns);
            t!("praise-set-up", piece = piece, lines = slot.lines, columns = columns, width = width)
        }
        PraiseKind::FourLines { back_to_back } => with_bonus(t!("praise-four-lines"), back_to_back),
        PraiseKind::FillsHole { columns } => {
            let Span { columns, width } = Span::of(columns);
            t!("praise-fills-hole", piece = piece, columns = columns, width = width)
        }
        PraiseKind::OpensHole { lines, columns } => {
            let Span { columns, width } = Span::of(columns);
            t!("praise-opens-hole", piece = piece, count = lines, columns = columns, width = width)
        }
        PraiseKind::OnlyMove => t!("praise-only-move", piece = piece),
    }
}
