//! A control's keys or buttons: showing them, and taking a new one.

use super::layout::SQUEEZE;
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, GAP, PAD, Rect, Type, Vec2, inset, vec2};
use crate::app::input::{Input, Stroke};
use crate::app::widgets::{draw_key, key_name, key_width};
use crate::game::Action;
use crate::store::settings::{Bindings, Chord, Control, Key, Shortcut};
use crate::t;
use crate::text::{self, Text};

/// What is kept free at the end of a row, for the count of the keys that don't fit.
const MARGIN: f32 = 32.0;

/// Waits for the key to add to a control, or to take from it.
pub struct Capture {
    control: Control,
    /// Ctrl or Cmd, which may be the key itself or the start of a chord.
    modifier: Option<Key>,
    /// Why the latest press was not taken.
    refusal: Option<Text>,
}

impl Capture {
    pub fn new(control: Control) -> Capture {
        Capture { control, modifier: None, refusal: None }
    }

    pub fn help(&self) -> Text {
        self.refusal.clone().unwrap_or_else(|| t!("keys-press-help", pad = self.control.is_for_pad()))
    }

    /// Returns itself while it is still waiting.
    pub fn input(self, input: &Input, bindings: &mut Bindings) -> Option<Capture> {
        let chord = match *input {
            Input::MouseDown(..) | Input::FocusLost => return None,
            Input::KeyDown(stroke) if stroke.escapes() => return None,
            Input::KeyDown(stroke) => match self.chord_of(stroke) {
                Ok(Some(chord)) => chord,
                Ok(None) => return Some(Capture { modifier: Some(stroke.key), ..self }),
                Err(refusal) => return Some(Capture { modifier: None, refusal: Some(refusal), ..self }),
            },
            Input::KeyUp(key) if self.modifier == Some(key) => Chord::plain(key),
            _ => return Some(self),
        };
        bindings.toggle(self.control, bindings.layout().chord(chord));
        None
    }

    /// `None` for a modifier, of which it is too soon to tell.
    fn chord_of(&self, stroke: Stroke) -> Result<Option<Chord>, Text> {
        use Key::{LeftControl, LeftSuper, RightControl, RightSuper};
        match (self.control.is_for_pad(), stroke.key.button()) {
            (true, Some(button)) => Ok(Some(Chord::pad(button))),
            (true, None) => Err(t!("keys-needs-button")),
            (false, Some(_)) => Err(t!("keys-needs-key")),
            _ if matches!(stroke.key, LeftControl | RightControl | LeftSuper | RightSuper) => Ok(None),
            _ if stroke.chord().is_bindable() => Ok(Some(stroke.chord())),
            _ => Err(t!("keys-unknown")),
        }
    }
}

/// The keys start this far into their row.
fn indent(row: Rect) -> f32 {
    (row.w * 0.42).min(200.0)
}

/// Each key that fits, with the part of the row that it lies in.
fn places(row: Rect, keys: &[Chord]) -> impl Iterator<Item = (Chord, Rect)> {
    keys.iter().enumerate().scan(row.x + indent(row), move |x, (index, &chord)| {
        let area = Rect { x: *x, w: key_width(chord), ..row };
        *x = area.right() + 6.0;
        let margin = if index + 1 == keys.len() { 6.0 } else { MARGIN };
        (area.right() <= row.right() - margin).then_some((chord, area))
    })
}

pub fn key_at(point: Vec2, row: Rect, keys: &[Chord]) -> Option<Chord> {
    places(row, keys).find(|(_, area)| area.contains(point)).map(|(chord, _)| chord)
}

fn conflict(control: Control, bindings: &Bindings) -> Option<(Chord, Control)> {
    bindings.keys(control).iter().find_map(|&chord| Some((chord, bindings.conflict(control, chord)?)))
}

