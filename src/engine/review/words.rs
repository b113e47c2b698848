//! Pieces, places and clears in review's sentences. Columns count from 1 at the left, as a player would.

use super::playout::PlayoutStep;
use crate::engine::english::{count, list, t_spin};
use crate::game::{Shape, Spin};

/// Such as "column 3", "columns 3-5" or "columns 3 and 5".
pub fn columns(cells: &[(i8, i8)]) -> String {
    let mut columns: Vec<i8> = cells.iter().map(|&(x, _)| x + 1).collect();
    columns.sort_unstable();
    columns.dedup();
    match columns[..] {
        [only] => format!("column {only}"),
        [first, .., last] if (last - first) as usize == columns.len() - 1 => format!("columns {first}-{last}"),
        _ => format!("columns {}", list(columns.iter().map(i8::to_string).collect(), "and")),
    }
}

pub(super) fn letter(step: &PlayoutStep) -> char {
    step.placement.piece.shape.letter()
}

/// Such as "an S".
pub(super) fn a_shape(shape: Shape) -> String {
    let article = if matches!(shape, Shape::T | Shape::Z | Shape::J) { "a" } else { "an" };
    format!("{article} {}", shape.letter())
}

/// What a step that clears does, such as "clears two lines" or "makes a T-spin double".
pub(super) fn clears(step: &PlayoutStep) -> String {
    if step.outcome.perfect_clear {
        return "makes a perfect clear".into();
    }
    if step.outcome.spin == Spin::Full {
        return format!("makes a {}", t_spin(step.outcome.lines));
    }
    format!("clears {}", count(step.outcome.lines as usize, "line"))
}

/// When the step with this index comes, counted from the first.
pub(super) fn later(index: usize) -> String {
    if index == 1 { "next".into() } else { format!("{} later", count(index, "piece")) }
}
