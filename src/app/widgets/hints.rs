//! The keys that matter now, or the buttons if a pad was used last. What a hint names, a pad can do: by a button of
//! its own, or through the More menu.

use super::caps::{draw_key, key_width};
use crate::app::draw::{Canvas, Deed, Offer, Rect, STAGE, Type, rect, vec2};
use crate::app::input::MENU_BUTTONS;
use crate::app::words;
use crate::game::Action;
use crate::store::settings::{Bindings, Chord, Control, Key, PadButton, Seat, Shortcut};

const HINT_GAP: f32 = 14.0;

#[derive(Clone, Copy)]
enum Kind {
    /// Keys that can't be rebound.
    Fixed,
    Move(Seat),
    Shortcut(Shortcut),
    /// Typing any of these characters.
    Typing(&'static str),
}

pub struct Hint {
    kind: Kind,
    keys: Vec<Chord>,
    buttons: Vec<Chord>,
    label: String,
}

/// The key or the button to show for a control, by what the player last used.
pub fn key_in_hand(canvas: &Canvas, bindings: &Bindings, control: Control) -> Option<Chord> {
    bindings.shown(if canvas.legend.by_pad { control.on_pad() } else { control })
}

impl Hint {
    /// With no keys it is a plain remark.
    pub fn new(keys: &[Key], label: &str) -> Hint {
        let button = |&key: &Key| MENU_BUTTONS.iter().find(|pair| pair.1 == key).map(|pair| Chord::pad(pair.0));
        let buttons = keys.iter().map(button).collect::<Option<_>>().unwrap_or_default();
        Hint { kind: Kind::Fixed, keys: keys.iter().copied().map(Chord::plain).collect(), buttons, label: label.into() }
    }

    /// For a screen where a pad has other buttons for it than in a menu.
    pub fn on_pad(self, buttons: &[PadButton]) -> Hint {
        Hint { buttons: buttons.iter().copied().map(Chord::pad).collect(), ..self }
    }

    /// It is never drawn, but gives a pad a keypad of these characters.
    pub fn typing(characters: &'static str, label: &str) -> Hint {
        Hint { kind: Kind::Typing(characters), ..Hint::new(&[], label) }
    }

    pub fn digits(label: &str) -> Hint {
        Hint::typing("1234567890", label)
    }

    /// One key and one button for each control. A hint with neither is not drawn.
    fn bound(bindings: &Bindings, kind: Kind, controls: &[Control], label: &str) -> Hint {
        let keys: Vec<_> = controls.iter().filter_map(|&control| bindings.shown(control)).collect();
        let buttons: Vec<_> = controls.iter().filter_map(|&control| bindings.shown(control.on_pad())).collect();
        Hint { kind, keys, buttons, label: label.into() }
    }

    pub fn shortcuts(bindings: &Bindings, shortcuts: &[Shortcut]) -> impl Iterator<Item = Hint> {
        shortcuts.iter().map(|&shortcut| {
            Hint::bound(bindings, Kind::Shortcut(shortcut), &[Control::Shortcut(shortcut)], &words::shortcut(shortcut))
        })
    }

    /// The same with other words.
    pub fn labelled(self, label: &str) -> Hint {
        Hint { label: label.into(), ..self }
    }

    /// Its caps alone, in the middle of a button that says what they do.
    pub fn draw_on_button(&self, canvas: &mut Canvas, area: Rect) {
        Hint::offer(canvas, std::slice::from_ref(self));
        if let Some(cap) = self.caps(canvas).and_then(|caps| caps.first().copied()).or(canvas.legend.more)
            && key_width(cap) <= area.w + 8.0
        {
            draw_key(canvas, area.center() - vec2(key_width(cap) / 2.0, 0.0), cap, canvas.theme.text);
        }
    }

