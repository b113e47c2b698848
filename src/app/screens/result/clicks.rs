//! The result's buttons lie where the on-screen controller or the matrix did, and a hand may go on clicking there after the end.

use crate::app::clock::Clock;
use crate::app::draw::{Rect, Stage, Vec2};
use crate::app::input::Input;
use crate::app::nav::Launch;
use crate::app::table::{Arrangement, matrix_zone};

/// A click that comes this soon after the last is still meant for the game.
const LONGEST_GAP: Clock = 2000;
/// Only clicks this near to where the pointer first was keep that up, since others may be aimed at the result.
const REACH: f32 = 80.0;

pub struct LateClicks {
    controller: Arrangement,
    matrix: Rect,
    until: Clock,
    first_place: Option<Vec2>,
}

impl LateClicks {
    pub fn new(launch: &Launch, stage: Stage, now: Clock) -> LateClicks {
        LateClicks {
            controller: Arrangement::of(launch, stage),
            matrix: matrix_zone(launch, stage),
            until: now + LONGEST_GAP,
            first_place: None,
        }
    }

    /// Whether the input is one of them, or a move between two. They end at a pause, or once the pointer has left.
    pub fn takes(&mut self, input: &Input, now: Clock) -> bool {
        let (&Input::MouseMove(at) | &Input::MouseDown(_, at)) = input else { return false };
        if now >= self.until || !self.controller.spans(at) && !self.matrix.contains(at) {
            self.until = 0;
            return false;
        }
        if self.first_place.get_or_insert(at).distance(at) <= REACH && input.pressed().is_some() {
            self.until = now + LONGEST_GAP;
        }
        true
    }
}
