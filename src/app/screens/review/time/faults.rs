//! The placements on which most keys were wasted, with the keys that were pressed and the shorter ones.

use super::parts::{CELL, HEADING, draw_cells, draw_none, draw_panel, list_row, on_pixel};
use crate::app::draw::{Canvas, Color, Icon, Rect, Type, inset, rect, vec2};
use crate::app::table::steps::KeyPress;
use crate::app::widgets::{column, draw_key, key_width};
use crate::game::{Piece, Shape, WIDTH, finesse};
use crate::history::Pace;
use crate::store::settings::{Bindings, Control, Seat};

const LISTED: usize = 5;
/// Each column's caption, and its left and width within a row of this width.
const COLUMNS: [(&str, f32, f32); 4] =
    [("Placement", 6.0, 84.0), ("Times", 100.0, 48.0), ("You pressed", 166.0, 206.0), ("Shorter", 384.0, 138.0)];
const ROW_WIDTH: f32 = 525.0;
const CAP: f32 = 26.0;
const KEY_GAP: f32 = 4.0;

pub fn draw(canvas: &mut Canvas, area: Rect, pace: &Pace, bindings: &Bindings) {
    let theme = canvas.theme;
    let heading = draw_panel(canvas, area, "Wasted keys");
    if pace.faults.is_empty() {
        return draw_none(canvas, area, "None. Every piece took the fewest keys.");
    }
    draw_totals(canvas, Rect { x: heading.x + 116.0, w: heading.w - 110.0, ..heading }, pace);
    let columns = |line: Rect| {
        COLUMNS.map(|(_, x, w)| Rect { x: line.x + x * line.w / ROW_WIDTH, w: w * line.w / ROW_WIDTH, ..line })
    };
    let captions = columns(Rect { y: area.y + HEADING - 2.0, h: 20.0, ..list_row(area, 0) });
    for ((caption, ..), place) in COLUMNS.into_iter().zip(captions) {
        canvas.text(place, caption, Type::Small.left(theme.dim));
    }
    for (index, fault) in pace.faults.iter().take(LISTED).enumerate() {
        let line = list_row(area, index);
        let [place, times, pressed, shorter] = columns(line);
        canvas.panel(inset(line, 0.0, 1.5), theme.background);
        draw_place(canvas, place, fault.piece);
        canvas.text(times, fault.times.to_string(), Type::Label.centered(theme.text));
        draw_keys(canvas, pressed, &fault.pressed, bindings, theme.text);
        draw_keys(canvas, shorter, &fault.shorter, bindings, theme.good);
        if fault.shorter.is_empty() {
            canvas.text(shorter, "Just drop it", Type::Label.left(theme.good));
        }
    }
}

/// The keys wasted on each shape.
fn draw_totals(canvas: &mut Canvas, area: Rect, pace: &Pace) {
    for (index, shape) in Shape::ALL.into_iter().enumerate() {
        let (place, wasted) = (column(area, index, Shape::ALL.len(), 0.0), pace.wasted_on(shape));
        let (opacity, color) = if wasted > 0 { (1.0, canvas.theme.text) } else { (0.35, canvas.theme.dim) };
        canvas.shape(vec2(place.x + 12.0, place.center().y), 6.0, shape, opacity);
        let count = Rect { x: place.x + 27.0, w: place.w - 27.0, ..place };
        canvas.text(count, wasted.to_string(), Type::Small.left(color));
    }
}

/// The piece on a floor as wide as the matrix, which shows its columns.
fn draw_place(canvas: &mut Canvas, area: Rect, piece: Piece) {
    let (theme, cell) = (canvas.theme, canvas.snapped(CELL));
    let corner = on_pixel(canvas, vec2(area.x + 2.0, area.center().y + 2.0 * cell - 1.0));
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
            (false, 1) => String::new(),
            (true, 1) => "held ".into(),
            (_, times) => format!("×{times} "),
        };
        // The action's icon stands in for a key that is missing, or too wide.
        let bound = bindings.keys(Control::Play(Seat::Solo, action)).first().copied();
        let key = bound.filter(|&key| key_width(key) <= CAP + KEY_GAP);
        let width = key.map_or(CAP, key_width) + KEY_GAP + Type::Small.width(&note);
        let for_the_rest = if left > run.len() { CAP } else { 0.0 };
        if at.x + width + for_the_rest > area.right() + KEY_GAP {
            let rest = Rect { x: at.x, w: CAP + KEY_GAP, ..area };
            return canvas.text(rest, format!("+{left}"), Type::Small.left(canvas.theme.dim));
        }
        match key {
            Some(key) => _ = draw_key(canvas, at, key, color),
            None => canvas.icon(at + vec2(CAP / 2.0, 0.0), 20.0, Icon::Action(action), color),
        }
        at.x += width;
        let note_width = Type::Small.width(&note);
        canvas.text(Rect { x: at.x - note_width, w: note_width, ..area }, note.trim_end(), Type::Small.left(color));
        left -= run.len();
    }
}