    /// Those of a seat's moves that do something.
    pub fn of_play<'a>(bindings: &'a Bindings, seat: Seat, allowed: &'a [Action]) -> impl Iterator<Item = Hint> + 'a {
        let hints: [(&[Action], &str); 6] = [
            (&[Action::Left, Action::Right], "Move"),
            (&[Action::SoftDrop], "Soft drop"),
            (&[Action::HardDrop], "Drop"),
            (&[Action::RotateLeft, Action::RotateRight], "Rotate"),
            (&[Action::Rotate180], "180°"),
            (&[Action::Hold], "Hold"),
        ];
        hints.into_iter().filter(|(actions, _)| allowed.contains(&actions[0])).map(move |(actions, label)| {
            let controls: Vec<_> = actions.iter().map(|&action| Control::Play(seat, action)).collect();
            Hint::bound(bindings, Kind::Move(seat), &controls, label)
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

    /// Its caps, or `None` if it has none on what this player holds.
    fn caps(&self, canvas: &Canvas) -> Option<&[Chord]> {
        let by_pad = match self.kind {
            Kind::Typing(_) => return None,
            Kind::Fixed if self.keys.is_empty() => return Some(&[]),
            Kind::Move(Seat::First) => canvas.legend.seated[0],
            Kind::Move(Seat::Second) => canvas.legend.seated[1],
            _ => canvas.legend.by_pad,
        };
        let caps = if by_pad { &self.buttons } else { &self.keys };
        (!caps.is_empty()).then_some(caps)
    }

    /// Puts hints in a pad's More menu without drawing them. Call it before [`draw_hints`].
    pub fn offer(canvas: &mut Canvas, hints: &[Hint]) {
        if !canvas.legend.by_pad {
            return;
        }
        for offer in hints.iter().flat_map(Hint::offers) {
            if !canvas.legend.offers.contains(&offer) {
                canvas.legend.offers.push(offer);
            }
        }
    }

    /// A shortcut is offered even if it has a button, since not every pad has every button.
    fn offers(&self) -> Vec<Offer> {
        let has_button = !self.buttons.is_empty();
        let offer = |deed, label: String| Offer { label, deed, has_button };
        match (self.kind, &self.keys[..]) {
            (Kind::Typing(characters), _) => vec![offer(Deed::Type(characters), self.label.clone())],
            (Kind::Shortcut(shortcut), _) => vec![offer(Deed::Ask(shortcut), self.label.clone())],
            (Kind::Move(_), _) => Vec::new(),
            _ if has_button => Vec::new(),
            (_, &[key]) => vec![offer(Deed::Press(key), self.label.clone())],
            (_, keys) => keys.iter().map(|&key| offer(Deed::Press(key), format!("{} ({key})", self.label))).collect(),
        }
    }

    /// Draws a row of hints centred in the area, as many of them as fit.
    pub fn draw_row(canvas: &mut Canvas, area: Rect, hints: &[Hint]) {
        Hint::offer(canvas, hints);
        draw_fitting(canvas, area, hints, None);
    }
}

/// The hints at the foot of the stage.
pub fn draw_hints(canvas: &mut Canvas, hints: &[Hint]) {
    Hint::offer(canvas, hints);
    if !canvas.legend.is_covered {
        let more = if canvas.legend.needs_more() { canvas.legend.more } else { None };
        draw_fitting(canvas, rect(9.0, 680.0, STAGE.w - 18.0, 30.0), hints, more);
    }
}

/// More comes last, and is never the one to be left out.
fn draw_fitting(canvas: &mut Canvas, area: Rect, hints: &[Hint], more: Option<Chord>) {
    let width = |row: &[(&[Chord], &str)]| {
        let caps: f32 = row.iter().flat_map(|(caps, _)| *caps).map(|&cap| key_width(cap) + 3.0).sum();
        caps + row.iter().map(|(_, label)| 3.0 + Type::Small.width(label) + HINT_GAP).sum::<f32>() - HINT_GAP
    };
    let mut row: Vec<_> = hints.iter().filter_map(|hint| Some((hint.caps(canvas)?, hint.label.as_str()))).collect();
    let kept = more.as_slice().len();
    row.extend(more.as_ref().map(|more| (std::slice::from_ref(more), "More")));
    while row.len() > kept && width(&row) > area.w {
        row.remove(row.len() - kept - 1);
    }
    let mut at = vec2(area.center().x - width(&row) / 2.0, area.center().y);
    for (caps, label) in row {
        for &cap in caps {
            at.x += draw_key(canvas, at, cap, canvas.theme.text) + 3.0;
        }
        let place = rect(at.x + 3.0, area.y, Type::Small.width(label), area.h);
        canvas.text(place, label, Type::Small.left(canvas.theme.dim));
        at.x = place.right() + HINT_GAP;
    }
}
