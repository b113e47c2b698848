//! The More menu, with whatever a screen's hints have no room for, and whatever a pad has no button for. It presses the key
//! for the player, so no screen needs to know of it.

use super::hints::{Hint, draw_hints};
use super::menu::{Gesture, Item, Look, Menu};
use super::{Pages, above_foot, draw_dialog, draw_key, key_width};
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, Deed, GAP, Offer, PAD, Rect, Stage, TIGHT, Type, inset, vec2, widest};
use crate::app::input::{Input, MenuKey, Stroke};
use crate::store::settings::{Chord, Key};
use crate::t;
use crate::text::Text;

const ROW_HEIGHT: f32 = 40.0;
const KEYS_IN_A_ROW: usize = 13;

#[derive(Default)]
pub struct More {
    menu: Menu,
    /// The characters of the keypad, once it has taken the list's place.
    keypad: Option<&'static str>,
}

/// What an input to the menu comes to.
pub struct Outcome {
    /// For the screen below.
    pub inputs: Vec<Input>,
    pub closes: bool,
}

fn tap(Chord { key, ctrl }: Chord) -> Vec<Input> {
    vec![Input::KeyDown(Stroke { key, ctrl, alt: false }), Input::KeyUp(key)]
}

fn keypad(characters: &str, stage: Stage) -> Vec<Item<char>> {
    let (count, pitch) = (characters.chars().count(), ROW_HEIGHT + TIGHT);
    let across = count.min(KEYS_IN_A_ROW);
    let area = above_foot(stage).padded(GAP).foot(count.div_ceil(across) as f32 * pitch - TIGHT);
    let area = area.centered(across as f32 * pitch - TIGHT, area.h);
    let key =
        |(index, key): (usize, char)| Item::button(key, area.cell(index, count, across, TIGHT), Text::figure(key));
    characters.chars().enumerate().map(key).collect()
}

impl More {
    /// In the corner above the hints, and as narrow as it can be, so as to cover little of a game.
    fn pages(&self, offers: &[Offer], stage: Stage) -> (Rect, Pages) {
        let caps = offers.iter().filter_map(|offer| offer.cap).map(|cap| key_width(cap) + GAP).fold(0.0, f32::max);
        let width = widest(offers.iter().map(|offer| &*offer.label), Type::Strong) + caps + 3.0 * PAD;
        let room = above_foot(stage).padded(GAP).foot(offers.len() as f32 * (ROW_HEIGHT + TIGHT) - TIGHT);
        let [_, area] = room.columns([Fill, Fixed(width)], 0.0);
        (area, Pages::list(area, offers.len(), (30.0, ROW_HEIGHT), self.menu.selected))
    }

    fn list(&self, offers: &[Offer], stage: Stage) -> Vec<Item<Deed>> {
        let (_, pages) = self.pages(offers, stage);
        let row = |(index, offer): (usize, &Offer)| Item {
            id: offer.deed,
            area: pages.place(index),
            label: offer.label.clone(),
            look: Look::Row,
        };
        offers.iter().enumerate().map(row).collect()
    }

    pub fn input(&mut self, offers: &[Offer], input: &Input, cx: &mut Context) -> Outcome {
        if offers.is_empty() || input.menu_key() == Some(MenuKey::Back) {
            return Outcome { inputs: Vec::new(), closes: true };
        }
        if let Some(characters) = self.keypad {
            return Outcome { inputs: self.type_on(&keypad(characters, cx.stage), input, cx), closes: false };
        }
        if self.pages(offers, cx.stage).1.turn(&mut self.menu, input) {
            return Outcome { inputs: Vec::new(), closes: false };
        }
        match self.menu.chosen(&self.list(offers, cx.stage), input, cx) {
            Some(Deed::Press(chord)) => return Outcome { inputs: tap(chord), closes: true },
            Some(Deed::Ask(shortcut)) => return Outcome { inputs: vec![Input::Shortcut(shortcut)], closes: true },
            Some(Deed::Type(characters)) => *self = More { menu: Menu::default(), keypad: Some(characters) },
            None => {}
        }
        Outcome { inputs: Vec::new(), closes: input.click().is_some() }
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
        self.menu.step(by, keys.len());
        Vec::new()
    }

    /// Over a picture whose hints were kept back for it.
    pub fn draw(&self, canvas: &mut Canvas) {
        let offers = std::mem::take(&mut canvas.legend.offers);
        canvas.legend.is_covered = false;
        match self.keypad {
            Some(characters) => self.draw_keypad(canvas, &keypad(characters, canvas.stage)),
            None => self.draw_list(canvas, &offers),
        }
    }

    fn draw_list(&self, canvas: &mut Canvas, offers: &[Offer]) {
        let (area, pages) = self.pages(offers, canvas.stage);
        // Less than a dialog's veil, since a game may run on under it.
        canvas.fill(canvas.stage.window(), canvas.theme.background.faded(0.55));
        draw_dialog(canvas, inset(area, -GAP, -GAP));
        self.menu.draw(canvas, &self.list(offers, canvas.stage));
        pages.draw_bar(canvas);
        for (index, offer) in offers.iter().enumerate() {
            if let (Some(cap), row) = (offer.cap, pages.place(index))
                && !row.is_empty()
            {
                draw_key(canvas, vec2(row.right() - GAP - key_width(cap), row.center().y), cap, canvas.theme.text);
            }
        }
        draw_hints(canvas, &Hint::menu(t!("hint-select"), t!("close")));
    }

    fn draw_keypad(&self, canvas: &mut Canvas, keys: &[Item<char>]) {
        let Some(card) = keys.iter().map(|key| key.area).reduce(Rect::union) else { return };
        draw_dialog(canvas, inset(card, -GAP, -GAP));
        self.menu.draw(canvas, keys);
        let (enter, erase) =
            (Hint::new(&[Key::Enter], t!("hint-type")), Hint::new(&[Key::Backspace], t!("hint-erase")));
        draw_hints(canvas, &[Hint::sideways(t!("hint-choose")), enter, erase, Hint::new(&[Key::Escape], t!("done"))]);
    }
}
