//! Everything a player can set. Each struct is a section of `settings.toml`.

mod bindings;
mod document;
mod file;
mod key_layout;
mod key_names;
mod language;
mod pad_buttons;
mod players;
mod slip;
mod values;

use serde::{Deserialize, Serialize};

pub use bindings::{Bindings, Control, Seat, Shortcut};
pub use file::{Parsed, load, parse, save, update};
pub use key_layout::KeyLayout;
pub use key_names::{Chord, Key};
pub use language::LanguageChoice;
pub use pad_buttons::PadButton;
pub use players::{Matches, Player};
pub use slip::{Problem, Slip, SlipCause, ValueError};

use crate::engine::{CpuLevel, CpuSetup};
use crate::game::retro::TapRate;
use crate::game::{Handling, Mode};

/// A whole number that is always within its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Bounded<const MIN: u16, const MAX: u16>(u16);

#[derive(Clone, Copy, Debug)]
pub struct OutOfRange {
    pub number: i64,
    pub min: u16,
    pub max: u16,
}

impl<const MIN: u16, const MAX: u16> Bounded<MIN, MAX> {
    pub fn clamped(number: i32) -> Self {
        Bounded(number.clamp(MIN.into(), MAX.into()) as u16)
    }

    pub fn get(self) -> u16 {
        self.0
    }

    pub fn step(&mut self, by: i32) {
        *self = Self::clamped(i32::from(self.0) + by);
    }
}

impl<const MIN: u16, const MAX: u16> TryFrom<i64> for Bounded<MIN, MAX> {
    type Error = OutOfRange;

    fn try_from(number: i64) -> Result<Self, OutOfRange> {
        let within = u16::try_from(number).ok().filter(|number| (MIN..=MAX).contains(number));
        within.map(Bounded).ok_or(OutOfRange { number, min: MIN, max: MAX })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub handling: Handling,
    pub game: Gameplay,
    pub sound: Volumes,
    pub display: Display,
    pub versus: Matches,
    pub player_1: Player,
    pub player_2: Player,
    handling_player_1: Handling,
    handling_player_2: Handling,
    /// The sections `keys`, `keys_player_1`, `keys_player_2` and `pad`.
    #[serde(skip)]
    pub keys: Bindings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gameplay {
    /// The mode that Play starts.
    pub mode: Mode,
    pub start_level: Bounded<1, 15>,
    pub practice_level: Bounded<0, 20>,
    pub zen_level: Bounded<1, 20>,
    /// 0 is a second person at the keyboard.
    pub cpu_level: Bounded<0, { CpuLevel::STRONGEST.get() as u16 }>,
    /// 0 is the level's own pace.
    pub cpu_pieces_per_minute: Bounded<0, { *CpuSetup::PACES.end() }>,
    /// The taps a second at which Retro is reviewed. 0 takes them from each game's keys.
    pub retro_taps: Bounded<0, { *TapRate::PER_SECOND.end() as u16 }>,
    pub ghost: bool,
    pub grid: bool,
    pub next_shapes: Bounded<0, 5>,
    pub race_best: bool,
    pub controller: ShowController,
    pub operations_strip: bool,
    /// Whether a copied fumen is a link that opens in a browser.
    pub fumen_links: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShowController {
    /// When the game was started with the mouse.
    Auto,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volumes {
    pub music: Bounded<0, 100>,
    pub effects: Bounded<0, 100>,
    pub muted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Display {
    pub language: LanguageChoice,
    pub theme: ThemeName,
    /// In percent.
    pub text_size: Bounded<100, 150>,
    pub patterns: bool,
    /// Whether the tiles of a piece join into one.
    pub joined_tiles: bool,
    pub backdrop: bool,
    pub reduced_motion: bool,
    pub full_screen: bool,
    pub vsync: bool,
    /// Frames a second. 0 is no cap, which leaves the rate to vsync.
    pub frame_cap: Bounded<0, 1000>,
    pub width: Bounded<640, 8192>,
    pub height: Bounded<480, 8192>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ThemeName {
    Dark,
    Light,
    HighContrast,
}

impl Gameplay {
    /// The level that this mode starts at.
    pub fn level(&self, mode: Mode) -> u32 {
        u32::from(match mode {
            Mode::Practice => self.practice_level.get(),
            Mode::Zen => self.zen_level.get(),
            _ if mode.rules().offers_levels() => self.start_level.get(),
            _ => 1,
        })
    }

    /// The CPU to play against, even while `cpu_level` says that the last match was between two people.
    pub fn cpu(&self) -> CpuSetup {
        let level = CpuLevel::new(self.cpu_level.get().max(1) as u8).expect("the setting has the CPU's range");
        CpuSetup::new(level, Some(self.cpu_pieces_per_minute.get()))
    }

    pub fn set_cpu_level(&mut self, level: CpuLevel) {
        self.cpu_level = Bounded::clamped(level.get().into());
    }

    /// The rate at which Retro is reviewed, if the player has set one.
    pub fn taps(&self) -> Option<TapRate> {
        TapRate::new(self.retro_taps.get().into())
    }

    /// Steps this mode's level, which in Versus is the CPU's.
    pub fn step_level(&mut self, mode: Mode, by: i32) {
        match mode {
            Mode::Practice => self.practice_level.step(by),
            Mode::Zen => self.zen_level.step(by),
            Mode::Versus => self.cpu_level.step(by),
            _ => self.start_level.step(by),
        }
    }
}

impl Display {
    /// Whether vsync can be turned off. On macOS frames always follow the monitor.
    pub const HAS_VSYNC: bool = !cfg!(target_os = "macos");

    pub fn waits_for_monitor(&self) -> bool {
        self.vsync || !Display::HAS_VSYNC
    }
}

impl Default for Gameplay {
    fn default() -> Gameplay {
        Gameplay {
            mode: Mode::Classic,
            start_level: Bounded(1),
            practice_level: Bounded(0),
            zen_level: Bounded(1),
            cpu_level: Bounded(1),
            cpu_pieces_per_minute: Bounded(0),
            retro_taps: Bounded(0),
            ghost: true,
            grid: true,
            next_shapes: Bounded(5),
            race_best: true,
            controller: ShowController::Auto,
            operations_strip: false,
            fumen_links: false,
        }
    }
}

impl Default for Volumes {
    fn default() -> Volumes {
        Volumes { music: Bounded(50), effects: Bounded(70), muted: false }
    }
}

impl Default for Display {
    fn default() -> Display {
        Display {
            text_size: Bounded::clamped(100),
            language: LanguageChoice::SYSTEM,
            theme: ThemeName::Dark,
            patterns: false,
            joined_tiles: true,
            backdrop: true,
            reduced_motion: false,
            full_screen: false,
            vsync: true,
            frame_cap: Bounded(0),
            width: Bounded(1280),
            height: Bounded(720),
        }
    }
}
