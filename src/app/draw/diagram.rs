//! A matrix to be studied: only the rows that matter, as large as the room allows.

use super::{Canvas, Color, Icon, Joins, Rect, Table, Type, inset, rect};
use crate::game::{Cell, FIELD_HEIGHT, Matrix, Piece, Shape, WIDTH};
use crate::text::Text;

/// A fumen or a piece that tops out reaches this high.
const MOST_ROWS: i8 = FIELD_HEIGHT as i8 + 3;
/// A dashed line has this share of a cell's side at each end of it.
const DASH: f32 = 0.28;

#[derive(Clone, Copy)]
enum Line {
    Solid,
    Dashed,
}

#[derive(Clone, Copy, Debug)]
pub struct Diagram {
    pub field: Rect,
    cell: f32,
    /// The lowest row that it shows, and how many.
    lowest: i8,
    rows: i8,
}

impl Diagram {
    /// One that stands in the middle of the area's floor, shows at least this many rows, and fills the area's height.
    pub fn fitting(canvas: &Canvas, area: Rect, rows: usize) -> Diagram {
        let rows = rows.min(MOST_ROWS as usize) as f32;
        let cell = canvas.snapped((area.w / WIDTH as f32).min(area.h / rows));
        let rows = ((area.h / cell + 0.01) as i8).min(MOST_ROWS);
        let (width, height) = (cell * WIDTH as f32, cell * f32::from(rows));
        let (x, y) = (canvas.snapped(area.center().x - width / 2.0), canvas.snapped(area.bottom() - height));
        Diagram { field: rect(x, y, width, height), cell, lowest: 0, rows }
    }

    /// The playfield of a table, to draw on.
    pub fn over(table: &Table) -> Diagram {
        Diagram { field: table.field, cell: table.cell, lowest: 0, rows: FIELD_HEIGHT as i8 }
    }

    /// The same, moved up so far that it shows this piece and a little of what lies below. Choices that stand side by
    /// side move up together while they can, or they would look like different stacks.
    pub fn around(self, piece: Piece, choices: impl Iterator<Item = Piece>) -> Diagram {
        let top = |piece: &Piece| piece.cells().into_iter().map(|(_, y)| y).max();
        let highest = choices.max_by_key(top).unwrap_or(piece);
        let lowest =
            if top(&highest) < Some(self.rows) { 0 } else { highest.bottom() - (self.rows - 4).max(0) / 2 - 1 };
        Diagram { lowest: lowest.min(piece.bottom()).max(0), ..self }
    }

    fn area(&self, (x, y): (i8, i8)) -> Option<Rect> {
        let row = y.checked_sub(self.lowest).filter(|row| (0..self.rows).contains(row))?;
        let top = self.field.bottom() - f32::from(row + 1) * self.cell;
        Some(rect(self.field.x + f32::from(x) * self.cell, top, self.cell, self.cell))
    }

    /// The field and the stack.
    pub fn draw(&self, canvas: &mut Canvas, matrix: &Matrix) {
        let (theme, field) = (canvas.theme, self.field);
        canvas.fill(inset(field, -2.0, -2.0), theme.edge);
        canvas.fill(field, theme.field);
        if canvas.grid && self.cell > 15.0 {
            for x in 1..WIDTH {
                canvas.fill(Rect { x: field.x + x as f32 * self.cell - 0.5, w: 1.0, ..field }, theme.grid);
            }
            for y in 1..self.rows {
                canvas.fill(Rect { y: field.y + f32::from(y) * self.cell - 0.5, h: 1.0, ..field }, theme.grid);
            }
        }
        for (y, row) in (0..).zip(matrix.rows()) {
            for (x, &cell) in (0..).zip(row).filter(|&(_, &cell)| cell != Cell::Empty) {
                self.tile(canvas, (x, y), cell, Joins::within((x, y), matrix));
            }
        }
    }

    /// The columns' numbers under it, as review counts them.
    pub fn draw_columns(&self, canvas: &mut Canvas) {
        let step = if self.cell < 16.0 { 2 } else { 1 };
        for x in (0..WIDTH).step_by(step) {
            let width = self.cell * step as f32 - 1.0;
            let area =
                rect(self.field.x + (x as f32 + 0.5) * self.cell - width / 2.0, self.field.bottom() + 4.0, width, 18.0);
            canvas.text(area, Text::figure(x + 1), Type::Small.centered(canvas.theme.dim));
        }
    }

    fn tile(&self, canvas: &mut Canvas, at: (i8, i8), cell: Cell, joins: Joins) {
        if let Some(area) = self.area(at) {
            canvas.joined_tile(area, cell, joins, Color::WHITE);
        }
    }

    /// A piece that stands out from the stack.
    pub fn draw_piece(&self, canvas: &mut Canvas, piece: Piece) {
        for at in piece.cells() {
            self.tile(canvas, at, Cell::Shape(piece.shape), Joins::among(at, &piece.cells()));
        }
        self.draw_contour(canvas, &piece.cells(), canvas.theme.text);
    }

