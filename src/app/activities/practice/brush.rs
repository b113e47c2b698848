//! Painting the matrix with the mouse.

use super::tools::strip;
use crate::app::draw::{Canvas, Color, Rect, Stage, Table, Type, Vec2, inset, rect};
use crate::app::input::{Button, Input};
use crate::game::{Cell, Command, Game, Shape};

pub struct Brush {
    cell: Cell,
    /// What the button that is down paints, and where it last did.
    stroke: Option<(Cell, Vec2)>,
}

impl Default for Brush {
    fn default() -> Brush {
        Brush { cell: Cell::Garbage, stroke: None }
    }
}

fn palette(stage: Stage) -> impl Iterator<Item = (Cell, Rect)> {
    let left = strip(stage, 0.0, 0.0).center().x - 70.0;
    let cells = std::iter::once(Cell::Garbage).chain(Shape::ALL.map(Cell::Shape));
    cells.enumerate().map(move |(index, cell)| {
        (cell, rect(left + (index % 4) as f32 * 36.0, 496.0 + (index / 4) as f32 * 36.0, 32.0, 32.0))
    })
}

impl Brush {
    /// The cells that the input paints.
    pub fn input(&mut self, input: &Input, game: &Game, stage: Stage) -> Option<Vec<Command>> {
        if let Some((cell, _)) = input.click().and_then(|at| palette(stage).find(|(_, area)| area.contains(at))) {
            self.cell = cell;
        }
        let (cell, from, to) = match *input {
            Input::MouseDown(button, at) => {
                let (x, y) = Table::SOLO.cell_at(at)?;
                // Starting on the brush's own colour erases, for a mouse with one button.
                let erases = button == Button::Right || game.matrix().get(x, y) == Some(self.cell);
                (if erases { Cell::Empty } else { self.cell }, at, at)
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
        let mut cells: Vec<_> =
            (0..=60).filter_map(|step| Table::SOLO.cell_at(from.lerp(to, step as f32 / 60.0))).collect();
        cells.dedup();
        cells.retain(|&(x, y)| game.matrix().get(x, y) != Some(cell));
        // Undo takes paint with no other input between for one stroke, so each begins with one.
        let beginning = matches!(input, Input::MouseDown(..)).then_some(Command::ReleaseAll);
        Some(beginning.into_iter().chain(cells.into_iter().map(|(x, y)| Command::Paint { x, y, cell })).collect())
    }

    pub fn lift(&mut self) {
        self.stroke = None;
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        canvas.text(strip(canvas.stage, 468.0, 24.0), "Paint with", Type::Small.centered(theme.dim));
        for (cell, area) in palette(canvas.stage) {
            canvas.tile(inset(area, 3.0, 3.0), cell, Color::WHITE);
            if cell == self.cell {
                canvas.border(inset(area, -1.0, -1.0), 2.0, theme.text);
            }
        }
    }
}
