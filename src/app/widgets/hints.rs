//! The keys that matter now, or the buttons if a pad was used last. What the row has no room for, or sets aside, is in
//! the More menu. So is what a pad has no button for: whatever a hint names, a pad can do.

use super::caps::{draw_key, draw_key_in, key_name, key_width};
use super::{draw_button, foot};
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::font::SMALLEST;
use crate::app::draw::{Canvas, Deed, GAP, Offer, PAD, Rect, TIGHT, Type, inset, vec2};
use crate::app::input::MENU_BUTTONS;
use crate::game::Action;
use crate::store::settings::{Bindings, Chord, Control, Key, PadButton, Seat, Shortcut};
use crate::t;
use crate::text::{self, Text};

const CAP_GAP: f32 = 3.0;
/// A narrower button has its key under its words even if it would fit beside them, so that a column of them is alike.
const WIDE_BUTTON: f32 = 190.0;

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
    label: Text,
    /// What each cap of a move does, for the More menu, where each has a row.
    moves: Vec<(Chord, Action)>,
    is_aside: bool,
}

/// The key or the button to show for a control, by what the player last used.
pub fn key_in_hand(canvas: &Canvas, bindings: &Bindings, control: Control) -> Option<Chord> {
    bindings.shown(if canvas.legend.by_pad { control.on_pad() } else { control })
}

impl Hint {
    /// With no keys it is a plain remark.
    pub fn new(keys: &[Key], label: impl Into<Text>) -> Hint {
        let button = |&key: &Key| MENU_BUTTONS.iter().find(|pair| pair.1 == key).map(|pair| Chord::pad(pair.0));
        let buttons = keys.iter().map(button).collect::<Option<_>>().unwrap_or_default();
        let keys = keys.iter().copied().map(Chord::plain).collect();
        Hint { kind: Kind::Fixed, keys, buttons, label: label.into(), moves: Vec::new(), is_aside: false }
    }

    /// For a screen where a pad has other buttons for it than in a menu.
    pub fn on_pad(self, buttons: &[PadButton]) -> Hint {
        Hint { buttons: buttons.iter().copied().map(Chord::pad).collect(), ..self }
    }

    /// It doesn't matter now, so it is only in the More menu.
    pub fn aside(self) -> Hint {
        Hint { is_aside: true, ..self }
    }

    /// It is never drawn, but gives a pad a keypad of these characters.
    pub fn typing(characters: &'static str, label: impl Into<Text>) -> Hint {
        Hint { kind: Kind::Typing(characters), ..Hint::new(&[], label) }
    }

    pub fn digits(label: impl Into<Text>) -> Hint {
        Hint::typing("1234567890", label)
    }

    /// One key and one button for each control. A hint with neither is not drawn.
    fn bound(bindings: &Bindings, kind: Kind, controls: &[Control], label: Text) -> Hint {
        let keys: Vec<_> = controls.iter().filter_map(|&control| bindings.shown(control)).collect();
        let buttons: Vec<_> = controls.iter().filter_map(|&control| bindings.shown(control.on_pad())).collect();
        Hint { kind, keys, buttons, label, moves: Vec::new(), is_aside: false }
    }

    pub fn shortcut(bindings: &Bindings, shortcut: Shortcut) -> Hint {
        Hint::bound(bindings, Kind::Shortcut(shortcut), &[Control::Shortcut(shortcut)], text::shortcut(shortcut))
    }

    pub fn shortcuts(bindings: &Bindings, shortcuts: &[Shortcut]) -> impl Iterator<Item = Hint> {
        shortcuts.iter().map(|&shortcut| Hint::shortcut(bindings, shortcut))
    }

    /// The same with other words.
    pub fn labelled(self, label: impl Into<Text>) -> Hint {
        Hint { label: label.into(), ..self }
    }

    /// Its caps alone, in the middle of a button that says what they do.
    pub fn draw_on_button(&self, canvas: &mut Canvas, area: Rect) {
        Hint::offer(canvas, std::slice::from_ref(self));
        let more = canvas.legend.more.filter(|_| canvas.legend.by_pad);
        if let Some(cap) = self.caps(canvas).and_then(|caps| caps.first().copied()).or(more)
            && key_width(cap) <= area.w + 8.0
        {
            draw_key(canvas, area.center() - vec2(key_width(cap) / 2.0, 0.0), cap, canvas.theme.text);
        }
    }

