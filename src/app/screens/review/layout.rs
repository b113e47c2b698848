//! Where the parts of a review lie.

use crate::app::draw::Size::{Between, Fill, Fixed, Share};
use crate::app::draw::{GAP, PAD, Rect, Stage, TIGHT, Type};
use crate::app::widgets::body;

pub struct Layout {
    /// The whole game's accuracy, with its grades and its summary if there is room for a column.
    pub accuracy: Rect,
    pub chart: Rect,
    /// Without a column, the summary has a strip under the chart.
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
    pub fn of(stage: Stage, summary: &str) -> Layout {
        let (body, is_low) = (body(stage), stage.is_low());
        let gap = if is_low { TIGHT } else { GAP };
        let (accuracy, chart, summary, rest) = if stage.is_wide() {
            let [accuracy, rest] = body.columns([Fixed(230.0), Fill], GAP);
            let [chart, rest] = rest.rows([Fixed(64.0), Fill], GAP);
            (accuracy, chart, None, rest)
        } else {
            let words = Type::Label.height(summary, (body.w - 2.0 * PAD) * 1.14).min(2.0 * Type::Label.line()) + GAP;
            let [top, summary, rest] = body.rows([Fixed(if is_low { 50.0 } else { 88.0 }), Fixed(words), Fill], TIGHT);
            let [accuracy, chart] = top.columns([Fixed(if is_low { 110.0 } else { 150.0 }), Fill], gap);
            (accuracy, chart, Some(summary), rest)
        };
        let [left, right] = if stage.is_portrait() {
            rest.rows([Share(1.4), Between(300.0, 360.0)], gap)
        } else {
            rest.columns([Fill, Fixed((rest.w * if stage.is_narrow() { 0.4 } else { 0.36 }).round())], gap)
        };
        let foot = Fixed(if is_low { 32.0 } else { 44.0 });
        let [[boards, lines], [detail, buttons]] = [left, right].map(|side| side.rows([Fill, foot], gap));
        let [earlier, retry, later] = buttons.columns([Fixed(buttons.h + 6.0), Fill, Fixed(buttons.h + 6.0)], gap);
        let [boards, lines] = [boards, lines].map(|area| [0, 1].map(|index| area.column(index, 2, gap)));
        Layout { accuracy, chart, summary, boards, lines, detail, earlier, retry, later }
    }
}
