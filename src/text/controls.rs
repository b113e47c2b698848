//! The names of moves, shortcuts and keys.

use super::Text;
use crate::game::Action;
use crate::store::settings::{Chord, Control, Key, Seat, Shortcut};
use crate::t;

pub fn action(action: Action) -> Text {
    match action {
        Action::Left => t!("action-left"),
        Action::Right => t!("action-right"),
        Action::SoftDrop => t!("action-soft-drop"),
        Action::HardDrop => t!("action-hard-drop"),
        Action::RotateRight => t!("action-rotate-right"),
        Action::RotateLeft => t!("action-rotate-left"),
        Action::Rotate180 => t!("action-rotate-180"),
        Action::Hold => t!("action-hold"),
    }
}

pub fn control(control: Control) -> Text {
    match control {
        Control::Play(Seat::Solo, played) | Control::PadPlay(played) => action(played),
        Control::Play(Seat::First, played) => t!("action-of-player", action = action(played), player = 1),
        Control::Play(Seat::Second, played) => t!("action-of-player", action = action(played), player = 2),
        Control::Shortcut(shortcut) | Control::PadShortcut(shortcut) => self::shortcut(shortcut),
        Control::More => t!("hint-more"),
    }
}

pub fn shortcut(shortcut: Shortcut) -> Text {
    match shortcut {
        Shortcut::Pause => t!("shortcut-pause"),
        Shortcut::Restart => t!("shortcut-restart"),
        Shortcut::Mute => t!("shortcut-mute"),
        Shortcut::FullScreen => t!("shortcut-full-screen"),
        Shortcut::Undo => t!("shortcut-undo"),
        Shortcut::Redo => t!("shortcut-redo"),
        Shortcut::Hint => t!("shortcut-hint"),
        Shortcut::Analysis => t!("shortcut-analysis"),
        Shortcut::SetQueue => t!("shortcut-set-queue"),
        Shortcut::Solve => t!("shortcut-solve"),
        Shortcut::Mirror => t!("shortcut-mirror"),
        Shortcut::AddGarbage => t!("shortcut-add-garbage"),
        Shortcut::Copy => t!("shortcut-copy"),
        Shortcut::Paste => t!("shortcut-paste"),
        Shortcut::Review => t!("shortcut-review"),
        Shortcut::TakeOver => t!("shortcut-take-over"),
        Shortcut::PlayThisGame => t!("shortcut-play-this-game"),
        Shortcut::Share => t!("shortcut-share"),
        Shortcut::KeepTheRules => t!("shortcut-keep-the-rules"),
    }
}

/// The keys whose names differ from one language to another have messages. The others go by their names in
/// `settings.toml`.
pub fn key(chord: Chord) -> Text {
    match chord.key {
        _ if chord.ctrl && cfg!(target_os = "macos") => Text::figure(chord),
        plain if chord.ctrl => t!("key-with-ctrl", key = key(Chord::plain(plain))),
        Key::Space => t!("key-space"),
        Key::Enter => t!("key-enter"),
        Key::Escape => t!("key-escape"),
        Key::Backspace => t!("key-backspace"),
        Key::Delete => t!("key-delete"),
        Key::Insert => t!("key-insert"),
        Key::Home => t!("key-home"),
        Key::End => t!("key-end"),
        Key::PageUp => t!("key-page-up"),
        Key::PageDown => t!("key-page-down"),
        Key::Left => t!("key-left"),
        Key::Right => t!("key-right"),
        Key::Up => t!("key-up"),
        Key::Down => t!("key-down"),
        Key::LeftShift => t!("key-left-shift"),
        Key::RightShift => t!("key-right-shift"),
        Key::LeftControl => t!("key-left-ctrl"),
        Key::RightControl => t!("key-right-ctrl"),
        Key::LeftAlt => t!("key-left-alt"),
        Key::RightAlt => t!("key-right-alt"),
        _ => Text::figure(chord),
    }
}
