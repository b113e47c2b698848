//! The keys that matter now.

use crate::app::draw::{Canvas, Color, Icon, Rect, STAGE, Type, Vec2, rect, vec2};
use crate::app::words;
use crate::game::Action;
use crate::store::settings::{Bindings, Chord, Control, Key, Seat, Shortcut};

const CAP_HEIGHT: f32 = 26.0;
const HINT_GAP: f32 = 16.0;

pub struct Hint {
    keys: Vec<Chord>,
    label: String,
}

impl Hint {
    pub fn new(keys: &[Key], label: &str) -> Hint {
        Hint { keys: keys.iter().copied().map(Chord::plain).collect(), label: label.into() }
    }

    /// The first key of each control, or no hint if they have none.
    fn bound(bindings: &Bindings, controls: impl IntoIterator<Item = Control>, label: &str) -> Option<Hint> {
        let keys: Vec<_> = controls.into_iter().filter_map(|control| bindings.keys(control).first().copied()).collect();
        (!keys.is_empty()).then(|| Hint { keys, label: label.into() })
    }

    pub fn shortcuts(bindings: &Bindings, shortcuts: &[Shortcut]) -> impl Iterator<Item = Hint> {
        shortcuts
            .iter()
            .filter_map(|&shortcut| Hint::bound(bindings, [Control::Shortcut(shortcut)], &words::shortcut(shortcut)))
    }

    /// A seat's moves, with hold or without.
    pub fn of_play(bindings: &Bindings, seat: Seat, holds: bool) -> impl Iterator<Item = Hint> {
        let hints: [(&[Action], &str); 6] = [
            (&[Action::Left, Action::Right], "Move"),
            (&[Action::SoftDrop], "Soft drop"),
            (&[Action::HardDrop], "Drop"),
            (&[Action::RotateLeft, Action::RotateRight], "Turn"),
            (&[Action::Rotate180], "Half turn"),
            (if holds { &[Action::Hold] } else { &[] }, "Hold"),
        ];
        hints.into_iter().filter_map(move |(actions, label)| {
            Hint::bound(bindings, actions.iter().map(|&action| Control::Play(seat, action)), label)
        })
    }

    pub fn choose() -> Hint {
        Hint::new(&[Key::Up, Key::Down], "Choose")
    }

    pub fn sideways(label: &str) -> Hint {
        Hint::new(&[Key::Left, Key::Right], label)
    }

    /// What most menus say.
    pub fn menu(confirm: &str, back: &str) -> Vec<Hint> {
        vec![Hint::choose(), Hint::new(&[Key::Enter], confirm), Hint::new(&[Key::Escape], back)]
    }

    fn width(&self) -> f32 {
        self.keys.iter().map(|&key| key_width(key) + 3.0).sum::<f32>() + 3.0 + Type::Small.width(&self.label)
    }

    /// Draws a row of hints centred in the area, as many of them as fit.
    pub fn draw_row(canvas: &mut Canvas, area: Rect, hints: &[Hint]) {
        let width = |hints: &[Hint]| hints.iter().map(|hint| hint.width() + HINT_GAP).sum::<f32>() - HINT_GAP;
        let fitting = (0..=hints.len())
            .rev()
            .map(|count| &hints[..count])
            .find(|hints| width(hints) <= area.w)
            .unwrap_or_default();
        let mut at = vec2(area.center().x - width(fitting) / 2.0, area.center().y);
        for hint in fitting {
            for &key in &hint.keys {
                at.x += draw_key(canvas, at, key, canvas.theme.text) + 3.0;
            }
            let label = rect(at.x + 3.0, area.y, Type::Small.width(&hint.label), area.h);
            canvas.text(label, &hint.label, Type::Small.left(canvas.theme.dim));
            at.x = label.right() + HINT_GAP;
        }
    }
}

/// The hints at the foot of the stage.
pub fn draw_hints(canvas: &mut Canvas, hints: &[Hint]) {
    Hint::draw_row(canvas, rect(4.0, 680.0, STAGE.w - 8.0, 30.0), hints);
}

/// The font has no arrows.
fn arrow(chord: Chord) -> Option<Icon> {
    match chord.key {
        _ if chord.ctrl => None,
        Key::Left => Some(Icon::Action(Action::Left)),
        Key::Right => Some(Icon::Action(Action::Right)),
        Key::Down => Some(Icon::Action(Action::SoftDrop)),
        Key::Up => Some(Icon::Up),
        _ => None,
    }
}

pub fn key_width(chord: Chord) -> f32 {
    if arrow(chord).is_some() { CAP_HEIGHT } else { (Type::Label.width(&chord.to_string()) + 14.0).max(CAP_HEIGHT) }
}

/// Draws a key's cap from the middle of its left edge, and returns its width.
pub fn draw_key(canvas: &mut Canvas, at: Vec2, chord: Chord, color: Color) -> f32 {
    let cap = rect(at.x, at.y - CAP_HEIGHT / 2.0, key_width(chord), CAP_HEIGHT);
    canvas.panel(cap, canvas.theme.panel);
    canvas.border(cap, 1.0, canvas.theme.edge);
    match arrow(chord) {
        Some(icon) => canvas.icon(cap.center(), 17.0, icon, color),
        None => canvas.text(cap, &chord.to_string(), Type::Label.centered(color)),
    }
    cap.w
}
