//! Words for what just happened: a plate beside the matrix, or a banner across it. `t` runs from 0 to 1.

use super::sparks;
use crate::app::clock::Clock;
use crate::app::draw::{Canvas, Color, Rect, Table, Theme, Type, inset, vec2};
use crate::engine::english;
use crate::game::{Cell, Outcome, Shape, Spin};

/// From this count on, a combo is a long one.
pub const LONG_COMBO: u32 = 5;
pub const LIFE: Clock = 1800;
/// They come in for this share of their life and fade for that one. Between the two they need no frames.
const ENTRY: f32 = 0.1;
const FADE: f32 = 0.2;
const NOTE_HEIGHT: f32 = 22.0;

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

/// What a lock is called, if it clears a line or spins.
pub fn clear_name(outcome: &Outcome) -> String {
    match (outcome.spin, outcome.lines) {
        (Spin::Full, 0) => "T-spin".into(),
        (Spin::Full, lines) => english::t_spin(lines),
        (Spin::Mini, _) => "Mini T-spin".into(),
        (Spin::None, 4..) => "Four lines".into(),
        (Spin::None, lines) => english::capitalized(english::small_clear(lines)),
    }
}

#[derive(Clone, Debug)]
pub struct Callout {
    title: String,
    notes: Vec<String>,
    pub tone: Tone,
}

impl Callout {
    /// A plain clear has none.
    pub fn of(outcome: &Outcome) -> Option<Callout> {
        let feat = match outcome.spin {
            Spin::None if outcome.lines < 4 => None,
            Spin::None => Some(Shape::I),
            Spin::Mini | Spin::Full => Some(Shape::T),
        };
        let chain = outcome.back_to_back.then(|| "Back to back".to_owned());
        let combo = (outcome.combo > 0).then(|| format!("Combo {}", outcome.combo));
        let Some(shape) = feat else {
            let tone = if outcome.combo < LONG_COMBO { Tone::Accent } else { Tone::Piece(Shape::L) };
            return Some(Callout { title: combo?, notes: Vec::new(), tone });
        };
        let tone = if outcome.back_to_back { Tone::Gold } else { Tone::Piece(shape) };
        Some(Callout { title: clear_name(outcome), notes: chain.into_iter().chain(combo).collect(), tone })
    }

    /// At the top of the area, in the largest type that fits it.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, t: f32) {
        let (theme, (away, opacity), width) = (canvas.theme, arrival(canvas, t), area.w - 8.0);
        let notes: Vec<_> = self.notes.iter().flat_map(|note| Type::Label.wrapped(note, width)).collect();
        let height = |face: Type| face.wrapped(&self.title, width).len() as f32 * face.size() * 1.05;
        let fits = |&face: &Type| {
            self.title.split(' ').all(|word| face.width(word) <= width)
                && height(face) + notes.len() as f32 * NOTE_HEIGHT + 16.0 <= area.h
        };
        let face = [Type::Callout, Type::Heading].into_iter().find(fits).unwrap_or(Type::Label);
        let notes = &notes[..notes.len().min(((area.h - height(face) - 16.0) / NOTE_HEIGHT) as usize)];
        let plate = Rect { h: height(face) + notes.len() as f32 * NOTE_HEIGHT + 16.0, ..area };
        let plate = plate.offset(vec2(0.0, away * 22.0));
        canvas.panel(plate, theme.panel.faded(opacity));
        canvas.border(plate, 2.0, self.tone.color(theme).faded(opacity));
        let mut line = Rect { h: face.size() * 1.05, ..inset(plate, 4.0, 8.0) };
        for part in face.wrapped(&self.title, width) {
            canvas.text(line, &part, face.centered(self.tone.ink(theme).faded(opacity)));
            line.y += line.h;
        }
        for note in notes {
            canvas.text(Rect { h: NOTE_HEIGHT, ..line }, note, Type::Label.centered(theme.text.faded(opacity)));
            line.y += NOTE_HEIGHT;
        }
    }
}

/// A lesser banner has a line of its own near the top. A grand one has none: it takes the middle, and has rays.
pub fn draw_banner(canvas: &mut Canvas, table: &Table, text: &str, tone: Tone, line: Option<usize>, t: f32) {
    let (theme, (away, opacity), width) = (canvas.theme, arrival(canvas, t), table.field.w - 12.0);
    let (faces, row) = match line {
        Some(line) => (&[Type::Callout, Type::Heading][..], 16.5 - line as f32 * 1.5),
        None => (&[Type::Banner, Type::Callout, Type::Heading][..], 10.5),
    };
    let parts: Vec<_> = if line.is_some() { vec![text] } else { text.split(' ').collect() };
    let fits = |face: &Type| parts.iter().all(|part| face.width(part) <= width);
    let face = faces.iter().copied().find(fits).unwrap_or(Type::Label);
    let center = vec2(table.field.center().x, table.cell_area(0.0, row).center().y);
    if line.is_none() && !canvas.reduced_motion {
        sparks::rays(canvas, table.field, center, tone.color(theme).faded(0.42 * opacity), t);
    }
    for (index, part) in parts.iter().enumerate() {
        // They fall into place, as pieces do.
        let down = (index as f32 - (parts.len() - 1) as f32 / 2.0) * face.size() - away * table.cell * 1.5;
        let area = Rect { y: center.y + down, h: 0.0, ..inset(table.field, 6.0, 0.0) };
        canvas.text(area, part, face.centered(tone.ink(theme).faded(opacity)));
    }
}
