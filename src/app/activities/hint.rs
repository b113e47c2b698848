//! The engine's placement for the piece in play, worked out on request.

use crate::app::context::{Context, Task};
use crate::engine::{self, Aim, Plan};
use crate::game::{Event, EventKind, Game};

#[derive(Default)]
pub struct Hinter {
    thinking: Task<Option<Plan>>,
    pub plan: Option<Plan>,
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
}
