//! The tabs, and what is on each.

use super::options::Setting;
use crate::store::settings::{Control, Display, Seat, Settings};
use crate::t;
use crate::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    /// What most people change. Some of it is on another tab too.
    General,
    Handling,
    Game,
    Display,
    Keys(Seat),
    Shortcuts,
    Pad,
    PadShortcuts,
}

pub const TABS: [Tab; 10] = [
    Tab::General,
    Tab::Handling,
    Tab::Game,
    Tab::Display,
    Tab::Keys(Seat::Solo),
    Tab::Shortcuts,
    Tab::Keys(Seat::First),
    Tab::Keys(Seat::Second),
    Tab::Pad,
    Tab::PadShortcuts,
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Line {
    Tabs,
    Setting(Setting),
    Control(Control),
    /// Takes the handling of the player's latest imported game.
    Imported,
    Try,
    Reset,
}

impl Tab {
    pub fn lines(self, has_import: bool) -> Vec<Line> {
        let mut lines: Vec<Line> = self.settings().iter().copied().map(Line::Setting).collect();
        lines.extend(self.controls().into_iter().map(Line::Control));
        lines.extend((self == Tab::Handling && has_import).then_some(Line::Imported));
        match self {
            Tab::General | Tab::Game => {}
            Tab::Handling | Tab::Keys(_) | Tab::Pad => lines.extend([Line::Try, Line::Reset]),
            Tab::Display | Tab::Shortcuts | Tab::PadShortcuts => lines.push(Line::Reset),
        }
        lines
    }

    pub fn settings(self) -> &'static [Setting] {
        match self {
            Tab::General => Setting::GENERAL,
            Tab::Handling => Setting::HANDLING,
            Tab::Game => Setting::GAME,
            Tab::Display => Setting::DISPLAY,
            Tab::Keys(_) | Tab::Shortcuts | Tab::Pad | Tab::PadShortcuts => &[],
        }
    }

    fn controls(self) -> Vec<Control> {
        match self {
            Tab::General | Tab::Handling | Tab::Game | Tab::Display => Vec::new(),
            Tab::Keys(seat) => Control::of_seat(seat).collect(),
            Tab::Shortcuts => Control::shortcuts().collect(),
            Tab::Pad => Control::of_seat(Seat::Solo).map(Control::on_pad).collect(),
            Tab::PadShortcuts => Control::pad_shortcuts().collect(),
        }
    }

    /// The shortcuts need its room, and do nothing in it.
    pub fn has_sandbox(self) -> bool {
        !matches!(self, Tab::Shortcuts | Tab::PadShortcuts)
    }

    pub fn name(self) -> Text {
        match self {
            Tab::General => t!("tab-general"),
            Tab::Handling => t!("tab-handling"),
            Tab::Game => t!("tab-game"),
            Tab::Display => t!("tab-display"),
            Tab::Keys(Seat::Solo) => t!("tab-keys"),
            Tab::Keys(Seat::First) => t!("player-number", number = 1),
            Tab::Keys(Seat::Second) => t!("player-number", number = 2),
            Tab::Shortcuts => t!("tab-shortcuts"),
            Tab::Pad => t!("tab-pad"),
            Tab::PadShortcuts => t!("tab-pad-shortcuts"),
        }
    }

    pub fn help(self) -> Text {
        match self {
            Tab::General => t!("tab-general-help"),
            Tab::Handling => t!("tab-handling-help"),
            Tab::Game => t!("tab-game-help"),
            Tab::Display => t!("tab-display-help"),
            Tab::Keys(Seat::Solo) => t!("tab-keys-help"),
            Tab::Keys(_) => t!("tab-player-help"),
            Tab::Shortcuts => t!("tab-shortcuts-help"),
            Tab::Pad | Tab::PadShortcuts => t!("tab-pad-help"),
        }
    }

    pub fn reset(self, settings: &mut Settings, seat: Seat) {
        if self == Tab::Handling {
            settings.set_handling(seat, None);
        }
        if self == Tab::Display {
            let Display { width, height, language, .. } = settings.display;
            settings.display = Display { width, height, language, ..Display::default() };
        }
        for control in self.controls() {
            settings.keys.set(control, control.default_keys());
        }
    }
}
