//! The position that an exercise starts from, as a picture on a menu.

use crate::app::draw::{Canvas, Diagram, Rect};
use crate::game::{Matrix, Start};
use crate::learn::{Exercise, Outline};
use crate::text::Text;

#[derive(Default)]
pub struct Preview {
    matrix: Matrix,
    outlines: Vec<Outline>,
}

impl Preview {
    pub fn of_matrix(matrix: Matrix) -> Preview {
        Preview { matrix, outlines: Vec::new() }
    }

    pub fn of_start(start: &Start) -> Preview {
        Preview::of_matrix(start.board.clone().unwrap_or_default())
    }

    pub fn of_exercise(exercise: &Exercise) -> Preview {
        Preview { outlines: exercise.outlines(&[]), ..Preview::of_start(&exercise.start) }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let top = self.outlines.iter().flat_map(|outline| outline.cells).map(|(_, y)| y as usize + 1).max();
        let diagram = Diagram::fitting(canvas, area, self.matrix.height().max(top.unwrap_or(0)) + 1);
        diagram.draw(canvas, &self.matrix);
        for outline in &self.outlines {
            diagram.draw_outline(canvas, outline.shape, &outline.cells, Text::default());
        }
    }
}
