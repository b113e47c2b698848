//! Which keys and buttons do what.

use std::collections::BTreeMap;

use strum::{IntoStaticStr, VariantArray};

use super::key_layout::KeyLayout;
use super::key_names::{Chord, Key};
use super::pad_buttons::PadButton;
use crate::game::Action;

/// Whose hands are on the keyboard or a pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    Solo,
    /// The left of two players.
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Shortcut {
    Pause,
    Restart,
    Mute,
    FullScreen,
    Undo,
    Redo,
    Hint,
    Analysis,
    SetQueue,
    AddGarbage,
    Solve,
    Mirror,
    Copy,
    Paste,
    Review,
    TakeOver,
    PlayThisGame,
    KeepTheRules,
    Share,
}

/// Something that keys can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Control {
    Play(Seat, Action),
    Shortcut(Shortcut),
    /// All pads share their bindings.
    PadPlay(Action),
    PadShortcut(Shortcut),
    /// A pad's menu of whatever else can be done on a screen.
    More,
}

/// The places where a control is listened for. Two controls conflict only if they share one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Solo,
    TwoPlayers,
    Afterwards,
}

impl Control {
    pub fn of_seat(seat: Seat) -> impl Iterator<Item = Control> {
        Action::ALL.into_iter().map(move |action| Control::Play(seat, action))
    }

    pub fn shortcuts() -> impl Iterator<Item = Control> {
        Shortcut::VARIANTS.iter().copied().map(Control::Shortcut)
    }

    pub fn pad_shortcuts() -> impl Iterator<Item = Control> {
        Control::shortcuts().map(Control::on_pad).chain([Control::More])
    }

    pub fn all() -> impl Iterator<Item = Control> {
        let two_players = Control::of_seat(Seat::First).chain(Control::of_seat(Seat::Second));
        let pad = Action::ALL.into_iter().map(Control::PadPlay).chain(Control::pad_shortcuts());
        Control::of_seat(Seat::Solo).chain(Control::shortcuts()).chain(two_players).chain(pad)
    }

    /// The one that does the same on a pad.
    pub fn on_pad(self) -> Control {
        match self {
            Control::Play(_, action) => Control::PadPlay(action),
            Control::Shortcut(shortcut) => Control::PadShortcut(shortcut),
            Control::PadPlay(_) | Control::PadShortcut(_) | Control::More => self,
        }
    }

    pub fn is_for_pad(self) -> bool {
        self == self.on_pad()
    }

    /// Its section and name in `settings.toml`.
    pub fn path(self) -> (&'static str, &'static str) {
        match self {
            Control::Play(Seat::Solo, action) => ("keys", action.name()),
            Control::Play(Seat::First, action) => ("keys_player_1", action.name()),
            Control::Play(Seat::Second, action) => ("keys_player_2", action.name()),
            Control::Shortcut(shortcut) => ("keys", shortcut.into()),
            Control::PadPlay(action) => ("pad", action.name()),
            Control::PadShortcut(shortcut) => ("pad", shortcut.into()),
            Control::More => ("pad", "more"),
        }
    }

