//! A list of things to choose and change, by keyboard or mouse. A screen builds its items afresh for each input
//! and each picture, so the two can't disagree.

use super::{column, row};
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Color, Icon, Rect, Type, Vec2, inset, rect, vec2};
use crate::app::input::{Input, MenuKey};

pub struct Item<T> {
    pub id: T,
    pub area: Rect,
    pub label: String,
    pub look: Look,
}

pub enum Look {
    /// The label in the middle, over a second line if that isn't empty.
    Button(String),
    /// The label on the left; the screen draws the rest.
    Row,
    /// A value between two arrows, in this part of the row.
    Choice(String, Rect),
    Toggle(bool),
    /// A setting that counts for nothing just now.
    Idle,
    /// From 0 to 1, along this part of the row, with its value in words.
    Slider(f32, Rect, String),
    /// Names side by side, and which is open.
    Tabs(Vec<&'static str>, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Activate,
    Step(i32),
    Slide(f32),
}

/// Buttons down from the first one's place.
pub fn buttons<T>(first: Rect, entries: impl IntoIterator<Item = (T, impl Into<String>)>) -> Vec<Item<T>> {
    let button = |(index, (id, label)): (usize, (T, _))| Item {
        id,
        area: row(first, index, 8.0),
        label: Into::<String>::into(label),
        look: Look::Button(String::new()),
    };
    entries.into_iter().enumerate().map(button).collect()
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    pub selected: usize,
    sliding: bool,
}

impl Menu {
    pub fn at(selected: usize) -> Menu {
        Menu { selected, sliding: false }
    }

    pub fn current<'a, T>(&self, items: &'a [Item<T>]) -> Option<&'a Item<T>> {
        items.get(self.selected).or(items.last())
    }

    pub fn input<T: Copy>(&mut self, items: &[Item<T>], input: &Input, cx: &mut Context) -> Option<(T, Gesture)> {
        self.selected = self.selected.min(items.len().checked_sub(1)?);
        let before = self.selected;
        let gesture = self.gesture(items, input);
        if gesture == Some(Gesture::Activate) {
            cx.services.audio.play(Sound::MenuSelect);
        } else if self.selected != before || matches!(gesture, Some(Gesture::Step(_))) {
            cx.services.audio.play(Sound::MenuMove);
        }
        Some((items[self.selected].id, gesture?))
    }

    /// For a menu of buttons.
    pub fn chosen<T: Copy>(&mut self, items: &[Item<T>], input: &Input, cx: &mut Context) -> Option<T> {
        self.input(items, input, cx).filter(|&(_, gesture)| gesture == Gesture::Activate).map(|(id, _)| id)
    }

    fn gesture<T>(&mut self, items: &[Item<T>], input: &Input) -> Option<Gesture> {
        let under = |at: Vec2| items.iter().position(|item| item.area.contains(at));
        match (input, input.menu_key()) {
            (&Input::MouseMove(at), _) if self.sliding => return items[self.selected].slide(at),
            (&Input::MouseMove(at), _) => self.selected = under(at).unwrap_or(self.selected),
            (Input::MouseUp | Input::FocusLost, _) => self.sliding = false,
            (_, Some(MenuKey::Up)) => self.selected = (self.selected + items.len() - 1) % items.len(),
            (_, Some(MenuKey::Down)) => self.selected = (self.selected + 1) % items.len(),
            (_, Some(MenuKey::Left)) => return Some(Gesture::Step(-1)),
            (_, Some(MenuKey::Right)) => return Some(Gesture::Step(1)),
            (_, Some(MenuKey::Confirm)) => return Some(Gesture::Activate),
            _ => {
                let at = input.click()?;
                self.selected = under(at)?;
                let gesture = items[self.selected].click(at);
                self.sliding = matches!(gesture, Some(Gesture::Slide(_)));
                return gesture;
            }
        }
        None
    }

    pub fn draw<T>(&self, canvas: &mut Canvas, items: &[Item<T>]) {
        for (index, item) in items.iter().enumerate() {
            item.draw(canvas, index == self.selected.min(items.len() - 1));
        }
    }
}

/// A button's ground. Returns the colour for what is written on it.
pub fn draw_button(canvas: &mut Canvas, area: Rect, lit: bool) -> Color {
    let theme = canvas.theme;
    if !lit {
        canvas.card(area);
        return theme.text;
    }
    // It has the rim of a tile.
    canvas.panel(area, theme.accent);
    canvas.border(area, 2.0, theme.accent.mixed(Color::WHITE, 0.45));
    theme.on_accent
}

