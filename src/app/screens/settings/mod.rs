//! The settings, in tabs. Every change applies at once.

mod keys;
mod layout;
mod options;
mod presets;
mod sandbox;
mod tabs;

use self::keys::Capture;
use self::layout::Layout;
use self::options::Setting;
use self::presets::Speeds;
use self::sandbox::Sandbox;
use self::tabs::{Line, TAB_NAMES, Tab};
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Type, inset, vec2};
use crate::app::input::{Input, MenuKey, Stroke};
use crate::app::nav::{Nav, Screen};
use crate::app::widgets::{
    self, Gesture, Hint, Item, Look, Menu, NumberField, Unit, cycled, draw_header, draw_hints, wants_back,
};
use crate::game::{Action, Handling, Side};
use crate::store::settings::{Control, Key, PadButton, Seat, Settings};
use crate::text;

pub struct SettingsScreen {
    /// Whose handling it shows. For one of two players it shows nothing else.
    seat: Seat,
    tab: Tab,
    menu: Menu,
    /// The selected setting's number.
    typing: NumberField,
    capture: Option<Capture>,
    /// The speeds that a preset has replaced, if they were the player's own.
    own_speeds: Option<Speeds>,
    sandbox: Sandbox,
}

impl SettingsScreen {
    pub fn new(cx: &mut Context) -> SettingsScreen {
        SettingsScreen { tab: Tab::General, ..SettingsScreen::for_handling(Seat::Solo, cx) }
    }

    pub fn for_handling(seat: Seat, cx: &mut Context) -> SettingsScreen {
        let sandbox = Sandbox::new(seat, cx);
        SettingsScreen {
            seat,
            tab: Tab::Handling,
            menu: Menu::default(),
            typing: NumberField::default(),
            capture: None,
            own_speeds: None,
            sandbox,
        }
    }

    fn items(&self, cx: &Context) -> Vec<Item<Line>> {
        let (settings, layout) = (&cx.profile.settings, Layout::new(cx.stage, self.tab));
        let open = TAB_NAMES.iter().position(|&(tab, _)| tab == self.tab).unwrap_or(0);
        let look = Look::Tabs(TAB_NAMES.map(|(_, name)| name.into()).into(), open);
        let item = |(index, id)| {
            let area = layout.row(index);
            let (label, look) = match id {
                Line::Setting(setting) => {
                    (setting.label().into(), setting.look(settings, &settings.handling_of(self.seat), area))
                }
                Line::Control(Control::Play(_, action)) => (text::action(action), Look::Row),
                Line::Control(control) => (text::control(control), Look::Row),
                Line::Try => ("Try it".into(), Look::Button(String::new().into())),
                Line::Reset if self.seat != Seat::Solo => {
                    ("Use the handling in Settings".into(), Look::Button(String::new().into()))
                }
                Line::Reset | Line::Tabs => ("Reset to the defaults".into(), Look::Button(String::new().into())),
            };
            Item { id, area, label, look }
        };
        let tabs = Item { id: Line::Tabs, area: widgets::tabs(cx.stage), label: String::new().into(), look };
        let tabs = (self.seat == Seat::Solo).then_some(tabs);
        tabs.into_iter().chain(self.tab.lines().into_iter().enumerate().map(item)).collect()
    }

    fn switch_tab(&mut self, by: i32) {
        if self.seat == Seat::Solo {
            (self.tab, self.menu) = (cycled(&TAB_NAMES.map(|(tab, _)| tab), self.tab, by), Menu::default());
            self.typing.close();
        }
    }

    fn switch_column(&mut self, by: i32, cx: &Context) {
        // The first item is the row of tabs.
        if let Some(index) = Layout::new(cx.stage, self.tab).beside(self.menu.selected.saturating_sub(1), by) {
            self.menu.selected = index + 1;
        }
    }

    /// Whose keys and handling the sandbox plays by.
    fn sandbox_seat(&self) -> Seat {
        if let Tab::Keys(seat) = self.tab { seat } else { self.seat }
    }

