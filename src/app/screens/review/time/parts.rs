//! What the panels have in common.

use crate::app::draw::Size::{Between, Fill, Fixed};
use crate::app::draw::{Canvas, Color, GAP, Joins, PAD, Rect, Type, Vec2, inset, rect, vec2};
use crate::game::{Cell, Millis, Piece};
use crate::t;
use crate::text::{self, Decimal, Text};

const HEADING: f32 = 38.0;
/// The height of a row of a list.
const ROW: f32 = 38.0;
/// The side of a cell of a small piece.
pub const CELL: f32 = 8.0;
const SWATCH: f32 = 18.0;

pub fn tenths(time: Millis) -> i32 {
    (time + 50) / 100
}

/// 12.3, from tenths of a second.
pub fn figure(tenths: i32) -> Text {
    text::decimal(f64::from(tenths) / 10.0, 1)
}

/// 12.3 s
pub fn seconds(time: Millis) -> Text {
    t!("seconds", number = Decimal(f64::from(tenths(time)) / 10.0, 1))
}

/// Returns a corner of this width beside its title, which is empty if there is no room, and the room under them.
pub fn draw_panel(canvas: &mut Canvas, area: Rect, title: Text, corner: f32) -> (Rect, Rect) {
    let [heading, rest, _] = inset(area, PAD, 0.0).rows([Fixed(HEADING), Fill, Fixed(GAP)], 0.0);
    let has_corner = Type::Label.width(&title) * 0.875 + corner + GAP <= heading.w;
    let [name, corner] = heading.columns([Fill, Fixed(corner).when(has_corner)], GAP);
    canvas.card(area);
    canvas.text(name, title, Type::Label.left(canvas.theme.text));
    (corner, rest)
}

/// What a panel says when it has nothing to list.
pub fn draw_none(canvas: &mut Canvas, area: Rect, text: Text) {
    canvas.text(inset(area, PAD, HEADING), text, Type::Small.centered(canvas.theme.dim));
}

/// A panel's line of captions, and the rows that fit under it.
pub fn list_rows(panel: Rect) -> (Rect, impl Iterator<Item = Rect>) {
    let [_, captions, list, _] =
        inset(panel, GAP, 0.0).rows([Fixed(HEADING - 4.0), Fixed(22.0), Fill, Fixed(4.0)], 0.0);
    let count = (list.h / (ROW + 2.0)) as usize;
    (captions, (0..count).map(move |index| list.top(count as f32 * (ROW + 3.0)).row(index, count, 3.0)))
}

pub fn legend_width(entries: &[(Color, Text); 2]) -> f32 {
    entries.iter().map(|(_, name)| SWATCH + Type::Small.width(name)).sum::<f32>() + PAD
}

pub fn draw_legend(canvas: &mut Canvas, area: Rect, entries: [(Color, Text); 2]) {
    let places =
        area.columns(entries.each_ref().map(|(_, name)| Between(SWATCH, SWATCH + Type::Small.width(name))), PAD);
    for ((color, name), place) in entries.into_iter().zip(places) {
        let [swatch, label] = place.columns([Fixed(12.0), Fill], SWATCH - 12.0);
        canvas.dot(swatch.center(), 6.0, color);
        canvas.text(label, name, Type::Small.left(canvas.theme.dim));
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