    /// Those of a seat's moves that do something.
    pub fn of_play<'a>(bindings: &'a Bindings, seat: Seat, allowed: &'a [Action]) -> impl Iterator<Item = Hint> + 'a {
        let hints: [(&[Action], Text); 6] = [
            (&[Action::Left, Action::Right], t!("hint-move")),
            (&[Action::RotateLeft, Action::RotateRight], t!("hint-rotate")),
            (&[Action::HardDrop], text::action(Action::HardDrop)),
            (&[Action::SoftDrop], text::action(Action::SoftDrop)),
            (&[Action::Hold], text::action(Action::Hold)),
            (&[Action::Rotate180], t!("hint-half-turn")),
        ];
        hints.into_iter().filter_map(move |(actions, label)| {
            let actions = actions.iter().filter(|action| allowed.contains(action));
            let controls: Vec<_> = actions.clone().map(|&action| Control::Play(seat, action)).collect();
            let caps =
                |control: Control| [control, control.on_pad()].into_iter().filter_map(|each| bindings.shown(each));
            let moves = actions.flat_map(|&action| caps(Control::Play(seat, action)).map(move |cap| (cap, action)));
            let moves = moves.collect();
            (!controls.is_empty()).then(|| Hint { moves, ..Hint::bound(bindings, Kind::Move(seat), &controls, label) })
        })
    }

    pub fn choose() -> Hint {
        Hint::new(&[Key::Up, Key::Down], t!("hint-choose"))
    }

    pub fn sideways(label: impl Into<Text>) -> Hint {
        Hint::new(&[Key::Left, Key::Right], label)
    }

    pub fn back() -> Hint {
        Hint::new(&[Key::Escape], t!("back"))
    }