    fn places(self) -> &'static [Place] {
        use Place::{Afterwards, Solo, TwoPlayers};
        match self {
            Control::Play(Seat::Solo, _)
            | Control::Shortcut(Shortcut::Hint | Shortcut::Analysis | Shortcut::SetQueue | Shortcut::AddGarbage)
            | Control::Shortcut(Shortcut::Solve | Shortcut::Mirror) => &[Solo],
            Control::Play(..) => &[TwoPlayers],
            // A pad's button for review is a move in play, where it has the More menu instead.
            Control::Shortcut(
                Shortcut::TakeOver | Shortcut::PlayThisGame | Shortcut::KeepTheRules | Shortcut::Share,
            )
            | Control::PadShortcut(Shortcut::Review) => &[Afterwards],
            Control::Shortcut(
                Shortcut::Undo | Shortcut::Redo | Shortcut::Copy | Shortcut::Paste | Shortcut::Review,
            ) => &[Solo, Afterwards],
            Control::Shortcut(_) | Control::More => &[Solo, TwoPlayers, Afterwards],
            Control::PadPlay(_) => &[Solo, TwoPlayers],
            Control::PadShortcut(shortcut) => Control::Shortcut(shortcut).places(),
        }
    }

    /// Whether one key can't serve both.
    fn meets(self, other: Control) -> bool {
        other != self && other.places().iter().any(|place| self.places().contains(place))
    }

    /// Wayland tells only a key's letter, so where QWERTZ or AZERTY has another letter in a key's place, both are bound.
    pub fn default_keys(self) -> Vec<Chord> {
        use Key::*;
        let (plain, with_ctrl): (&[Key], &[Key]) = match self {
            Control::Play(seat, action) => {
                // In the order of `Action::ALL`.
                let keys: [&[Key]; 8] = match seat {
                    Seat::Solo => [
                        &[Left, Kp4],
                        &[Right, Kp6],
                        &[Down, Kp2],
                        &[Space, Kp8],
                        &[Up, X, Kp5],
                        &[Z, Y, W, Kp3],
                        &[A, Kp1],
                        &[C, LeftShift, Kp0],
                    ],
                    Seat::First => [&[A, Q], &[D], &[S], &[W, Z], &[G], &[F], &[E], &[C, LeftShift]],
                    Seat::Second => [&[Left], &[Right], &[Down], &[Up], &[L, Kp2], &[K, Kp1], &[I, Kp3], &[J, Kp0]],
                };
                (keys[action as usize], &[])
            }
            Control::Shortcut(Shortcut::Pause) => (&[Escape, P], &[]),
            Control::Shortcut(Shortcut::Restart) => (&[R, F4], &[]),
            Control::Shortcut(Shortcut::Mute) => (&[M], &[]),
            Control::Shortcut(Shortcut::FullScreen) => (&[F11], &[]),
            Control::Shortcut(Shortcut::Undo) => (&[Backspace], &[Z]),
            Control::Shortcut(Shortcut::Redo) => (&[], &[Y]),
            Control::Shortcut(Shortcut::Hint) => (&[H, F1], &[]),
            Control::Shortcut(Shortcut::Analysis) => (&[N, F6], &[]),
            Control::Shortcut(Shortcut::SetQueue) => (&[Q, F5], &[]),
            Control::Shortcut(Shortcut::AddGarbage | Shortcut::PlayThisGame) => (&[G, F7], &[]),
            Control::Shortcut(Shortcut::Solve | Shortcut::Share) => (&[S, F9], &[]),
            Control::Shortcut(Shortcut::Mirror) => (&[F], &[]),
            Control::Shortcut(Shortcut::KeepTheRules) => (&[K, F8], &[]),
            Control::Shortcut(Shortcut::Copy) => (&[], &[C]),
            Control::Shortcut(Shortcut::Paste) => (&[], &[V]),
            Control::Shortcut(Shortcut::Review) => (&[V, F2], &[]),
            Control::Shortcut(Shortcut::TakeOver) => (&[T, F3], &[]),
            Control::PadPlay(_) | Control::PadShortcut(_) | Control::More => {
                return self.default_buttons().iter().copied().map(Chord::pad).collect();
            }
        };
        let plain = plain.iter().copied().map(Chord::plain);
        plain.chain(with_ctrl.iter().map(|&key| Chord { key, ctrl: true })).collect()
    }

    fn default_buttons(self) -> &'static [PadButton] {
        use PadButton::*;
        match self {
            Control::PadPlay(Action::Left) => &[Left, StickLeft],
            Control::PadPlay(Action::Right) => &[Right, StickRight],
            Control::PadPlay(Action::SoftDrop) => &[Down, StickDown],
            Control::PadPlay(Action::HardDrop) => &[Up, StickUp],
            Control::PadPlay(Action::RotateRight) => &[East],
            Control::PadPlay(Action::RotateLeft) => &[South],
            Control::PadPlay(Action::Rotate180) | Control::PadShortcut(Shortcut::Review) => &[West],
            Control::PadPlay(Action::Hold) => &[LeftBumper, RightBumper],
            Control::PadShortcut(Shortcut::Pause) => &[Start],
            Control::PadShortcut(Shortcut::Restart) => &[Select],
            Control::PadShortcut(Shortcut::Undo) => &[LeftTrigger],
            Control::PadShortcut(Shortcut::Redo) => &[RightTrigger],
            Control::PadShortcut(Shortcut::Hint) => &[RightStickPress],
            Control::More => &[North],
            _ => &[],
        }
    }
}

