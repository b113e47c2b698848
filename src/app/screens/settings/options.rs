//! Each setting that is not a key: what it is called, how it looks, and how it changes.

use crate::app::draw::Rect;
use crate::app::widgets::{Gesture, Look, cycled};
use crate::game::{DropStyle, Handling};
use crate::store::settings::{Bounded, Display, Settings, ShowController, ThemeName};

const FRAME_CAPS: [u16; 8] = [30, 60, 75, 120, 144, 240, 360, 0];
const FRAME_MS: f32 = 1000.0 / 60.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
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
    NextShapes,
    Race,
    Controller,
    Strip,
    Theme,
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
    pub const HANDLING: &[Setting] = &[Drop, Das, Arr, SoftDrop, MisdropGuard, DasCut, DasCancel];
    pub const GAME: &[Setting] = &[StartLevel, Ghost, Grid, NextShapes, Race, Controller, Strip];
    pub const DISPLAY: &[Setting] = if Display::HAS_VSYNC {
        &[Theme, Patterns, ReducedMotion, FullScreen, Vsync, FrameCap]
    } else {
        &[Theme, Patterns, ReducedMotion, FullScreen, FrameCap]
    };
    pub const SOUND: &[Setting] = &[Music, Effects, Mute];

    pub fn label(self) -> &'static str {
        self.words().0
    }

    pub fn help(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Drop => ("Hard drop", "Instant lands and locks at once. Glide falls fast, and can still be steered"),
            Das => ("Repeat delay (DAS)", "How long left or right is held before it repeats. Type a number"),
            Arr => ("Repeat rate (ARR)", "The time between repeats; 0 sweeps to the wall. Type a number"),
            SoftDrop => ("Soft drop speed", "Times gravity; 0 lands at once. Type a number"),
            MisdropGuard => {
                ("Misdrop guard", "Hard drop is ignored this long after a shape locks by itself. Type a number")
            }
            DasCut => ("DAS cut", "Repeats spare a new shape this long. Type a number"),
            DasCancel => ("DAS cancel", "With both directions held, the one that takes over waits a fresh delay"),
            StartLevel => ("Start level", "For Classic and Marathon"),
            Ghost => ("Ghost", "An outline where the shape would land"),
            Grid => ("Grid", "Faint lines between the cells"),
            NextShapes => ("Next shapes", "How many of the shapes to come are shown"),
            Race => ("Race your best", "In Sprint, Dig and Ultra, your record plays beside you"),
            Controller => ("On-screen buttons", "For playing by mouse. They light up for keys too"),
            Strip => ("Latest operations", "A strip of the moves you have just made"),
            Theme => ("Theme", "Shortris keeps its own four colours"),
            Patterns => ("Patterns", "A mark on each shape, so that none is told by colour alone"),
            ReducedMotion => ("Reduced motion", "No flashes, trails or dissolving rows"),
            FullScreen => ("Full screen", "The window's size is remembered for when you leave it"),
            Vsync => ("Vsync", "Keeps pictures whole, at the cost of a little delay"),
            FrameCap => ("Frame cap", "The monitor's rate is smoothest. The game is the same at any"),
            Music => ("Music", ""),
            Effects => ("Effects", ""),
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

    pub fn look(self, settings: &Settings, handling: &Handling, row: Rect) -> Look {
        let Settings { game, sound, display, .. } = settings;
        let zone = Rect { x: row.right() - 326.0, w: 310.0, ..row };
        let choice = |value: &str| Look::Choice(value.into(), zone);
        let time = |ms: u16| choice(&format!("{ms} ms · {:.1} frames", f32::from(ms) / FRAME_MS));
        let volume = |percent: u16| {
            Look::Slider(f32::from(percent) / 100.0, Rect { w: zone.w - 10.0, ..zone }, format!("{percent}%"))
        };
        match self {
            Drop => choice(if handling.drop == DropStyle::Glide { "Glide" } else { "Instant" }),
            Das => time(handling.das_ms),
            Arr => time(handling.arr_ms),
            SoftDrop if handling.soft_drop_factor == 0 => choice("0 · at once"),
            SoftDrop => choice(&format!("{}×", handling.soft_drop_factor)),
            MisdropGuard => time(handling.misdrop_guard_ms),
            DasCut => time(handling.das_cut_ms),
            DasCancel => Look::Toggle(handling.das_cancel),
            StartLevel => choice(&game.start_level.get().to_string()),
            Ghost => Look::Toggle(game.ghost),
            Grid => Look::Toggle(game.grid),
            NextShapes => choice(&game.next_shapes.get().to_string()),
            Race => Look::Toggle(game.race_best),
            Controller => choice(match game.controller {
                ShowController::Auto => "When started by mouse",
                ShowController::Always => "Always",
                ShowController::Never => "Never",
            }),
            Strip => Look::Toggle(game.operations_strip),
            Theme => choice(match display.theme {
                ThemeName::Dark => "Dark",
                ThemeName::Light => "Light",
                ThemeName::HighContrast => "High contrast",
            }),
            Patterns => Look::Toggle(display.patterns),
            ReducedMotion => Look::Toggle(display.reduced_motion),
            FullScreen => Look::Toggle(display.full_screen),
            Vsync => Look::Toggle(display.vsync),
            FrameCap => match display.frame_cap.get() {
                0 if display.waits_for_monitor() => choice("The monitor's rate"),
                0 => choice("Unlimited"),
                cap => choice(&format!("{cap} a second")),
            },
            Music => volume(sound.music.get()),
            Effects => volume(sound.effects.get()),
            Mute => Look::Toggle(sound.muted),
        }
    }

    pub fn change(self, settings: &mut Settings, handling: &mut Handling, gesture: Gesture) {
        let Settings { game, sound, display, .. } = settings;
        // Enter moves on through a few named values, but leaves a number alone.
        let (step, turn) = if let Gesture::Step(by) = gesture { (by, by) } else { (0, 1) };
        let volume = |volume: &mut Bounded<0, 100>| match gesture {
            Gesture::Slide(fraction) => *volume = Bounded::clamped((fraction * 100.0).round() as i32),
            _ => volume.step(step * 5),
        };
        match self {
            Drop => handling.drop = cycled(&[DropStyle::Instant, DropStyle::Glide], handling.drop, turn),
            Das | Arr | SoftDrop | MisdropGuard | DasCut => {
                if let Some(number) = self.number(handling) {
                    *number = number.saturating_add_signed(step as i16).min(Handling::MAX);
                }
            }
            DasCancel => handling.das_cancel ^= true,
            StartLevel => game.start_level.step(step),
            Ghost => game.ghost ^= true,
            Grid => game.grid ^= true,
            NextShapes => game.next_shapes.step(step),
            Race => game.race_best ^= true,
            Controller => {
                game.controller = cycled(
                    &[ShowController::Auto, ShowController::Always, ShowController::Never],
                    game.controller,
                    turn,
                );
            }
            Strip => game.operations_strip ^= true,
            Theme => {
                display.theme =
                    cycled(&[ThemeName::Dark, ThemeName::Light, ThemeName::HighContrast], display.theme, turn)
            }
            Patterns => display.patterns ^= true,
            ReducedMotion => display.reduced_motion ^= true,
            FullScreen => display.full_screen ^= true,
            Vsync => display.vsync ^= true,
            FrameCap => display.frame_cap = Bounded::clamped(cycled(&FRAME_CAPS, display.frame_cap.get(), turn).into()),
            Music => volume(&mut sound.music),
            Effects => volume(&mut sound.effects),
            Mute => sound.muted ^= true,
        }
    }
}
