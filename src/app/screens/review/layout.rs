//! Where the parts of a review lie.

use crate::app::draw::{Rect, Stage};
use crate::app::widgets::{body, column};

const GAP: f32 = 8.0;
/// The height of the buttons under the boards and the words.
const FOOT: f32 = 44.0;

pub struct Layout {
    /// The whole game's accuracy, with its grades if there is room for a column.
    pub accuracy: Rect,
    pub chart: Rect,
    /// Without a column, the summary has a line under the chart.
    pub summary: Option<Rect>,
    /// Each with its title and its columns' numbers.
    pub boards: [Rect; 2],
    /// The pieces of each board's line.
    pub lines: [Rect; 2],
    pub detail: Rect,
    pub earlier: Rect,
    pub retry: Rect,
    pub later: Rect,
}

impl Layout {
    pub fn of(stage: Stage) -> Layout {
        let (accuracy, chart, summary, rest) = if stage.is_wide() {
            let (accuracy, rest) = body(stage).split_left(212.0, GAP);
            let (chart, rest) = rest.split_top(64.0, GAP);
            (accuracy, chart, None, rest)
        } else {
            let (top, rest) = body(stage).split_top(88.0, 4.0);
            let ((accuracy, chart), (summary, rest)) = (top.split_left(150.0, GAP), rest.split_top(28.0, 6.0));
            (accuracy, chart, Some(summary), rest)
        };
        let (left, right) = rest.split_right((rest.w * 0.34).round(), GAP);
        let ((boards, lines), (detail, buttons)) = (left.split_bottom(FOOT, GAP), right.split_bottom(FOOT, GAP));
        let (earlier, others) = buttons.split_left(50.0, 6.0);
        let (retry, later) = others.split_right(50.0, 6.0);
        let [boards, lines] = [boards, lines].map(|area| [0, 1].map(|index| column(area, index, 2, GAP)));
        Layout { accuracy, chart, summary, boards, lines, detail, earlier, retry, later }
    }
}
