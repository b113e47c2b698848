//! Words for what just happened: a plate beside the matrix, or a banner across it. `t` runs from 0 to 1.

use super::sparks;
use crate::app::clock::Clock;
use crate::app::draw::Size::{Fill, Fit};
use crate::app::draw::font::{Fitting, SMALLEST};
use crate::app::draw::{Canvas, Color, Rect, TIGHT, Table, Theme, Type, inset, vec2};
use crate::game::{Cell, Outcome, Shape, Spin};
use crate::t;
use crate::text::{self, Text};

/// From this count on, a combo is a long one.
pub const LONG_COMBO: u32 = 5;
pub const LIFE: Clock = 1800;
/// They come in for this share of their life and fade for that one. Between the two they need no frames.
const ENTRY: f32 = 0.1;
const FADE: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
pub enum Tone {
    /// The colour of the piece that does it.
    Piece(Shape),
    Accent,
    Good,
    Gold,
}

impl Tone {
    pub(super) fn color(self, theme: &Theme) -> Color {
        match self {
            Tone::Piece(shape) => theme.cell(Cell::Shape(shape)),
            Tone::Accent => theme.accent,
            Tone::Good => theme.good,
            Tone::Gold => theme.gold,
        }
    }

    /// The same, for words on the field or a panel.
    fn ink(self, theme: &Theme) -> Color {
        self.color(theme).standing_out(theme.panel, 4.5)
    }
}

/// The age at which words of this age next look different.
pub fn next_change(age: Clock, reduced_motion: bool) -> Clock {
    let after = |share: f32| (LIFE as f32 * share) as Clock;
    if !reduced_motion && age < after(ENTRY) { age } else { after(1.0 - FADE).max(age) }
}

/// How far they still have to come, from 1 to 0, and their opacity.
fn arrival(canvas: &Canvas, t: f32) -> (f32, f32) {
    let away = if canvas.reduced_motion { 0.0 } else { (1.0 - t / ENTRY).max(0.0).powi(2) };
    (away, ((1.0 - t) / FADE).min(1.0 - away * 0.7))
}

#[derive(Clone, Debug)]
pub struct Callout {
    title: Text,
    notes: [Text; 2],
    pub tone: Tone,
}

impl Callout {
    /// A plain clear has none.
    pub fn of(placed: Shape, outcome: &Outcome) -> Option<Callout> {
        let feat = match outcome.spin {
            Spin::None if outcome.lines < 4 => None,
            Spin::None => Some(Shape::I),
            Spin::Mini | Spin::Full => Some(placed),
        };
        let chain = match outcome.surge {
            0 => outcome.back_to_back.then(|| t!("callout-back-to-back", count = outcome.back_to_backs)),
            rows => Some(t!("callout-surge", rows = rows)),
        };
        let combo = (outcome.combo > 0).then(|| t!("callout-combo", count = outcome.combo));
        let Some(shape) = feat else {
            let tone = if outcome.combo < LONG_COMBO { Tone::Accent } else { Tone::Piece(Shape::L) };
            let mut said = chain.into_iter().chain(combo);
            return Some(Callout {
                title: said.next()?,
                notes: [said.next().unwrap_or_default(), Text::default()],
                tone,
            });
        };
        let tone = if outcome.back_to_back { Tone::Gold } else { Tone::Piece(shape) };
        let title = text::clear_name(placed, outcome.spin, outcome.lines);
        Some(Callout { title, notes: [chain, combo].map(Option::unwrap_or_default), tone })
    }

    /// At the top of the area. A note that has no room is left out.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, t: f32) {
        let (theme, (away, opacity), room) = (canvas.theme, arrival(canvas, t), inset(area, TIGHT, 6.0));
        if Type::Label.set(&self.title, room.size(), Fitting::Label).size < SMALLEST || room.h < Type::Label.line() {
            return;
        }
        let face = if Type::Callout.set(&self.title, room.size(), Fitting::Label).size < 18 {
            Type::Label
        } else {
            Type::Callout
        };
        let mut left = room.h - face.set(&self.title, room.size().min(vec2(room.w, 80.0)), Fitting::Label).height();
        let [chain, combo] = self.notes.clone().map(|note| {
            left -= Type::Label.height(&note, room.w);
            if left >= 0.0 && Type::Label.set(&note, room.size(), Fitting::Label).size >= SMALLEST {
                note
            } else {
                Text::default()
            }
        });
        let notes = Type::Label.height(&chain, room.w) + Type::Label.height(&combo, room.w);
        let title = face.set(&self.title, vec2(room.w, room.h - notes), Fitting::Label).height();
        let inner = room.top(title + notes).offset(vec2(0.0, away * (room.h - title - notes).clamp(0.0, 22.0)));
        let [title, first, second] = inner.rows([Fill, Fit(&chain, Type::Label), Fit(&combo, Type::Label)], 0.0);
        canvas.panel(inset(inner, -TIGHT, -6.0), theme.panel.faded(opacity));
        canvas.border(inset(inner, -TIGHT, -6.0), 2.0, self.tone.color(theme).faded(opacity));
        canvas.text(title, &self.title, face.centered(self.tone.ink(theme).faded(opacity)));
        canvas.text(first, chain, Type::Label.centered(theme.text.faded(opacity)));
        canvas.text(second, combo, Type::Label.centered(theme.text.faded(opacity)));
    }
}

/// A lesser banner has a line of its own near the top. A grand one has none: it takes the middle, and has rays.
pub fn draw_banner(canvas: &mut Canvas, table: &Table, text: &Text, tone: Tone, line: Option<usize>, t: f32) {
    let (theme, (away, opacity)) = (canvas.theme, arrival(canvas, t));
    let (face, row, rows) = match line {
        Some(line) => (Type::Callout, 16.5 - line as f32 * 1.5, 0.0),
        None => (Type::Banner, 10.5, 7.0),
    };
    let center = vec2(table.field.center().x, table.cell_area(0.0, row).center().y);
    if line.is_none() && !canvas.reduced_motion {
        sparks::rays(canvas, table.field, center, tone.color(theme).faded(0.42 * opacity), t);
    }
    // They fall into place, as pieces do.
    let top = center.y - (rows / 2.0 + away * 1.5) * table.cell;
    let area = Rect { y: top, h: rows * table.cell, ..inset(table.field, 6.0, 0.0) };
    canvas.text(area, text, face.centered(tone.ink(theme).faded(opacity)));
}
