//! The More menu, by which a pad does whatever a screen's hints offer and it has no button for. It presses the key
//! for the player, so no screen needs to know of it.

use super::hints::{Hint, draw_hints};
use super::menu::{Gesture, Item, Look, Menu};
use super::{draw_dialog, row};
use crate::app::context::Context;
use crate::app::draw::{Canvas, Deed, Offer, Rect, STAGE, Type, inset, rect};
use crate::app::input::{Input, MenuKey, Stroke};
use crate::store::settings::{Chord, Key};

/// Both the list and the keypad stand on this line, just above the hints.
const FOOT: f32 = 664.0;
const ROW_HEIGHT: f32 = 40.0;
const GAP: f32 = 6.0;
const KEYS_IN_A_ROW: usize = 18;

#[derive(Default)]
pub struct More {
    menu: Menu,
    /// The characters of the keypad, once it has taken the list's place.
    keypad: Option<&'static str>,
}

/// What an input to the menu comes to.
#[derive(Default)]
pub struct Outcome {
    /// For the screen below.
    pub inputs: Vec<Input>,
    pub closes: bool,
}

fn tap(Chord { key, ctrl }: Chord) -> Vec<Input> {
    vec![Input::KeyDown(Stroke { key, ctrl, alt: false }), Input::KeyUp(key)]
}

fn button<T>(id: T, area: Rect, label: String) -> Item<T> {
    Item { id, area, label, look: Look::Button(String::new()) }
}

fn list(offers: &[Offer]) -> Vec<Item<Deed>> {
    // As narrow as it can be, so as to cover little of a game.
    let width = offers.iter().map(|offer| Type::Strong.width(&offer.label) + 32.0).fold(120.0, f32::max);
    let top = FOOT + GAP - offers.len() as f32 * (ROW_HEIGHT + GAP);
    let first = rect(STAGE.right() - 16.0 - width, top, width, ROW_HEIGHT);
    offers
        .iter()
        .enumerate()
        .map(|(index, offer)| button(offer.deed, row(first, index, GAP), offer.label.clone()))
        .collect()
}

fn keypad(characters: &str) -> Vec<Item<char>> {
    let (count, pitch) = (characters.chars().count(), ROW_HEIGHT + GAP);
    let left = STAGE.center().x - (count.min(KEYS_IN_A_ROW) as f32 * pitch - GAP) / 2.0;
    let top = FOOT + GAP - count.div_ceil(KEYS_IN_A_ROW) as f32 * pitch;
    let key = |(index, character): (usize, char)| {
        let (column, line) = ((index % KEYS_IN_A_ROW) as f32, (index / KEYS_IN_A_ROW) as f32);
        button(character, rect(left + column * pitch, top + line * pitch, ROW_HEIGHT, ROW_HEIGHT), character.into())
    };
    characters.chars().enumerate().map(key).collect()
}

impl More {
    pub fn input(&mut self, offers: &[Offer], input: &Input, cx: &mut Context) -> Outcome {
        if offers.is_empty() || input.menu_key() == Some(MenuKey::Back) {
            return Outcome { inputs: Vec::new(), closes: true };
        }
        if let Some(characters) = self.keypad {
            return Outcome { inputs: self.type_on(&keypad(characters), input, cx), closes: false };
        }
        match self.menu.chosen(&list(offers), input, cx) {
            Some(Deed::Press(chord)) => return Outcome { inputs: tap(chord), closes: true },
            Some(Deed::Ask(shortcut)) => return Outcome { inputs: vec![Input::Shortcut(shortcut)], closes: true },
            Some(Deed::Type(characters)) => *self = More { menu: Menu::default(), keypad: Some(characters) },
            None => {}
        }
        Outcome::default()
    }

    fn type_on(&mut self, keys: &[Item<char>], input: &Input, cx: &mut Context) -> Vec<Input> {
        let by = match input.menu_key() {
            Some(MenuKey::Erase) => return tap(Chord::plain(Key::Backspace)),
            Some(MenuKey::Up) => -(KEYS_IN_A_ROW.min(keys.len()) as i32),
            Some(MenuKey::Down) => KEYS_IN_A_ROW.min(keys.len()) as i32,
            _ => match self.menu.input(keys, input, cx) {
                Some((_, Gesture::Step(by))) => by,
                Some((character, _)) => return vec![Input::Typed(character)],
                None => 0,
            },
        };
        self.menu.selected = (self.menu.selected as i32 + by).rem_euclid(keys.len().max(1) as i32) as usize;
        Vec::new()
    }

    /// Over a picture whose hints were kept back for it.
    pub fn draw(&self, canvas: &mut Canvas) {
        let offers = std::mem::take(&mut canvas.legend.offers);
        canvas.legend.is_covered = false;
        let Some(characters) = self.keypad else {
            self.draw_items(canvas, &list(&offers));
            return draw_hints(canvas, &Hint::menu("Select", "Close"));
        };
        self.draw_items(canvas, &keypad(characters));
        let hints = [(Key::Enter, "Type"), (Key::Backspace, "Erase"), (Key::Escape, "Done")];
        let hints = hints.into_iter().map(|(key, label)| Hint::new(&[key], label));
        draw_hints(canvas, &std::iter::once(Hint::sideways("Choose")).chain(hints).collect::<Vec<_>>());
    }

    fn draw_items<T>(&self, canvas: &mut Canvas, items: &[Item<T>]) {
        let Some(first) = items.first().map(|item| item.area) else { return };
        let right = items.iter().map(|item| item.area.right()).fold(0.0, f32::max);
        let card = inset(Rect { w: right - first.x, h: FOOT - first.y, ..first }, -10.0, -10.0);
        draw_dialog(canvas, card);
        self.menu.draw(canvas, items);
    }
}
