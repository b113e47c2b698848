//! The other ways to fill the same cells with the same shapes. To a player they are one set-up.

use crate::engine::board::Board;
use crate::engine::building::{Part, part};
use crate::engine::movegen::moves::canonical;
use crate::game::{Orientation, Piece, WIDTH};

/// The parts as they are, and then each other arrangement of them. A T that spins stays where it is.
pub(super) fn arrangements(drawn: &[Part]) -> Vec<Vec<Part>> {
    let (mut fixed, mut loose): (Vec<Part>, Vec<Part>) = drawn.iter().partition(|part| part.spins.is_some());
    loose.sort_by_key(|part| part.shape);
    let mut found = vec![drawn.to_vec()];
    fill(part::joined(loose.iter().map(|part| part.cells)), &loose, &mut fixed, &mut |parts| {
        if parts.iter().any(|part| !drawn.contains(part)) {
            found.push(parts.to_vec());
        }
    });
    found
}

/// Covers the first of the open cells with each loose part in turn.
fn fill(open: Board, loose: &[Part], placed: &mut Vec<Part>, report: &mut impl FnMut(&[Part])) {
    let Some(x) = open.columns.iter().position(|&column| column != 0) else { return report(placed) };
    let y = open.columns[x].trailing_zeros();
    let is_open = |(x, y): (i8, i8)| (0..WIDTH as i8).contains(&x) && y >= 0 && open.columns[x as usize] >> y & 1 == 1;
    for (index, &part) in loose.iter().enumerate() {
        if index > 0 && loose[index - 1].shape == part.shape {
            continue;
        }
        for orientation in Orientation::ALL {
            let outline = Piece { shape: part.shape, orientation, x: 0, y: 0 };
            let (dx, dy) = outline.sorted_cells()[0];
            let piece = outline.moved(x as i8 - dx, y as i8 - dy);
            if canonical(piece) == piece && piece.cells().into_iter().all(is_open) {
                let cells = Board::of_piece(piece);
                placed.push(Part { cells, ..part });
                fill(open.without(&cells), &[&loose[..index], &loose[index + 1..]].concat(), placed, report);
                placed.pop();
            }
        }
    }
}
