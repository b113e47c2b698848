//! The records of Versus: matches won and lost against each level of the CPU.

use super::layout::Layout;
use crate::app::draw::Canvas;
use crate::app::widgets::ColumnKind::{Figure, Plain, Result, Words};
use crate::app::widgets::{Scroll, draw_columns, draw_row};
use crate::engine::CpuLevel;
use crate::game::{Variant, Verdict};
use crate::store::Records;
use crate::t;
use crate::text::{self, Text};

pub fn draw(canvas: &mut Canvas, layout: &Layout, scroll: &Scroll, records: &Records, variant: Variant) {
    let rows = layout.rows(CpuLevel::all().count());
    let shown = || scroll.on_view(rows).filter_map(|(index, _)| CpuLevel::all().nth(index));
    let matches = |verdict| shown().map(move |level| text::number(records.matches(variant, level.into(), verdict)));
    let columns = vec![
        Plain.of(t!("library-opponent"), shown().map(text::rival_on_ladder)),
        Words.of(Text::default(), shown().map(text::rival_style)).spare(2),
        Figure
            .of(t!("library-pieces-a-second"), shown().map(|level| text::decimal(level.pieces_per_second(), 1)))
            .spare(1),
        Result.of(t!("library-matches-won"), matches(Verdict::Win)),
        Figure.of(t!("library-matches-lost"), matches(Verdict::Loss)),
    ];
    scroll.on_view(rows).for_each(|(_, area)| draw_row(canvas, area, false));
    draw_columns(canvas, layout.captions, rows, columns, 0.0);
    scroll.draw_bar(canvas, rows);
}
