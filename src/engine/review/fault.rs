//! What is wrong with a placement, in things that can be pointed at on the board.

use super::choice::{Choice, Survey};
use super::columns::Columns;
use super::playout::Cells;
use super::reason::Reason;
use crate::game::Shape;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The one that was played.
    pub shape: Shape,
    pub kind: FaultKind,
}

/// A `column` counts from 0 at the left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// A placement in these columns would have reached the goal.
    MissesFinish {
        columns: Columns,
    },
    /// The other side had `room` for so many rows, and an attack of `rows` was ready.
    MissesKill {
        room: u32,
        rows: u32,
    },
    /// It lets garbage rise to this height, while a clear was ready.
    TakesGarbage {
        rows: u32,
        height: u32,
    },
    /// At this height the next pieces could have dug so many `rows`. It may have gone for an attack instead.
    SkipsDigging {
        height: u32,
        rows: u32,
        attacks: bool,
    },
    /// The garbage is harder to reach after it.
    SlowsDigging,
    /// It helps to build the T-spin that followed, and covers cells that it need not.
    CostlySetUp {
        cells: usize,
        columns: Columns,
    },
    /// It is a roof, but the T that went under it cleared only one line.
    RoofForSingle {
        columns: Columns,
    },
    /// It ends a streak, whose saved rows then cancel nothing and top out nobody.
    WastesSurge {
        rows: u32,
    },
    /// It clears nothing, so this much garbage rises and ends the game.
    GarbageTopsOut {
        rows: u32,
    },
    /// It locks above a playfield whose top is a ceiling.
    OverTheTop,
    /// It lies where the next piece appears.
    BlocksEntry,
    /// Only so many more pieces can be placed.
    RoomRunsOut {
        pieces: usize,
    },
    BlocksWell {
        column: i8,
        rows: i8,
    },
    CoversHole {
        cells: usize,
        columns: Columns,
    },
    BuriesHole {
        cells: usize,
        column: i8,
        is_garbage: bool,
    },
    /// A gap that only an I fills. It may only have been made deeper, and there may be another.
    DeepGap {
        column: i8,
        depth: i8,
        is_new: bool,
        other: Option<i8>,
    },
    StacksHigh {
        height: i8,
    },
    /// A shape in the queue would cover a cell wherever it went.
    NoPlaceFor {
        coming: Shape,
    },
    /// A gap that is two rows deep, and the shapes that fit it.
    NarrowGap {
        column: i8,
        fillers: Vec<Shape>,
    },
    Cliff {
        high: i8,
        low: i8,
        rows: i8,
    },
    /// The best place for one of the next two shapes covers a cell.
    ForcesHole {
        coming: Shape,
        columns: Columns,
    },
    /// With the next few shapes, if any are in sight.
    SuitsQueueLess {
        coming: Vec<Shape>,
    },
    MissesPerfectClear {
        pieces: usize,
    },
    /// The T went elsewhere, while this was ready.
    MissesTSpin(Slot),
    /// The T went into its place, but facing another way.
    TurnsTWrong(Slot),
    /// Another piece spoils what the T in hold could have taken.
    SpoilsTSpin(Slot),
    /// It is still ready, but waiting gains nothing.
    DelaysTSpin(Slot),
    /// It was ready for a T that is still to come.
    BlocksSlot(Slot),
    /// It could have been built.
    MissesSlot(Slot),
    /// The same, with the T that was played instead.
    SpendsTOfSlot(Slot),
    MissesClear {
        possible: u32,
        cleared: u32,
        columns: Columns,
    },
    MissesMend {
        columns: Columns,
    },
    BreaksBackToBack {
        lines: u32,
    },
    SmallClear {
        lines: u32,
        spins_count: bool,
    },
    /// So many more pieces can clear a line, and then one can't.
    EndsCombo {
        pieces: usize,
    },
    WastesT,
    /// The well in this column needs it.
    WastesI {
        column: i8,
    },
}

/// A place for a T-spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub lines: u32,
    pub columns: Columns,
}

