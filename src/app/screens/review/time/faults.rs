//! The placements on which most keys were wasted, with the keys that were pressed and the shorter ones.

use super::parts::{CELL, draw_cells, draw_none, draw_panel, list_rows, on_pixel};
use crate::app::draw::Size::{Fill, Fixed, Share};
use crate::app::draw::{Canvas, Color, GAP, Icon, Rect, Type, rect, vec2};
use crate::app::table::steps::KeyPress;
use crate::app::widgets::{draw_key, key_width};
use crate::game::{Piece, Shape, WIDTH, finesse};
use crate::history::Pace;
use crate::store::settings::{Bindings, Control, Seat};
use crate::t;
use crate::text::{self, Text};

const LISTED: usize = 5;
const TOTALS_WIDTH: f32 = 370.0;
const CAP: f32 = 26.0;
const KEY_GAP: f32 = 4.0;

pub fn draw(canvas: &mut Canvas, area: Rect, pace: &Pace, bindings: &Bindings) {
    let theme = canvas.theme;
    let (corner, _) = draw_panel(canvas, area, t!("stat-wasted-keys"), TOTALS_WIDTH);
    if pace.faults.is_empty() {
        return draw_none(canvas, area, t!("time-no-wasted-keys"));
    }
    if !corner.is_empty() {
        draw_totals(canvas, corner, pace);
    }
    let columns = |line: Rect| line.columns([Fixed(88.0), Fixed(line.w * 0.12), Share(1.4), Fill], GAP / 2.0);
    let (captions, rows) = list_rows(area);
    let names = [t!("time-place"), t!("time-times"), t!("time-you-pressed"), t!("time-shorter")];
    for (name, place) in names.into_iter().zip(columns(captions)) {
        canvas.text(place, name, Type::Small.left(theme.dim));
    }
    for (line, fault) in rows.zip(&pace.faults).take(LISTED) {
        let [place, times, pressed, shorter] = columns(line);
        canvas.panel(line, theme.background);
        draw_place(canvas, place, fault.piece);
        canvas.text(times, text::number(fault.times), Type::Label.centered(theme.text));
        draw_keys(canvas, pressed, &fault.pressed, bindings, theme.text);
        draw_keys(canvas, shorter, &fault.shorter, bindings, theme.good);
        if fault.shorter.is_empty() {
            canvas.text(shorter, t!("time-just-drop"), Type::Label.left(theme.good));
        }
    }
}

/// The keys wasted on each shape.
fn draw_totals(canvas: &mut Canvas, area: Rect, pace: &Pace) {
    for (index, shape) in Shape::ALL.into_iter().enumerate() {
        let (place, wasted) = (area.column(index, Shape::ALL.len(), 0.0), pace.wasted_on(shape));
        let (opacity, color) = if wasted > 0 { (1.0, canvas.theme.text) } else { (0.35, canvas.theme.dim) };
        canvas.shape(vec2(place.x + 12.0, place.center().y), 6.0, shape, opacity);
        let count = Rect { x: place.x + 27.0, w: place.w - 27.0, ..place };
        canvas.text(count, text::number(wasted), Type::Small.left(color));
    }
}

/// The piece on a floor as wide as the matrix, which shows its columns.
fn draw_place(canvas: &mut Canvas, area: Rect, piece: Piece) {
    let (theme, cell) = (canvas.theme, canvas.snapped(CELL));
    let corner = on_pixel(canvas, vec2(area.x + 4.0, area.center().y + 2.0 * cell - 1.0));
    for x in 0..WIDTH {
        let stripe = rect(corner.x + x as f32 * cell, corner.y - 4.0 * cell, cell, 4.0 * cell);
        canvas.fill(stripe, if x % 2 == 0 { theme.panel } else { theme.field });
    }
    canvas.fill(rect(corner.x, corner.y, WIDTH as f32 * cell, 1.5), theme.edge);
    draw_cells(canvas, corner, piece);
}

/// A row of the player's own keys, as many as fit.
fn draw_keys(canvas: &mut Canvas, area: Rect, steps: &[finesse::FinesseKey], bindings: &Bindings, color: Color) {
    let (mut at, mut left) = (vec2(area.x, area.center().y), steps.len());
    // One key three times or more is shown once, with a count.
    let runs = steps.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(if run.len() > 2 { run.len() } else { 1 }));
    for run in runs {
        let KeyPress { action, held } = run[0].into();
        let note = match (held, run.len()) {
            (false, 1) => Text::default(),
            (true, 1) => t!("time-key-held"),
            (_, times) => Text::figure(format!("×{times}")),
        };
        // The action's icon stands in for a key that is missing, or too wide.
        let bound = bindings.keys(Control::Play(Seat::Solo, action)).first().copied();
        let key = bound.filter(|&key| key_width(key) <= CAP + KEY_GAP);
        let width = key.map_or(CAP, key_width)
            + KEY_GAP
            + Type::Small.width(&note)
            + if note.is_empty() { 0.0 } else { KEY_GAP };
        let for_the_rest = if left > run.len() { CAP } else { 0.0 };
        if at.x + width + for_the_rest > area.right() + KEY_GAP {
            let rest = Rect { x: at.x, w: CAP + KEY_GAP, ..area };
            return canvas.text(rest, Text::figure(format!("+{left}")), Type::Small.left(canvas.theme.dim));
        }
        match key {
            Some(key) => _ = draw_key(canvas, at, key, color),
            None => canvas.icon(at + vec2(CAP / 2.0, 0.0), 20.0, Icon::Action(action), color),
        }
        at.x += width;
        let note_width = Type::Small.width(&note);
        canvas.text(Rect { x: at.x - note_width - KEY_GAP, w: note_width, ..area }, note, Type::Small.left(color));
        left -= run.len();
    }
}
