//! A pointer on its way from a list to the buttons at the right must not select the rows that it crosses.

use crate::app::draw::Vec2;
use crate::app::input::Input;

/// A way is told from a move of at least this length. A longer one than the most is a jump, and has no way.
const STEP: std::ops::Range<f32> = 10.0..60.0;

#[derive(Default)]
pub struct Passing {
    /// Where its way was last told, and whether that led to the right.
    last: Option<(Vec2, bool)>,
}

impl Passing {
    /// Whether the input is such a move.
    pub fn takes(&mut self, input: &Input) -> bool {
        let &Input::MouseMove(at) = input else { return false };
        let (from, was_passing) = *self.last.get_or_insert((at, false));
        let step = at - from;
        if step.length() < STEP.start {
            return was_passing;
        }
        let is_passing = step.length() < STEP.end && step.x * 2.5 > step.y.abs();
        self.last = Some((at, is_passing));
        is_passing
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::draw::vec2;

    #[test]
    fn only_a_move_to_the_right_passes() {
        let passes = |way: Vec2| {
            let mut passing = Passing::default();
            (0..9).map(|step| passing.takes(&Input::MouseMove(way * step as f32))).fold(false, |_, last| last)
        };
        let ways = [vec2(3.0, 4.0), vec2(0.5, 5.0), vec2(-3.0, 4.0), vec2(90.0, 0.0)];
        assert_eq!(ways.map(passes), [true, false, false, false]);
    }
}
