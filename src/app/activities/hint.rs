//! The engine's placement for the piece in play, worked out on request.

use crate::app::context::{Context, Task};
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, Diagram, Type};
use crate::app::table::TableLayout;
use crate::app::table::steps::{self, KeyPress};
use crate::engine::{self, Aim, Plan};
use crate::game::{Event, EventKind, Game};
use crate::t;

#[derive(Default)]
pub struct Hinter {
    thinking: Task<Option<Plan>>,
    plan: Option<Plan>,
}

/// Whether advice from before these events is about another position.
pub fn outdates_advice(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event.kind, EventKind::Spawned | EventKind::Held | EventKind::Edited))
}

impl Hinter {
    pub fn ask(&mut self, game: &Game, cx: &Context) {
        if !self.thinking.is_pending() {
            let game = game.clone();
            self.thinking = cx.services.tasks.spawn(move || engine::hint(&game, Aim::under(game.rules())));
        }
    }

    pub fn follow(&mut self, events: &[Event]) {
        if outdates_advice(events) {
            *self = Hinter::default();
        }
        if let Some(plan) = self.thinking.take() {
            self.plan = plan;
        }
    }

    pub fn is_shown(&self) -> bool {
        self.plan.is_some()
    }

    /// Its outline on a solo table, and its keys at the right.
    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (layout, Some(plan)) = (TableLayout::solo(cx.stage), &self.plan) else { return };
        Diagram::over(&layout.table).draw_hint(canvas, plan.placement.piece);
        let [heading, keys] = layout.right.rows([Fixed(layout.table.box_header()), Fill], 0.0);
        canvas.text(heading, t!("box-hint"), Type::Heading.left(canvas.theme.dim));
        let way: Vec<KeyPress> = plan.keys.iter().map(|&key| key.into()).collect();
        steps::draw(canvas, keys, &way, &cx.profile.settings.keys);
    }
}
