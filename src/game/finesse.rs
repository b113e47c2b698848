//! The fewest presses that put a shape over its place.

use std::collections::VecDeque;
use std::sync::LazyLock;

use super::rotation::{Turning, UpwardKicks};
use super::{Direction, HEIGHT, Matrix, Piece, Shape, Turn};

/// Above this level shapes fall too fast for the shortest way to be the right one.
pub(crate) const TOP_JUDGED_LEVEL: u32 = 10;

/// One press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FinesseKey {
    /// Moves the shape one column.
    Tap(Direction),
    /// Held until the shape reaches the wall.
    Sweep(Direction),
    /// Turns the shape.
    Turn(Turn),
}

/// One way that a shape can lie on an empty floor, and the shortest presses for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinesseRoute {
    /// The shape, on the floor.
    pub piece: Piece,
    /// The presses, from where it enters.
    pub steps: Vec<FinesseKey>,
}

/// A constant table, worked out on first use.
static ROUTES: LazyLock<[Vec<FinesseRoute>; 7]> = LazyLock::new(|| Shape::ALL.map(search));

/// Every distinct outline and column of a shape.
pub fn routes(shape: Shape) -> &'static [FinesseRoute] {
    &ROUTES[shape as usize]
}

/// The route that gives the same columns and outline as this piece.
pub fn route(piece: Piece) -> Option<&'static FinesseRoute> {
    let cells = on_floor(piece).sorted_cells();
    routes(piece.shape).iter().find(|route| route.piece.sorted_cells() == cells)
}

/// The presses wasted on a piece that locks in this matrix, or `None` if a straight drop can't reach it.
pub(crate) fn faults(matrix: &Matrix, piece: Piece, presses: u32) -> Option<u32> {
    let open_above = |(x, y): (i8, i8)| (y..HEIGHT as i8).all(|above| !matrix.is_blocked(x, above));
    if !piece.cells().into_iter().all(open_above) {
        return None;
    }
    let shortest = route(piece)?;
    Some(presses.saturating_sub(shortest.steps.len() as u32))
}

fn on_floor(piece: Piece) -> Piece {
    piece.moved(0, -piece.bottom())
}

fn search(shape: Shape) -> Vec<FinesseRoute> {
    use Direction::{Left, Right};
    const STEPS: [FinesseKey; 6] = [
        FinesseKey::Sweep(Left),
        FinesseKey::Sweep(Right),
        FinesseKey::Tap(Left),
        FinesseKey::Tap(Right),
        FinesseKey::Turn(Turn::Right),
        FinesseKey::Turn(Turn::Left),
    ];
    let empty = Matrix::default();
    let mut routes: Vec<FinesseRoute> = Vec::new();
    let mut seen = Vec::new();
    let mut frontier = VecDeque::from([(Piece::spawned(shape), Vec::new())]);
    while let Some((piece, steps)) = frontier.pop_front() {
        let landed = on_floor(piece);
        if seen.contains(&landed) {
            continue;
        }
        seen.push(landed);
        for step in STEPS {
            frontier.extend(take(&empty, piece, step).map(|next| (next, [steps.as_slice(), &[step]].concat())));
        }
        if routes.iter().all(|route| route.piece.sorted_cells() != landed.sorted_cells()) {
            routes.push(FinesseRoute { piece: landed, steps });
        }
    }
    routes
}

fn take(matrix: &Matrix, piece: Piece, step: FinesseKey) -> Option<Piece> {
    let shift = |piece: Piece, direction: Direction| Some(piece.moved(direction.dx(), 0)).filter(|&to| matrix.fits(to));
    match step {
        FinesseKey::Tap(direction) => shift(piece, direction),
        FinesseKey::Sweep(direction) => {
            std::iter::successors(shift(piece, direction), |&at| shift(at, direction)).last()
        }
        FinesseKey::Turn(turn) => {
            Turning::Srs.turn(matrix, piece, turn, UpwardKicks::Allowed).map(|turned| turned.piece)
        }
    }
}
