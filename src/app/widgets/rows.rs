//! The parts of a menu's rows and cards that a screen draws itself.

use super::body;
use crate::app::draw::Size::{Fill, Fit, Fixed};
use crate::app::draw::{Canvas, GAP, PAD, Rect, Stage, TIGHT, Type, height_of, inset};
use crate::text::Text;

/// The width of the usual page.
pub const SHEET_WIDTH: f32 = 900.0;

/// The end of a row, for its value. It leaves the label two fifths at least.
pub fn zone(row: Rect, width: f32) -> Rect {
    let row = inset(row, 10.0, 0.0);
    row.columns([Fill, Fixed(width.min(row.w * 0.6))], 0.0)[1]
}

/// The height of a heading over a group of rows.
pub fn heading_height(stage: Stage) -> f32 {
    if stage.is_low() { 24.0 } else { 28.0 }
}

pub fn draw_heading(canvas: &mut Canvas, area: Rect, heading: Text) {
    canvas.text(inset(area, GAP, 0.0), heading, Type::Heading.left(canvas.theme.text));
}

/// A choice's name over what it does, in the middle of the area's height.
pub fn draw_described(canvas: &mut Canvas, area: Rect, name: Text, about: Text) {
    let sizes = |(large, small): (Type, Type)| [Fixed(large.line()), Fit(&about, small)];
    let height = |faces| height_of(&sizes(faces), area.w, TIGHT);
    let usual = (Type::Value, Type::Body);
    let faces = if height(usual) <= area.h { usual } else { (Type::Heading, Type::Small) };
    let [top, rest] = area.centered(area.w, height(faces)).rows(sizes(faces), TIGHT);
    canvas.text(top, name, faces.0.left(canvas.theme.text));
    canvas.paragraph(rest, &about, faces.1.left(canvas.theme.dim));
}

/// A dialog that fills the body of a usual page, and the area inside its margins.
pub fn sheet(stage: Stage, width: f32) -> (Rect, Rect) {
    let card = body(stage).centered(width, if stage.is_portrait() { 720.0 } else { f32::MAX });
    (card, card.padded(if stage.is_low() || stage.is_narrow() { PAD } else { 2.0 * PAD }))
}

/// The height of a strip of help.
pub fn help_height(stage: Stage) -> f32 {
    if stage.is_portrait() { 3.0 * Type::Small.line() + TIGHT } else { 2.0 * Type::Small.line() + TIGHT }
}
