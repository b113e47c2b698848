//! A key or a pad's button as it is drawn. Keys have corners, and buttons are round.

use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, Color, Icon, Op, Rect, Type, Vec2, inset, rect};
use crate::game::Action;
use crate::store::settings::{Chord, Key, KeyLayout, PadButton};
use crate::t;
use crate::text::{self, Text};

const CAP_HEIGHT: f32 = 26.0;
const ARROW_SIZE: f32 = 17.0;

/// What the player's own keyboard has on the key, if that is known and a font has it.
pub fn key_name(chord: Chord, layout: &KeyLayout) -> Text {
    let cap = layout.cap(chord.key).filter(|_| !chord.ctrl).map(Text::figure);
    cap.filter(|cap| Type::can_draw(cap)).unwrap_or_else(|| text::key(chord))
}

/// The words and the arrow on a cap. The font has no arrows.
fn face(chord: Chord, layout: &KeyLayout) -> (Text, Option<Icon>) {
    use PadButton::{Down, Left, Right, StickDown, StickLeft, StickRight, StickUp, Up};
    let arrow = match (chord.key, chord.key.button()) {
        (Key::Left, _) | (_, Some(Left | StickLeft)) => Icon::Action(Action::Left),
        (Key::Right, _) | (_, Some(Right | StickRight)) => Icon::Action(Action::Right),
        (Key::Down, _) | (_, Some(Down | StickDown)) => Icon::Action(Action::SoftDrop),
        (Key::Up, _) | (_, Some(Up | StickUp)) => Icon::Up,
        _ => return (key_name(chord, layout), None),
    };
    if chord.ctrl {
        return (text::key(chord), None);
    }
    let is_stick = matches!(chord.key.button(), Some(StickLeft | StickRight | StickDown | StickUp));
    (if is_stick { t!("key-stick") } else { Text::default() }, Some(arrow))
}

/// It is the same in every layout.
pub fn key_width(chord: Chord) -> f32 {
    match face(chord, &KeyLayout::default()) {
        (words, None) if words.chars().count() == 1 => CAP_HEIGHT,
        (words, Some(_)) if words.is_empty() => CAP_HEIGHT,
        (words, Some(_)) => Type::Label.width(&words) + 8.0 + CAP_HEIGHT,
        (words, None) => (Type::Label.width(&words) + 14.0).max(CAP_HEIGHT),
    }
}

/// Draws a cap from the middle of its left edge, and returns its width.
pub fn draw_key(canvas: &mut Canvas, at: Vec2, chord: Chord, color: Color) -> f32 {
    let cap = rect(at.x, at.y - CAP_HEIGHT / 2.0, key_width(chord), CAP_HEIGHT);
    draw_key_in(canvas, cap, chord, color);
    cap.w
}

/// In the middle of an area, and smaller than usual if that is.
pub fn draw_key_in(canvas: &mut Canvas, area: Rect, chord: Chord, color: Color) {
    let (theme, cap) = (canvas.theme, area.centered(key_width(chord), CAP_HEIGHT));
    if chord.key.button().is_some() {
        canvas.pill(cap, theme.panel);
        canvas.ops.push(Op::Round { area: cap, radius: cap.h / 2.0, border: Some(1.0), color: theme.dim });
    } else {
        canvas.panel(cap, theme.panel);
        canvas.border(cap, 1.0, theme.edge);
    }
    match face(chord, &canvas.key_layout) {
        (words, Some(arrow)) => {
            let [name, icon] = cap.columns([Fill, Fixed(if words.is_empty() { cap.w } else { cap.h })], 0.0);
            canvas.text(name, words, Type::Label.right(color));
            canvas.icon(icon.center(), ARROW_SIZE.min(cap.h - 3.0), arrow, color);
        }
        (words, None) => canvas.text(inset(cap, 3.0, 0.0).centered(cap.w, 0.0), words, Type::Label.centered(color)),
    }
}
