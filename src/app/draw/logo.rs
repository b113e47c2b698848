//! Pictures made of tiles: the name and the icon.

use super::{Canvas, Color, Joins, Skin, Sprite, Theme, Vec2, rect};
use crate::game::Cell;
use crate::store::settings::ThemeName;

const NAME: &str = include_str!("../../../assets/logo.txt");
const ICON: &str = include_str!("../../../assets/icon.txt");

/// The filled cells of a picture made of cell letters, as column, row and kind.
fn cells(picture: &str) -> impl Iterator<Item = (usize, usize, Cell)> {
    let rows = picture.lines().enumerate();
    let letters = rows.flat_map(|(y, row)| row.chars().enumerate().map(move |(x, letter)| (x, y, letter)));
    letters.filter_map(|(x, y, letter)| Some((x, y, Cell::from_letter(letter).filter(|&cell| cell != Cell::Empty)?)))
}

fn joins(picture: &str, x: usize, y: usize) -> Joins {
    let letter = |(x, y): (i8, i8)| picture.lines().nth(-y as usize)?.as_bytes().get(x as usize);
    Joins::around((x as i8, -(y as i8)), |one, other| letter(one) == letter(other))
}

/// That of the name.
pub fn size(cell: f32) -> Vec2 {
    Vec2::new(NAME.lines().map(str::len).max().unwrap_or(0) as f32, NAME.lines().count() as f32) * cell
}

/// Draws the name, centred below a point.
pub fn draw_name(canvas: &mut Canvas, top_center: Vec2, cell: f32) {
    let cell = canvas.snapped(cell);
    let corner = ((top_center - Vec2::X * size(cell).x / 2.0) * canvas.stage.scale).round() / canvas.stage.scale;
    for (x, y, kind) in cells(NAME) {
        // Patterns would make the letters hard to read.
        let tile = Sprite::Tile { color: canvas.theme.cell(kind), pattern: None, joins: joins(NAME, x, y) };
        canvas.sprite(rect(corner.x + x as f32 * cell, corner.y + y as f32 * cell, cell, cell), tile, Color::WHITE);
    }
}

/// The icon as rows of RGBA pixels, `size` to a side.
pub fn icon(size: usize) -> Vec<u8> {
    let theme = Theme::get(ThemeName::Dark, Skin::Modern);
    let cell = size / ICON.lines().count();
    let mut pixels = vec![[0; 4]; size * size];
    for (x, y, kind) in cells(ICON) {
        let tile = Sprite::Tile { color: theme.cell(kind), pattern: None, joins: joins(ICON, x, y) }.paint(cell as u16);
        for (index, color) in tile.into_iter().enumerate() {
            pixels[(y * cell + index / cell) * size + x * cell + index % cell] = color.0;
        }
    }
    pixels.concat()
}