/// The ground of a row or a card that can be selected.
pub fn draw_row(canvas: &mut Canvas, area: Rect, selected: bool) {
    let theme = canvas.theme;
    if !selected {
        return canvas.card(area);
    }
    canvas.panel(area, theme.panel.mixed(theme.accent, 0.12));
    canvas.border(area, 2.0, theme.accent);
}

impl<T> Item<T> {
    fn slide(&self, at: Vec2) -> Option<Gesture> {
        let Look::Slider(_, track, _) = self.look else { return None };
        Some(Gesture::Slide(((at.x - track.x) / track.w).clamp(0.0, 1.0)))
    }

    fn click(&self, at: Vec2) -> Option<Gesture> {
        match &self.look {
            Look::Choice(_, zone) if zone.contains(at) => {
                Some(Gesture::Step(if at.x < zone.center().x { -1 } else { 1 }))
            }
            Look::Slider(_, track, _) => self.slide(at).filter(|_| inset(*track, -14.0, 0.0).contains(at)),
            Look::Tabs(names, open) => {
                let clicked = ((at.x - self.area.x) / self.area.w * names.len() as f32) as usize;
                Some(Gesture::Step(clicked.min(names.len() - 1) as i32 - *open as i32))
            }
            _ => Some(Gesture::Activate),
        }
    }

    fn draw(&self, canvas: &mut Canvas, selected: bool) {
        let (theme, area) = (canvas.theme, self.area);
        if !matches!(self.look, Look::Button(_) | Look::Tabs(..)) {
            draw_row(canvas, area, selected);
            let ink = if matches!(self.look, Look::Idle) { theme.dim.faded(0.6) } else { theme.text };
            canvas.text(inset(area, 16.0, 0.0), &self.label, Type::Strong.left(ink));
        }
        let mark = if selected { theme.accent } else { theme.dim };
        match &self.look {
            Look::Row | Look::Idle => {}
            Look::Button(detail) => {
                let ink = draw_button(canvas, area, selected);
                let lift = if detail.is_empty() { 0.0 } else { 12.0 };
                canvas.text(area.offset(vec2(0.0, -lift)), &self.label, Type::Heading.centered(ink));
                canvas.text(
                    area.offset(vec2(0.0, 13.0)),
                    detail,
                    Type::Small.centered(if selected { ink } else { theme.dim }),
                );
            }
            Look::Choice(value, zone) => {
                canvas.icon(vec2(zone.x + 12.0, zone.center().y), 20.0, Icon::Less, mark);
                canvas.icon(vec2(zone.right() - 12.0, zone.center().y), 20.0, Icon::More, mark);
                canvas.text(inset(*zone, 22.0, 0.0), value, Type::Body.centered(theme.text));
            }
            &Look::Toggle(on) => {
                let track = rect(area.right() - 66.0, area.center().y - 12.0, 48.0, 24.0);
                canvas.pill(track, if on { theme.accent } else { theme.track });
                let knob = vec2(if on { track.right() - 12.0 } else { track.x + 12.0 }, track.center().y);
                canvas.dot(knob, 8.0, if on { theme.on_accent } else { theme.text });
                let word = rect(track.x - 60.0, area.y, 48.0, area.h);
                canvas.text(word, if on { "On" } else { "Off" }, Type::Body.right(theme.text));
            }
            &Look::Slider(fraction, track, ref value) => {
                canvas.text(rect(track.x - 80.0, area.y, 60.0, area.h), value, Type::Body.right(theme.text));
                let groove = rect(track.x, track.center().y - 3.0, track.w, 6.0);
                canvas.pill(groove, theme.track);
                canvas.pill(Rect { w: (groove.w * fraction).max(6.0), ..groove }, theme.accent);
                canvas.dot(vec2(track.x + track.w * fraction, track.center().y), 9.0, theme.text);
            }
            Look::Tabs(names, open) => {
                for (index, name) in names.iter().enumerate() {
                    let tab = column(area, index, names.len(), 6.0);
                    let ink = draw_button(canvas, tab, selected && index == *open);
                    if index == *open && !selected {
                        canvas.fill(rect(tab.x + 10.0, tab.bottom() - 3.0, tab.w - 20.0, 3.0), theme.accent);
                    }
                    canvas.text(tab, name, Type::Label.centered(if index == *open { ink } else { theme.dim }));
                }
            }
        }
    }
}
