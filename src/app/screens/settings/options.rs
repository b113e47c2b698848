//! Each setting that is not a key: what it is called, how it looks, and how it changes.

use super::presets::{self, Preset, Speeds};
use crate::app::draw::Rect;
use crate::app::widgets::{FRAME_MS, Gesture, Look, Unit, cycled};
use crate::game::{DropStyle, Handling};
use crate::store::settings::{Bounded, Display, Settings, ShowController, ThemeName};

const FRAME_CAPS: [u16; 8] = [30, 60, 75, 120, 144, 240, 360, 0];
/// The width of a value with its arrows, or of a slider.
const ZONE: f32 = 270.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Presets,
    Drop,
    Das,
    Arr,
    SoftDrop,
    MisdropGuard,
    DasCut,
    DasCancel,
    StartLevel,
    Ghost,
    Grid,
    NextPieces,
    Race,
    Controller,
    Strip,
    Theme,
    JoinedTiles,
    Backdrop,
    Patterns,
    ReducedMotion,
    FullScreen,
    Vsync,
    FrameCap,
    Music,
    Effects,
    Mute,
}

use Setting::*;

impl Setting {
    pub const GENERAL: &[Setting] = &[Music, Effects, Mute, Theme, FullScreen, Ghost, Presets];
    pub const HANDLING: &[Setting] = &[Presets, Das, Arr, SoftDrop, Drop, MisdropGuard, DasCut, DasCancel];
    pub const GAME: &[Setting] = &[StartLevel, Ghost, Grid, NextPieces, Race, Controller, Strip];
    pub const DISPLAY: &[Setting] = if Display::HAS_VSYNC {
        &[Theme, JoinedTiles, Backdrop, Patterns, ReducedMotion, FullScreen, Vsync, FrameCap]
    } else {
        &[Theme, JoinedTiles, Backdrop, Patterns, ReducedMotion, FullScreen, FrameCap]
    };