impl FaultKind {
    pub fn reason(&self) -> Reason {
        use FaultKind::*;
        match self {
            GarbageTopsOut { .. } | OverTheTop | BlocksEntry | RoomRunsOut { .. } => Reason::TopsOut,
            MissesFinish { .. } => Reason::MissesFinish,
            MissesKill { .. } => Reason::MissesKill,
            TakesGarbage { .. } => Reason::TakesGarbage,
            SkipsDigging { .. } | SlowsDigging => Reason::SkipsDigging,
            CostlySetUp { .. } | RoofForSingle { .. } => Reason::CostlySetUp,
            WastesSurge { .. } => Reason::WastesSurge,
            BlocksWell { .. } => Reason::BlocksWell,
            CoversHole { .. } => Reason::CoversHole,
            BuriesHole { .. } => Reason::BuriesHole,
            DeepGap { .. } => Reason::SecondWell,
            StacksHigh { .. } => Reason::StacksHigh,
            NoPlaceFor { .. } | NarrowGap { .. } | Cliff { .. } => Reason::RoughSurface,
            ForcesHole { .. } | SuitsQueueLess { .. } => Reason::SuitsQueueLess,
            MissesPerfectClear { .. } => Reason::MissesPerfectClear,
            MissesTSpin(_) | TurnsTWrong(_) | SpoilsTSpin(_) | DelaysTSpin(_) => Reason::MissesTSpin,
            BlocksSlot(_) => Reason::BlocksSlot,
            MissesSlot(_) | SpendsTOfSlot(_) => Reason::MissesSlot,
            MissesClear { .. } | EndsCombo { .. } => Reason::MissesClear,
            MissesMend { .. } => Reason::MissesMend,
            BreaksBackToBack { .. } => Reason::BreaksBackToBack,
            SmallClear { .. } => Reason::SmallClear,
            WastesT => Reason::WastesT,
            WastesI { .. } => Reason::WastesI,
        }
    }
}

/// A fault, and the cells that it is about on the played board and on the advised one.
pub(super) struct Finding {
    pub kind: FaultKind,
    pub played_marks: Cells,
    pub best_marks: Cells,
}

impl FaultKind {
    /// Whether another placement, which has this other fault, could be blamed in the same way.
    pub(super) fn is_shared_by(&self, other: &FaultKind) -> bool {
        use FaultKind::*;
        match (self, other) {
            (CoversHole { cells, .. } | CostlySetUp { cells, .. }, CoversHole { cells: theirs, .. }) => theirs >= cells,
            (RoofForSingle { .. }, CoversHole { .. }) => true,
            (Cliff { rows, .. }, Cliff { rows: theirs, .. }) => theirs >= rows,
            (EndsCombo { pieces }, EndsCombo { pieces: theirs }) => theirs <= pieces,
            (NoPlaceFor { .. }, Cliff { .. } | NarrowGap { .. }) => false,
            // A T that waits in hold is not lost.
            (MissesTSpin(_) | TurnsTWrong(_), SpoilsTSpin(_) | DelaysTSpin(_)) | (SpoilsTSpin(_), DelaysTSpin(_)) => {
                false
            }
            _ => self.reason() == other.reason(),
        }
    }

    /// Whether it is no fault at all if the advised placement is made a moment later.
    pub(super) fn is_only_delay(&self) -> bool {
        use FaultKind::*;
        matches!(
            self,
            MissesClear { cleared: 0, .. } | DelaysTSpin(_) | MissesMend { .. } | DeepGap { other: None, .. }
        )
    }

    pub(super) fn unmarked(self) -> Finding {
        self.marked(Vec::new())
    }

    /// With marks on the played board alone.
    pub(super) fn marked(self, played_marks: Cells) -> Finding {
        Finding { kind: self, played_marks, best_marks: Vec::new() }
    }

    pub(super) fn marked_on_both(self, marks: Cells) -> Finding {
        Finding { kind: self, played_marks: marks.clone(), best_marks: marks }
    }
}

/// A played placement beside the advised one.
pub(super) struct MovePair<'a> {
    pub survey: &'a Survey<'a>,
    pub ours: &'a Choice,
    pub best: &'a Choice,
}
