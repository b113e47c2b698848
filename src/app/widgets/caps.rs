//! A key or a pad's button as it is drawn. Keys have corners, and buttons are round.

use crate::app::draw::{Canvas, Color, Icon, Op, Rect, Type, Vec2, rect, vec2};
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
    let (theme, cap) = (canvas.theme, rect(at.x, at.y - CAP_HEIGHT / 2.0, key_width(chord), CAP_HEIGHT));
    if chord.key.button().is_some() {
        canvas.pill(cap, theme.panel);
        canvas.ops.push(Op::Round { area: cap, radius: CAP_HEIGHT / 2.0, border: Some(1.0), color: theme.dim });
    } else {
        canvas.panel(cap, theme.panel);
        canvas.border(cap, 1.0, theme.edge);
    }
    match face(chord, &canvas.key_layout) {
        (words, Some(arrow)) => {
            canvas.text(Rect { x: cap.x + 9.0, ..cap }, &words, Type::Label.left(color));
            canvas.icon(vec2(cap.right() - CAP_HEIGHT / 2.0, at.y), ARROW_SIZE, arrow, color);
        }
        (words, None) => canvas.text(cap, &words, Type::Label.centered(color)),
    }
    cap.w
}
