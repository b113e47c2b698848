//! Where the parts of one side's table lie: the matrix, with hold on its left and the queue on its right.

use super::canvas::{CELL, Canvas};
use super::{Rect, Vec2, rect, vec2};
use crate::game::{FIELD_HEIGHT, WIDTH};

pub(super) const BOX_HEADER: f32 = 34.0;

#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub field: Rect,
    pub cell: f32,
    /// The width of the columns beside it, and their distance from it.
    column: f32,
    gap: f32,
}

impl Table {
    pub const SOLO: Table = Table::new(480.0, 66.0, CELL).with_columns(140.0, 20.0);

    pub const fn new(center: f32, top: f32, cell: f32) -> Table {
        let field = rect(center - cell * WIDTH as f32 / 2.0, top, cell * WIDTH as f32, cell * FIELD_HEIGHT as f32);
        Table { field, cell, column: 84.0, gap: 14.0 }
    }

    pub const fn with_columns(self, column: f32, gap: f32) -> Table {
        Table { column, gap, ..self }
    }

    /// The same table with cells of whole pixels.
    pub fn snapped(self, canvas: &Canvas) -> Table {
        let mut table = Table::new(self.field.center().x, self.field.y, canvas.snapped(self.cell));
        table.field = Rect { x: canvas.snapped(table.field.x), y: canvas.snapped(table.field.y), ..table.field };
        table.with_columns(self.column, self.gap)
    }

    pub fn cell_area(&self, x: f32, y: f32) -> Rect {
        rect(self.field.x + x * self.cell, self.field.bottom() - (y + 1.0) * self.cell, self.cell, self.cell)
    }

    /// The cell of the playfield under a point.
    pub fn cell_at(&self, point: Vec2) -> Option<(i8, i8)> {
        let at = (vec2(point.x - self.field.x, self.field.bottom() - point.y) / self.cell).floor();
        let inside = (0.0..WIDTH as f32).contains(&at.x) && (0.0..FIELD_HEIGHT as f32).contains(&at.y);
        inside.then_some((at.x as i8, at.y as i8))
    }

    pub fn left_column(&self) -> Rect {
        Rect { x: self.field.x - self.gap - self.column, w: self.column, ..self.field }
    }

    pub fn right_column(&self) -> Rect {
        Rect { x: self.field.right() + self.gap, w: self.column, ..self.field }
    }

    pub fn hold_box(&self) -> Rect {
        Rect { h: BOX_HEADER + self.slot() + 8.0, ..self.left_column() }
    }

    pub(super) fn small_cell(&self) -> f32 {
        (self.cell * 0.75).min(self.column / 5.0)
    }

    pub(super) fn slot(&self) -> f32 {
        self.small_cell() * 2.8
    }
}
