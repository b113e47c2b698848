//! The on-screen controller, and the strip of the latest moves.

use std::collections::VecDeque;

use crate::app::clock::Clock;
use crate::app::draw::{Canvas, Icon, Rect, Type, Vec2, rect, vec2};
use crate::app::nav::Launch;
use crate::app::widgets::{column, draw_button};
use crate::game::Action;

/// The quickest tap lights its button this long.
const GLOW: Clock = 90;
const STRIP_LENGTH: usize = 10;

/// One of its buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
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
    pub fn of(launch: &Launch) -> Arrangement {
        if launch.rival.is_some() { Arrangement::Row } else { Arrangement::Block }
    }

    fn switches(self, allowed: &[Action]) -> impl Iterator<Item = (Switch, Rect)> {
        use Action::{HardDrop, Hold, Left, Right, RotateLeft, RotateRight, SoftDrop};
        // Each with its column, row and width in the block.
        let switches = [
            (Switch::Play(Hold), 1, 0, 1),
            (Switch::Play(RotateLeft), 0, 0, 1),
            (Switch::Play(RotateRight), 2, 0, 1),
            (Switch::Play(Left), 0, 1, 1),
            (Switch::Play(SoftDrop), 1, 1, 1),
            (Switch::Play(Right), 2, 1, 1),
            (Switch::Play(HardDrop), 0, 2, 3),
            (Switch::Pause, 3, 0, 1),
            (Switch::Restart, 3, 2, 1),
        ];
        let placed = switches.into_iter().enumerate().map(move |(index, (switch, x, y, span))| {
            let block = rect(650.0 + x as f32 * 72.0, 474.0 + y as f32 * 66.0, span as f32 * 72.0 - 6.0, 60.0);
            let apart = if x == 3 { rect(block.x + 10.0, block.y, 74.0, block.h) } else { block };
            (
                switch,
                if self == Arrangement::Block {
                    apart
                } else {
                    column(rect(120.0, 660.0, 720.0, 52.0), index, switches.len(), 6.0)
                },
            )
        });
        placed.filter(move |&(switch, _)| !matches!(switch, Switch::Play(action) if !allowed.contains(&action)))
    }

    /// Whether a point lies among the buttons.
    pub fn spans(self, point: Vec2) -> bool {
        let areas = self.switches(&Action::ALL).map(|(_, area)| area);
        let (low, high) = areas.fold((Vec2::MAX, Vec2::MIN), |(low, high), area| {
            (low.min(area.point()), high.max(area.point() + area.size()))
        });
        point.cmpge(low).all() && point.cmple(high).all()
    }

    pub fn switch_at(self, point: Vec2, allowed: &[Action]) -> Option<Switch> {
        self.switches(allowed).find(|(_, area)| area.contains(point)).map(|(switch, _)| switch)
    }
}

impl Controller {
    pub fn pressed(&mut self, action: Action, now: Clock) {
        if self.latest.len() == STRIP_LENGTH {
            self.latest.pop_front();
        }
        self.latest.push_back((action, now));
    }

    /// When the next press that glows stops doing so.
    pub fn glow_end(&self, now: Clock) -> Option<Clock> {
        self.latest.iter().map(|&(_, at)| at + GLOW).find(|&end| end > now)
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        arrangement: Arrangement,
        allowed: &[Action],
        can_pause: bool,
        is_down: impl Fn(Switch) -> bool,
        now: Clock,
    ) {
        for (switch, area) in arrangement.switches(allowed) {
            let glows = self.latest.iter().any(|&(action, at)| switch == Switch::Play(action) && now - at < GLOW);
            let lit = glows || is_down(switch);
            let ink = draw_button(canvas, area, lit);
            match switch {
                Switch::Play(Action::Hold) => canvas.text(area, "Hold", Type::Label.centered(ink)),
                Switch::Play(action) => canvas.icon(area.center(), 30.0, Icon::Action(action), ink),
                Switch::Pause if can_pause => canvas.icon(area.center(), 30.0, Icon::Pause, ink),
                Switch::Pause => canvas.text(area, "Back", Type::Label.centered(ink)),
                Switch::Restart => canvas.text(area, "Restart", Type::Label.centered(ink)),
            }
        }
    }

    /// The newest on the left, and older ones fading away to the right.
    pub fn draw_strip(&self, canvas: &mut Canvas, from: Vec2) {
        if !self.latest.is_empty() {
            canvas.card(rect(from.x, from.y - 16.0, self.latest.len() as f32 * 28.0 + 8.0, 32.0));
        }
        for (age, &(action, _)) in self.latest.iter().rev().enumerate() {
            let color = if age == 0 { canvas.theme.accent } else { canvas.theme.dim.faded(1.0 - age as f32 * 0.07) };
            canvas.icon(from + vec2(18.0 + age as f32 * 28.0, 0.0), 22.0, Icon::Action(action), color);
        }
    }
}