    /// The place of a piece that is not there yet, with a label in it.
    pub fn draw_outline(&self, canvas: &mut Canvas, shape: Shape, cells: &[(i8, i8)], label: impl Into<Text>) {
        self.draw_tinted_target(canvas, cells, canvas.theme.cell(Cell::Shape(shape)));
        if let Some(area) = cells.get(1).and_then(|&at| self.area(at)) {
            canvas.text(area, label, Type::Label.centered(canvas.theme.text));
        }
    }

    /// The same for the piece in play, which has to stand out from the other places and from its own ghost.
    pub fn draw_present_outline(&self, canvas: &mut Canvas, shape: Shape, cells: &[(i8, i8)], label: Text) {
        self.tint(canvas, cells, canvas.theme.cell(Cell::Shape(shape)).faded(0.3));
        self.draw_outline(canvas, shape, cells, label);
    }

    /// Where a hint would put the piece in play.
    pub fn draw_hint(&self, canvas: &mut Canvas, piece: Piece) {
        self.draw_tinted_target(canvas, &piece.cells(), canvas.theme.text);
    }

    fn draw_tinted_target(&self, canvas: &mut Canvas, cells: &[(i8, i8)], color: Color) {
        self.tint(canvas, cells, color.faded(0.22));
        self.draw_target(canvas, cells, color);
    }

    fn tint(&self, canvas: &mut Canvas, cells: &[(i8, i8)], color: Color) {
        for area in cells.iter().filter_map(|&at| self.area(at)) {
            canvas.fill(area, color);
        }
    }

    /// A placement that was wrong, with a cross in each cell.
    pub fn draw_mistake(&self, canvas: &mut Canvas, cells: &[(i8, i8)]) {
        self.draw_contour(canvas, cells, canvas.theme.danger);
        for area in cells.iter().filter_map(|&at| self.area(at)) {
            canvas.icon(area.center(), self.cell * 0.55, Icon::Cross, canvas.theme.danger);
        }
    }

    /// A ring in each cell that words are about.
    pub fn draw_marks(&self, canvas: &mut Canvas, cells: &[(i8, i8)], color: Color) {
        for area in cells.iter().filter_map(|&at| self.area(at)) {
            canvas.dot(area.center(), self.cell * 0.36, canvas.theme.field);
            canvas.dot(area.center(), self.cell * 0.29, color);
            canvas.dot(area.center(), self.cell * 0.14, canvas.theme.field);
        }
    }

    /// A line round the inside of the cells as a whole.
    pub fn draw_contour(&self, canvas: &mut Canvas, cells: &[(i8, i8)], color: Color) {
        self.trace(canvas, cells, color, Line::Solid);
    }

    /// Where a piece should go. The line is dashed, so that no one takes it for the ghost, whose line is whole.
    pub fn draw_target(&self, canvas: &mut Canvas, cells: &[(i8, i8)], color: Color) {
        self.trace(canvas, cells, color, Line::Dashed);
    }

    fn trace(&self, canvas: &mut Canvas, cells: &[(i8, i8)], color: Color, line: Line) {
        let dash = canvas.snapped(self.cell * DASH);
        let width = canvas.snapped((self.cell / 9.0).max(2.0));
        for &(x, y) in cells {
            let Some(area) = self.area((x, y)) else { continue };
            let (left, right) = (Rect { w: width, ..area }, Rect { x: area.right() - width, w: width, ..area });
            let (top, bottom) = (Rect { h: width, ..area }, Rect { y: area.bottom() - width, h: width, ..area });
            let is_open = |dx: i8, dy: i8| !cells.contains(&(x + dx, y + dy));
            for (dx, side) in [(-1, left), (1, right)] {
                for (dy, end) in [(1, top), (-1, bottom)] {
                    // An inner corner joins the sides of two neighbours.
                    if is_open(dx, dy) {
                        canvas.fill(Rect { y: end.y, h: width, ..side }, color);
                    }
                }
            }
            for (dx, dy, side) in [(-1, 0, left), (1, 0, right), (0, 1, top), (0, -1, bottom)] {
                match line {
                    _ if !is_open(dx, dy) => {}
                    Line::Solid => canvas.fill(side, color),
                    Line::Dashed => {
                        let (w, h) = if dx == 0 { (dash, width) } else { (width, dash) };
                        canvas.fill(rect(side.x, side.y, w, h), color);
                        canvas.fill(rect(side.right() - w, side.bottom() - h, w, h), color);
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_close_up_leaves_the_floor_only_for_a_piece_that_is_out_of_view() {
        let close_up = Diagram { rows: 5, ..Diagram::over(&Table::new(0.0, 0.0, 30.0)) };
        let at = |y| Piece { y, ..Piece::spawned(Shape::I) };
        let lowest_for = |y, other| close_up.around(at(y), [at(y), at(other)].into_iter()).lowest;
        assert_eq!([0, 3, 4, 5, 12].map(|y| lowest_for(y, 0)), [0, 0, 0, 4, 11]);
        assert_eq!([2, 4, 5].map(|y| lowest_for(y, 5)), [2, 4, 4], "beside a higher choice");
    }
}
