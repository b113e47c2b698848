//! A list of things to choose and change, by keyboard or mouse. A screen builds its items afresh for each input
//! and each picture, so the two can't disagree.

use super::BUTTON;
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fit, Fixed};
use crate::app::draw::{Canvas, Color, GAP, Icon, PAD, Rect, TIGHT, Type, Vec2, inset, rect, vec2};
use crate::app::input::{Input, MenuKey};
use crate::t;
use crate::text::Text;

/// Between two tabs.
const TAB_GAP: f32 = 6.0;

pub struct Item<T> {
    pub id: T,
    /// It is empty if the item is on another page.
    pub area: Rect,
    pub label: Text,
    pub look: Look,
}

pub enum Look {
    /// The label in the middle, over a second line if that isn't empty.
    Button(Text),
    /// The label on the left; the screen draws the rest.
    Row,
    /// A value between two arrows, in this part of the row.
    Choice(Text, Rect),
    Toggle(bool),
    /// A setting that counts for nothing just now.
    Idle,
    /// From 0 to 1, along this part of the row, with its value in words.
    Slider(f32, Rect, Text),
    /// Names side by side, and which is open.
    Tabs(Vec<Text>, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Activate,
    Step(i32),
    Slide(f32),
}

/// Buttons down from the top of an area, which are lower than usual if they have to be.
pub fn buttons_in<T>(area: Rect, entries: impl IntoIterator<Item = (T, Text)>) -> Vec<Item<T>> {
    let entries: Vec<_> = entries.into_iter().collect();
    let (count, list) = (entries.len(), area.top(entries.len() as f32 * (BUTTON + GAP) - GAP));
    let gap = if list.h < area.h { GAP } else { GAP.min(list.h / count as f32 / 7.0) };
    let button = |(index, (id, label))| Item::button(id, list.row(index, count, gap), label);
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

    /// For a screen that remembers a choice and not its index. If the items lack it, the first is selected.
    pub fn on<T: Copy + PartialEq>(id: T, items: &[Item<T>]) -> Menu {
        Menu::at(items.iter().position(|item| item.id == id).unwrap_or(0))
    }

    /// Moves the selection among this many items, round the end.
    pub fn step(&mut self, by: i32, count: usize) {
        self.selected = (self.selected as i32 + by).rem_euclid(count.max(1) as i32) as usize;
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
        let under = |at: Vec2| items.iter().position(|item| !item.area.is_empty() && item.area.contains(at));
        match (input, input.menu_key()) {
            (&Input::MouseMove(at), _) if self.sliding => return items[self.selected].slide(at),
            (&Input::MouseMove(at), _) => self.selected = under(at).unwrap_or(self.selected),
            (Input::MouseUp | Input::FocusLost, _) => self.sliding = false,
            (_, Some(MenuKey::Up)) => self.step(-1, items.len()),
            (_, Some(MenuKey::Down)) => self.step(1, items.len()),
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
        for (index, item) in items.iter().enumerate().filter(|(_, item)| !item.area.is_empty()) {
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
    pub fn button(id: T, area: Rect, label: Text) -> Item<T> {
        Item { id, area, label, look: Look::Button(Text::default()) }
    }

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
                let clicked = tab_areas(self.area, names).iter().rposition(|tab| tab.x <= at.x).unwrap_or(0);
                Some(Gesture::Step(clicked as i32 - *open as i32))
            }
            _ => Some(Gesture::Activate),
        }
    }

    /// A row's label takes what its control leaves.
    fn draw_label(&self, canvas: &mut Canvas, up_to: f32) {
        let (theme, area) = (canvas.theme, inset(self.area, PAD, 1.0));
        let ink = if matches!(self.look, Look::Idle) { theme.dim.faded(0.6) } else { theme.text };
        canvas.text(Rect { w: (up_to - GAP).min(area.right()) - area.x, ..area }, &self.label, Type::Strong.left(ink));
    }

    /// A value in words, which ends where the control begins.
    fn draw_value(&self, canvas: &mut Canvas, value: &Text, control: Rect) {
        let before = Rect { w: control.x - PAD - self.area.x, ..self.area };
        let [_, words] = before.columns([Fill, Fit(value, Type::Body)], 0.0);
        self.draw_label(canvas, words.x);
        canvas.text(words, value, Type::Body.right(canvas.theme.text));
    }

    pub fn draw(&self, canvas: &mut Canvas, selected: bool) {
        let (theme, area) = (canvas.theme, self.area);
        if !matches!(self.look, Look::Button(_) | Look::Tabs(..)) {
            draw_row(canvas, area, selected);
        }
        let mark = if selected { theme.accent } else { theme.dim };
        match &self.look {
            Look::Row | Look::Idle => self.draw_label(canvas, area.right()),
            Look::Button(detail) => {
                let (ink, inner) = (draw_button(canvas, area, selected), inset(area, GAP, 2.0));
                let inner = if detail.is_empty() { inner } else { inner.centered(inner.w, 50.0) };
                let [label, under] = inner.rows([Fill, Fixed(inner.h * 0.45).when(!detail.is_empty())], 0.0);
                canvas.text(label, &self.label, Type::Heading.centered(ink));
                canvas.text(under, detail, Type::Small.centered(if selected { ink } else { theme.dim }));
            }
            Look::Choice(value, zone) => {
                let [less, words, more] = zone.columns([Fixed(24.0), Fill, Fixed(24.0)], 0.0);
                self.draw_label(canvas, zone.x);
                canvas.icon(less.center(), 20.0, Icon::Less, mark);
                canvas.icon(more.center(), 20.0, Icon::More, mark);
                canvas.text(words, value, Type::Body.centered(theme.text));
            }
            &Look::Toggle(on) => {
                let [_, end] = inset(area, PAD, 0.0).columns([Fill, Fixed(48.0)], 0.0);
                let track = end.centered(end.w, 24.0);
                self.draw_value(canvas, &if on { t!("on") } else { t!("off") }, track);
                canvas.pill(track, if on { theme.accent } else { theme.track });
                let knob = vec2(if on { track.right() - 12.0 } else { track.x + 12.0 }, track.center().y);
                canvas.dot(knob, 8.0, if on { theme.on_accent } else { theme.text });
            }
            &Look::Slider(fraction, track, ref value) => {
                self.draw_value(canvas, value, inset(track, -TIGHT, 0.0));
                let groove = rect(track.x, track.center().y - 3.0, track.w, 6.0);
                canvas.pill(groove, theme.track);
                canvas.pill(Rect { w: (groove.w * fraction).max(6.0), ..groove }, theme.accent);
                canvas.dot(vec2(track.x + track.w * fraction, track.center().y), 9.0, theme.text);
            }
            Look::Tabs(names, open) => {
                for (index, (name, tab)) in names.iter().zip(tab_areas(area, names)).enumerate() {
                    let ink = draw_button(canvas, tab, selected && index == *open);
                    if index == *open && !selected {
                        canvas.fill(inset(tab.foot(3.0), 10.0, 0.0), theme.accent);
                    }
                    let ink = if index == *open { ink } else { theme.dim };
                    canvas.text(inset(tab, TIGHT, 1.0), name, Type::Label.centered(ink));
                }
            }
        }
    }
}

/// Tabs are equal if each name has room then, and otherwise as wide as their names.
fn tab_areas(area: Rect, names: &[Text]) -> Vec<Rect> {
    let widths: Vec<_> = names.iter().map(|name| Type::Label.width(name) + PAD).collect();
    let room = area.w - TAB_GAP * (names.len() - 1) as f32;
    if widths.iter().all(|width| width * names.len() as f32 <= room) {
        return (0..names.len()).map(|index| area.column(index, names.len(), TAB_GAP)).collect();
    }
    let (stretch, mut x) = (room / widths.iter().sum::<f32>(), area.x);
    let place = |width: &f32| {
        let tab = Rect { x, w: width * stretch, ..area };
        x = tab.right() + TAB_GAP;
        tab
    };
    widths.iter().map(place).collect()
}
