//! The cards of figures beside the matrix.

pub use super::figures::{Figure, Stat, main_stat, next_tick, of_last_round, of_result, or_dash, read_all, versus};
use crate::app::draw::{Canvas, GAP, Rect, TIGHT, Table, Type, inset};
use crate::app::widgets::{draw_stat, stat_height};

/// What a callout needs.
const KEPT_FREE: f32 = 50.0;

fn margin(column: Rect) -> f32 {
    if column.w < 100.0 { TIGHT / 2.0 } else { TIGHT }
}

/// The card for figures at the foot of a column, and the height of each. Those that have no room are left out.
fn measure(column: Rect, figures: &[Figure]) -> (Rect, Vec<f32>) {
    let (width, room) = (column.w - 2.0 * margin(column), column.h - GAP);
    let heights = |face| figures.iter().map(move |(name, _)| stat_height(name, width, face));
    let face = if heights(Type::Value).sum::<f32>() <= room { Type::Value } else { Type::Heading };
    let mut used = 0.0;
    let fits = |height: &f32| {
        used += height;
        used <= room
    };
    let heights: Vec<_> = heights(face).take_while(fits).collect();
    (column.foot(if heights.is_empty() { 0.0 } else { heights.iter().sum::<f32>() + GAP }), heights)
}

/// Draws figures up from the foot of a column, and returns what is left of it.
pub fn draw_in(canvas: &mut Canvas, column: Rect, figures: &[Figure]) -> Rect {
    let (card, heights) = measure(column, figures);
    if !card.is_empty() && !canvas.theme.is_bare() {
        canvas.card(card);
    }
    let mut area = inset(card, margin(column), TIGHT);
    for ((name, value), height) in figures.iter().zip(heights) {
        draw_stat(canvas, Rect { h: height, ..area }, name, value, Type::centered);
        area.y += height;
    }
    column.top(column.h - card.h - GAP)
}

/// The hold's column under its box. Its foot is level with the field's floor.
fn under_hold(table: &Table) -> Rect {
    let column = table.hold_column();
    Rect { h: column.h + 3.0, ..column }.foot(column.h + 3.0 - table.hold_box().h - GAP)
}

/// What figures leave free of the hold's column.
pub fn free(table: &Table, figures: &[Figure]) -> Rect {
    let column = under_hold(table);
    column.top(column.h - measure(column.foot(column.h - KEPT_FREE), figures).0.h - GAP)
}

/// Draws figures up from the floor of the hold's column, and returns what is left of it under the hold.
pub fn draw(canvas: &mut Canvas, table: &Table, figures: &[Figure]) -> Rect {
    let column = under_hold(table);
    draw_in(canvas, column.foot(column.h - KEPT_FREE), figures);
    free(table, figures)
}
