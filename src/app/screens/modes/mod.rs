//! The modes as cards, a column to a group. Each has its picture, your best and its options.

mod about;
mod card;
mod entry;
mod layout;
mod picture;
mod seed;

use self::entry::{Dial, Entry, Group};
use self::layout::Layout;
use self::seed::SeedPrompt;
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Stage, Type};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, Screen};
use crate::app::widgets::{
    Gesture, Hint, Item, Look, Menu, cycled, draw_header, draw_heading, draw_hints, draw_labelled_button, wants_back,
};
use crate::store::settings::Key;
use crate::t;

pub struct Modes {
    menu: Menu,
    /// The option of the selected card that left and right change. Without one they go to another group.
    dial: Option<Dial>,
    /// Typed in, to play the same pieces as a friend.
    seed: Option<u64>,
    prompt: Option<SeedPrompt>,
}

impl Modes {
    pub fn new(cx: &Context) -> Modes {
        let last = Group::ALL.iter().flat_map(|group| group.entries()).position(|&id| id == Entry::last_played(cx));
        Modes { menu: Menu::at(last.unwrap_or(0)), dial: None, seed: None, prompt: None }
    }

    /// Goes through a card's options, and then back to the cards.
    fn step_dial(&mut self, entry: Entry, by: i32, cx: &mut Context) {
        let stops: Vec<_> = [None].into_iter().chain(entry.dials().iter().copied().map(Some)).collect();
        if stops.len() > 1 {
            self.dial = cycled(&stops, self.dial, by);
            cx.services.audio.play(Sound::MenuMove);
        }
    }

    fn group(&self) -> Group {
        Group::of_card(self.menu.selected)
    }

    fn items(&self, stage: Stage) -> Vec<Item<Entry>> {
        let (layout, mut items) = (Layout::new(stage, self.group()), Vec::new());
        for group in Group::ALL {
            for (index, &id) in group.entries().iter().enumerate() {
                items.push(Item { id, area: layout.card(group, index), label: id.name(), look: Look::Row });
            }
        }
        items
    }

    /// Selects the nearest card of another group.
    fn go_to(&mut self, group: Group) {
        self.menu.selected = group.first() + (self.menu.selected - self.group().first()).min(group.entries().len() - 1);
        self.dial = None;
    }

    fn hints(&self, entry: Entry) -> Vec<Hint> {
        let mut hints = match self.dial {
            Some(dial) if entry.dials().last() == Some(&dial) => {
                vec![Hint::sideways(dial.name()), Hint::new(&[Key::Tab], t!("done"))]
            }
            Some(dial) => vec![Hint::sideways(dial.name()), Hint::new(&[Key::Tab], t!("modes-next-option"))],
            None => vec![Hint::new(&[Key::Up, Key::Down, Key::Left, Key::Right], t!("hint-choose"))],
        };
        if let (None, Some(first)) = (self.dial, entry.dials().first()) {
            hints
                .push(Hint::new(&[Key::Tab], if entry.dials().len() > 1 { t!("modes-options") } else { first.name() }));
        }
        hints.push(Hint::new(&[Key::Enter], entry.verb()));
        hints.extend(self.seed.map(|_| Hint::new(&[Key::Backspace], t!("seed-erase"))));
        hints.push(Hint::back());
        hints
    }
}

impl Screen for Modes {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if let Some(prompt) = self.prompt.take() {
            self.prompt = prompt.input(input, &mut self.seed, cx);
            return None;
        }
        if input.menu_key() == Some(MenuKey::Back) && self.dial.take().is_some() {
            return None;
        }
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        if input.typed().is_some_and(|letter| letter.is_ascii_digit()) {
            cx.services.notices.say(t!("seed-stray-digit"));
        }
        let layout = Layout::new(cx.stage, self.group());
        let is_clicked = |&group: &Group| input.click().is_some_and(|at| layout.heading(group).contains(at));
        if let Some(group) = Group::ALL.into_iter().find(is_clicked).filter(|_| layout.has_tabs) {
            self.go_to(group);
            return None;
        }
        let (items, before) = (self.items(cx.stage), self.menu.selected);
        match input.menu_key() {
            Some(MenuKey::Tab) => self.step_dial(items[before].id, 1, cx),
            Some(MenuKey::TabBack) => self.step_dial(items[before].id, -1, cx),
            Some(MenuKey::Erase) => self.seed = None,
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
            (None, Gesture::Step(by), None) => self.go_to(cycled(&Group::ALL, self.group(), by)),
            _ if entry == Entry::Seed => self.prompt = Some(SeedPrompt::new(self.seed)),
            _ => return entry.open(self.seed, cx),
        }
        None
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (layout, items) = (Layout::new(cx.stage, self.group()), self.items(cx.stage));
        draw_header(canvas, t!("title-modes"));
        for group in Group::ALL {
            if layout.has_tabs {
                draw_labelled_button(canvas, layout.heading(group), group.name(), Type::Label, group == self.group());
            } else {
                draw_heading(canvas, layout.heading(group), group.name());
            }
        }
        for (index, item) in items.iter().enumerate().filter(|(_, item)| !item.area.is_empty()) {
            let is_selected = index == self.menu.selected;
            card::draw(canvas, item, is_selected, if is_selected { self.dial } else { None }, self.seed, cx);
        }
        let selected = items[self.menu.selected].id;
        about::draw_mode(canvas, layout.about, selected, cx);
        match &self.prompt {
            Some(prompt) => prompt.draw(canvas),
            None => draw_hints(canvas, &self.hints(selected)),
        }
    }

    fn takes_any_key(&self) -> bool {
        self.prompt.is_some()
    }
}
