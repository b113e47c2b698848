//! Brief light in the matrix and on its walls. `t` runs from 0 to 1.

use crate::app::draw::{Canvas, Color, Rect, Table, inset, rect, vec2};
use crate::game::{Cell, FIELD_HEIGHT, Piece, Row, WIDTH};

pub fn trail(canvas: &mut Canvas, table: &Table, from: Piece, to: Piece, t: f32) {
    let color = canvas.theme.cell(Cell::Shape(to.shape));
    let cells = to.cells();
    for &(x, y) in cells.iter().filter(|&&(x, y)| !cells.contains(&(x, y + 1))) {
        let foot = table.cell_area(x.into(), y.into());
        let length = (f32::from(from.y - to.y) * table.cell).min(foot.y - table.field.y).max(0.0) * (1.0 - t * 0.6);
        canvas.gradient(rect(foot.x, foot.y - length, foot.w, length), color.faded(0.0), color.faded(0.3 * (1.0 - t)));
    }
}

pub fn lock_flash(canvas: &mut Canvas, table: &Table, piece: Piece, t: f32) {
    for (x, y) in piece.cells().into_iter().filter(|&(_, y)| y <= FIELD_HEIGHT as i8) {
        canvas.fill(table.cell_area(x.into(), y.into()), Color::WHITE.faded(0.55 * (1.0 - t)));
    }
}

/// The cells shrink away from the middle outward.
pub fn dissolve(canvas: &mut Canvas, table: &Table, y: i8, row: &Row, bright: bool, t: f32) {
    for (x, &cell) in row.iter().enumerate() {
        let delay = (x as f32 - 4.5).abs() * 0.06;
        let gone = ((t - delay) / 0.4).clamp(0.0, 1.0);
        let color = canvas.theme.cell(cell).mixed(Color::WHITE, if bright { 0.6 * (1.0 - t) } else { 0.0 });
        let margin = 1.0 + gone * (table.cell / 2.0 - 1.0);
        if gone < 1.0 {
            canvas.fill(inset(table.cell_area(x as f32, y.into()), margin, margin), color.faded(1.0 - gone * gone));
        }
    }
}

/// A thin line where rows have closed up.
pub fn seam(canvas: &mut Canvas, table: &Table, y: i8, t: f32) {
    let line = Rect { y: table.cell_area(0.0, y.into()).bottom() - 1.5, h: 3.0, ..table.field };
    canvas.fill(line, canvas.theme.text.faded(0.6 * (1.0 - t).powi(2)));
}

/// A cleared row leaves by the walls, which shows even where the next rows come down at once.
pub fn wall_ticks(canvas: &mut Canvas, table: &Table, y: i8, row: &Row, t: f32) {
    for (x, outward) in [(0, -1.0), (WIDTH - 1, 1.0)] {
        let at =
            table.cell_area(x as f32, y.into()).center() + vec2(outward * table.cell * (0.55 + 0.5 * t.sqrt()), 0.0);
        let height = table.cell * 0.8 * (1.0 - t);
        canvas.fill(rect(at.x - 2.0, at.y - height / 2.0, 4.0, height), canvas.theme.cell(row[x]).faded(1.0 - t));
    }
}

pub fn surge(canvas: &mut Canvas, table: &Table, color: Color, t: f32) {
    let (field, left) = (table.field, 1.0 - t);
    let height = field.h * (1.0 - left.powi(4));
    let (lit, unlit) = (color.faded(left * 1.6), color.faded(0.0));
    for (x, outward) in [(field.x, -1.0), (field.right(), 1.0)] {
        let (foot, head) = (vec2(x, field.bottom()), vec2(x, field.bottom() - height));
        let out = vec2(outward * table.cell * 0.62, 0.0);
        canvas.quad([foot, head, head + out, foot + out], [lit.faded(0.7), unlit]);
        canvas.quad([foot, head, head + out / 5.0, foot + out / 5.0], [lit; 2]);
    }
    canvas.gradient(Rect { y: field.bottom(), h: table.cell * 0.4, ..field }, lit, unlit);
}