#[derive(Clone, Debug, Eq)]
pub struct Bindings {
    keys: BTreeMap<Control, Vec<Chord>>,
    layout: KeyLayout,
    /// Whether the keys are still named as in format 1. It takes the layout to know which keys those are.
    pub(super) has_old_names: bool,
}

/// Only the keys are a setting.
impl PartialEq for Bindings {
    fn eq(&self, other: &Bindings) -> bool {
        self.keys == other.keys
    }
}

impl Default for Bindings {
    fn default() -> Bindings {
        Bindings::with(BTreeMap::new())
    }
}

impl Bindings {
    /// The most keys that one control takes.
    pub const MOST: usize = 6;

    /// The other controls get their defaults, less any key that a chosen one has. So a key that the player chose
    /// keeps its meaning, whatever the defaults become.
    pub fn with(chosen: BTreeMap<Control, Vec<Chord>>) -> Bindings {
        let free_defaults = |control: Control| {
            let is_taken =
                |chord: &Chord| chosen.iter().any(|(&other, keys)| control.meets(other) && keys.contains(chord));
            control.default_keys().into_iter().filter(|chord| !is_taken(chord)).collect()
        };
        let mut all: BTreeMap<_, _> = Control::all().map(|control| (control, free_defaults(control))).collect();
        all.extend(chosen);
        Bindings { keys: all, layout: KeyLayout::default(), has_old_names: false }
    }

    pub fn layout(&self) -> &KeyLayout {
        &self.layout
    }

    /// Keys from format 1 get their new names, and so stay under the same fingers.
    pub fn set_layout(&mut self, layout: KeyLayout) {
        self.layout = layout;
        if std::mem::take(&mut self.has_old_names) {
            self.keys.values_mut().flatten().for_each(|chord| *chord = layout.renamed(*chord));
        }
    }

    pub fn keys(&self, control: Control) -> &[Chord] {
        self.keys.get(&control).map_or(&[], Vec::as_slice)
    }

    pub fn set(&mut self, control: Control, keys: Vec<Chord>) {
        self.keys.insert(control, keys);
    }

    /// Adds a key, in front so that hints show it, or removes it if the control has it already.
    pub fn toggle(&mut self, control: Control, chord: Chord) {
        let keys = self.keys.entry(control).or_default();
        if keys.contains(&chord) {
            keys.retain(|&key| key != chord);
        } else {
            keys.insert(0, chord);
            keys.truncate(Bindings::MOST);
        }
    }

    /// Another control that this key of this control would also work.
    pub fn conflict(&self, control: Control, chord: Chord) -> Option<Control> {
        Control::all().find(|&other| self.keys(other).contains(&chord) && control.meets(other))
    }

    /// The key for a hint to show: the first that nothing else has, if there is one.
    pub fn shown(&self, control: Control) -> Option<Chord> {
        let keys = self.keys(control);
        // Of one key there is no choice, and this is asked for each hint in each frame.
        let free = keys.iter().find(|&&chord| keys.len() == 1 || self.conflict(control, chord).is_none());
        free.or(keys.first()).copied()
    }

    /// Whether this key works this control, or this button the same control on a pad.
    pub fn works(&self, control: Control, pressed: Chord) -> bool {
        match pressed.key.button() {
            Some(button) => self.keys(control.on_pad()).contains(&Chord::pad(button)),
            None => self.keys(control).contains(&self.layout.chord(pressed)),
        }
    }

    /// The move that has just this chord.
    pub fn exact_action(&self, seat: Seat, pressed: Chord) -> Option<Action> {
        if matches!((seat, pressed.key), (Seat::First, Key::SecondPad(_)) | (Seat::Second, Key::Pad(_))) {
            return None;
        }
        Action::ALL.into_iter().find(|&action| self.works(Control::Play(seat, action), pressed))
    }

    /// Ctrl may be held for a move of its own, so a move's key works with it too.
    pub fn action(&self, seat: Seat, pressed: Chord) -> Option<Action> {
        self.exact_action(seat, pressed).or_else(|| self.exact_action(seat, Chord::plain(pressed.key)))
    }

    /// The first of these shortcuts that the key works.
    pub fn shortcut(&self, among: &[Shortcut], pressed: Chord) -> Option<Shortcut> {
        among.iter().copied().find(|&shortcut| self.works(Control::Shortcut(shortcut), pressed))
    }
}
