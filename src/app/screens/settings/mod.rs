//! The settings, in tabs. Every change applies at once.

mod keys;
mod options;
mod sandbox;

use self::keys::Capture;
use self::options::Setting;
use self::sandbox::Sandbox;
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Type, rect};
use crate::app::input::{Input, MenuKey, Stroke};
use crate::app::nav::Nav;
use crate::app::screen::Screen;
use crate::app::widgets::{Gesture, Hint, Item, Look, Menu, cycled, draw_header, draw_hints, row, tabs, wants_back};
use crate::app::words;
use crate::game::{Action, Handling, Side};
use crate::store::settings::{Control, Display, Key, PadButton, Seat, Settings};

const HELP: Rect = rect(30.0, 640.0, 900.0, 30.0);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Handling,
    Game,
    Display,
    Sound,
    Keys(Seat),
    Shortcuts,
    Pad,
    PadShortcuts,
}

const TAB_NAMES: [(Tab, &str); 10] = [
    (Tab::Handling, "Handling"),
    (Tab::Game, "Game"),
    (Tab::Display, "Display"),
    (Tab::Sound, "Sound"),
    (Tab::Keys(Seat::Solo), "Keys"),
    (Tab::Shortcuts, "Shortcuts"),
    (Tab::Keys(Seat::First), "Player 1"),
    (Tab::Keys(Seat::Second), "Player 2"),
    (Tab::Pad, "Pad"),
    (Tab::PadShortcuts, "Pad tools"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Tabs,
    Setting(Setting),
    Control(Control),
    Try,
    Reset,
}

impl Tab {
    fn lines(self) -> Vec<Line> {
        let settings = |settings: &[Setting]| settings.iter().copied().map(Line::Setting).collect::<Vec<_>>();
        match self {
            Tab::Handling => [settings(Setting::HANDLING), vec![Line::Try, Line::Reset]].concat(),
            Tab::Game => settings(Setting::GAME),
            Tab::Display => [settings(Setting::DISPLAY), vec![Line::Reset]].concat(),
            Tab::Sound => settings(Setting::SOUND),
            Tab::Keys(seat) => Control::of_seat(seat).map(Line::Control).chain([Line::Reset]).collect(),
            Tab::Shortcuts => Control::shortcuts().map(Line::Control).chain([Line::Reset]).collect(),
            Tab::Pad => {
                Control::of_seat(Seat::Solo).map(Control::on_pad).map(Line::Control).chain([Line::Reset]).collect()
            }
            Tab::PadShortcuts => Control::pad_shortcuts().map(Line::Control).chain([Line::Reset]).collect(),
        }
    }

    fn first_row(self) -> Rect {
        match self {
            Tab::Handling => rect(30.0, 132.0, 630.0, 52.0),
            Tab::Game | Tab::Display | Tab::Sound => rect(150.0, 132.0, 660.0, 52.0),
            Tab::Keys(_) | Tab::Pad => rect(30.0, 132.0, 900.0, 52.0),
            Tab::Shortcuts | Tab::PadShortcuts => {
                rect(30.0, 128.0, 900.0, (508.0 / self.lines().len() as f32).floor() - 2.0)
            }
        }
    }

    fn reset(self, settings: &mut Settings, seat: Seat) {
        if self == Tab::Handling {
            settings.set_handling(seat, None);
        }
        if self == Tab::Display {
            let Display { width, height, .. } = settings.display;
            settings.display = Display { width, height, ..Display::default() };
        }
        for line in self.lines() {
            if let Line::Control(control) = line {
                settings.keys.set(control, control.default_keys());
            }
        }
    }
}

pub struct SettingsScreen {
    /// Whose handling it shows. For one of two players it shows nothing else.
    seat: Seat,
    tab: Tab,
    menu: Menu,
    /// The setting whose number is being typed. The first digit replaces the old number.
    typing: Option<Setting>,
    capture: Option<Capture>,
    sandbox: Sandbox,
}

impl SettingsScreen {
    pub fn new(cx: &mut Context) -> SettingsScreen {
        SettingsScreen::for_handling(Seat::Solo, cx)
    }

    pub fn for_handling(seat: Seat, cx: &mut Context) -> SettingsScreen {
        let sandbox = Sandbox::new(seat, cx);
        SettingsScreen { seat, tab: Tab::Handling, menu: Menu::default(), typing: None, capture: None, sandbox }
    }

    fn items(&self, cx: &Context) -> Vec<Item<Line>> {
        let settings = &cx.settings;
        let open = TAB_NAMES.iter().position(|&(tab, _)| tab == self.tab).unwrap_or(0);
        let look = Look::Tabs(TAB_NAMES.map(|(_, name)| name).into(), open);
        let item = |(index, id)| {
            let area = row(self.tab.first_row(), index, 2.0);
            let (label, look) = match id {
                Line::Setting(setting) => {
                    (setting.label().into(), setting.look(settings, &settings.handling_of(self.seat), area))
                }
                Line::Control(Control::Play(_, action)) => (words::action(action).into(), Look::Row),
                Line::Control(control) => (words::control(control), Look::Row),
                Line::Try => ("Try it".into(), Look::Row),
                Line::Reset if self.seat != Seat::Solo => ("Use the handling in Settings".into(), Look::Row),
                Line::Reset | Line::Tabs => ("Reset to the defaults".into(), Look::Row),
            };
            Item { id, area, label, look }
        };
        let tabs = Item { id: Line::Tabs, area: tabs(cx.stage), label: String::new(), look };
        let tabs = (self.seat == Seat::Solo).then_some(tabs);
        tabs.into_iter().chain(self.tab.lines().into_iter().enumerate().map(item)).collect()
    }

    fn switch_tab(&mut self, by: i32) {
        if self.seat == Seat::Solo {
            (self.tab, self.menu) = (cycled(&TAB_NAMES.map(|(tab, _)| tab), self.tab, by), Menu::default());
        }
    }

    /// Digits and Backspace, on the selected line.
    fn edit(&mut self, line: Line, input: &Input, settings: &mut Settings, handling: &mut Handling) {
        let erases = input.menu_key() == Some(MenuKey::Erase);
        match line {
            // A key that has just been bound may still be down, and repeating.
            Line::Control(control) if erases && input.pressed().is_some() => settings.keys.set(control, Vec::new()),
            Line::Setting(setting) => match (setting.number(handling), input.digit()) {
                (Some(number), Some(digit)) => {
                    let before = if self.typing.replace(setting) == Some(setting) { *number } else { 0 };
                    *number = (before * 10 + digit as u16).min(Handling::MAX);
                }
                (Some(number), None) if erases => (*number, self.typing) = (*number / 10, Some(setting)),
                _ => {}
            },
            _ => {}
        }
    }

    fn help(&self, line: Line, settings: &Settings) -> String {
        match line {
            _ if self.sandbox.is_live() => "Your keys play the small matrix".into(),
            Line::Setting(setting) => setting.help().into(),
            Line::Control(control) => {
                self.capture.as_ref().map_or_else(|| keys::help(control, &settings.keys), Capture::help)
            }
            Line::Try => "Play the small matrix with this handling".into(),
            Line::Tabs if matches!(self.tab, Tab::Keys(Seat::First | Seat::Second)) => {
                "For two players on one keyboard".into()
            }
            Line::Tabs if matches!(self.tab, Tab::Pad | Tab::PadShortcuts) => {
                "For every gamepad. A is the bottom button, B the right, X the left and Y the top".into()
            }
            Line::Tabs | Line::Reset => String::new(),
        }
    }

    fn hints(&self, line: Line, cx: &Context) -> Vec<Hint> {
        let escape = |label| Hint::new(&[Key::Escape], label);
        let specific = match line {
            _ if self.capture.is_some() => return vec![escape("Cancel").on_pad(&[PadButton::Start])],
            _ if self.sandbox.is_live() => {
                return Hint::of_play(&cx.settings.keys, self.seat, &Action::ALL)
                    .chain([escape("Done").on_pad(&[PadButton::Start])])
                    .collect();
            }
            Line::Tabs => vec![Hint::sideways("Tabs")],
            Line::Setting(setting) if setting.number(&mut cx.settings.handling.clone()).is_some() => {
                vec![Hint::sideways("Change"), Hint::digits("Type a number")]
            }
            Line::Setting(_) => vec![Hint::sideways("Change")],
            Line::Control(control) => vec![
                Hint::new(&[Key::Enter], &format!("Add or remove a {}", control.noun())),
                Hint::new(&[Key::Delete], &format!("No {}s", control.noun())),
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
            self.capture = capture.input(input, &mut cx.settings.keys);
            return None;
        } else if self.tab == Tab::Handling && self.sandbox.input(input, cx) {
            return None;
        } else if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        } else if input.menu_key() == Some(MenuKey::Tab) {
            self.switch_tab(1);
        } else if input.menu_key() == Some(MenuKey::TabBack) {
            self.switch_tab(-1);
        }
        let items = self.items(cx);
        let gesture = self.menu.input(&items, input, cx);
        let item = self.menu.current(&items)?;
        self.typing.take_if(|&mut setting| gesture.is_some() || item.id != Line::Setting(setting));
        let mut handling = cx.settings.handling_of(self.seat);
        self.edit(item.id, input, &mut cx.settings, &mut handling);
        if let Some((Line::Setting(setting), gesture)) = gesture {
            setting.change(&mut cx.settings, &mut handling, gesture);
        }
        if handling != cx.settings.handling_of(self.seat) {
            cx.settings.set_handling(self.seat, Some(handling));
        }
        match gesture? {
            (Line::Tabs, Gesture::Step(by)) => self.switch_tab(by),
            (Line::Control(control), Gesture::Activate) => {
                match input.click().and_then(|at| keys::key_at(at, item.area, cx.settings.keys.keys(control))) {
                    Some(chord) => cx.settings.keys.toggle(control, chord),
                    None => self.capture = Some(Capture::new(control)),
                }
            }
            (Line::Try, Gesture::Activate) => self.sandbox.start(cx),
            (Line::Reset, Gesture::Activate) => self.tab.reset(&mut cx.settings, self.seat),
            _ => {}
        }
        None
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let items = self.items(cx);
        let Some(selected) = self.menu.current(&items).map(|item| item.id) else { return };
        match Side::BOTH.into_iter().find(|&side| Seat::of(side) == self.seat) {
            Some(side) => draw_header(canvas, &format!("{}'s handling", words::player(cx.settings.names(), side))),
            None => draw_header(canvas, "Settings"),
        }
        self.menu.draw(canvas, &items);
        for item in &items {
            if let Line::Control(control) = item.id {
                let waiting = self.capture.is_some() && item.id == selected;
                keys::draw(canvas, item.area, control, &cx.settings.keys, waiting);
            }
        }
        if self.tab == Tab::Handling {
            self.sandbox.draw(canvas, &cx.settings.game);
        }
        canvas.text(HELP, &self.help(selected, &cx.settings), Type::Small.centered(canvas.theme.text));
        draw_hints(canvas, &self.hints(selected, cx));
    }

    fn next_change(&self, cx: &Context) -> Option<Clock> {
        self.sandbox.is_live().then_some(cx.now)
    }

    fn plays(&self, stroke: Stroke, cx: &Context) -> bool {
        self.sandbox.is_live() && cx.settings.keys.action(self.seat, stroke.chord()).is_some()
    }

    fn takes_any_key(&self) -> bool {
        self.capture.is_some()
    }
}
