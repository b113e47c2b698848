//! The modes as cards, a column to a group. Each has its picture, your best and its options.

mod about;
mod card;
mod entry;
mod picture;
mod seed;

use self::entry::{Dial, Entry, GROUPS};
use self::seed::SeedPrompt;
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Stage, Type, inset};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, Screen};
use crate::app::widgets::{Gesture, Hint, Item, Look, Menu, body, column, cycled, draw_header, draw_hints, wants_back};
use crate::store::settings::Key;

const HEADING: f32 = 28.0;
const GAP: f32 = 8.0;
const ROWS: usize = 5;
/// The row that has a card with two options.
const TALL_ROW: usize = 1;
const LAST_GROUP: usize = GROUPS.len() - 1;

pub struct Modes {
    menu: Menu,
    /// The option of the selected card that left and right change. Without one they go to another group.
    dial: Option<Dial>,
    /// Typed in, to play the same pieces as a friend.
    seed: Option<u64>,
    prompt: Option<SeedPrompt>,
}

/// The last group has most of what a wide window adds, since the selected mode is shown under it.
fn group_column(group: usize, stage: Stage) -> Rect {
    let (others, last) = body(stage).split_right(stage.between(219.0, 410.0), GAP);
    if group == LAST_GROUP { last } else { column(others, group, LAST_GROUP, GAP) }
}

fn place(group: usize, index: usize, stage: Stage) -> Rect {
    let (_, cards) = group_column(group, stage).split_top(HEADING, 0.0);
    let step = (cards.h + GAP - card::SECOND_DIAL) / ROWS as f32;
    let top = |index: usize| cards.y + index as f32 * step + if index > TALL_ROW { card::SECOND_DIAL } else { 0.0 };
    Rect { y: top(index), h: top(index + 1) - top(index) - GAP, ..cards }
}

/// What a group's cards leave of its column.
fn below(group: usize, stage: Stage) -> Rect {
    let free = place(group, GROUPS[group].1.len(), stage);
    Rect { h: body(stage).bottom() - free.y, ..free }
}

fn items(stage: Stage) -> Vec<Item<Entry>> {
    let mut items = Vec::new();
    for (group, (_, entries)) in GROUPS.iter().enumerate() {
        for (index, &id) in entries.iter().enumerate() {
            items.push(Item { id, area: place(group, index, stage), label: id.name().into(), look: Look::Row });
        }
    }
    items
}

impl Modes {
    pub fn new(cx: &Context) -> Modes {
        let last = items(cx.stage).iter().position(|item| item.id == Entry::last_played(cx));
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
            cx.services.notices.say("To type a seed, choose Race a friend");
        }
        let (items, before) = (items(cx.stage), self.menu.selected);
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
        let clicked = input.click().and_then(|at| card::arrow_at(&items[self.menu.selected], at, cx.stage));
        match (clicked, gesture, self.dial) {
            (Some((dial, by)), ..) | (None, Gesture::Step(by), Some(dial)) => dial.step(entry, by, cx),
            (None, Gesture::Step(by), None) => self.step_group(by),
            _ if entry == Entry::Seed => self.prompt = Some(SeedPrompt::new(self.seed)),
            _ => return entry.open(self.seed, cx),
        }
        None
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (theme, items) = (canvas.theme, items(cx.stage));
        draw_header(canvas, "Modes");
        for (group, (name, _)) in GROUPS.iter().enumerate() {
            let heading = inset(Rect { h: HEADING - 4.0, ..group_column(group, cx.stage) }, 8.0, 0.0);
            canvas.text(heading, name, Type::Heading.left(theme.text));
        }
        for (index, item) in items.iter().enumerate() {
            let is_selected = index == self.menu.selected;
            card::draw(canvas, item, is_selected, if is_selected { self.dial } else { None }, self.seed, cx);
        }
        let selected = items[self.menu.selected].id;
        about::draw_mode(canvas, below(LAST_GROUP, cx.stage), selected, cx);
        match &self.prompt {
            Some(prompt) => prompt.draw(canvas),
            None => draw_hints(canvas, &self.hints(selected)),
        }
    }

    fn takes_any_key(&self) -> bool {
        self.prompt.is_some()
    }
}