    pub fn label(self) -> &'static str {
        self.words().0
    }

    pub fn help(self, handling: &Handling) -> &'static str {
        match (self, Preset::of(handling)) {
            (Presets, Some(preset)) => preset.help,
            _ => self.words().1,
        }
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Presets => ("Handling preset", "Handling speeds that you have set yourself"),
            Das => ("Repeat delay (DAS)", "How long left or right is held before it repeats"),
            Arr => ("Repeat rate (ARR)", "The time between repeats. At 0 it goes straight to the wall"),
            SoftDrop => ("Soft drop speed", "How many times faster the piece falls. At 0 it lands at once"),
            Drop => ("Hard drop", "Instant locks at once. Glide falls fast, and can still be steered"),
            MisdropGuard => ("Misdrop guard", "Hard drop is ignored this long after a piece locks by itself"),
            DasCut => ("New piece delay (DAS cut)", "A key that is still held leaves a new piece alone this long"),
            DasCancel => (
                "Fresh delay on reversing (DAS cancel)",
                "With left and right both held, the one that takes over waits the delay again",
            ),
            StartLevel => ("Start level", "How fast Classic and Marathon begin"),
            Ghost => ("Ghost piece", "An outline where the piece would land"),
            Grid => ("Grid", "Faint lines between the cells"),
            NextPieces => ("Next pieces", "How many of the pieces to come are shown"),
            Race => ("Race your best", "In Sprint, Dig and Ultra, your best game plays beside you"),
            Controller => ("On-screen buttons", "For playing by mouse, in a game that you start with a click"),
            Strip => ("Show your moves", "A strip of the moves that you have just made"),
            Theme => ("Theme", "The colours of everything but Shortris, which has its own"),
            JoinedTiles => ("Joined tiles", "Each piece is drawn as one whole, and not as four squares"),
            Backdrop => ("Backdrop", "A landscape behind the game, which changes as the levels pass"),
            Patterns => ("Patterns", "A mark on each piece, so that none is told by colour alone"),
            ReducedMotion => ("Reduced motion", "No flashes, trails or dissolving lines"),
            FullScreen => ("Full screen", "The game fills the whole monitor"),
            Vsync => ("Vsync", "Keeps the picture from tearing, at the cost of a little delay"),
            FrameCap => ("Frame cap", "The monitor's rate is smoothest. It doesn't change the game"),
            Music => ("Music", "How loud the music is"),
            Effects => ("Sound effects", "How loud moves, clears and menus are"),
            Mute => ("Mute", "Silences both, and keeps their volumes"),
        }
    }

    /// Its number, if that can be typed.
    pub fn number(self, handling: &mut Handling) -> Option<&mut u16> {
        match self {
            Das => Some(&mut handling.das_ms),
            Arr => Some(&mut handling.arr_ms),
            SoftDrop => Some(&mut handling.soft_drop_factor),
            MisdropGuard => Some(&mut handling.misdrop_guard_ms),
            DasCut => Some(&mut handling.das_cut_ms),
            _ => None,
        }
    }

    /// That of its number, if it has one.
    pub fn unit(self) -> Option<Unit> {
        self.number(&mut Handling::default())?;
        Some(match self {
            SoftDrop => Unit::Count,
            Arr => Unit::ShortTime,
            _ => Unit::Time,
        })
    }

    pub fn look(self, settings: &Settings, handling: &Handling, row: Rect) -> Look {
        let Settings { game, sound, display, .. } = settings;
        let zone = Rect { x: row.right() - 16.0 - ZONE, w: ZONE, ..row };
        let choice = |value: &str| Look::Choice(value.into(), zone);
        let time = |ms: u16| choice(&format!("{ms} ms · {:.1} frames", f64::from(ms) / FRAME_MS));
        let volume = |percent: u16| {
            Look::Slider(f32::from(percent) / 100.0, Rect { w: zone.w - 10.0, ..zone }, format!("{percent}%").into())
        };
        match self {
            Presets => choice(Preset::of(handling).map_or("Custom", |preset| preset.name)),
            Drop => choice(if handling.drop == DropStyle::Glide { "Glide" } else { "Instant" }),
            Das => time(handling.das_ms),
            Arr => time(handling.arr_ms),
            SoftDrop if handling.soft_drop_factor == 0 => choice("Instant"),
            SoftDrop => choice(&format!("{}×", handling.soft_drop_factor)),
            MisdropGuard => time(handling.misdrop_guard_ms),
            DasCut => time(handling.das_cut_ms),
            DasCancel => Look::Toggle(handling.das_cancel),
            StartLevel => choice(&game.start_level.get().to_string()),
            Ghost => Look::Toggle(game.ghost),
            Grid => Look::Toggle(game.grid),
            NextPieces => choice(&game.next_shapes.get().to_string()),
            Race => Look::Toggle(game.race_best),
            Controller => choice(match game.controller {
                ShowController::Auto => "With the mouse",
                ShowController::Always => "Always",
                ShowController::Never => "Never",
            }),
            Strip => Look::Toggle(game.operations_strip),
            Theme => choice(match display.theme {
                ThemeName::Dark => "Dark",
                ThemeName::Light => "Light",
                ThemeName::HighContrast => "High contrast",
            }),
            JoinedTiles => Look::Toggle(display.joined_tiles),
            Backdrop => Look::Toggle(display.backdrop),
            Patterns => Look::Toggle(display.patterns),
            ReducedMotion => Look::Toggle(display.reduced_motion),
            FullScreen => Look::Toggle(display.full_screen),
            Vsync => Look::Toggle(display.vsync),
            FrameCap => match display.frame_cap.get() {
                0 if display.waits_for_monitor() => choice("The monitor's rate"),
                0 => choice("Unlimited"),
                cap => choice(&format!("{cap} frames a second")),
            },
            Music => volume(sound.music.get()),
            Effects => volume(sound.effects.get()),
            Mute => Look::Toggle(sound.muted),
        }
    }

    pub fn change(self, settings: &mut Settings, handling: &mut Handling, own: &mut Option<Speeds>, gesture: Gesture) {
        let Settings { game, sound, display, .. } = settings;
        // Enter moves on through a few named values, but leaves a number alone.
        let (step, cycle) = if let Gesture::Step(by) = gesture { (by, by) } else { (0, 1) };
        let volume = |volume: &mut Bounded<0, 100>| match gesture {
            Gesture::Slide(fraction) => *volume = Bounded::clamped((fraction * 100.0).round() as i32),
            _ => volume.step(step * 5),
        };
        match self {
            // A stray Enter or click must not replace numbers of the player's own.
            Presets if presets::Preset::of(handling).is_none() => presets::step(handling, own, step),
            Presets => presets::step(handling, own, cycle),
            Drop => handling.drop = cycled(&[DropStyle::Instant, DropStyle::Glide], handling.drop, cycle),
            Das | Arr | SoftDrop | MisdropGuard | DasCut => {
                if let Some(number) = self.number(handling) {
                    *number = number.saturating_add_signed(step as i16).min(Handling::MAX);
                }
            }
            DasCancel => handling.das_cancel ^= true,
            StartLevel => game.start_level.step(step),
            Ghost => game.ghost ^= true,
            Grid => game.grid ^= true,
            NextPieces => game.next_shapes.step(step),
            Race => game.race_best ^= true,
            Controller => {
                game.controller = cycled(
                    &[ShowController::Auto, ShowController::Always, ShowController::Never],
                    game.controller,
                    cycle,
                );
            }
            Strip => game.operations_strip ^= true,
            Theme => {
                display.theme =
                    cycled(&[ThemeName::Dark, ThemeName::Light, ThemeName::HighContrast], display.theme, cycle)
            }
            JoinedTiles => display.joined_tiles ^= true,
            Backdrop => display.backdrop ^= true,
            Patterns => display.patterns ^= true,
            ReducedMotion => display.reduced_motion ^= true,
            FullScreen => display.full_screen ^= true,
            Vsync => display.vsync ^= true,
            FrameCap => {
                display.frame_cap = Bounded::clamped(cycled(&FRAME_CAPS, display.frame_cap.get(), cycle).into())
            }
            Music => volume(&mut sound.music),
            Effects => volume(&mut sound.effects),
            Mute => sound.muted ^= true,
        }
    }
}
