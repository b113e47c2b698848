//! Pictures made of tiles: the name, the title's corners and the icon.

use super::{Canvas, Color, STAGE, Sprite, Theme, Vec2, rect};
use crate::game::{Cell, Kit, Shape};
use crate::store::settings::ThemeName;

const NAME: &str = include_str!("../../../assets/logo.txt");
const SKYLINE: &str = include_str!("../../../assets/skyline.txt");
const ICON: &str = include_str!("../../../assets/icon.txt");

/// The filled cells of a picture made of cell letters, as column, row and kind.
fn cells(picture: &str) -> impl Iterator<Item = (usize, usize, Cell)> {
    let rows = picture.lines().enumerate();
    let letters = rows.flat_map(|(y, row)| row.chars().enumerate().map(move |(x, letter)| (x, y, letter)));
    letters.filter_map(|(x, y, letter)| Some((x, y, Cell::from_letter(letter).filter(|&cell| cell != Cell::Empty)?)))
}

/// Draws the name, centred below a point.
pub fn draw_name(canvas: &mut Canvas, top_center: Vec2, cell: f32) {
    let cell = canvas.snapped(cell);
    let width = NAME.lines().map(str::len).max().unwrap_or(0) as f32 * cell;
    let corner = ((top_center - Vec2::X * width / 2.0) * canvas.stage.scale).round() / canvas.stage.scale;
    for (x, y, kind) in cells(NAME) {
        // Patterns would make the letters hard to read.
        let tile = Sprite::Tile { color: canvas.theme.cell(kind), pattern: None };
        canvas.sprite(rect(corner.x + x as f32 * cell, corner.y + y as f32 * cell, cell, cell), tile, Color::WHITE);
    }
}

/// A faint stack in each of the window's lower corners.
pub fn draw_skyline(canvas: &mut Canvas) {
    let (cell, rows) = (canvas.snapped(30.0), SKYLINE.lines().count());
    let margin = canvas.stage.origin / canvas.stage.scale;
    for (x, y, kind) in cells(SKYLINE) {
        let (across, top) = (x as f32 * cell - margin.x, STAGE.h + margin.y - (rows - y) as f32 * cell);
        let tint = Color::WHITE.faded(0.1 + 0.025 * y as f32);
        canvas.tile(rect(across, top, cell, cell), kind, tint);
        canvas.tile(rect(STAGE.w - across - cell, top, cell, cell), mirrored(kind), tint);
    }
}

fn mirrored(cell: Cell) -> Cell {
    match cell {
        Cell::Shape(Shape::S) => Cell::Shape(Shape::Z),
        Cell::Shape(Shape::Z) => Cell::Shape(Shape::S),
        Cell::Shape(Shape::J) => Cell::Shape(Shape::L),
        Cell::Shape(Shape::L) => Cell::Shape(Shape::J),
        other => other,
    }
}

/// The icon as rows of RGBA pixels, `size` to a side.
pub fn icon(size: usize) -> Vec<u8> {
    let theme = Theme::get(ThemeName::Dark, Kit::Full);
    let cell = size / ICON.lines().count();
    let mut pixels = vec![[0; 4]; size * size];
    for (x, y, kind) in cells(ICON) {
        let tile = Sprite::Tile { color: theme.cell(kind), pattern: None }.paint(cell as u16);
        for (index, color) in tile.into_iter().enumerate() {
            pixels[(y * cell + index / cell) * size + x * cell + index % cell] = color.0;
        }
    }
    pixels.concat()
}
