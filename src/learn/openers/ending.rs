//! An opener's last stage, where that has too many ways to draw: one is found for the pieces that come.

use crate::engine::Aim;
use crate::engine::book::Fire;
use crate::engine::building::Part;
use crate::engine::movegen::moves::Turns;
use crate::engine::search::{Search, SearchLimits, View};
use crate::game::{BAG, Placement, Spin, Start};
use crate::learn::bags::Bags;
use crate::learn::target::Run;
use crate::learn::{DrillStage, Guide, GuidedTask, Target, unfolded};

/// Every opener that has a perfect clear has one of at most so many more pieces.
const CLEARING_PIECES: usize = 6;
/// Placements judged in the search for a T-spin.
const NODES: u64 = 4000;

/// Without outlines any solution passes, so the queue is cut to the pieces that can be part of one.
pub(super) fn find(fire: Fire, bags: &Bags, guide: Guide) -> Option<(Start, GuidedTask, DrillStage)> {
    let (target, line, stage) = match fire.spin_lines() {
        Some(spin_lines) => {
            let target = Target { spin_lines, ..Target::default() };
            (target, searched_line(&target, bags)?, DrillStage::AnySpin(fire))
        }
        None => {
            let line = Run::new(&bags.start()).perfect_clear(CLEARING_PIECES, Turns::Quarter)?;
            (Target::perfect_clear(), line, DrillStage::PerfectClear)
        }
    };
    let outlines = unfolded(&bags.matrix, line.iter().map(|placement| placement.piece));
    let mut parts: Vec<Part> = outlines.into_iter().map(|outline| outline.part()).collect();
    parts.last_mut()?.spins = fire.spin_lines();
    // A player's own way to a T-spin may take the whole bag.
    let pieces = if target.perfect_clear { line.len() } else { BAG };
    Some((bags.start_with(pieces + 1), GuidedTask::of_line(parts, line, target, guide), stage))
}

/// The engine's line, if it makes the T-spin within a bag, clears nothing else and leaves no hole.
fn searched_line(target: &Target, bags: &Bags) -> Option<Vec<Placement>> {
    let view = View::new(&bags.position(), SearchLimits { preview: BAG - 1, ..SearchLimits::STANDARD });
    let search = Search::new(&view, Aim::Spins.weights(), view.placements()).spend(NODES);
    let (mut line, start) = (search.line(search.best()?.0), bags.start());
    line.truncate((1..=line.len()).find(|&count| target.is_met(&Run::along(&start, &line[..count])))?);
    let end = Run::along(&start, &line);
    (line.last()?.spin == Spin::Full && end.tally.lines == target.spin_lines && end.holes() == 0).then_some(line)
}