    fn clicks_sandbox(&self, input: &Input, cx: &Context) -> bool {
        let area = Layout::new(cx.stage, self.tab).sandbox;
        area.zip(input.click()).is_some_and(|(area, at)| area.contains(at))
    }

    fn start_sandbox(&mut self, cx: &mut Context) {
        self.typing.close();
        self.sandbox.start(self.sandbox_seat(), cx);
    }

    /// Returns whether the input was a part of this setting's number.
    fn type_number(&mut self, setting: Setting, input: &Input, cx: &mut Context) -> bool {
        let mut handling = cx.profile.settings.handling_of(self.seat);
        let Some((number, unit)) = setting.number(&mut handling).zip(setting.unit()) else { return false };
        let Some(typed) = self.typing.input(input, (*number).into(), unit, Handling::MAX.into(), cx) else {
            return false;
        };
        *number = typed as u16;
        self.set_handling(handling, &mut cx.profile.settings);
        true
    }

    /// One of two players has a handling of their own only once they change something.
    fn set_handling(&self, handling: Handling, settings: &mut Settings) {
        if handling != settings.handling_of(self.seat) {
            settings.set_handling(self.seat, Some(handling));
        }
    }

    fn help(&self, line: Line, settings: &Settings) -> String {
        match line {
            Line::Tabs => self.tab.help().into(),
            Line::Setting(setting) => setting.help(&settings.handling_of(self.seat)).into(),
            Line::Control(control) => {
                self.capture.as_ref().map_or_else(|| keys::help(control, &settings.keys), Capture::help)
            }
            Line::Try => "Play the small matrix with these settings".into(),
            Line::Reset if self.seat != Seat::Solo => "Forget this player's own numbers".into(),
            Line::Reset => "Everything on this tab goes back to how it came".into(),
        }
    }

    /// Each setting with its help under its label.
    fn draw_with_help(&self, canvas: &mut Canvas, cx: &Context) {
        let (mut items, handling) = (self.items(cx), cx.profile.settings.handling_of(self.seat));
        let mut rows = Vec::new();
        for item in &mut items {
            if let Line::Setting(setting) = item.id {
                item.label = Default::default();
                rows.push((setting, inset(item.area, 16.0, 0.0)));
            }
        }
        self.menu.draw(canvas, &items);
        for (setting, area) in rows {
            let spread = (area.h * 0.2).min(13.0);
            canvas.text(area.offset(vec2(0.0, -spread)), setting.label(), Type::Strong.left(canvas.theme.text));
            canvas.text(area.offset(vec2(0.0, spread)), setting.help(&handling), Type::Small.left(canvas.theme.dim));
        }
    }

    fn hints(&self, line: Line, cx: &Context) -> Vec<Hint> {
        let escape = |label| Hint::new(&[Key::Escape], label);
        if self.capture.is_some() {
            return vec![escape("Cancel").on_pad(&[PadButton::Start])];
        }
        if self.sandbox.is_live() {
            let moves = Hint::of_play(&cx.profile.settings.keys, self.sandbox_seat(), &Action::ALL);
            return moves.chain([escape("Done").on_pad(&[PadButton::Start])]).collect();
        }
        let specific = match line {
            Line::Tabs => vec![Hint::sideways("Tabs")],
            Line::Setting(setting) => {
                [Hint::sideways("Change")].into_iter().chain(setting.unit().into_iter().flat_map(Unit::hints)).collect()
            }
            Line::Control(control) => vec![
                Hint::new(&[Key::Enter], format!("Add or remove a {}", control.noun())),
                Hint::new(&[Key::Delete], format!("No {}s", control.noun())),
            ],
            Line::Try | Line::Reset => vec![Hint::new(&[Key::Enter], "Select")],
        };
        [Hint::choose()]
            .into_iter()
            .chain(specific)
            .chain((self.seat == Seat::Solo).then(|| Hint::new(&[Key::Tab], "Next tab")))
            .chain([escape("Back")])
            .collect()
    }
}

