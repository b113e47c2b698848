//! The game screen's picture.

use super::controller::Arrangement;
use super::launch::Rival;
use super::panel::{self, Stat};
use super::steer::RESTART_HOLD;
use super::{Aid, BEAT, Phase, Play};
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Table, Type, inset, rect, vec2};
use crate::app::widgets::{Hint, draw_hints};
use crate::app::words;
use crate::game::{Game, Side};
use crate::store::settings::{Bindings, Seat, Shortcut};

const VERSUS: [Table; 2] = [Table::new(240.0, 106.0, 27.0), Table::new(720.0, 106.0, 27.0)];
/// With no hold or queue to show, the two sides make room for a menu between them.
const VERSUS_APART: [Table; 2] = [Table::new(165.0, 106.0, 27.0), Table::new(795.0, 106.0, 27.0)];

impl Play {
    pub(super) fn draw_phase(&self, cx: &Context, canvas: &mut Canvas) {
        if let Phase::SettingQueue(editor) = &self.phase {
            return editor.draw(canvas);
        }
        for side in Side::BOTH {
            if let Some(game) = self.timeline().round().game(side) {
                self.draw_side(side, game, cx, canvas);
            }
        }
        match &self.phase {
            Phase::Paused { menu, .. } => self.draw_pause(menu, canvas),
            Phase::Over { menu, .. } => self.draw_result(menu, cx, canvas),
            _ => self.draw_aids(cx, canvas),
        }
        if let Some((_, since)) = self.restarting {
            let area = rect(390.0, 14.0, 180.0, 36.0);
            canvas.panel(area, canvas.theme.panel);
            let bar = inset(Rect { y: area.bottom() - 5.0, h: 3.0, ..area }, 8.0, 0.0);
            canvas.fill(Rect { w: bar.w * (cx.now - since) as f32 / RESTART_HOLD as f32, ..bar }, canvas.theme.accent);
            canvas.text(area, "Hold to restart", Type::Label.centered(canvas.theme.text));
        }
    }

    fn draw_side(&self, side: Side, game: &Game, cx: &Context, canvas: &mut Canvas) {
        let (launch, effects, options) = (&self.session.launch, &self.effects[side as usize], &cx.settings.game);
        let table = match launch.rival {
            Some(_) if self.is_running() => VERSUS[side as usize].snapped(canvas),
            Some(_) => VERSUS_APART[side as usize].snapped(canvas),
            None => Table::SOLO,
        };
        match self.phase {
            Phase::Paused { .. } if launch.rival.is_some() => table.draw_field(canvas, 0.0),
            Phase::Paused { .. } => table.draw_hidden(canvas, game, options),
            Phase::Over { .. } => table.draw_matrix(canvas, game, effects, false),
            _ if launch.drill => {
                table.draw_matrix(canvas, game, effects, options.ghost);
                table.draw_queue(canvas, game, options, game.next());
            }
            _ => table.draw(canvas, game, effects, options),
        }
        if self.is_running() || self.is_paused() && launch.rival.is_none() {
            let figures = match &self.aid {
                Aid::Trainer(trainer) => trainer.figures(),
                _ => panel::read_all(Stat::in_play(launch.mode), game),
            };
            panel::draw(canvas, &table, &figures, effects);
        }
        match launch.rival {
            Some(rival) => self.draw_contestant(side, rival, &table, canvas),
            None => self.draw_caption(&table, canvas),
        }
        if self.countdown() > 0 {
            let count = (self.countdown() + BEAT - 1) / BEAT;
            let center = table.field.center() - vec2(0.0, table.cell * 4.0);
            canvas.dot(center, 44.0, canvas.theme.panel);
            canvas.text(
                rect(center.x - 44.0, center.y - 44.0, 88.0, 88.0),
                &count.to_string(),
                Type::Display.centered(canvas.theme.accent),
            );
        }
    }

    /// The mode's name, and why this game of it has no rank.
    fn draw_caption(&self, table: &Table, canvas: &mut Canvas) {
        let (launch, dim) = (&self.session.launch, canvas.theme.dim);
        let line = |column| Rect { y: 26.0, h: 30.0, ..column };
        let name = if launch.drill { "Finesse".into() } else { words::mode(launch.mode) };
        canvas.text(line(table.left_column()), &name, Type::Strong.right(dim));
        if self.session.is_taken_over() {
            canvas.text(line(table.right_column()), "Taken over", Type::Small.left(dim));
        } else if launch.seed.is_some() {
            canvas.text(line(table.right_column()), "Chosen seed", Type::Small.left(dim));
        }
    }

    /// A side's name, with a dot for each round that it needs.
    fn draw_contestant(&self, side: Side, rival: Rival, table: &Table, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let name = match (rival, side) {
            (Rival::Friend, Side::Player) => "Player 1".into(),
            (Rival::Friend, Side::Opponent) => "Player 2".into(),
            (Rival::Cpu(_), Side::Player) if self.session.is_taken_over() => "You, taking over".into(),
            (Rival::Cpu(_), Side::Player) => "You".into(),
            (Rival::Cpu(level), Side::Opponent) => format!("CPU {}", level.get()),
        };
        let line = Rect { y: 14.0, h: 30.0, ..table.field };
        canvas.text(line, &name, Type::Strong.left(theme.text));
        for round in 0..2 {
            let center = vec2(line.right() - 32.0 + f32::from(round) * 24.0, line.center().y);
            canvas.dot(
                center,
                8.0,
                if round < self.wins[side as usize] { theme.accent } else { theme.edge.mixed(theme.background, 0.4) },
            );
        }
        if side == Side::Player {
            canvas.text(
                rect(420.0, 14.0, 120.0, 30.0),
                &words::time(self.session.game().time()),
                Type::Strong.centered(theme.dim),
            );
        }
    }

    fn draw_aids(&self, cx: &Context, canvas: &mut Canvas) {
        match &self.aid {
            Aid::None => {}
            Aid::Practice(practice) => {
                Table::SOLO.draw_bag_ends(canvas, self.session.game(), &cx.settings.game);
                practice.draw(canvas, &Table::SOLO, cx);
            }
            Aid::Trainer(trainer) => trainer.draw(canvas, &Table::SOLO, cx),
            Aid::Race(race) => race.draw(canvas),
        }
        let arrangement = self.arrangement(cx);
        if let Some(arrangement) = arrangement {
            self.controller.draw(canvas, arrangement, self, cx.now);
        }
        if cx.settings.game.operations_strip && self.session.launch.rival.is_none() {
            self.controller.draw_strip(canvas, vec2(650.0, 452.0));
        }
        let keys = &cx.settings.keys;
        match *self.seats() {
            _ if arrangement == Some(Arrangement::Row) => {}
            [(seat, _)] => {
                let shortcuts = Hint::shortcuts(keys, &[Shortcut::Pause, Shortcut::Restart]);
                draw_hints(canvas, &self.play_hints(keys, seat).chain(shortcuts).collect::<Vec<_>>());
            }
            _ if cx.notices.has_warning() => {}
            ref seats => {
                for &(seat, side) in seats {
                    let hints: Vec<_> = self.play_hints(keys, seat).collect();
                    for (line, hints) in hints.chunks(3).enumerate() {
                        Hint::draw_row(
                            canvas,
                            rect(side as u8 as f32 * 480.0, 656.0 + line as f32 * 30.0, 480.0, 28.0),
                            hints,
                        );
                    }
                }
            }
        }
    }

    fn play_hints(&self, keys: &Bindings, seat: Seat) -> impl Iterator<Item = Hint> {
        Hint::of_play(keys, seat, self.has_hold())
    }
}
