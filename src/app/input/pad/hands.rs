//! Who holds which pad, and what is down on it. From here on a button is a key like any other.

use super::event::{PadChange, PadEvent, PadId};
use crate::app::clock::Clock;
use crate::store::settings::{Key, PadButton};

/// A held button repeats as a key does, and faster once it is clear that there is far to go.
const REPEAT_DELAY: Clock = 320;
const REPEAT_GAP: Clock = 80;
const HURRY_AFTER: Clock = 1500;
const HURRIED_GAP: Clock = 30;

pub enum Touch {
    Down(Key),
    Up(Key),
    /// A pad that had been used is gone.
    Unplugged,
}

struct Repeat {
    key: Key,
    since: Clock,
    due: Clock,
}

#[derive(Default)]
pub struct Hands {
    /// A pad takes the first free seat when it is first pressed, so one that lies unused takes none.
    seats: Vec<Option<PadId>>,
    held: Vec<Key>,
    repeat: Option<Repeat>,
    /// Unlike keys, a pad's events come wherever the focus is.
    is_unfocused: bool,
}

impl Hands {
    /// Whether each of two players has a pad.
    pub fn seated(&self) -> [bool; 2] {
        [0, 1].map(|seat| self.seats.get(seat).is_some_and(Option::is_some))
    }

    pub fn set_focus(&mut self, has_focus: bool) {
        self.is_unfocused = !has_focus;
        if !has_focus {
            self.release_all();
        }
    }

    pub fn take(&mut self, PadEvent { pad, change }: PadEvent, now: Clock) -> Option<Touch> {
        match change {
            PadChange::Down(_) if self.is_unfocused => None,
            PadChange::Down(button) => {
                let key = key_at(self.seat_of(pad).unwrap_or_else(|| self.sit(pad)), button);
                self.held.push(key);
                if !self.is_stray(key) {
                    self.repeat = Some(Repeat { key, since: now, due: now + REPEAT_DELAY });
                }
                Some(Touch::Down(key))
            }
            PadChange::Up(button) => {
                let key = key_at(self.seat_of(pad)?, button);
                self.held.retain(|&held| held != key);
                self.stop_repeating(key);
                Some(Touch::Up(key))
            }
            PadChange::Unplugged => {
                let seat = self.seat_of(pad)?;
                self.seats[seat] = None;
                self.release_all();
                Some(Touch::Unplugged)
            }
        }
    }

    /// Whether this direction came while another of the same d-pad or stick was down. In a menu that is a thumb a little
    /// off its aim.
    pub fn is_stray(&self, key: Key) -> bool {
        use PadButton::{Down, Left, Right, Up};
        let thumb = |key: Key| {
            let button = key.button().filter(|button| button.is_direction())?;
            Some((matches!(key, Key::SecondPad(_)), matches!(button, Up | Down | Left | Right)))
        };
        thumb(key).is_some() && self.held.iter().any(|&held| held != key && thumb(held) == thumb(key))
    }

    pub fn stop_repeating(&mut self, key: Key) {
        self.repeat.take_if(|repeat| repeat.key == key);
    }

    /// The button whose time has come to repeat.
    pub fn take_repeat(&mut self, now: Clock) -> Option<Key> {
        let repeat = self.repeat.as_mut().filter(|repeat| now >= repeat.due)?;
        repeat.due = now + if now - repeat.since < HURRY_AFTER { REPEAT_GAP } else { HURRIED_GAP };
        Some(repeat.key)
    }

    pub fn next_repeat(&self) -> Option<Clock> {
        self.repeat.as_ref().map(|repeat| repeat.due)
    }

    fn release_all(&mut self) {
        self.held.clear();
        self.repeat = None;
    }

    fn seat_of(&self, pad: PadId) -> Option<usize> {
        self.seats.iter().position(|&seated| seated == Some(pad))
    }

    fn sit(&mut self, pad: PadId) -> usize {
        let seat = self.seats.iter().position(Option::is_none).unwrap_or(self.seats.len());
        self.seats.resize(self.seats.len().max(seat + 1), None);
        self.seats[seat] = Some(pad);
        seat
    }
}

/// A third pad plays for the first player, and a fourth for the second.
fn key_at(seat: usize, button: PadButton) -> Key {
    if seat.is_multiple_of(2) { Key::Pad(button) } else { Key::SecondPad(button) }
}