impl Screen for SettingsScreen {
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        self.sandbox.tick(cx);
        None
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if let Some(capture) = self.capture.take() {
            self.capture = capture.input(input, &mut cx.profile.settings.keys);
            return None;
        } else if self.sandbox.input(input, cx) {
            return None;
        } else if self.clicks_sandbox(input, cx) {
            self.start_sandbox(cx);
            return None;
        } else if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        } else if input.menu_key() == Some(MenuKey::Tab) {
            self.switch_tab(1);
        } else if input.menu_key() == Some(MenuKey::TabBack) {
            self.switch_tab(-1);
        }
        let items = self.items(cx);
        let before = self.menu.current(&items)?.id;
        if matches!(before, Line::Setting(setting) if self.type_number(setting, input, cx)) {
            return None;
        }
        let gesture = self.menu.input(&items, input, cx);
        let item = self.menu.current(&items)?;
        if gesture.is_some() || item.id != before {
            self.typing.close();
        }
        // A key that has just been bound may still be down, and repeating.
        if let (Line::Control(control), Some(MenuKey::Erase), Some(_)) = (item.id, input.menu_key(), input.pressed()) {
            cx.profile.settings.keys.set(control, Vec::new());
        }
        match gesture? {
            (Line::Tabs, Gesture::Step(by)) => self.switch_tab(by),
            (Line::Setting(setting), gesture) => {
                let mut handling = cx.profile.settings.handling_of(self.seat);
                setting.change(&mut cx.profile.settings, &mut handling, &mut self.own_speeds, gesture);
                self.set_handling(handling, &mut cx.profile.settings);
            }
            (Line::Control(control), Gesture::Activate) => {
                match input.click().and_then(|at| keys::key_at(at, item.area, cx.profile.settings.keys.keys(control))) {
                    Some(chord) => cx.profile.settings.keys.toggle(control, chord),
                    None => self.capture = Some(Capture::new(control)),
                }
            }
            (Line::Control(_) | Line::Try | Line::Reset, Gesture::Step(by)) => self.switch_column(by, cx),
            (Line::Try, Gesture::Activate) => self.start_sandbox(cx),
            (Line::Reset, Gesture::Activate) => self.tab.reset(&mut cx.profile.settings, self.seat),
            _ => {}
        }
        None
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let items = self.items(cx);
        let Some(selected) = self.menu.current(&items).map(|item| item.id) else { return };
        match Side::BOTH.into_iter().find(|&side| Seat::of(side) == self.seat) {
            Some(side) => {
                draw_header(canvas, format!("{}'s handling", text::player(cx.profile.settings.names(), side)))
            }
            None => draw_header(canvas, "Settings"),
        }
        let layout = Layout::new(cx.stage, self.tab);
        match layout.help {
            Some(area) => {
                self.menu.draw(canvas, &items);
                let help = if self.sandbox.is_live() {
                    "Your keys play the small matrix".into()
                } else {
                    self.help(selected, &cx.profile.settings)
                };
                widgets::draw_help(canvas, area, &help, canvas.theme.text);
            }
            None => self.draw_with_help(canvas, cx),
        }
        for item in &items {
            if let Line::Control(control) = item.id {
                let waiting = self.capture.is_some() && item.id == selected;
                keys::draw(canvas, item.area, control, &cx.profile.settings.keys, waiting);
            }
        }
        if let Some(area) = layout.sandbox {
            self.sandbox.draw(canvas, area, &cx.profile.settings.game);
        }
        draw_hints(canvas, &self.hints(selected, cx));
    }

    fn next_change(&self, cx: &Context) -> Option<Clock> {
        self.sandbox.is_live().then_some(cx.now)
    }

    fn plays(&self, stroke: Stroke, cx: &Context) -> bool {
        self.sandbox.is_live() && cx.profile.settings.keys.action(self.sandbox_seat(), stroke.chord()).is_some()
    }

    fn takes_any_key(&self) -> bool {
        self.capture.is_some() || self.typing.is_open()
    }
}
