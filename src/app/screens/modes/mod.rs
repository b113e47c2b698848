//! The modes as cards, a column to a group. Each has its picture, your best and its options.

mod card;
mod entry;
mod picture;

use self::entry::{Dial, Entry, GROUPS};
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, STAGE, Type, inset, rect};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::Nav;
use crate::app::screen::Screen;
use crate::app::widgets::{Gesture, Hint, Item, Look, Menu, column, cycled, draw_header, draw_hints, row, wants_back};
use crate::game::Setup;
use crate::store::settings::Key;

const HEADINGS: Rect = rect(30.0, 72.0, STAGE.w - 60.0, 32.0);
const GAP: f32 = 8.0;
const ROWS: usize = 5;
const CARD_HEIGHT: f32 = (STAGE.h - 42.0 - HEADINGS.bottom()) / ROWS as f32 - GAP;

pub struct Modes {
    menu: Menu,
    /// The option of the selected card that left and right change. Without one they go to another group.
    dial: Option<Dial>,
    /// Typed in, to play the same pieces as a friend.
    seed: Option<u64>,
}

fn place(group: usize, index: usize) -> Rect {
    row(Rect { y: HEADINGS.bottom(), h: CARD_HEIGHT, ..column(HEADINGS, group, GROUPS.len(), GAP) }, index, GAP)
}

fn items() -> Vec<Item<Entry>> {
    let mut items = Vec::new();
    for (group, (_, entries)) in GROUPS.iter().enumerate() {
        for (index, &id) in entries.iter().enumerate() {
            items.push(Item { id, area: place(group, index), label: id.name(), look: Look::Row });
        }
    }
    items
}

impl Modes {
    pub fn new(cx: &Context) -> Modes {
        let last = items().iter().position(|item| item.id == Entry::last_played(cx));
        Modes { menu: Menu::at(last.unwrap_or(0)), dial: None, seed: None }
    }

    fn type_seed(&mut self, input: &Input) {
        if let Some(digit) = input.digit() {
            let longer = self.seed.unwrap_or(0) * 10 + u64::from(digit);
            if longer < Setup::SEED_LIMIT {
                self.seed = Some(longer);
            }
        } else if input.menu_key() == Some(MenuKey::Erase) {
            self.seed = self.seed.filter(|&seed| seed >= 10).map(|seed| seed / 10);
        }
    }

    /// Goes through a card's options, and then back to the cards.
    fn step_dial(&mut self, entry: Entry, by: i32, cx: &mut Context) {
        let stops: Vec<_> = [None].into_iter().chain(entry.dials().iter().copied().map(Some)).collect();
        if stops.len() > 1 {
            self.dial = cycled(&stops, self.dial, by);
            cx.audio.play(Sound::MenuMove);
        }
    }

    /// Selects the nearest card of a neighbouring group.
    fn step_group(&mut self, by: i32) {
        let first_of = |group: usize| GROUPS[..group].iter().map(|(_, entries)| entries.len()).sum::<usize>();
        let from = (0..GROUPS.len()).rfind(|&group| first_of(group) <= self.menu.selected).unwrap_or(0);
        let to = (from as i32 + by).rem_euclid(GROUPS.len() as i32) as usize;
        self.menu.selected = first_of(to) + (self.menu.selected - first_of(from)).min(GROUPS[to].1.len() - 1);
    }

    fn hints(&self, entry: Entry) -> Vec<Hint> {
        let mut hints = match self.dial {
            Some(dial) if entry.dials().last() == Some(&dial) => {
                vec![Hint::sideways(dial.name()), Hint::new(&[Key::Tab], "Done")]
            }
            Some(dial) => vec![Hint::sideways(dial.name()), Hint::new(&[Key::Tab], "Next option")],
            None => vec![Hint::new(&[Key::Up, Key::Down, Key::Left, Key::Right], "Choose")],
        };
        if let (None, Some(first)) = (self.dial, entry.dials().first()) {
            hints.push(Hint::new(&[Key::Tab], if entry.dials().len() > 1 { "Options" } else { first.name() }));
        }
        hints.extend([Hint::new(&[Key::Enter], entry.verb()), Hint::new(&[Key::Escape], "Back")]);
        hints.extend(self.seed.map(|_| Hint::new(&[Key::Backspace], "Erase the seed")));
        hints.push(Hint::digits("Type a seed"));
        hints
    }
}

/// Words on the selected card, under the two shorter groups.
fn draw_about(canvas: &mut Canvas, entry: Entry, cx: &Context) {
    let (left, right) = (place(1, ROWS - 1), place(2, ROWS - 1));
    let area = Rect { w: right.right() - left.x, ..left };
    canvas.border(area, 1.0, canvas.theme.edge);
    canvas.prose(inset(area, 16.0, 10.0), &entry.description(cx), canvas.theme.text);
}

impl Screen for Modes {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if input.menu_key() == Some(MenuKey::Back) && self.dial.take().is_some() {
            return None;
        }
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        self.type_seed(input);
        let (items, before) = (items(), self.menu.selected);
        match input.menu_key() {
            Some(MenuKey::Tab) => self.step_dial(items[before].id, 1, cx),
            Some(MenuKey::TabBack) => self.step_dial(items[before].id, -1, cx),
            _ => {}
        }
        let chosen = self.menu.input(&items, input, cx);
        if self.menu.selected != before {
            self.dial = None;
        }
        let (entry, gesture) = chosen?;
        let clicked = input.click().and_then(|at| card::arrow_at(&items[self.menu.selected], at));
        match (clicked, gesture, self.dial) {
            (Some((dial, by)), ..) | (None, Gesture::Step(by), Some(dial)) => dial.step(entry, by, cx),
            (None, Gesture::Step(by), None) => self.step_group(by),
            _ => return Some(entry.open(self.seed, cx)),
        }
        None
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (theme, items) = (canvas.theme, items());
        draw_header(canvas, "Modes");
        let corner = rect(HEADINGS.right() - 284.0, 20.0, 284.0, 40.0);
        match self.seed {
            Some(seed) => canvas.text(corner, &format!("Seed {seed} · unranked"), Type::Label.right(theme.accent)),
            None => canvas.text(corner, "Type a seed to race a friend", Type::Small.right(theme.dim)),
        }
        for (group, (name, _)) in GROUPS.iter().enumerate() {
            canvas.text(inset(column(HEADINGS, group, GROUPS.len(), GAP), 8.0, 0.0), name, Type::Label.left(theme.dim));
        }
        for (index, item) in items.iter().enumerate() {
            let is_selected = index == self.menu.selected;
            card::draw(canvas, item, is_selected, if is_selected { self.dial } else { None }, cx);
        }
        let selected = items[self.menu.selected].id;
        draw_about(canvas, selected, cx);
        draw_hints(canvas, &self.hints(selected));
    }
}
