//! What to do instead, and what comes of it.

use super::columns::Columns;
use super::fault::MovePair;
use super::playout::PlayoutStep;
use super::reason::Reason;
use super::surface;
use crate::engine::eval::weights::Aim;
use crate::game::{Shape, Spin};

/// A clear that is more pieces off than this is no reason that a person can act on.
const FARTHEST_PRIZE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub shape: Shape,
    pub columns: Columns,
    /// Whether it takes a hold that the player didn't make.
    pub hold_first: bool,
    /// Whether it is of the piece that the player put in hold.
    pub skips_hold: bool,
    pub approach: Approach,
    pub gain: Gain,
    pub sequel: Option<Sequel>,
}

/// How a piece gets to its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    Drop,
    /// A drop into the columns that the player chose, facing another way.
    Reorient,
    Slide,
    Spin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClearKind {
    Lines(u32),
    TSpin(u32),
    Perfect,
}

/// What the advised placement does at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    Finishes,
    /// An attack that would top out the other side.
    Kills,
    Cancels {
        rows: u32,
    },
    Clears(ClearKind),
    Digs,
    OpensHole {
        lines: u32,
        columns: Columns,
    },
    FillsHole {
        cells: usize,
    },
    StartsPerfectClear,
    BuildsSlot,
    Room,
    NoHole,
    LessHarm,
    SparesHole,
    KeepsWell,
    KeepsSlot,
    Lower,
    KeepsRows,
    KeepsBackToBack,
    KeepsCombo,
    Saves(Shape),
    Flatter,
    SuitsQueue,
}

/// What a later piece does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// `later` is 1 for the next piece.
    Clears { later: usize, shape: Shape, clear: ClearKind },
    /// It gets at what the advised placement covers in these columns. One that drops clears the cover away.
    Mends { shape: Shape, approach: Approach, columns: Columns },
}

pub(super) fn advice(pair: &MovePair, reason: Reason) -> Advice {
    let MovePair { survey, best, .. } = pair;
    let shape = best.placement.piece.shape;
    // A player who placed the same piece has held already.
    let is_other_piece = shape != survey.decision.played.piece.shape;
    let needs_hold = survey.decision.needs_hold(best.placement);
    Advice {
        shape,
        columns: columns(best.step()),
        hold_first: is_other_piece && needs_hold,
        skips_hold: is_other_piece && !needs_hold,
        approach: approach(pair),
        gain: gain(pair, reason),
        sequel: sequel(pair),
    }
}

fn columns(step: &PlayoutStep) -> Columns {
    Columns::of(&step.placement.piece.cells())
}

fn clear(step: &PlayoutStep) -> ClearKind {
    match step.outcome.lines {
        _ if step.outcome.perfect_clear => ClearKind::Perfect,
        lines if step.outcome.spin == Spin::Full => ClearKind::TSpin(lines),
        lines => ClearKind::Lines(lines),
    }
}

fn approach(MovePair { survey, ours, best }: &MovePair) -> Approach {
    let step = best.step();
    let is_same_place =
        best.placement.piece.shape == ours.placement.piece.shape && columns(step) == columns(ours.step());
    // A slide and then a fall can end where no slide leads.
    let keys = survey.decision.plan_for(best.placement).map_or(&[][..], |plan| &plan.keys);
    let last_move =
        keys.iter().map(|key| key.action()).rfind(|action| action.direction().is_some() || action.turn().is_some());
    let is_slid = last_move.is_some_and(|action| action.direction().is_some());
    if step.outcome.spin != Spin::None || step.is_twist() && !is_slid {
        Approach::Spin
    } else if step.is_tuck() {
        Approach::Slide
    } else if is_same_place {
        Approach::Reorient
    } else {
        Approach::Drop
    }
}

fn gain(MovePair { survey, ours, best }: &MovePair, reason: Reason) -> Gain {
    let (step, mended) = (best.step(), best.step().mended());
    match reason {
        _ if best.playout.finish(survey.decision.goal) == Some(0) => return Gain::Finishes,
        Reason::MissesKill => return Gain::Kills,
        Reason::TakesGarbage if step.outcome.cancelled > 0 => return Gain::Cancels { rows: step.outcome.cancelled },
        _ => {}
    }
    match clear(step) {
        _ if step.outcome.lines == 0 => {}
        _ if survey.aim == Aim::Combo => return Gain::KeepsCombo,
        ClearKind::Lines(lines) if !mended.is_empty() => {
            return Gain::OpensHole { lines, columns: Columns::of(&mended) };
        }
        clear => return Gain::Clears(clear),
    }
    if !mended.is_empty() {
        return Gain::FillsHole { cells: mended.len() };
    }
    let is_new_slot = survey.slot(&step.after).is_some() && survey.slot(&survey.board).is_none();
    let roughness = |step: &PlayoutStep| {
        surface::cliffs(&step.after).iter().map(|(cliff, _)| cliff.depth).map(i32::from).sum::<i32>()
    };
    match reason {
        Reason::MissesPerfectClear => Gain::StartsPerfectClear,
        Reason::SkipsDigging => Gain::Digs,
        _ if is_new_slot && survey.names_spins() => Gain::BuildsSlot,
        Reason::TopsOut => Gain::Room,
        Reason::CoversHole | Reason::CostlySetUp if best.covers == 0 => Gain::NoHole,
        Reason::CoversHole | Reason::CostlySetUp => Gain::LessHarm,
        Reason::BuriesHole => Gain::SparesHole,
        Reason::BlocksWell => Gain::KeepsWell,
        Reason::BlocksSlot | Reason::MissesSlot => Gain::KeepsSlot,
        Reason::StacksHigh => Gain::Lower,
        Reason::SmallClear => Gain::KeepsRows,
        Reason::BreaksBackToBack | Reason::WastesSurge => Gain::KeepsBackToBack,
        Reason::WastesT => Gain::Saves(Shape::T),
        Reason::WastesI => Gain::Saves(Shape::I),
        _ if roughness(step) < roughness(ours.step()) => Gain::Flatter,
        Reason::SecondWell => Gain::LessHarm,
        _ => Gain::SuitsQueue,
    }
}

/// The first big clear later in its line.
fn prize<'a>(MovePair { survey, best, .. }: &MovePair<'a>) -> Option<(usize, &'a PlayoutStep)> {
    let is_big = |step: &PlayoutStep| step.outcome.lines == 4 || survey.names_spins() && step.is_t_spin();
    let perfect = best.playout.find(|step| step.outcome.perfect_clear && survey.aim == Aim::Spins);
    perfect.or_else(|| best.playout.find(is_big)).filter(|(index, _)| (1..=FARTHEST_PRIZE).contains(index))
}

fn sequel(pair: &MovePair) -> Option<Sequel> {
    let best = pair.best;
    let mend = if best.covers > 0 { best.playout.mend() } else { None };
    if let Some((later, step)) = prize(pair)
        && mend.is_none_or(|(mended, _)| mended == later && step.is_t_spin())
    {
        return Some(Sequel::Clears { later, shape: step.placement.piece.shape, clear: clear(step) });
    }
    let (_, step) = mend?;
    let approach = if step.is_twist() {
        Approach::Spin
    } else if step.is_tuck() {
        Approach::Slide
    } else {
        Approach::Drop
    };
    Some(Sequel::Mends { shape: step.placement.piece.shape, approach, columns: Columns::of(&best.step().covered()) })
}
