//! The viewer's picture.

use super::layout::Layout;
use super::{SPEEDS, Viewer, buttons, offers};
use crate::app::context::Context;
use crate::app::draw::{Canvas, Color, Icon, Rect, Table, Type, draw_flights, inset, rect};
use crate::app::table::census;
use crate::app::table::panel::{self, Stat};
use crate::app::widgets::{Hint, STAT_HEIGHT, column, draw_button, draw_header, draw_hints, draw_stat, row};
use crate::game::{Action, Game, Side};
use crate::store::settings::{Key, Shortcut};
use crate::text;

const PLAYERS: Rect = rect(304.0, 14.0, 352.0, 26.0);
const KEY_HEIGHT: f32 = 28.0;
const KEY_GAP: f32 = 3.0;
const WHAT_A_FUMEN_IS: &str = "A fumen is a position as a line of text, to share or to paste into Practice.";

impl Viewer {
    pub(super) fn draw_all(&self, cx: &Context, canvas: &mut Canvas) {
        let (layout, round) = (self.layout(cx), self.cursor.round());
        draw_header(canvas, "");
        for (side, table) in Side::BOTH.into_iter().zip(&layout.tables) {
            let Some(game) = round.game(side) else { continue };
            let (table, effects) = (table.snapped(canvas), &self.effects[side as usize]);
            effects.draw_sparks(canvas, &table);
            table.draw(canvas, game, effects, &cx.profile.settings.game);
            // Whoever watches sees what the player had to remember.
            if Table::hides_stack(game) {
                table.draw_locked(canvas, game, Color::WHITE.faded(0.25));
            }
            census::draw(canvas, &table, game);
            let free = panel::draw(canvas, &table, &panel::read_all(Stat::in_play(game.rules()), game));
            effects.draw_callout(canvas, free);
            // The bare game's walls are thicker.
            let margin = if canvas.theme.is_bare() { 6.0 } else { 0.0 };
            draw_keys(canvas, inset(table.queue_column(), margin, 0.0), game);
        }
        if let [left, right] = layout.tables[..] {
            draw_flights(canvas, &[left, right], round);
            self.draw_about_match(canvas, &layout, cx);
        } else {
            self.draw_about_solo(canvas, &layout, cx);
        }
        self.seek_bar.draw(canvas, layout.seek_bar, round.time());
        buttons::draw(canvas, &layout, self.playing, SPEEDS[self.speed].1);
        offers::draw(canvas, &layout, &self.timeline, &cx.profile.settings.keys);
        if let Some(note) = layout.note {
            canvas.card(note);
            canvas.paragraph(inset(note, 12.0, 12.0), WHAT_A_FUMEN_IS, Type::Small.left(canvas.theme.dim));
        }
        let mut hints = vec![
            Hint::new(&[Key::Space], if self.playing { "Pause" } else { "Play" }),
            Hint::sideways("Step"),
            Hint::new(&[Key::Up, Key::Down], "Speed"),
            Hint::new(&[Key::Escape], "Back"),
        ];
        hints.splice(
            3..3,
            Hint::shortcuts(&cx.profile.settings.keys, &[Shortcut::TakeOver, Shortcut::Review, Shortcut::Copy]),
        );
        draw_hints(canvas, &hints);
    }

    fn clock(&self) -> String {
        format!("{} / {}", text::time(self.cursor.moment().time), text::time(self.timeline.now().time))
    }

    fn date(&self) -> String {
        self.timeline.notes.date.map_or(String::new(), |date| text::date(Some(date)).to_string())
    }

    fn draw_about_match(&self, canvas: &mut Canvas, layout: &Layout, cx: &Context) {
        let (theme, (name, date)) = (canvas.theme, layout.about.split_top(20.0, 0.0));
        let [left, right] = Side::BOTH.map(|side| text::side(&self.timeline.notes, self.timeline.setup().terms, side));
        canvas.text(PLAYERS, format!("{left} – {right}"), Type::Strong.centered(theme.text));
        canvas.text(layout.clock, self.clock(), Type::Small.centered(theme.text));
        canvas.text(name, cx.name_of(self.timeline.setup().variant()), Type::Label.right(theme.text));
        canvas.text(date, self.date(), Type::Small.right(theme.dim));
    }

    fn draw_about_solo(&self, canvas: &mut Canvas, layout: &Layout, cx: &Context) {
        let (theme, variant, inner) = (canvas.theme, self.timeline.setup().variant(), inset(layout.about, 12.0, 12.0));
        let rules = variant.custom().map_or_else(|| text::description(variant), |rules| text::custom(&rules));
        let name = cx.name_of(variant);
        let (heading, rest) = inner.split_top(Type::Heading.height(&name, inner.w) + 4.0, 0.0);
        let (date, about) = rest.split_top(24.0, 10.0);
        canvas.card(layout.about);
        canvas.paragraph(heading, &name, Type::Heading.left(theme.accent));
        canvas.text(date, self.date(), Type::Small.left(theme.dim));
        // Custom rules may take all the room to spell out.
        if variant.custom().is_some() {
            canvas.prose(about, &rules, theme.text);
        } else {
            let (about, result) = about.split_bottom(STAT_HEIGHT, 0.0);
            canvas.prose(about, &rules, theme.text);
            draw_stat(canvas, result, "Result", text::result(&self.summary), Type::left);
        }
        canvas.card(layout.clock);
        canvas.text(layout.clock, self.clock(), Type::Body.centered(theme.text));
    }
}

/// The keys that are down in the replay, on the floor of a column.
fn draw_keys(canvas: &mut Canvas, area: Rect, game: &Game) {
    let actions: Vec<_> = Action::ALL.into_iter().filter(|&action| game.rules().allows(action)).collect();
    let columns = if area.w > 100.0 { 4 } else { 2 };
    let top = area.bottom() + KEY_GAP - actions.len().div_ceil(columns) as f32 * (KEY_HEIGHT + KEY_GAP);
    for (index, &action) in actions.iter().enumerate() {
        let line = row(Rect { y: top, h: KEY_HEIGHT, ..area }, index / columns, KEY_GAP);
        let (key, down) = (column(line, index % columns, columns, KEY_GAP), game.is_down(action));
        let ink = draw_button(canvas, key, down);
        canvas.icon(key.center(), 17.0, Icon::Action(action), if down { ink } else { canvas.theme.dim });
    }
}
