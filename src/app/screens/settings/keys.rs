//! A control's keys or buttons: showing them, and taking a new one.

use crate::app::draw::{Canvas, Rect, Type, Vec2, vec2};
use crate::app::input::{Input, Stroke};
use crate::app::widgets::{draw_key, key_name, key_width};
use crate::game::Action;
use crate::store::settings::{Bindings, Chord, Control, Key, Shortcut};
use crate::text;

/// The keys start this far into their row.
const INDENT: f32 = 174.0;
/// What is kept free at the end of a row, for the count of the keys that don't fit.
const MARGIN: f32 = 32.0;

/// Waits for the key to add to a control, or to take from it.
pub struct Capture {
    control: Control,
    /// Ctrl or Cmd, which may be the key itself or the start of a chord.
    modifier: Option<Key>,
    /// Why the latest press was not taken.
    refusal: Option<&'static str>,
}

impl Capture {
    pub fn new(control: Control) -> Capture {
        Capture { control, modifier: None, refusal: None }
    }

    pub fn help(&self) -> String {
        let invitation = || format!("Press a new {} to add it, or one of its own to remove it", self.control.noun());
        self.refusal.map_or_else(invitation, Into::into)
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
    fn chord_of(&self, stroke: Stroke) -> Result<Option<Chord>, &'static str> {
        use Key::{LeftControl, LeftSuper, RightControl, RightSuper};
        match (self.control.is_for_pad(), stroke.key.button()) {
            (true, Some(button)) => Ok(Some(Chord::pad(button))),
            (true, None) => Err("This takes a gamepad's button, not a key"),
            (false, Some(_)) => Err("This takes a key. Buttons are on the Pad tab"),
            _ if matches!(stroke.key, LeftControl | RightControl | LeftSuper | RightSuper) => Ok(None),
            _ if stroke.chord().is_bindable() => Ok(Some(stroke.chord())),
            _ => Err("That key can't be bound, since it has no name. Press another"),
        }
    }
}

/// Each key that fits, with the part of the row that it lies in.
fn places(row: Rect, keys: &[Chord]) -> impl Iterator<Item = (Chord, Rect)> {
    keys.iter().enumerate().scan(row.x + INDENT, move |x, (index, &chord)| {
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

pub fn help(control: Control, bindings: &Bindings) -> String {
    match conflict(control, bindings) {
        Some((chord, other)) => {
            let key = key_name(chord, bindings.layout());
            format!("{key} is bound to {} too, and can only do one of them", text::control(other))
        }
        None if control.is_for_pad() => purpose(control).into(),
        None => format!("{}. Click a key to remove it", purpose(control)),
    }
}

fn purpose(control: Control) -> &'static str {
    match control {
        Control::Play(_, action) | Control::PadPlay(action) => match action {
            Action::Left | Action::Right => "Moves the piece a column, and further when held",
            Action::SoftDrop => "Lowers the piece faster, without locking it",
            Action::HardDrop => "Drops the piece all the way, and locks it",
            Action::RotateRight => "Rotates the piece clockwise",
            Action::RotateLeft => "Rotates the piece anticlockwise",
            Action::Rotate180 => "Rotates the piece upside down in one press",
            Action::Hold => "Sets the piece aside for later, and brings back the one that was held",
        },
        Control::Shortcut(shortcut) | Control::PadShortcut(shortcut) => match shortcut {
            Shortcut::Pause => "Pauses a game or a replay",
            Shortcut::Restart => "Starts the game again",
            Shortcut::Mute => "Switches all sound off and on",
            Shortcut::FullScreen => "Switches between the window and the whole monitor",
            Shortcut::Undo => "In Practice, takes the last piece back",
            Shortcut::Redo => "In Practice, places it again",
            Shortcut::Hint => "In Practice and Learn, shows where the piece could go",
            Shortcut::Analysis => "In Practice, shows the three best placements as you play",
            Shortcut::SetQueue => "In Practice, lets you choose the pieces to come",
            Shortcut::AddGarbage => "In Practice, adds garbage: a grey row with one hole, from below",
            Shortcut::Copy => "Copies the position as a fumen, the text in which players share boards",
            Shortcut::Paste => "In Practice, opens a fumen, the text in which players share boards",
            Shortcut::Review => "Grades every placement of a game",
            Shortcut::TakeOver => "In a replay or a review, plays on from the moment on view",
            Shortcut::PlayThisGame => "In a replay, starts a game with the same pieces",
            Shortcut::KeepTheRules => "In a custom game's replay, opens its rules to be saved",
        },
        Control::More => "A menu of whatever else can be done on a screen",
    }
}

pub fn draw(canvas: &mut Canvas, row: Rect, control: Control, bindings: &Bindings, waiting: bool) {
    let (theme, keys) = (canvas.theme, bindings.keys(control));
    let mut rest = Rect { x: row.x + INDENT, ..row };
    let prompt = format!("Press a {}…", control.noun());
    // In a full row the last keys make way for the prompt.
    let leaves_room = |area: &Rect| !waiting || area.right() + 28.0 + Type::Label.width(&prompt) < row.right();
    for (chord, area) in places(row, keys).take_while(|(_, area)| leaves_room(area)) {
        let color = if bindings.conflict(control, chord).is_some() { theme.danger } else { theme.text };
        draw_key(canvas, vec2(area.x, area.center().y), chord, color);
        rest.x = area.right() + 12.0;
    }
    rest.w = row.right() - 16.0 - rest.x;
    let hidden = keys.len() - places(row, keys).count();
    if waiting {
        canvas.text(rest, &prompt, Type::Label.left(theme.accent));
    } else if hidden > 0 {
        canvas.text(Rect { x: rest.x - 6.0, w: MARGIN, ..rest }, format!("+{hidden}"), Type::Label.left(theme.dim));
    } else if let Some((_, other)) = conflict(control, bindings)
        && rest.w > Type::Small.width("Conflicts w…")
    {
        canvas.text(rest, format!("Conflicts with {}", text::control(other)), Type::Small.right(theme.danger));
    } else if keys.is_empty() {
        canvas.text(rest, format!("No {}", control.noun()), Type::Small.left(theme.dim));
    }
}
