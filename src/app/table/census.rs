//! How many of each piece have come, for the game whose players watch that.

use crate::app::draw::{BOX_HEADER, Canvas, Rect, Skin, Table, Type, inset, vec2};
use crate::app::widgets::row;
use crate::game::{Cell, Game, Shape};

/// Under a queue of one.
pub fn draw(canvas: &mut Canvas, table: &Table, game: &Game) {
    if Skin::of(game.rules()) != Skin::Retro {
        return;
    }
    let (theme, top) = (canvas.theme, table.hold_box().bottom() + 10.0);
    let first = Rect { y: top + BOX_HEADER, h: 30.0, ..inset(table.right_column(), 10.0, 0.0) };
    let area = Rect { y: top, h: BOX_HEADER + first.h * Shape::ALL.len() as f32 + 8.0, ..table.right_column() };
    table.draw_box(canvas, area, "SO FAR");
    let most = Shape::ALL.into_iter().map(|shape| game.census().entered(shape)).max().unwrap_or(0).max(1);
    for (index, shape) in Shape::ALL.into_iter().enumerate() {
        let (line, count) = (row(first, index, 0.0), game.census().entered(shape));
        let center = vec2(line.x + 22.0, line.center().y);
        canvas.facing(center, 11.0, shape, game.rules().ruleset.turning.first_orientation(), 1.0);
        let bar = Rect { x: line.x + 54.0, y: line.bottom() - 5.0, w: line.w - 54.0, h: 3.0 };
        let length = bar.w * count as f32 / most as f32;
        canvas.fill(Rect { x: bar.right() - length, w: length, ..bar }, theme.cell(Cell::Shape(shape)));
        canvas.text(Rect { h: line.h - 4.0, ..line }, count.to_string(), Type::Label.right(theme.text));
    }
}
