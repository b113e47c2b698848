//! How many of each piece have come, for the game whose players watch that.

use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, GAP, Rect, Skin, Table, Type, inset};
use crate::game::{Cell, Game, Shape};
use crate::t;
use crate::text;

fn row_height(table: &Table) -> f32 {
    table.cell.min(30.0) - 1.0
}

/// Under a queue of one, if the game has it.
pub fn area(table: &Table, game: &Game) -> Option<Rect> {
    let height = table.box_header() + row_height(table) * Shape::ALL.len() as f32 + GAP / 2.0;
    let [_, area] = table.right_column().rows([Fixed(table.queue_height(1)), Fixed(height)], GAP);
    (Skin::of(game.rules()) == Skin::Retro).then_some(area)
}

pub fn draw(canvas: &mut Canvas, table: &Table, game: &Game) {
    let Some(area) = area(table, game) else { return };
    let (theme, count, row) = (canvas.theme, Shape::ALL.len(), row_height(table));
    let [_, list, _] = inset(area, GAP, 0.0).rows([Fixed(table.box_header()), Fill, Fixed(GAP / 2.0)], 0.0);
    table.draw_box(canvas, area, t!("box-so-far"));
    let most = Shape::ALL.into_iter().map(|shape| game.census().entered(shape)).max().unwrap_or(0).max(1);
    for (index, shape) in Shape::ALL.into_iter().enumerate() {
        let [picture, figure] = list.row(index, count, 0.0).columns([Fixed(row * 1.6), Fill], GAP);
        let (count, bar) = (game.census().entered(shape), figure.foot(5.0).top(3.0));
        canvas.facing(picture.center(), row * 0.38, shape, game.rules().ruleset.turning.first_orientation(), 1.0);
        let length = bar.w * count as f32 / most as f32;
        canvas.fill(Rect { x: bar.right() - length, w: length, ..bar }, theme.cell(Cell::Shape(shape)));
        canvas.text(figure.top(figure.h - 4.0), text::number(count), Type::Label.right(theme.text));
    }
}
