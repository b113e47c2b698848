//! The viewer's picture, and where its buttons lie.

use super::{Order, SPEEDS, Viewer, offers};
use crate::app::context::Context;
use crate::app::draw::{Canvas, Color, Icon, Rect, Table, Type, Vec2, draw_flights, rect};
use crate::app::table::census;
use crate::app::table::panel::{self, Stat};
use crate::app::widgets::{Hint, column, draw_button, draw_header, draw_hints};
use crate::app::words;
use crate::game::{Action, Game, Side};
use crate::store::settings::{Key, Shortcut};

const SOLO: Table = Table::new(480.0, 68.0, 24.0).with_columns(130.0, 18.0);
const VERSUS: [Table; 2] = Table::facing(250.0, 68.0, 24.0);

const fn button(x: f32, width: f32) -> Rect {
    rect(x, 638.0, width, 36.0)
}

const BUTTONS: [(Order, Rect); 9] = [
    (Order::CopyGame, rect(142.0, 20.0, 156.0, 40.0)),
    (Order::StepBack, button(30.0, 48.0)),
    (Order::PlayOrPause, button(84.0, 64.0)),
    (Order::StepOn, button(154.0, 48.0)),
    (Order::Slower, button(410.0, 40.0)),
    (Order::Faster, button(510.0, 40.0)),
    (Order::TakeOver, button(588.0, 110.0)),
    (Order::Review, button(704.0, 96.0)),
    (Order::Copy, button(806.0, 124.0)),
];

pub fn button_at(point: Vec2) -> Option<Order> {
    BUTTONS.into_iter().find(|(_, area)| area.contains(point)).map(|(order, _)| order)
}

impl Viewer {
    pub(super) fn draw_all(&self, cx: &Context, canvas: &mut Canvas) {
        let (setup, round) = (self.timeline.setup(), self.cursor.round());
        draw_header(canvas, "");
        if setup.opponent.is_some() {
            let [left, right] = Side::BOTH.map(|side| words::side(&self.timeline.notes, side));
            canvas.text(
                rect(304.0, 20.0, 352.0, 40.0),
                &format!("{left} – {right}"),
                Type::Label.centered(canvas.theme.text),
            );
        }
        let about = Rect { y: 20.0, h: 22.0, ..button(630.0, 300.0) };
        canvas.text(about, &cx.choices.name_of(setup.variant()), Type::Label.right(canvas.theme.text));
        if self.timeline.notes.date.is_some() {
            canvas.text(
                Rect { y: 40.0, ..about },
                &words::date(self.timeline.notes.date),
                Type::Small.right(canvas.theme.dim),
            );
        }
        for (side, game) in Side::BOTH.into_iter().filter_map(|side| Some((side, round.game(side)?))) {
            let table = if setup.opponent.is_some() { VERSUS[side as usize] } else { SOLO }.snapped(canvas);
            let effects = &self.effects[side as usize];
            table.draw(canvas, game, effects, &cx.settings.game);
            // Whoever watches sees what the player had to remember.
            if Table::hides_stack(game) {
                table.draw_locked(canvas, game, Color::WHITE.faded(0.25));
            }
            census::draw(canvas, &table, game);
            panel::draw(canvas, &table, &panel::read_all(Stat::in_play(game.rules()), game), effects);
            draw_keys(canvas, Rect { y: 557.0, h: 26.0, ..table.field }, game);
        }
        draw_flights(canvas, &VERSUS, round);
        self.seek_bar.draw(canvas, round.time());
        self.draw_buttons(canvas);
        offers::draw(canvas, &self.timeline, &cx.settings.keys);
        let mut hints = vec![
            Hint::new(&[Key::Space], if self.playing { "Pause" } else { "Play" }),
            Hint::sideways("Step"),
            Hint::new(&[Key::Up, Key::Down], "Speed"),
            Hint::new(&[Key::Escape], "Back"),
        ];
        hints.splice(3..3, Hint::shortcuts(&cx.settings.keys, &[Shortcut::TakeOver, Shortcut::Review, Shortcut::Copy]));
        draw_hints(canvas, &hints);
    }

    fn draw_buttons(&self, canvas: &mut Canvas) {
        for (order, area) in BUTTONS {
            let ink = draw_button(canvas, area, false);
            let mut icon = |icon| canvas.icon(area.center(), 20.0, icon, ink);
            match order {
                Order::StepBack => icon(Icon::StepBack),
                Order::StepOn => icon(Icon::StepOn),
                Order::Slower => icon(Icon::Less),
                Order::Faster => icon(Icon::More),
                Order::PlayOrPause | Order::SeekTo(_) => icon(if self.playing { Icon::Pause } else { Icon::Play }),
                Order::TakeOver => canvas.text(area, "Take over", Type::Label.centered(ink)),
                Order::Review => canvas.text(area, "Review", Type::Label.centered(ink)),
                Order::CopyGame => {
                    canvas.text(Rect { w: 108.0, ..area }, "Copy game", Type::Label.centered(ink));
                    Hint::new(&[Key::Tab], "Copy game")
                        .draw_on_button(canvas, Rect { x: area.x + 102.0, w: 48.0, ..area });
                }
                Order::Copy => canvas.text(area, "Copy fumen", Type::Label.centered(ink)),
            }
        }
        let clock = format!("{} / {}", words::time(self.cursor.moment().time), words::time(self.timeline.now().time));
        canvas.text(button(218.0, 186.0), &clock, Type::Body.left(canvas.theme.text));
        canvas.text(button(450.0, 60.0), SPEEDS[self.speed].1, Type::Strong.centered(canvas.theme.text));
    }
}

/// The keys that are down in the replay.
fn draw_keys(canvas: &mut Canvas, area: Rect, game: &Game) {
    let actions: Vec<_> = Action::ALL.into_iter().filter(|&action| game.rules().allows(action)).collect();
    for (index, &action) in actions.iter().enumerate() {
        let (key, down) = (column(area, index, actions.len(), 3.0), game.is_down(action));
        let ink = draw_button(canvas, key, down);
        canvas.icon(key.center(), 17.0, Icon::Action(action), if down { ink } else { canvas.theme.dim });
    }
}
