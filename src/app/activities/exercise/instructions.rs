//! A teacher's words, in which a move's name in braces is drawn as the key or button that the player has for it.

use crate::app::draw::{Canvas, Icon, Rect, Type, rect, vec2};
use crate::app::widgets::{draw_key, key_in_hand, key_width};
use crate::game::Action;
use crate::learn::lessons::key_named;
use crate::store::settings::{Bindings, Chord, Control, Seat};

/// The width of the icon that stands in for a move with no key.
const ICON: f32 = 22.0;
/// A cap needs a line this high.
const LINE: f32 = 28.0;

#[derive(Clone)]
enum Span {
    Text(String),
    Key(Chord),
    Unbound(Action),
}

impl Span {
    fn width(&self, face: Type) -> f32 {
        match self {
            Span::Text(text) => face.width(text),
            &Span::Key(key) => key_width(key) + 2.0,
            Span::Unbound(_) => ICON,
        }
    }
}

/// In the larger type if that fits the area.
pub fn draw(canvas: &mut Canvas, area: Rect, text: &str, bindings: &Bindings) {
    let words: Vec<_> = text.split_whitespace().map(|word| spans(canvas, word, bindings)).collect();
    let fits = |face| wrapped(&words, face, area.w).len() as f32 * LINE <= area.h;
    let face = if fits(Type::Body) { Type::Body } else { Type::Small };
    let (lines, ink) = (wrapped(&words, face, area.w), canvas.theme.text);
    let height = LINE.min(area.h / lines.len() as f32);
    for (index, line) in lines.iter().enumerate() {
        let mut at = vec2(area.x, area.y + (index as f32 + 0.5) * height);
        for span in line {
            let width = span.width(face);
            match *span {
                Span::Text(ref text) => {
                    let indent = width - face.width(text.trim_start());
                    canvas.text(rect(at.x + indent, at.y, width, 0.0), text.trim(), face.left(ink));
                }
                Span::Key(key) => _ = draw_key(canvas, at + vec2(1.0, 0.0), key, canvas.theme.accent),
                Span::Unbound(action) => canvas.icon(at + vec2(ICON / 2.0, 0.0), 20.0, Icon::Action(action), ink),
            }
            at.x += width;
        }
    }
}

/// A key keeps the punctuation that follows it.
fn spans(canvas: &Canvas, word: &str, bindings: &Bindings) -> Vec<Span> {
    let braced = word.strip_prefix('{').and_then(|rest| rest.split_once('}'));
    let Some((Some(action), rest)) = braced.map(|(name, rest)| (key_named(name), rest)) else {
        return vec![Span::Text(word.into())];
    };
    let key = key_in_hand(canvas, bindings, Control::Play(Seat::Solo, action));
    vec![key.map_or(Span::Unbound(action), Span::Key), Span::Text(rest.into())]
}

fn wrapped(words: &[Vec<Span>], face: Type, room: f32) -> Vec<Vec<Span>> {
    let width = |spans: &[Span]| spans.iter().map(|span| span.width(face)).sum::<f32>();
    let mut lines: Vec<Vec<Span>> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if width(line) + face.width(" ") + width(word) <= room => {
                for span in [Span::Text(" ".into())].iter().chain(word) {
                    append(line, span);
                }
            }
            _ => lines.push(word.clone()),
        }
    }
    lines
}

fn append(line: &mut Vec<Span>, span: &Span) {
    match (line.last_mut(), span) {
        (Some(Span::Text(text)), Span::Text(more)) => text.push_str(more),
        _ => line.push(span.clone()),
    }
}
