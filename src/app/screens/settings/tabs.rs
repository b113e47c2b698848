//! The tabs, and what is on each.

use super::options::Setting;
use crate::store::settings::{Control, Display, Seat, Settings};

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

pub const TAB_NAMES: [(Tab, &str); 10] = [
    (Tab::General, "General"),
    (Tab::Handling, "Handling"),
    (Tab::Game, "Game"),
    (Tab::Display, "Display"),
    (Tab::Keys(Seat::Solo), "Keys"),
    (Tab::Shortcuts, "Shortcuts"),
    (Tab::Keys(Seat::First), "Player 1"),
    (Tab::Keys(Seat::Second), "Player 2"),
    (Tab::Pad, "Pad"),
    (Tab::PadShortcuts, "Pad tools"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Line {
    Tabs,
    Setting(Setting),
    Control(Control),
    Try,
    Reset,
}

impl Tab {
    pub fn lines(self) -> Vec<Line> {
        let mut lines: Vec<Line> = self.settings().iter().copied().map(Line::Setting).collect();
        lines.extend(self.controls().into_iter().map(Line::Control));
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

    pub fn help(self) -> &'static str {
        match self {
            Tab::General => "Every change applies at once, and is saved",
            Tab::Handling => "How the piece answers your keys. Take a preset, or type your own numbers",
            Tab::Game => "What is shown while you play",
            Tab::Display => "How the game looks",
            Tab::Keys(Seat::Solo) => "The keys that move the piece. Each move takes up to six",
            Tab::Keys(_) => "For two players on one keyboard",
            Tab::Shortcuts => "The keys for everything but moving the piece",
            Tab::Pad | Tab::PadShortcuts => {
                "For every gamepad. A is the bottom button, B the right, X the left and Y the top"
            }
        }
    }

    pub fn reset(self, settings: &mut Settings, seat: Seat) {
        if self == Tab::Handling {
            settings.set_handling(seat, None);
        }
        if self == Tab::Display {
            let Display { width, height, .. } = settings.display;
            settings.display = Display { width, height, ..Display::default() };
        }
        for control in self.controls() {
            settings.keys.set(control, control.default_keys());
        }
    }
}
