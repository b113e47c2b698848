//! Which cells of a matrix belong to one piece.

use minofall::game::{Matrix, Orientation, Piece, Shape};

fn upright_bar(matrix: &Matrix, column: i8) -> Piece {
    let bar = Piece { shape: Shape::I, orientation: Orientation::East, x: 0, y: 20 };
    matrix.landed(bar.moved(column - bar.cells()[0].0, 0))
}

#[test]
fn a_piece_stays_whole_through_a_clear_and_a_rise() {
    let mut matrix = Matrix::from_text(&["..XXXXXXXX", "..X......."]).unwrap();
    for column in [0, 0, 1] {
        matrix.put(upright_bar(&matrix, column));
    }
    assert_eq!(matrix.clear_full_rows().len(), 1);
    matrix.raise(9);
    let joined: Vec<_> = (0..8).map(|y| matrix.are_joined((0, y), (0, y + 1))).collect();
    assert_eq!(joined, [false, true, true, false, true, true, true, false]);
    assert!(!matrix.are_joined((0, 1), (1, 1)));
}

#[test]
fn joints_make_no_matrix_differ() {
    let mut built = Matrix::default();
    for column in [0, 1] {
        built.put(upright_bar(&built, column));
    }
    let read = Matrix::from_text(&built.to_text()).unwrap();
    assert!(read.are_joined((0, 0), (1, 0)) && !built.are_joined((0, 0), (1, 0)));
    assert_eq!(read, built);
}
