//! Which way round a fumen, an opener or a card is played.

use serde::{Deserialize, Serialize};

use crate::game::{Cell, Matrix};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Facing {
    AsDrawn,
    Mirrored,
}

pub fn faced(matrix: &Matrix, facing: Facing) -> Matrix {
    if facing == Facing::AsDrawn {
        return matrix.clone();
    }
    let mut mirrored = Matrix::default();
    for (y, row) in (0..).zip(matrix.rows()) {
        for (x, &cell) in (0..).zip(row.iter().rev()) {
            mirrored.set(x, y, if let Cell::Shape(shape) = cell { Cell::Shape(shape.mirrored()) } else { cell });
        }
    }
    mirrored
}
