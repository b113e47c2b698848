//! A player who costs next to nothing, and stacks well enough to attack.

use minofall::game::{Action, FIELD_HEIGHT, Game, Matrix, Orientation, Piece, WIDTH};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

#[derive(Default)]
pub struct Player {
    /// Where the piece of this number is to go, and how many more keys it may take.
    aim: Option<(u32, Piece, u32)>,
}

impl Player {
    pub fn next_key(&mut self, game: &Game, random: &mut ChaCha8Rng) -> Option<Action> {
        let (piece, number) = (game.piece()?, game.tally().pieces);
        if random.random_ratio(1, 40) {
            self.aim = None;
            return Some(if random.random() { Action::Hold } else { Action::SoftDrop });
        }
        self.aim.take_if(|aim| aim.0 != number);
        let (_, goal, keys) = self.aim.get_or_insert_with(|| (number, best(game.matrix(), piece), 10));
        *keys = keys.saturating_sub(1);
        Some(if *keys == 0 || (piece.orientation, piece.x) == (goal.orientation, goal.x) {
            Action::HardDrop
        } else if piece.orientation != goal.orientation {
            Action::RotateRight
        } else if piece.x < goal.x {
            Action::Right
        } else {
            Action::Left
        })
    }
}

fn best(matrix: &Matrix, piece: Piece) -> Piece {
    let turned = |orientation| (0..WIDTH as i8).map(move |x| Piece { orientation, x, y: FIELD_HEIGHT as i8, ..piece });
    let places = Orientation::ALL.into_iter().flat_map(turned).filter(|&place| matrix.fits(place));
    places.min_by_key(|&place| cost(matrix, matrix.landed(place))).unwrap_or(piece)
}

/// A single line sends nothing, so it is put off.
fn cost(matrix: &Matrix, piece: Piece) -> i32 {
    let mut after = matrix.clone();
    after.put(piece);
    let lines = after.clear_full_rows().len();
    let (mut roof, mut holes, mut heights) = (0u16, 0, [0i32; WIDTH]);
    for &row in after.row_bits()[..after.height()].iter().rev() {
        holes += (roof & !row).count_ones() as i32;
        roof |= row;
        (0..WIDTH).for_each(|x| heights[x] += i32::from(roof >> x & 1));
    }
    let bumps: i32 = heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
    12 * holes + 2 * bumps + 3 * i32::from(piece.bottom()) + [0, 14, -20, -30, -40][lines]
}
