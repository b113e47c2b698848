//! What the panels have in common.

use crate::app::draw::{Canvas, Color, Joins, Rect, Type, Vec2, inset, rect, vec2};
use crate::app::widgets::row;
use crate::game::{Cell, Millis, Piece};

pub const HEADING: f32 = 38.0;
/// The height of a row of a list.
pub const ROW: f32 = 41.0;
/// The side of a cell of a small piece.
pub const CELL: f32 = 8.0;
const SWATCH: f32 = 18.0;
const LEGEND_GAP: f32 = 16.0;

pub fn tenths(time: Millis) -> i32 {
    (time + 50) / 100
}

/// 12.3, from tenths of a second.
pub fn figure(tenths: i32) -> String {
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// 12.3 s
pub fn seconds(time: Millis) -> String {
    format!("{} s", figure(tenths(time)))
}

/// Returns the line of its heading.
pub fn draw_panel(canvas: &mut Canvas, area: Rect, title: &str) -> Rect {
    let heading = Rect { h: HEADING, ..inset(area, 14.0, 0.0) };
    canvas.card(area);
    canvas.text(heading, title, Type::Label.left(canvas.theme.text));
    heading
}

/// What a panel says when it has nothing to list.
pub fn draw_none(canvas: &mut Canvas, area: Rect, text: &str) {
    canvas.text(area, text, Type::Small.centered(canvas.theme.dim));
}

/// A row of a panel's list, which starts under a line of captions.
pub fn list_row(panel: Rect, index: usize) -> Rect {
    row(rect(panel.x + 8.0, panel.y + HEADING + 21.0, panel.w - 16.0, ROW), index, 0.0)
}

pub fn legend_width(entries: &[(Color, &str)]) -> f32 {
    entries.iter().map(|(_, name)| SWATCH + Type::Small.width(name) + LEGEND_GAP).sum::<f32>() - LEGEND_GAP
}

/// From the middle of its left edge.
pub fn draw_legend(canvas: &mut Canvas, mut at: Vec2, entries: &[(Color, &str)]) {
    for &(color, name) in entries {
        canvas.dot(at + vec2(6.0, 0.0), 6.0, color);
        let label = rect(at.x + SWATCH, at.y - 10.0, Type::Small.width(name), 20.0);
        canvas.text(label, name, Type::Small.left(canvas.theme.dim));
        at.x = label.right() + LEGEND_GAP;
    }
}

/// A small piece as it lay, centred on a point.
pub fn draw_piece(canvas: &mut Canvas, center: Vec2, piece: Piece) {
    let cells = piece.cells().map(|(x, y)| vec2(x.into(), -f32::from(y + 1)));
    let (low, high) = cells.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &at| (low.min(at), high.max(at)));
    draw_cells(canvas, center - (low + high + 1.0) / 2.0 * canvas.snapped(CELL), piece);
}

/// A small piece on a matrix whose bottom left corner is at this point.
pub fn draw_cells(canvas: &mut Canvas, corner: Vec2, piece: Piece) {
    let (corner, cell) = (on_pixel(canvas, corner), canvas.snapped(CELL));
    for (x, y) in piece.cells() {
        let area = rect(corner.x + f32::from(x) * cell, corner.y - f32::from(y + 1) * cell, cell, cell);
        canvas.joined_tile(area, Cell::Shape(piece.shape), Joins::among((x, y), &piece.cells()), Color::WHITE);
    }
}

pub fn on_pixel(canvas: &Canvas, point: Vec2) -> Vec2 {
    (point * canvas.stage.scale).round() / canvas.stage.scale
}