    /// What most menus say.
    pub fn menu(confirm: impl Into<Text>, back: impl Into<Text>) -> Vec<Hint> {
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

    /// Puts hints that the screen shows in its own way in a pad's More menu. Call it before [`draw_hints`].
    pub fn offer(canvas: &mut Canvas, hints: &[Hint]) {
        hints.iter().for_each(|hint| hint.put_in_menu(canvas, true));
    }

    /// Puts one that the screen has no room for in the More menu. Call it before [`draw_hints`].
    pub fn set_aside(&self, canvas: &mut Canvas) {
        self.put_in_menu(canvas, false);
    }

    /// A pad is offered a shortcut even if it has a button, since not every pad has every button.
    fn put_in_menu(&self, canvas: &mut Canvas, is_shown: bool) {
        let (caps, by_pad) = (self.caps(canvas).unwrap_or_default(), canvas.legend.by_pad);
        let is_at_hand = is_shown && !caps.is_empty();
        let offer = |deed, cap: Option<&Chord>| {
            let action = self.moves.iter().find(|(own, _)| Some(own) == cap).map(|&(_, action)| text::action(action));
            Offer { label: action.unwrap_or_else(|| self.label.clone()), deed, cap: cap.copied(), is_at_hand }
        };
        let presses = |keys: &[Chord]| keys.iter().map(|key| offer(Deed::Press(*key), Some(key))).collect();
        let offers = match self.kind {
            _ if is_shown && !by_pad => Vec::new(),
            Kind::Typing(characters) if by_pad => vec![offer(Deed::Type(characters), None)],
            Kind::Shortcut(shortcut) => vec![offer(Deed::Ask(shortcut), caps.first())],
            Kind::Fixed if caps.is_empty() && self.keys.len() == 1 => vec![offer(Deed::Press(self.keys[0]), None)],
            Kind::Fixed if caps.is_empty() => presses(&self.keys),
            _ if is_shown => Vec::new(),
            _ => presses(caps),
        };
        for offer in offers {
            if !canvas.legend.offers.contains(&offer) {
                canvas.legend.offers.push(offer);
            }
        }
    }

    /// Draws a row of hints centred in the area, as many of them as fit. Call it before [`draw_hints`].
    pub fn draw_row(canvas: &mut Canvas, area: Rect, hints: &[Hint]) {
        let row = fitting(canvas, area, hints, 0.0);
        draw(canvas, area, &row);
    }
}

/// A button that says what a hint does. Its key is beside the words or under them, or else in the More menu.
pub fn draw_keyed_button(canvas: &mut Canvas, area: Rect, hint: &Hint, is_lit: bool) {
    let (ink, inner) = (draw_button(canvas, area, is_lit), inset(area, TIGHT, 1.0));
    let more = canvas
        .legend
        .more
        .filter(|_| canvas.legend.by_pad && !matches!(hint.kind, Kind::Fixed if hint.keys.is_empty()));
    let cap = hint.caps(canvas).and_then(|caps| caps.first().copied()).or(more);
    let is_beside = cap.is_some_and(|cap| {
        (Type::Label.width(&hint.label) + key_width(cap) + 2.0 * PAD).max(WIDE_BUTTON) <= area.w && area.h >= 32.0
    });
    let is_under = area.h >= 38.0 && Type::Label.width(&hint.label) * 0.85 <= inner.w;
    match cap {
        Some(cap) if is_beside => {
            let [words, key] = inset(area, GAP, 0.0).columns([Fill, Fixed(key_width(cap))], 0.0);
            canvas.text(inset(words, TIGHT, 0.0), &hint.label, Type::Label.left(ink));
            draw_key_in(canvas, key, cap, canvas.theme.text);
        }
        Some(cap) if is_under => {
            let [words, key] = inner.centered(inner.w, 40.0).rows([Fill, Fill], 0.0);
            canvas.text(words, &hint.label, Type::Label.centered(ink));
            canvas.text(
                key,
                key_name(cap, &canvas.key_layout),
                Type::Small.centered(if is_lit { ink } else { canvas.theme.dim }),
            );
        }
        _ => canvas.text(inner, &hint.label, Type::Label.centered(ink)),
    }
    hint.put_in_menu(canvas, cap.is_none() || is_beside || is_under);
}

/// A hint as it is drawn.
type Entry<'a> = (&'a [Chord], &'a Text);

/// The width of a row's caps and gaps, and that of its labels.
fn widths(row: &[Entry]) -> (f32, f32) {
    let caps: f32 = row.iter().flat_map(|(caps, _)| *caps).map(|&cap| key_width(cap) + CAP_GAP).sum();
    (caps + row.len() as f32 * (CAP_GAP + PAD) - PAD, row.iter().map(|(_, label)| Type::Small.width(label)).sum())
}

/// The hints that fit, with `for_more` kept free if any is left out. The others go to the More menu. The last hint is
/// the way out, as a rule, so it is the last to go.
fn fitting<'a>(canvas: &mut Canvas, area: Rect, hints: &'a [Hint], for_more: f32) -> Vec<Entry<'a>> {
    let mut shown: Vec<_> = hints.iter().filter(|hint| !hint.is_aside && hint.caps(canvas).is_some()).collect();
    let entries = |shown: &[&'a Hint], canvas: &Canvas| -> Vec<Entry<'a>> {
        shown.iter().map(|hint| (hint.caps(canvas).unwrap_or_default(), &hint.label)).collect()
    };
    let before = canvas.legend.offers.len();
    loop {
        canvas.legend.offers.truncate(before);
        for hint in hints {
            let is_left_out = hint.caps(canvas).is_some() && !shown.iter().any(|&other| std::ptr::eq(other, hint));
            hint.put_in_menu(canvas, !is_left_out);
        }
        let (caps, labels) = widths(&entries(&shown, canvas));
        let room = area.w - if canvas.legend.needs_more() { for_more } else { 0.0 };
        if shown.is_empty() || caps + labels * f32::from(SMALLEST + 1) / f32::from(Type::Small.size()) <= room {
            return entries(&shown, canvas);
        }
        shown.remove(shown.len().saturating_sub(2));
    }
}

fn draw(canvas: &mut Canvas, area: Rect, row: &[Entry]) {
    let ((caps, labels), size) = (widths(row), f32::from(Type::Small.size()));
    // All its labels shrink alike, by whole sizes.
    let squeeze = ((area.w - caps) / labels * size + 0.01).floor().min(size) / size;
    let mut at = vec2(area.center().x - (caps + labels * squeeze) / 2.0, area.center().y);
    for &(caps, label) in row {
        for &cap in caps {
            at.x += draw_key(canvas, at, cap, canvas.theme.text) + CAP_GAP;
        }
        let place = Rect { x: at.x + CAP_GAP, y: at.y, w: Type::Small.width(label) * squeeze, h: 0.0 };
        canvas.text(place, label, Type::Small.left(canvas.theme.dim));
        at.x = place.right() + PAD;
    }
}

/// The hints at the foot of the stage.
pub fn draw_hints(canvas: &mut Canvas, hints: &[Hint]) {
    let (area, more, label) = (foot(canvas.stage), canvas.legend.more, t!("hint-more"));
    let last = (more.as_slice(), &label);
    let (caps, words) = widths(&[last]);
    let mut row = fitting(canvas, area, hints, if more.is_some() { PAD + caps + words } else { 0.0 });
    row.extend((more.is_some() && canvas.legend.needs_more()).then_some(last));
    if !canvas.legend.is_covered {
        draw(canvas, area, &row);
    }
}
