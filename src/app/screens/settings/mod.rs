//! The settings, in tabs. Every change applies at once.

mod keys;
mod layout;
mod names;
mod options;
mod picture;
mod presets;
mod sandbox;
mod tabs;

use self::keys::Capture;
use self::layout::{Layout, SQUEEZE};
use self::options::Setting;
use self::presets::Speeds;
use self::sandbox::Sandbox;
use self::tabs::{Line, TABS, Tab};
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::{Canvas, PAD, Stage, Type};
use crate::app::input::{Input, MenuKey, Stroke};
use crate::app::nav::{Nav, Screen};
use crate::app::widgets::{self, Gesture, Item, Look, Menu, NumberField, cycled, wants_back, zone};
use crate::game::Handling;
use crate::store::settings::{Control, Seat, Settings};
use crate::t;
use crate::text::{self, Language, Text};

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
    /// That of the player's latest imported game.
    imported: Option<Handling>,
    languages: Vec<Language>,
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
            imported: cx.profile.records.imports().latest_own().map(|player| player.handling),
            languages: cx.languages.available(),
            sandbox,
        }
    }

    /// How many items come before the tab's lines: the row of tabs, if there is one.
    fn first_line(&self) -> usize {
        usize::from(self.seat == Seat::Solo)
    }

    fn lines(&self) -> Vec<Line> {
        self.tab.lines(self.imported.is_some())
    }

    /// TETR.IO has no choice of what hard drop does, so that stays.
    fn imported_handling(&self, settings: &Settings) -> Option<Handling> {
        self.imported.map(|imported| Handling { drop: settings.handling_of(self.seat).drop, ..imported })
    }

    fn layout(&self, stage: Stage) -> Layout {
        Layout::new(stage, self.tab, &self.lines(), self.menu.selected.saturating_sub(self.first_line()))
    }

    /// With no room for all their names, the tabs are one row with two arrows.
    fn tabs(&self, stage: Stage) -> Item<Line> {
        let (area, names) = (widgets::tabs(stage), TABS.map(Tab::name));
        let open = TABS.iter().position(|&tab| tab == self.tab).unwrap_or(0);
        if names.iter().map(|name| Type::Label.width(name) * SQUEEZE + PAD).sum::<f32>() <= area.w {
            return Item { id: Line::Tabs, area, label: Text::default(), look: Look::Tabs(names.into(), open) };
        }
        let label = t!("settings-tab-number", number = open + 1, count = TABS.len());
        Item { id: Line::Tabs, area, label, look: Look::Choice(self.tab.name(), zone(area, options::ZONE)) }
    }

    fn items(&self, cx: &Context) -> Vec<Item<Line>> {
        let (settings, layout) = (&cx.profile.settings, self.layout(cx.stage));
        let item = |(index, id)| {
            let area = layout.row(index);
            match id {
                Line::Setting(setting) => {
                    let look = setting.look(settings, &settings.handling_of(self.seat), &self.languages, area);
                    Item { id, area, label: setting.label(), look }
                }
                Line::Control(Control::Play(_, action)) => {
                    Item { id, area, label: text::action(action), look: Look::Row }
                }
                Line::Control(control) => Item { id, area, label: text::control(control), look: Look::Row },
                Line::Imported if self.imported_handling(settings) == Some(settings.handling_of(self.seat)) => {
                    Item { id, area, label: t!("import-handling-taken"), look: Look::Idle }
                }
                Line::Imported => Item::button(id, area, t!("import-handling")),
                Line::Try => Item::button(id, area, t!("settings-try")),
                Line::Reset if self.seat != Seat::Solo => Item::button(id, area, t!("settings-reset-player")),
                Line::Reset | Line::Tabs => Item::button(id, area, t!("settings-reset")),
            }
        };
        let tabs = (self.seat == Seat::Solo).then(|| self.tabs(cx.stage));
        tabs.into_iter().chain(self.lines().into_iter().enumerate().map(item)).collect()
    }

    fn switch_tab(&mut self, by: i32) {
        if self.seat == Seat::Solo {
            (self.tab, self.menu) = (cycled(&TABS, self.tab, by), Menu::default());
            self.typing.close();
        }
    }

    fn switch_column(&mut self, by: i32, cx: &Context) {
        if let Some(index) = self.layout(cx.stage).beside(self.menu.selected.saturating_sub(self.first_line()), by) {
            self.menu.selected = index + self.first_line();
        }
    }

    /// Whose keys and handling the sandbox plays by.
    fn sandbox_seat(&self) -> Seat {
        if let Tab::Keys(seat) = self.tab { seat } else { self.seat }
    }

    fn clicks_sandbox(&self, input: &Input, cx: &Context) -> bool {
        let area = self.layout(cx.stage).sandbox;
        area.zip(input.click()).is_some_and(|(area, at)| area.contains(at))
    }

    fn start_sandbox(&mut self, cx: &mut Context) {
        self.typing.close();
        self.sandbox.start(self.sandbox_seat(), cx);
    }

    /// Returns whether the input was a part of this setting's number.
    fn type_number(&mut self, setting: Setting, input: &Input, cx: &mut Context) -> bool {
        let mut handling = cx.profile.settings.handling_of(self.seat);
        let Some((number, kind)) = setting.number(&mut handling).zip(setting.number_kind()) else { return false };
        let Some(typed) = self.typing.input(input, (*number).into(), kind, Handling::MAX.into(), cx) else {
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
}

impl Screen for SettingsScreen {
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        self.sandbox.tick(cx);
        None
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        let layout = self.layout(cx.stage);
        let hides_rows = self.sandbox.is_live() && layout.sandbox.is_none();
        if let Some(capture) = self.capture.take() {
            self.capture = capture.input(input, &mut cx.profile.settings.keys);
            return None;
        } else if self.sandbox.input(input, cx) || hides_rows {
            return None;
        } else if self.clicks_sandbox(input, cx) {
            self.start_sandbox(cx);
            return None;
        } else if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        } else if layout.pages.turn_after(self.first_line(), &mut self.menu, input) {
            self.typing.close();
            return None;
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
                setting.change(&mut cx.profile.settings, &mut handling, &mut self.own_speeds, &self.languages, gesture);
                self.set_handling(handling, &mut cx.profile.settings);
            }
            (Line::Control(control), Gesture::Activate) => {
                match input.click().and_then(|at| keys::key_at(at, item.area, cx.profile.settings.keys.keys(control))) {
                    Some(chord) => cx.profile.settings.keys.toggle(control, chord),
                    None => self.capture = Some(Capture::new(control)),
                }
            }
            (Line::Control(_) | Line::Try | Line::Reset, Gesture::Step(by)) => self.switch_column(by, cx),
            (Line::Imported, Gesture::Activate) => {
                self.set_handling(self.imported_handling(&cx.profile.settings)?, &mut cx.profile.settings);
            }
            (Line::Try, Gesture::Activate) => self.start_sandbox(cx),
            (Line::Reset, Gesture::Activate) => self.tab.reset(&mut cx.profile.settings, self.seat),
            _ => {}
        }
        None
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        self.draw_tab(cx, canvas);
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
