//! A greedy player that presses real keys, for games that clear lines and last. The history benchmark uses it too.

use minofall::game::finesse::{self, FinesseKey};
use minofall::game::rotation::UpwardKicks;
use minofall::game::{Action, Command, Game, Matrix, Millis, Piece, Side, Timing, Turn, WIDTH};
use minofall::history::Timeline;

/// How long a tapped key is down, and then up.
const TAP: Millis = 20;

/// Waits for a side's next shape, and places it.
pub fn place_one(timeline: &mut Timeline, side: Side) {
    let pause = timeline.round().game(side).and_then(Game::entry_delay_left).unwrap_or(0);
    timeline.advance((timeline.now().time + pause).max(0));
    let Some(game) = timeline.round().game(side) else { return };
    let Some(falling) = game.piece() else { return };
    if game.rules().timing == Timing::Frames {
        return place_by_frames(timeline, side, falling);
    }
    let sweep = TAP + Millis::from(game.handling().das_ms) + 4 * Millis::from(game.handling().arr_ms);
    let best = finesse::routes(falling.shape).iter().min_by_key(|route| badness(game.matrix(), route.piece));
    for &step in best.iter().flat_map(|route| &route.steps) {
        match step {
            FinesseKey::Tap(direction) => press(timeline, side, direction.action(), TAP),
            FinesseKey::Sweep(direction) => press(timeline, side, direction.action(), sweep),
            FinesseKey::Turn(Turn::Left) => press(timeline, side, Action::RotateLeft, TAP),
            FinesseKey::Turn(_) => press(timeline, side, Action::RotateRight, TAP),
        }
    }
    press(timeline, side, Action::HardDrop, TAP);
}

/// Taps the shape to its place, and pushes it down with soft drop.
fn place_by_frames(timeline: &mut Timeline, side: Side, falling: Piece) {
    let game = timeline.round().player().clone();
    let turned = |piece: &Piece| {
        let turned = game.rules().ruleset.turning.turn(&Matrix::default(), *piece, Turn::Right, UpwardKicks::Allowed);
        turned.map(|turned| turned.piece)
    };
    let forms = std::iter::successors(Some(falling), turned).take(4).enumerate();
    let places = forms.flat_map(|(turns, form)| (-5..5).map(move |dx| (turns, dx, form.moved(dx, -form.bottom()))));
    let inside = places.filter(|&(.., piece)| Matrix::default().fits(piece));
    let Some((turns, dx, _)) = inside.min_by_key(|&(.., piece)| badness(game.matrix(), piece)) else { return };
    (0..turns).for_each(|_| press(timeline, side, Action::RotateRight, TAP));
    (0..dx.abs()).for_each(|_| press(timeline, side, if dx < 0 { Action::Left } else { Action::Right }, TAP));
    timeline.apply(side, Command::Press(Action::SoftDrop));
    while timeline.round().player().piece().is_some() {
        timeline.advance(timeline.now().time + TAP);
    }
    timeline.apply(side, Command::Release(Action::SoftDrop));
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
