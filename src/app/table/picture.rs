//! The table's picture. A pause or a result is drawn over it by a screen of its own.

use super::activity::{Activity, Escape};
use super::controller::{Arrangement, Switch};
use super::game_clock::GameClock;
use super::session::Session;
use super::steering::{Steering, allowed};
use super::{census, panel};
use crate::app::context::Context;
use crate::app::draw::{Canvas, Table, Type, draw_flights, rect, vec2};
use crate::app::widgets::{Hint, RestartHold, draw_hints};
use crate::game::{Game, Side, State};
use crate::store::settings::{Key, PadButton, Shortcut};

/// The two tables of a match. With no hold or queue to show, they make room for a menu between them.
fn facing(canvas: &Canvas, is_started: bool) -> [Table; 2] {
    let between = |narrow, wide| canvas.stage.between(narrow, wide);
    let apart = if is_started { between(248.0, 325.0) } else { between(315.0, 340.0) };
    let tables = Table::facing(apart, between(126.0, 112.0), between(25.0, 27.0));
    tables.map(|table| table.with_columns(between(90.0, 128.0), 12.0).snapped(canvas))
}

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
        let facing = facing(canvas, self.clock.is_started());
        let tables = if self.session.launch.rival.is_none() { &[Table::SOLO][..] } else { &facing };
        for (table, effects) in tables.iter().zip(&self.session.effects) {
            effects.draw_sparks(canvas, table);
        }
        for (side, table) in Side::BOTH.into_iter().zip(tables) {
            if let Some(game) = self.session.round().game(side) {
                self.draw_side(side, *table, self.activity.shown(game), cx, canvas);
            }
        }
        if self.clock.is_started() {
            draw_flights(canvas, &facing, self.session.round());
            self.activity.draw(canvas, self.session, cx);
            self.draw_controls(cx, canvas);
            self.restart.draw(canvas, cx.now);
        }
    }

    fn draw_side(&self, side: Side, table: Table, game: &Game, cx: &Context, canvas: &mut Canvas) {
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
                table.draw_last_pieces(canvas, game, effects, options, left, self.activity.allows_hold());
            } else if self.activity.allows_hold() {
                table.draw(canvas, game, effects, options);
            } else {
                table.draw_matrix(canvas, game, effects, options.ghost);
                table.draw_queue(canvas, game, options, game.next());
            }
            let free = panel::draw(canvas, &table, &self.activity.figures(game));
            effects.draw_callout(canvas, self.activity.callout_area(free));
            census::draw(canvas, &table, game);
        }
        self.activity.draw_heading(canvas, &table, side, self.session);
        if self.clock.count() > 0 {
            let center = table.field.center() - vec2(0.0, table.cell * 4.0);
            canvas.dot(center, 50.0, canvas.theme.accent);
            canvas.dot(center, 46.0, canvas.theme.panel);
            let area = rect(center.x - 44.0, center.y - 44.0, 88.0, 88.0);
            canvas.text(area, self.clock.count().to_string(), Type::Banner.centered(canvas.theme.text));
        }
    }

    /// The on-screen buttons, the strip of moves, and the keys.
    fn draw_controls(&self, cx: &Context, canvas: &mut Canvas) {
        let (controller, moves) = (&self.steering.controller, allowed(self.session, self.activity));
        let arrangement = self.steering.arrangement(self.session, cx);
        if let Some(arrangement) = arrangement {
            let is_down = |switch| match switch {
                Switch::Play(action) => self.session.game().is_down(action),
                Switch::Pause => false,
                Switch::Restart => self.restart.is_held(),
            };
            let can_pause = self.activity.escape() == Escape::Pauses;
            controller.draw(canvas, arrangement, &moves, can_pause, is_down, cx.now);
        }
        if cx.profile.settings.game.operations_strip && self.session.launch.rival.is_none() {
            controller.draw_strip(canvas, vec2(650.0, 452.0));
        }
        let keys = &cx.profile.settings.keys;
        if arrangement == Some(Arrangement::Row) {
            return;
        }
        if let &[(seat, _)] = self.session.seats() {
            let way_out = |label| vec![Hint::new(&[Key::Escape], label).on_pad(&[PadButton::Start])];
            let shortcuts = match self.activity.escape() {
                Escape::Pauses => Hint::shortcuts(keys, &[Shortcut::Pause, Shortcut::Restart]).collect(),
                Escape::GoesBack => way_out("Back"),
                Escape::AsksToLeave => way_out("Leave"),
            };
            draw_hints(canvas, &Hint::of_play(keys, seat, &moves).chain(shortcuts).collect::<Vec<_>>());
        } else if !cx.services.notices.has_warning() {
            for &(seat, side) in self.session.seats() {
                let hints: Vec<_> = Hint::of_play(keys, seat, &moves).collect();
                for (line, hints) in hints.chunks(3).enumerate() {
                    let x = (side as u8 as f32 * 2.0 - 1.0) * canvas.stage.between(240.0, 325.0) + 240.0;
                    let area = rect(x, 658.0 + line as f32 * 30.0, 480.0, 28.0);
                    Hint::draw_row(canvas, area, hints);
                }
            }
        }
    }
}
