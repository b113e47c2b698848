//! Where the parts of a review lie. One that a review lacks is empty.

use super::walk::Walk;
use crate::app::draw::Size::{Between, Fill, Fixed, Share};
use crate::app::draw::{GAP, PAD, Rect, Stage, TIGHT, Type};
use crate::app::widgets::body;

#[derive(Default)]
pub struct Layout {
    /// The whole game's accuracy, with its grades and its summary if there is room for a column.
    pub accuracy: Rect,
    pub chart: Rect,
    /// A strip for the summary, unless the column has it.
    pub summary: Rect,
    /// Each with its title, its columns' numbers and the meaning of its rings.
    pub boards: [Rect; 2],
    /// The other side's board, in a match.
    pub rival: Rect,
    /// The pieces of each board's line.
    pub lines: [Rect; 2],
    pub detail: Rect,
    pub earlier: Rect,
    pub retry: Rect,
    pub later: Rect,
}

impl Layout {
    pub fn of(stage: Stage, walk: &Walk) -> Layout {
        let (body, is_low, is_match) = (body(stage), stage.is_low(), walk.is_match());
        let gap = if is_low { TIGHT } else { GAP };
        let strip = |width: f32| {
            let lines = if stage.is_portrait() { 3.0 } else { 2.0 };
            Fixed(
                Type::Label.height(&walk.headline(), (width - 2.0 * PAD) * 1.14).min(lines * Type::Label.line()) + GAP,
            )
        };
        let mut layout = Layout::default();
        let rest;
        if walk.is_simple() {
            [layout.summary, rest] = body.rows([strip(body.w), Fill], gap);
        } else if stage.is_wide() {
            let [column, right] = body.columns([Fixed(230.0), Fill], GAP);
            [layout.accuracy, layout.rival] =
                column.rows([Fill, Fixed((column.h - 304.0).min(480.0)).when(is_match)], GAP);
            let chart = Fixed(if is_match { 116.0 } else { 64.0 });
            [layout.summary, layout.chart, rest] = right.rows([strip(right.w).when(is_match), chart, Fill], GAP);
        } else {
            let height = if is_low { 50.0 } else { 86.0 } + if is_match { PAD } else { 0.0 };
            let figures;
            [layout.summary, figures, rest] = body.rows([strip(body.w), Fixed(height), Fill], TIGHT);
            [layout.accuracy, layout.chart] = figures.columns([Fixed(if is_low { 110.0 } else { 150.0 }), Fill], gap);
        }
        let [left, right] = if stage.is_portrait() {
            rest.rows([Share(1.4), Between(300.0, 360.0)], gap)
        } else {
            rest.columns([Fill, Fixed((rest.w * if stage.is_narrow() { 0.4 } else { 0.36 }).round())], gap)
        };
        let is_beside = is_match && !walk.is_simple() && !stage.is_wide();
        let foot = Fixed(if is_low { 32.0 } else { 44.0 });
        let rival = Fixed(if stage.is_narrow() { 84.0 } else { 124.0 }).when(is_beside);
        let [[boards, rival], [lines, _]] =
            left.rows([Fill, foot.when(!walk.is_simple())], gap).map(|row| row.columns([Fill, rival], gap));
        if is_beside {
            layout.rival = rival;
        }
        let buttons;
        [layout.detail, buttons] = right.rows([Fill, foot], gap);
        let arrow = Fixed(buttons.h + 6.0);
        [layout.earlier, layout.retry, layout.later] = buttons.columns([arrow, Fill, arrow], gap);
        [layout.boards, layout.lines] = [boards, lines].map(|area| [0, 1].map(|index| area.column(index, 2, gap)));
        layout
    }
}
