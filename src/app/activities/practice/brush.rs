//! Painting the matrix with the mouse.

use crate::app::draw::Size::{Fill, Fixed, Share};
use crate::app::draw::{Canvas, Color, Icon, Rect, Table, Type, Vec2};
use crate::app::input::{Button, Input};
use crate::game::{Cell, Command, Game, Shape};
use crate::t;

pub struct Brush {
    /// With none, the mouse plays.
    cell: Option<Cell>,
    /// What the button that is down paints, and where it last did.
    stroke: Option<(Cell, Vec2)>,
}

impl Default for Brush {
    fn default() -> Brush {
        Brush { cell: Some(Cell::Garbage), stroke: None }
    }
}

/// The line that names the palette, and its choices: the colours, and beside them the mouse that plays.
fn parts(palette: Rect) -> (Rect, impl Iterator<Item = (Option<Cell>, Rect)>) {
    let [name, grid] = palette.rows([Fixed(24.0), Fill], 0.0);
    let [colors, mouse] = grid.centered(grid.h * 2.5, grid.w / 2.5).columns([Share(4.0), Fill], 0.0);
    let cells = std::iter::once(Cell::Garbage).chain(Shape::ALL.map(Cell::Shape));
    (
        name,
        cells.enumerate().map(move |(index, cell)| (Some(cell), colors.cell(index, 8, 4, 0.0))).chain([(None, mouse)]),
    )
}

impl Brush {
    /// The cells that the input paints.
    pub fn input(&mut self, input: &Input, game: &Game, table: &Table, palette: Rect) -> Option<Vec<Command>> {
        if let Some((cell, _)) = input.click().and_then(|at| parts(palette).1.find(|(_, area)| area.contains(at))) {
            self.cell = cell;
        }
        let color = self.cell?;
        let (cell, from, to) = match *input {
            Input::MouseDown(button, at) => {
                let (x, y) = table.cell_at(at)?;
                // Starting on the brush's own colour erases, for a mouse with one button.
                let erases = button == Button::Right || game.matrix().get(x, y) == Some(color);
                (if erases { Cell::Empty } else { color }, at, at)
            }
            Input::MouseMove(at) => self.stroke.map(|(cell, from)| (cell, from, at))?,
            Input::MouseUp => {
                self.lift();
                return None;
            }
            _ => return None,
        };
        self.stroke = Some((cell, to));
        // A quick hand skips cells between two events.
        let mut cells: Vec<_> = (0..=60).filter_map(|step| table.cell_at(from.lerp(to, step as f32 / 60.0))).collect();
        cells.dedup();
        cells.retain(|&(x, y)| game.matrix().get(x, y) != Some(cell));
        // Undo takes paint with no other input between for one stroke, so each begins with one.
        let beginning = matches!(input, Input::MouseDown(..)).then_some(Command::ReleaseAll);
        Some(beginning.into_iter().chain(cells.into_iter().map(|(x, y)| Command::Paint { x, y, cell })).collect())
    }

    pub fn is_put_down(&self) -> bool {
        self.cell.is_none()
    }

    pub fn lift(&mut self) {
        self.stroke = None;
    }

    pub fn draw(&self, canvas: &mut Canvas, palette: Rect) {
        let (theme, (name, cells)) = (canvas.theme, parts(palette));
        let words = if self.is_put_down() { t!("mouse-plays") } else { t!("practice-paint-with") };
        canvas.text(name, words, Type::Small.centered(theme.dim));
        for (cell, area) in cells {
            match cell {
                Some(cell) => canvas.tile(area.padded(area.w / 7.0), cell, Color::WHITE),
                None => canvas.icon(area.center(), area.w * 0.8, Icon::Pointer, theme.text),
            }
            if cell == self.cell {
                canvas.border(area.padded(1.0), 2.0, theme.text);
            }
        }
    }
}
