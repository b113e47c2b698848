//! What is said of the console game: points, and taps.

use super::Text;
use crate::engine::GradedMove;
use crate::game::retro::TapRate;
use crate::t;

/// What a fault cost in points, and what quicker taps would have reached. Other games have neither.
pub fn console_notes(graded: &GradedMove) -> Option<Text> {
    let verdict = graded.console?;
    let points = Some(roughly(verdict.points_lost)).filter(|&points| points > 0 && !graded.passes());
    let cost = points.map(|points| t!("console-points-lost", points = points));
    let reach = verdict
        .four_lines_at
        .map(|needed| t!("console-four-lines-at", taps = verdict.taps.per_second(), needed = needed.per_second()));
    Some(Text::sentences(cost.into_iter().chain(reach))).filter(|notes| !notes.is_empty())
}

/// To two digits, since it is an estimate.
fn roughly(points: u32) -> u32 {
    let unit = 10u32.pow(points.max(100).ilog10() - 1);
    (points + unit / 2) / unit * unit
}

pub fn graded_at(taps: TapRate) -> Text {
    t!("console-graded-at", taps = taps.per_second())
}
