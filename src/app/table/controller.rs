//! The on-screen controller, and the strip of the latest moves.

use std::collections::VecDeque;

use super::TableLayout;
use crate::app::clock::Clock;
use crate::app::draw::Size::{Fill, Share};
use crate::app::draw::{Canvas, Icon, Rect, Stage, TIGHT, Type, Vec2, inset, vec2};
use crate::app::nav::Launch;
use crate::app::widgets::{draw_button, foot};
use crate::game::Action;
use crate::store::settings::Shortcut;
use crate::t;
use crate::text;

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
#[derive(Clone, Copy)]
pub enum Arrangement {
    /// Beside a solo matrix.
    Block(Rect),
    /// In place of the hints, under two matrices or one that fills the width.
    Row(Rect),
}

#[derive(Default)]
pub struct Controller {
    /// The latest presses, the newest last.
    latest: VecDeque<(Action, Clock)>,
}

impl Arrangement {
    pub fn of(launch: &Launch, stage: Stage) -> Arrangement {
        let layout = TableLayout::solo(stage);
        if launch.rival.is_none() && !layout.is_upright() {
            return Arrangement::Block(layout.controller);
        }
        let row = stage.room().foot(foot(stage).h + 2.0 * TIGHT).padded(TIGHT);
        Arrangement::Row(row.centered(800.0, row.h))
    }

    pub fn is_row(self) -> bool {
        matches!(self, Arrangement::Row(_))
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
            let area = match self {
                Arrangement::Row(row) => row.column(index, switches.len(), TIGHT),
                Arrangement::Block(block) => {
                    let columns = block.row(y, 3, TIGHT).columns([Fill, Share(1.2), Fill, Share(1.5)], TIGHT);
                    columns[x].union(columns[x + span - 1])
                }
            };
            (switch, area)
        });
        placed.filter(move |&(switch, _)| !matches!(switch, Switch::Play(action) if !allowed.contains(&action)))
    }

    /// Whether a point lies among the buttons.
    pub fn spans(self, point: Vec2) -> bool {
        let (Arrangement::Block(area) | Arrangement::Row(area)) = self;
        area.contains(point)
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
            let (size, area) = (area.h.min(36.0) - 6.0, inset(area, 2.0, 1.0));
            match switch {
                Switch::Play(Action::Hold) => canvas.text(area, text::action(Action::Hold), Type::Label.centered(ink)),
                Switch::Play(action) => canvas.icon(area.center(), size, Icon::Action(action), ink),
                Switch::Pause if can_pause => canvas.icon(area.center(), size, Icon::Pause, ink),
                Switch::Pause => canvas.text(area, t!("back"), Type::Label.centered(ink)),
                Switch::Restart => canvas.text(area, text::shortcut(Shortcut::Restart), Type::Label.centered(ink)),
            }
        }
    }

    /// The newest on the left, and older ones fading away to the right.
    pub fn draw_strip(&self, canvas: &mut Canvas, area: Rect) {
        let pitch = area.h - 2.0;
        let count = self.latest.len().min(((area.w - 2.0 * TIGHT) / pitch) as usize);
        if count > 0 {
            canvas.card(Rect { w: count as f32 * pitch + 2.0 * TIGHT, ..area });
        }
        for (age, &(action, _)) in self.latest.iter().rev().take(count).enumerate() {
            let color = if age == 0 { canvas.theme.accent } else { canvas.theme.dim.faded(1.0 - age as f32 * 0.07) };
            let center = vec2(area.x + TIGHT + (age as f32 + 0.5) * pitch, area.center().y);
            canvas.icon(center, 22.0, Icon::Action(action), color);
        }
    }
}
