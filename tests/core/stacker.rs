//! A greedy player that presses real keys, for games that clear lines and last. The history benchmark uses it too.

use minofall::game::finesse::{self, Step};
use minofall::game::{Action, Command, Game, Matrix, Millis, Piece, Side, Turn, WIDTH};
use minofall::history::Timeline;

/// How long a tapped key is down, and then up.
const TAP: Millis = 20;

/// Waits for a side's next shape, and places it.
pub fn place_one(timeline: &mut Timeline, side: Side) {
    let pause = timeline.round().game(side).and_then(Game::clear_pause_left).unwrap_or(0);
    timeline.advance((timeline.now().time + pause).max(0));
    let Some(game) = timeline.round().game(side) else { return };
    let Some(falling) = game.piece() else { return };
    let sweep = TAP + Millis::from(game.handling().das_ms) + 4 * Millis::from(game.handling().arr_ms);
    let best = finesse::routes(falling.shape).iter().min_by_key(|route| badness(game.matrix(), route.piece));
    for &step in best.iter().flat_map(|route| &route.steps) {
        match step {
            Step::Tap(direction) => press(timeline, side, direction.action(), TAP),
            Step::Sweep(direction) => press(timeline, side, direction.action(), sweep),
            Step::Turn(Turn::Left) => press(timeline, side, Action::RotateLeft, TAP),
            Step::Turn(_) => press(timeline, side, Action::RotateRight, TAP),
        }
    }
    press(timeline, side, Action::HardDrop, TAP);
}

fn press(timeline: &mut Timeline, side: Side, action: Action, held: Millis) {
    timeline.apply(side, Command::Press(action));
    timeline.advance(timeline.now().time + held);
    timeline.apply(side, Command::Release(action));
    timeline.advance(timeline.now().time + TAP);
}

/// How tall, holed and bumpy the stack is once the piece has been dropped on it.
fn badness(matrix: &Matrix, on_floor: Piece) -> u32 {
    let mut after = matrix.clone();
    after.put(matrix.landed(on_floor.moved(0, 20)));
    after.clear_full_rows();
    let rows = &after.row_bits()[..after.height()];
    let heights: [u32; WIDTH] =
        std::array::from_fn(|x| rows.iter().rposition(|row| row >> x & 1 == 1).map_or(0, |y| y as u32 + 1));
    let total: u32 = heights.iter().sum();
    let holes = total - rows.iter().map(|row| row.count_ones()).sum::<u32>();
    let bumps: u32 = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum();
    3 * total + 4 * holes + bumps
}
