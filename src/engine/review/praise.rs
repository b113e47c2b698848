//! What makes a move fine.

use super::choice::{Choice, Survey};
use super::columns::Columns;
use super::fault::Slot;
use super::graded::Alternative;
use super::playout::Cells;
use super::reason::Highlight;
use super::surface;
use crate::engine::eval::features::Feature;
use crate::engine::eval::weights::{Aim, HOLE};
use crate::game::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Praise {
    /// The one that was played.
    pub shape: Shape,
    pub kind: PraiseKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PraiseKind {
    PerfectClear,
    TSpin {
        slot: Slot,
        back_to_back: bool,
    },
    SetUp(Slot),
    FourLines {
        back_to_back: bool,
    },
    /// It gets in under a cover.
    FillsHole {
        columns: Columns,
    },
    /// It clears a cover away.
    OpensHole {
        lines: u32,
        columns: Columns,
    },
    OnlyMove,
}

impl PraiseKind {
    pub fn highlight(self) -> Highlight {
        match self {
            PraiseKind::PerfectClear => Highlight::PerfectClear,
            PraiseKind::TSpin { .. } => Highlight::TSpin,
            PraiseKind::SetUp(_) => Highlight::SetUp,
            PraiseKind::FourLines { .. } => Highlight::FourLines,
            PraiseKind::FillsHole { .. } | PraiseKind::OpensHole { .. } => Highlight::Mend,
            PraiseKind::OnlyMove => Highlight::OnlyMove,
        }
    }
}

/// What is fine about a sound placement, and the cells that this is about.
pub(super) fn praise(survey: &Survey, ours: &Choice, others: &[Alternative]) -> Option<(PraiseKind, Cells)> {
    let step = ours.step();
    if step.outcome.perfect_clear {
        return Some((PraiseKind::PerfectClear, vec![]));
    }
    let back_to_back = step.outcome.back_to_back && survey.aim == Aim::Spins;
    if step.is_t_spin() && survey.aim == Aim::Spins {
        let slot = Slot { lines: step.outcome.lines, columns: Columns::of(&ours.placement.piece.cells()) };
        return Some((PraiseKind::TSpin { slot, back_to_back }, vec![]));
    }
    if survey.names_spins()
        && let Some((t, lines @ 2..)) = survey.slot(&step.after)
        && survey.slot(&survey.board).is_none()
    {
        let cells = t.piece.cells().to_vec();
        let lines = if surface::is_triple_slot(&step.after, t.piece) { 3 } else { lines };
        return Some((PraiseKind::SetUp(Slot { lines, columns: Columns::of(&cells) }), step.carry_back(cells)));
    }
    if step.outcome.lines == 4 {
        return Some((PraiseKind::FourLines { back_to_back }, vec![]));
    }
    let mended = step.mended();
    if !mended.is_empty() && survey.aim != Aim::Combo && ours.covers == 0 && ours.perfect_clear().is_none() {
        let columns = Columns::of(&mended);
        let kind = if step.is_tuck() {
            PraiseKind::FillsHole { columns }
        } else {
            PraiseKind::OpensHole { lines: step.outcome.lines, columns }
        };
        return Some((kind, mended));
    }
    if ours.covers == 0
        && ours.counts[Feature::RowsWithHoles] <= 2
        && !others.is_empty()
        && others.iter().all(|other| other.loss > HOLE * 3 / 4)
    {
        return Some((PraiseKind::OnlyMove, vec![]));
    }
    None
}
