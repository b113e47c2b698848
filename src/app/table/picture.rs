//! The table's picture. A pause or a result is drawn over it by a screen of its own.

use super::activity::{Activity, Escape};
use super::controller::{Arrangement, Switch};
use super::game_clock::GameClock;
use super::layout::{SEAT_HINTS, TableLayout, facing};
use super::panel::Stat;
use super::session::Session;
use super::steering::{Steering, allowed, mouse_help};
use super::{census, panel};
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, GAP, Rect, Table, Type, draw_flights, inset, square, vec2};
use crate::app::widgets::{Hint, RestartHold, draw_hints};
use crate::game::{Action, Game, Side, State};
use crate::store::settings::{Bounded, Gameplay, Key, PadButton, Seat, Shortcut};
use crate::t;
use crate::text;

pub struct Picture<'a> {
    pub activity: &'a dyn Activity,
    pub session: &'a Session,
    pub state: State,
    pub clock: &'a GameClock,
    pub steering: &'a Steering,
    pub restart: &'a RestartHold,
}

impl Picture<'_> {
    pub fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let facing = facing(cx.stage, self.clock.is_started());
        let layout = if self.state == State::GameOver {
            TableLayout::with_margins(cx.stage)
        } else {
            TableLayout::solo(cx.stage)
        };
        let tables = if self.session.launch.rival.is_none() { &[layout.table][..] } else { &facing };
        for (table, effects) in tables.iter().zip(&self.session.effects) {
            effects.draw_sparks(canvas, table);
        }
        for (side, table) in Side::BOTH.into_iter().zip(tables) {
            if let Some(game) = self.session.round().game(side) {
                self.draw_side(side, *table, &layout, self.activity.shown(game), cx, canvas);
            }
        }
        if self.clock.is_started() {
            draw_flights(canvas, &facing, self.session.round());
            self.activity.draw(canvas, self.session, cx);
            self.draw_controls(&layout, cx, canvas);
            self.restart.draw(canvas, cx.now);
        }
    }

    fn draw_side(
        &self,
        side: Side,
        table: Table,
        layout: &TableLayout,
        game: &Game,
        cx: &Context,
        canvas: &mut Canvas,
    ) {
        let (effects, options) = (&self.session.effects[side as usize], &cx.profile.settings.game);
        let (is_solo, is_started) = (self.session.launch.rival.is_none(), self.clock.is_started());
        if self.state == State::GameOver {
            table.draw_matrix(canvas, game, effects, false);
        } else if !is_started && !is_solo {
            table.draw_field(canvas, 0.0);
        } else {
            if !is_started {
                table.draw_hidden(canvas, game, options);
            } else if let Some(left) = self.activity.pieces_left(game) {
                table.draw_last_pieces(
                    canvas,
                    game,
                    effects,
                    options,
                    (left, self.activity.is_solved()),
                    self.activity.allows_hold(),
                );
            } else if self.activity.allows_hold() {
                table.draw(canvas, game, effects, options);
            } else {
                table.draw_matrix(canvas, game, effects, options.ghost);
                let shown = self.activity.previews().min(options.next_shapes.get().into());
                let options = Gameplay { next_shapes: Bounded::clamped(shown as i32), ..*options };
                table.draw_queue(canvas, game, &options, game.next());
            }
            let free = panel::draw(canvas, &table, &self.activity.figures(game));
            effects.draw_callout(canvas, self.activity.callout_area(free, cx.stage));
            census::draw(canvas, &table, game);
            let taken = census::area(&table, game).map_or(table.queue_height(5), |area| area.bottom() - table.field.y);
            let under_queue = table.queue_column().foot(table.field.h - taken - GAP);
            panel::draw_in(
                canvas,
                under_queue.offset(vec2(0.0, 3.0)),
                &panel::read_all(Stat::under_queue(game.rules()), game),
            );
        }
        if is_solo {
            let (name, note) = self.activity.caption(self.session, cx);
            canvas.text(layout.title, name, Type::Value.right(canvas.theme.text));
            canvas.text(layout.note, note, Type::Small.left(canvas.theme.text));
        } else {
            self.activity.draw_heading(canvas, &table, side, self.session);
        }
        if self.clock.count() > 0 {
            let center = table.field.center() - vec2(0.0, table.cell * 4.0);
            canvas.dot(center, 50.0, canvas.theme.accent);
            canvas.dot(center, 46.0, canvas.theme.panel);
            canvas.text(
                square(center, 88.0),
                text::number(self.clock.count()),
                Type::Banner.centered(canvas.theme.text),
            );
        }
    }

    /// The on-screen buttons, the strip of moves, and the keys.
    fn draw_controls(&self, layout: &TableLayout, cx: &Context, canvas: &mut Canvas) {
        let (controller, moves) = (&self.steering.controller, allowed(self.session, self.activity));
        let arrangement = self.steering.arrangement(self.session, cx);
        // A row lies where a menu on top has its hints.
        if let Some(arrangement) = arrangement.filter(|it| !(it.is_row() && canvas.legend.is_covered)) {
            let is_down = |switch| match switch {
                Switch::Play(action) => self.session.game().is_down(action),
                Switch::Pause => false,
                Switch::Restart => self.restart.is_held(),
            };
            let can_pause = self.activity.escape() == Escape::Pauses;
            controller.draw(canvas, arrangement, &moves, can_pause, is_down, cx.now);
        }
        if cx.profile.settings.game.operations_strip && self.session.launch.rival.is_none() {
            controller.draw_strip(canvas, layout.moves);
        }
        match self.session.seats() {
            _ if arrangement.is_some_and(Arrangement::is_row) => {}
            &[(seat, _)] => draw_hints(canvas, &self.hints(seat, &moves, cx)),
            _ if cx.services.notices.has_warning() => {}
            seats => {
                let [_, foot, _] =
                    inset(cx.stage.room(), GAP, 0.0).rows([Fill, Fixed(2.0 * SEAT_HINTS), Fixed(2.0)], 0.0);
                for &(seat, side) in seats {
                    draw_seat(
                        canvas,
                        foot.column(side as usize, 2, GAP),
                        Hint::of_play(&cx.profile.settings.keys, seat, &moves),
                    );
                }
            }
        }
    }

    fn hints(&self, seat: Seat, moves: &[Action], cx: &Context) -> Vec<Hint> {
        let keys = &cx.profile.settings.keys;
        let (needed, others): (Vec<_>, Vec<_>) =
            moves.iter().partition(|action| self.activity.needed_moves().is_none_or(|needed| needed.contains(action)));
        let mut hints: Vec<_> = Hint::of_play(keys, seat, &needed).collect();
        if self.steering.pointer.is_in_charge() && !hints.is_empty() {
            hints = mouse_help(moves).into_iter().map(|help| Hint::new(&[], help)).collect();
        }
        hints.extend(Hint::of_play(keys, seat, &others).map(Hint::aside).filter(|_| self.activity.is_steered()));
        hints.extend(self.activity.hints(keys));
        let way_out = |label| vec![Hint::new(&[Key::Escape], label).on_pad(&[PadButton::Start])];
        hints.extend(match self.activity.escape() {
            Escape::Pauses => Hint::shortcuts(keys, &[Shortcut::Restart, Shortcut::Pause]).collect(),
            Escape::GoesBack => way_out(t!("back")),
            Escape::AsksToLeave => way_out(t!("hint-leave")),
        });
        hints
    }
}

/// One of two players' keys, in two rows.
fn draw_seat(canvas: &mut Canvas, area: Rect, hints: impl Iterator<Item = Hint>) {
    let hints: Vec<_> = hints.collect();
    let (first, second) = hints.split_at(hints.len().min(if canvas.stage.is_narrow() { 2 } else { 3 }));
    Hint::draw_row(canvas, area.row(0, 2, 0.0), first);
    Hint::draw_row(canvas, area.row(1, 2, 0.0), second);
}
