//! The viewer's picture.

use super::buttons::{self, Button};
use super::layout::Layout;
use super::{SPEEDS, Viewer};
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fit, Fixed};
use crate::app::draw::{Canvas, GAP, Icon, PAD, TIGHT, Table, Type, inset};
use crate::app::table::{census, watched};
use crate::app::widgets::{Hint, STAT_HEIGHT, draw_button, draw_header, draw_hints, draw_stat};
use crate::game::{Action, Game};
use crate::store::settings::Key;
use crate::t;
use crate::text::{self, Text};

const KEY_HEIGHT: f32 = 28.0;
const LOWEST_KEY: f32 = 16.0;
const KEY_GAP: f32 = 3.0;

impl Viewer {
    pub(super) fn draw_all(&self, cx: &Context, canvas: &mut Canvas) {
        let (theme, layout) = (canvas.theme, self.layout(cx.stage));
        draw_header(canvas, Text::default());
        watched::draw(
            canvas,
            &layout.tables,
            &self.film,
            &self.effects,
            &watched::figures(&self.film),
            &cx.profile.settings.game,
        );
        layout.tables.iter().zip(self.film.games()).for_each(|(table, game)| draw_keys(canvas, table, game));
        self.draw_about(canvas, &layout, cx);
        self.seek_bar.draw(canvas, layout.seek_bar, self.film.now().time, self.clip);
        buttons::draw(canvas, &layout, self.playing, SPEEDS[self.speed].1, &cx.profile.settings.keys);
        if !layout.note.is_empty() && self.clip.is_none() {
            let words = t!("viewer-what-a-fumen-is");
            let card = layout.note.foot(Type::Small.height(&words, layout.note.w - 2.0 * PAD) + 2.0 * PAD);
            canvas.card(card);
            canvas.paragraph(inset(card, PAD, GAP + TIGHT), words, Type::Small.left(theme.dim));
        }
        draw_hints(canvas, &self.hints(cx));
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let hint = |button: Button| {
            let hint = button.hint(&cx.profile.settings.keys)?;
            Some(if matches!(button, Button::Review | Button::TakeOver | Button::Share) { hint } else { hint.aside() })
        };
        let mut hints = vec![
            Hint::new(&[Key::Space], if self.playing { t!("viewer-pause") } else { t!("viewer-play") }),
            Hint::sideways(t!("viewer-step")),
            Hint::new(&[Key::Up, Key::Down], t!("viewer-speed")),
        ];
        if self.clip.is_some() {
            // A pad's button for Space is the one that saves.
            let play = hints.remove(0).on_pad(&[]);
            let own = Button::OF_CLIP.into_iter().filter_map(|button| button.hint(&cx.profile.settings.keys));
            return own.chain([play]).chain(hints).chain([Hint::new(&[Key::Escape], t!("cancel"))]).collect();
        }
        hints.extend(self.named().into_iter().chain([Button::CopyGame]).filter_map(hint));
        hints.push(Hint::back());
        hints
    }

    fn draw_about(&self, canvas: &mut Canvas, layout: &Layout, cx: &Context) {
        let (theme, date) = (canvas.theme, self.film.remark());
        let name = match self.clip {
            Some(clip) => t!("clip-stretch", from = text::time(clip.from), to = text::time(clip.to)),
            None => self.film.name(cx.name_of(self.film.variant())),
        };
        let ink = if self.film.differs() { theme.warning } else { theme.dim };
        let clock =
            Text::figure(format!("{} / {}", text::time(self.film.now().time), text::time(self.film.end().time)));
        if !layout.names.is_empty() {
            canvas.text(layout.names, text::against(self.film.players()), Type::Strong.centered(theme.text));
        }
        let is_beside = layout.clock.y > layout.corner.bottom().max(layout.about.y);
        if is_beside {
            canvas.card(layout.clock);
        }
        canvas.text(layout.clock, clock, if is_beside { Type::Body } else { Type::Small }.centered(theme.text));
        if layout.about.is_empty() {
            canvas.text(layout.corner.row(0, 2, 0.0), name, Type::Label.right(theme.text));
            return canvas.text(layout.corner.row(1, 2, 0.0), date, Type::Small.right(ink));
        }
        let variant = self.film.variant();
        let about = match (self.film.timeline(), variant.custom()) {
            _ if self.clip.is_some() => t!("clip-about"),
            (None, _) => text::against(self.film.players()),
            (_, Some(rules)) => text::custom(&rules),
            (_, None) => text::description(variant),
        };
        // Custom rules may take all the room to spell out.
        let summary = Some(self.summary).filter(|_| variant.custom().is_none() && self.clip.is_none());
        let sizes =
            [Fit(&name, Type::Heading), Fit(&date, Type::Small), Fill, Fixed(STAT_HEIGHT).when(summary.is_some())];
        let [heading, day, words, result] = layout.about.padded(PAD - 2.0).rows(sizes, GAP);
        canvas.card(layout.about);
        canvas.paragraph(heading, name, Type::Heading.left(theme.accent));
        canvas.text(day, date, Type::Small.left(ink));
        canvas.prose(words, about, theme.text);
        if let Some(summary) = summary {
            draw_stat(canvas, result, t!("library-result"), text::result(&summary), Type::left);
        }
    }
}

/// The keys that are down in the replay, on the floor of the queue's column if they have room there.
fn draw_keys(canvas: &mut Canvas, table: &Table, game: &Game) {
    // The bare game's walls are thicker.
    let column = inset(table.queue_column(), if canvas.theme.is_bare() { 6.0 } else { 0.0 }, 0.0);
    let queue = column.top(table.queue_height(game.rules().preview.into()));
    let free = column.bottom() - census::area(table, game).unwrap_or(queue).bottom() - TIGHT;
    let actions: Vec<_> = Action::ALL.into_iter().filter(|&action| game.rules().allows(action)).collect();
    let across = if column.w > 100.0 { 4 } else { 2 };
    let rows = actions.len().div_ceil(across) as f32;
    if free < rows * (LOWEST_KEY + KEY_GAP) {
        return;
    }
    let area = column.foot(free.min(rows * (KEY_HEIGHT + KEY_GAP)));
    for (index, &action) in actions.iter().enumerate() {
        let (key, down) = (area.cell(index, actions.len(), across, KEY_GAP), game.is_down(action));
        let ink = draw_button(canvas, key, down);
        canvas.icon(key.center(), key.h.min(17.0), Icon::Action(action), if down { ink } else { canvas.theme.dim });
    }
}
