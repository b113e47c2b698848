//! Where the parts of one side's table lie: the matrix, with hold on one side and the queue on the other.

use super::{Canvas, Rect, Stage, Vec2, rect, vec2};
use crate::game::{FIELD_HEIGHT, Side, WIDTH};

#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub field: Rect,
    pub cell: f32,
    /// The width of the columns beside it, and their distance from it.
    column: f32,
    gap: f32,
    /// In a match the two tables are mirror images, with the queues and the garbage toward the middle.
    side: Option<Side>,
}

impl Table {
    pub const fn new(center: f32, top: f32, cell: f32) -> Table {
        let field = rect(center - cell * WIDTH as f32 / 2.0, top, cell * WIDTH as f32, cell * FIELD_HEIGHT as f32);
        Table { field, cell, column: 84.0, gap: 14.0, side: None }
    }

    pub const fn with_columns(self, column: f32, gap: f32) -> Table {
        Table { column, gap, ..self }
    }

    /// In the middle of an area's floor, on whole pixels.
    pub fn standing_in(area: Rect, cell: f32, stage: Stage) -> Table {
        let table = Table::new(area.center().x, area.bottom() - cell * FIELD_HEIGHT as f32, cell);
        let field = Rect { x: stage.snapped(table.field.x), y: stage.snapped(table.field.y), ..table.field };
        Table { field, ..table }
    }

    pub fn of_side(self, side: Side) -> Table {
        Table { side: Some(side), ..self }
    }

    /// The same table with cells of whole pixels.
    pub fn snapped(self, canvas: &Canvas) -> Table {
        let Table { field, cell, .. } = Table::new(self.field.center().x, self.field.y, canvas.snapped(self.cell));
        Table { field: Rect { x: canvas.snapped(field.x), y: canvas.snapped(field.y), ..field }, cell, ..self }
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

    fn is_mirrored(&self) -> bool {
        self.side == Some(Side::Opponent)
    }

    pub fn hold_column(&self) -> Rect {
        if self.is_mirrored() { self.right_column() } else { self.left_column() }
    }

    pub fn queue_column(&self) -> Rect {
        if self.is_mirrored() { self.left_column() } else { self.right_column() }
    }

    /// The notch for one row of pending garbage, outside a wall.
    pub(super) fn notch(&self, row: u32) -> Rect {
        let x = if self.side == Some(Side::Player) { self.field.right() + 4.0 } else { self.field.x - 10.5 };
        rect(x, self.cell_area(0.0, row as f32).y + 1.5, 6.5, self.cell - 3.0)
    }

    pub fn hold_box(&self) -> Rect {
        self.hold_column().top(self.queue_height(1))
    }

    /// That of the title of a box.
    pub fn box_header(&self) -> f32 {
        if self.cell < 22.0 { 24.0 } else { 34.0 }
    }

    /// That of a box with this many pieces.
    pub fn queue_height(&self, count: usize) -> f32 {
        self.box_header() + self.slot() * count as f32 + self.small_cell() / 3.0
    }

    pub(super) fn small_cell(&self) -> f32 {
        (self.cell * 0.75).min(self.column / 5.0)
    }

    pub(super) fn slot(&self) -> f32 {
        self.small_cell() * 2.8
    }
}
