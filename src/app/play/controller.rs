//! The on-screen controller, and the strip of latest operations.

use std::collections::VecDeque;

use super::Play;
use crate::app::Clock;
use crate::app::draw::{Canvas, Icon, Rect, Type, Vec2, rect, vec2};
use crate::app::widgets::{column, draw_button};
use crate::game::Action;

/// The quickest tap lights its button this long.
const GLOW: Clock = 90;
const STRIP_LENGTH: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    Play(Action),
    Pause,
    Restart,
}

/// Where the buttons lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrangement {
    /// Beside a solo matrix.
    Block,
    /// Under two matrices.
    Row,
}

#[derive(Default)]
pub struct Controller {
    /// The latest presses, the newest last.
    latest: VecDeque<(Action, Clock)>,
}

impl Arrangement {
    fn pads(self, has_hold: bool) -> impl Iterator<Item = (Pad, Rect)> {
        use Action::{HardDrop, Hold, Left, Right, RotateLeft, RotateRight, SoftDrop};
        // Each with its column, row and width in the block.
        let pads = [
            (Pad::Play(Hold), 1, 0, 1),
            (Pad::Play(RotateLeft), 0, 0, 1),
            (Pad::Play(RotateRight), 2, 0, 1),
            (Pad::Play(Left), 0, 1, 1),
            (Pad::Play(SoftDrop), 1, 1, 1),
            (Pad::Play(Right), 2, 1, 1),
            (Pad::Play(HardDrop), 0, 2, 3),
            (Pad::Pause, 3, 0, 1),
            (Pad::Restart, 3, 2, 1),
        ];
        let placed = pads.into_iter().enumerate().map(move |(index, (pad, x, y, span))| {
            let block = rect(650.0 + x as f32 * 72.0, 474.0 + y as f32 * 66.0, span as f32 * 72.0 - 6.0, 60.0);
            let apart = if x == 3 { rect(block.x + 10.0, block.y, 74.0, block.h) } else { block };
            (
                pad,
                if self == Arrangement::Block {
                    apart
                } else {
                    column(rect(120.0, 660.0, 720.0, 52.0), index, pads.len(), 6.0)
                },
            )
        });
        placed.filter(move |&(pad, _)| has_hold || pad != Pad::Play(Hold))
    }

    pub fn pad_at(self, point: Vec2, has_hold: bool) -> Option<Pad> {
        self.pads(has_hold).find(|(_, area)| area.contains(point)).map(|(pad, _)| pad)
    }
}

impl Controller {
    pub fn pressed(&mut self, action: Action, now: Clock) {
        if self.latest.len() == STRIP_LENGTH {
            self.latest.pop_front();
        }
        self.latest.push_back((action, now));
    }

    pub fn draw(&self, canvas: &mut Canvas, arrangement: Arrangement, play: &Play, now: Clock) {
        for (pad, area) in arrangement.pads(play.has_hold()) {
            let glows = |action| self.latest.iter().any(|&(pressed, at)| pressed == action && now - at < GLOW);
            let lit = match pad {
                Pad::Play(action) => play.session.game().is_down(action) || glows(action),
                Pad::Pause => false,
                Pad::Restart => play.restarting.is_some(),
            };
            let ink = draw_button(canvas, area, lit);
            match pad {
                Pad::Play(Action::Hold) => canvas.text(area, "Hold", Type::Label.centered(ink)),
                Pad::Play(action) => canvas.icon(area.center(), 30.0, Icon::Action(action), ink),
                Pad::Pause => canvas.icon(area.center(), 30.0, Icon::Pause, ink),
                Pad::Restart => canvas.text(area, "Restart", Type::Label.centered(ink)),
            }
        }
    }

    /// The newest on the left, and older ones fading away to the right.
    pub fn draw_strip(&self, canvas: &mut Canvas, from: Vec2) {
        for (age, &(action, _)) in self.latest.iter().rev().enumerate() {
            let color = if age == 0 { canvas.theme.accent } else { canvas.theme.dim.faded(1.0 - age as f32 * 0.07) };
            canvas.icon(from + vec2(12.0 + age as f32 * 28.0, 0.0), 22.0, Icon::Action(action), color);
        }
    }
}
