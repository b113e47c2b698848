//! The few quiet prompts of a player's first games. Each stays until it has been done.

use strum::VariantArray;

use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, GAP, Icon, Rect, Skin, TIGHT, Type, vec2};
use crate::app::table::TableLayout;
use crate::app::table::panel::{self, Stat};
use crate::app::widgets::{draw_key, key_in_hand};
use crate::game::{Action, Event, EventKind, Game, Millis};
use crate::store::settings::{Control, Seat};
use crate::store::{Basic, Change};
use crate::t;
use crate::text::Text;

/// A player who has saved this many games is left alone.
const FIRST_GAMES: usize = 5;
const WIDEST: f32 = 180.0;
/// The height of a prompt's keys.
const KEYS: f32 = 30.0;
/// How long one that has been done shows its tick.
const LINGER: Millis = 2500;

impl Basic {
    fn words(self) -> Text {
        match self {
            Basic::FillRow => t!("prompt-fill-row"),
            Basic::Rotate => t!("prompt-rotate"),
            Basic::Drop => t!("prompt-drop"),
            Basic::Hold => t!("prompt-hold"),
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
        let layout = TableLayout::solo(cx.stage);
        let figures = || panel::read_all(Stat::in_play(game.rules()), game);
        // In an upright room they share the hold's column with the callouts.
        let column = if layout.is_upright() {
            panel::free(&layout.table, &figures()).foot(layout.left.h * 0.6)
        } else {
            layout.left
        };
        let [_, mut free] = column.columns([Fill, Fixed(WIDEST)], 0.0);
        for &(basic, done) in self.0.iter().filter(|(_, done)| done.is_none_or(|at| game.time() < at + LINGER)) {
            let height = KEYS + Type::Small.height(&basic.words(), free.w - 2.0 * GAP) + 2.0 * GAP;
            // One that has no room waits until those above it are done.
            if height > free.h {
                return;
            }
            let [card, rest] = free.rows([Fixed(height), Fill], GAP);
            draw_prompt(canvas, card, basic, done.is_some(), cx);
            free = rest;
        }
    }
}

fn draw_prompt(canvas: &mut Canvas, area: Rect, basic: Basic, is_done: bool, cx: &Context) {
    let (theme, [inner, words]) = (canvas.theme, area.padded(GAP).rows([Fixed(KEYS), Fill], 0.0));
    let ink = if is_done { theme.dim } else { theme.text };
    canvas.card(area);
    if is_done {
        canvas.border(area, 2.0, theme.good);
    }
    let mut at = vec2(inner.x, inner.center().y - 2.0);
    for &action in basic.actions() {
        if let Some(chord) = key_in_hand(canvas, &cx.profile.settings.keys, Control::Play(Seat::Solo, action)) {
            at.x += draw_key(canvas, at, chord, ink) + TIGHT;
        }
    }
    if is_done && at.x + 18.0 < inner.right() {
        canvas.icon(vec2(inner.right() - 10.0, at.y), 22.0, Icon::Check, theme.good);
    }
    canvas.paragraph(words, basic.words(), Type::Small.left(ink));
}