pub fn help(control: Control, bindings: &Bindings) -> Text {
    match conflict(control, bindings) {
        Some((chord, other)) => {
            let key = key_name(chord, bindings.layout());
            t!("keys-conflict-help", key = key, other = text::control(other))
        }
        None if control.is_for_pad() => purpose(control),
        None => Text::sentences([purpose(control), t!("keys-click-to-remove")]),
    }
}

fn purpose(control: Control) -> Text {
    match control {
        Control::Play(_, action) | Control::PadPlay(action) => match action {
            Action::Left | Action::Right => t!("purpose-move"),
            Action::SoftDrop => t!("purpose-soft-drop"),
            Action::HardDrop => t!("purpose-hard-drop"),
            Action::RotateRight => t!("purpose-rotate-right"),
            Action::RotateLeft => t!("purpose-rotate-left"),
            Action::Rotate180 => t!("purpose-rotate-180"),
            Action::Hold => t!("purpose-hold"),
        },
        Control::Shortcut(shortcut) | Control::PadShortcut(shortcut) => match shortcut {
            Shortcut::Pause => t!("purpose-pause"),
            Shortcut::Restart => t!("purpose-restart"),
            Shortcut::Mute => t!("purpose-mute"),
            Shortcut::FullScreen => t!("purpose-full-screen"),
            Shortcut::Undo => t!("purpose-undo"),
            Shortcut::Redo => t!("purpose-redo"),
            Shortcut::Hint => t!("purpose-hint"),
            Shortcut::Analysis => t!("purpose-analysis"),
            Shortcut::SetQueue => t!("purpose-set-queue"),
            Shortcut::AddGarbage => t!("purpose-add-garbage"),
            Shortcut::Solve => t!("purpose-solve"),
            Shortcut::Mirror => t!("purpose-mirror"),
            Shortcut::Copy => t!("purpose-copy"),
            Shortcut::Paste => t!("purpose-paste"),
            Shortcut::Review => t!("purpose-review"),
            Shortcut::TakeOver => t!("purpose-take-over"),
            Shortcut::PlayThisGame => t!("purpose-play-this-game"),
            Shortcut::Share => t!("purpose-share"),
            Shortcut::KeepTheRules => t!("purpose-keep-the-rules"),
        },
        Control::More => t!("purpose-more"),
    }
}

pub fn draw(canvas: &mut Canvas, row: Rect, label: Text, control: Control, bindings: &Bindings, waiting: bool) {
    let (theme, keys, pad) = (canvas.theme, bindings.keys(control), control.is_for_pad());
    let [name, mut rest] = inset(row, PAD, 1.0).columns([Fixed(indent(row) - PAD - GAP), Fill], GAP);
    canvas.text(name, label, Type::Strong.left(theme.text));
    let (prompt, end) = (t!("keys-press", pad = pad), rest.right());
    // In a full row the last keys make way for the prompt.
    let leaves_room = |area: &Rect| !waiting || area.right() + PAD + Type::Label.width(&prompt) < end;
    for (chord, area) in places(row, keys).take_while(|(_, area)| leaves_room(area)) {
        let color = if bindings.conflict(control, chord).is_some() { theme.danger } else { theme.text };
        draw_key(canvas, vec2(area.x, area.center().y), chord, color);
        rest.x = area.right() + GAP;
    }
    rest.w = end - rest.x;
    let hidden = keys.len() - places(row, keys).count();
    let clash = conflict(control, bindings).map(|(_, other)| t!("keys-conflict", other = text::control(other)));
    if waiting {
        canvas.text(rest, prompt, Type::Label.left(theme.accent));
    } else if hidden > 0 {
        canvas.text(Rect { w: MARGIN - GAP, ..rest }, Text::figure(format!("+{hidden}")), Type::Label.left(theme.dim));
    } else if let Some(clash) = clash.filter(|clash| Type::Small.width(clash) * SQUEEZE <= rest.w) {
        canvas.text(rest, clash, Type::Small.right(theme.danger));
    } else if keys.is_empty() {
        canvas.text(rest, t!("keys-none", pad = pad), Type::Small.left(theme.dim));
    }
}
