//! The few quiet prompts of a player's first games. Each stays until it has been done.

use strum::VariantArray;

use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Icon, Rect, Skin, Type, inset, rect, vec2};
use crate::app::widgets::{draw_key, key_in_hand, row};
use crate::game::{Action, Event, EventKind, Game, Millis};
use crate::store::settings::{Control, Seat};
use crate::store::{Basic, Change};

/// A player who has saved this many games is left alone.
const FIRST_GAMES: usize = 5;
/// How long one that has been done shows its tick.
const LINGER: Millis = 2500;

impl Basic {
    fn words(self) -> &'static str {
        match self {
            Basic::FillRow => "Fill a line right across to clear it",
            Basic::Rotate => "Rotate a piece to make it fit",
            Basic::Drop => "Drop it when it is lined up",
            Basic::Hold => "Hold a piece for later",
        }
    }

    fn actions(self) -> &'static [Action] {
        match self {
            Basic::FillRow => &[Action::Left, Action::Right],
            Basic::Rotate => &[Action::RotateRight],
            Basic::Drop => &[Action::HardDrop],
            Basic::Hold => &[Action::Hold],
        }
    }

    fn done_by(event: &EventKind) -> Option<Basic> {
        match event {
            EventKind::Locked(lock) => (lock.outcome.lines > 0).then_some(Basic::FillRow),
            EventKind::Turned => Some(Basic::Rotate),
            EventKind::Dropped { .. } => Some(Basic::Drop),
            EventKind::Held => Some(Basic::Hold),
            _ => None,
        }
    }
}

/// Each with the time at which this game saw it done.
#[derive(Default)]
pub struct Prompts(Vec<(Basic, Option<Millis>)>);

impl Prompts {
    /// A game that lacks a move which they name has none.
    pub fn new(game: &Game, cx: &Context) -> Prompts {
        let is_plain = Skin::of(game.rules()) == Skin::Modern && game.rules().hold;
        let is_open = |basic: &Basic| is_plain && !cx.profile.learning().basics.contains(basic);
        Prompts(Basic::VARIANTS.iter().copied().filter(is_open).map(|basic| (basic, None)).collect())
    }

    /// The records may come in after a game that was started from the command line.
    fn is_newcomer(cx: &Context) -> bool {
        cx.profile.records.is_complete() && cx.profile.records.all().len() < FIRST_GAMES
    }

    pub fn observe(&mut self, events: &[Event], cx: &mut Context) {
        if !Prompts::is_newcomer(cx) {
            return;
        }
        for event in events {
            let done = Basic::done_by(&event.kind);
            if let Some((basic, at)) = self.0.iter_mut().find(|(basic, at)| Some(*basic) == done && at.is_none()) {
                *at = Some(event.at);
                cx.save(Change::Followed(*basic));
            }
        }
    }

    pub fn next_change(&self, game: &Game) -> Option<Clock> {
        let waits = self.0.iter().filter_map(|&(_, done)| Some(done? + LINGER - game.time()));
        waits.filter(|&wait| wait > 0).min().map(|wait| wait as Clock)
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Game, cx: &Context) {
        if !Prompts::is_newcomer(cx) {
            return;
        }
        let width = canvas.stage.between(152.0, 180.0);
        let first = rect(canvas.stage.between(160.0, 150.0) - width, 66.0, width, canvas.stage.between(112.0, 100.0));
        let shown = self.0.iter().filter(|(_, done)| done.is_none_or(|at| game.time() < at + LINGER));
        for (index, &(basic, done)) in shown.enumerate() {
            draw_prompt(canvas, row(first, index, 8.0), basic, done.is_some(), cx);
        }
    }
}

fn draw_prompt(canvas: &mut Canvas, area: Rect, basic: Basic, is_done: bool, cx: &Context) {
    let (theme, inner) = (canvas.theme, inset(area, 12.0, 10.0));
    let ink = if is_done { theme.dim } else { theme.text };
    canvas.card(area);
    if is_done {
        canvas.border(area, 2.0, theme.good);
    }
    let mut at = vec2(inner.x, inner.y + 14.0);
    for &action in basic.actions() {
        if let Some(chord) = key_in_hand(canvas, &cx.profile.settings.keys, Control::Play(Seat::Solo, action)) {
            at.x += draw_key(canvas, at, chord, ink) + 3.0;
        }
    }
    if is_done {
        canvas.icon(vec2(inner.right() - 10.0, at.y), 22.0, Icon::Check, theme.good);
    }
    canvas.paragraph(Rect { y: inner.y + 34.0, ..inner }, basic.words(), Type::Small.left(ink));
}
