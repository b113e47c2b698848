//! Each setting that is not a key: how it looks, and how it changes.

use super::presets::{self, Preset, Speeds};
use crate::app::draw::{Rect, Type};
use crate::app::widgets::{FRAME_MS, Gesture, Look, NumberKind, cycled, zone};
use crate::game::{DropStyle, Handling};
use crate::store::settings::{Bounded, Display, LanguageChoice, Settings, ShowController, ThemeName};
use crate::t;
use crate::text::{self, Decimal, Text};

const TEXT_SIZES: [u16; 6] = [100, 110, 120, 130, 140, 150];
const FRAME_CAPS: [u16; 8] = [30, 60, 75, 120, 144, 240, 360, 0];
const TAP_RATES: [u16; 6] = [0, 10, 12, 15, 20, 30];
/// The width of a value with its arrows, or of a slider.
pub const ZONE: f32 = 270.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Presets,
    Drop,
    Das,
    Arr,
    SoftDrop,
    MisdropGuard,
    DasCut,
    RotationCut,
    DasCancel,
    InitialRotation,
    InitialHold,
    StartLevel,
    Ghost,
    Grid,
    NextPieces,
    Race,
    Controller,
    Strip,
    RetroTaps,
    FumenLinks,
    Language,
    Theme,
    TextSize,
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
    pub const GENERAL: &[Setting] = &[Music, Effects, Mute, Theme, TextSize, FullScreen, Ghost, Presets, Language];
    pub const HANDLING: &[Setting] = &[
        Presets,
        Das,
        Arr,
        SoftDrop,
        Drop,
        MisdropGuard,
        DasCut,
        RotationCut,
        DasCancel,
        InitialRotation,
        InitialHold,
    ];
    pub const GAME: &[Setting] = &[StartLevel, Ghost, Grid, NextPieces, Race, Controller, Strip, RetroTaps, FumenLinks];
    pub const DISPLAY: &[Setting] = if Display::HAS_VSYNC {
        &[Theme, TextSize, JoinedTiles, Backdrop, Patterns, ReducedMotion, FullScreen, Vsync, FrameCap, Language]
    } else {
        &[Theme, TextSize, JoinedTiles, Backdrop, Patterns, ReducedMotion, FullScreen, FrameCap, Language]
    };

    /// Its number, if that can be typed.
    pub fn number(self, handling: &mut Handling) -> Option<&mut u16> {
        match self {
            Das => Some(&mut handling.das_ms),
            Arr => Some(&mut handling.arr_ms),
            SoftDrop => Some(&mut handling.soft_drop_factor),
            MisdropGuard => Some(&mut handling.misdrop_guard_ms),
            DasCut => Some(&mut handling.das_cut_ms),
            RotationCut => Some(&mut handling.rotation_cut_ms),
            _ => None,
        }
    }

    /// That of its number, if it has one.
    pub fn number_kind(self) -> Option<NumberKind> {
        self.number(&mut Handling::default())?;
        Some(match self {
            SoftDrop => NumberKind::Count,
            Arr => NumberKind::ShortTime,
            _ => NumberKind::Time,
        })
    }

    pub fn look(self, settings: &Settings, handling: &Handling, languages: &[text::Language], row: Rect) -> Look {
        let Settings { game, sound, display, .. } = settings;
        let zone = zone(row, ZONE);
        let choice = |value: Text| Look::Choice(value, zone);
        let time = |ms: u16| choice(t!("setting-time", millis = ms, frames = Decimal(f64::from(ms) / FRAME_MS, 1)));
        let volume = |percent: u16| {
            Look::Slider(f32::from(percent) / 100.0, Rect { w: zone.w - 10.0, ..zone }, text::percent(percent))
        };
        match self {
            Presets => choice(Preset::of(handling).map_or_else(|| t!("preset-own"), Preset::name)),
            Drop => choice(if handling.drop == DropStyle::Glide {
                t!("setting-drop-glide")
            } else {
                t!("setting-drop-instant")
            }),
            Das => time(handling.das_ms),
            Arr => time(handling.arr_ms),
            SoftDrop if handling.soft_drop_factor == 0 => choice(t!("setting-soft-drop-instant")),
            SoftDrop => choice(t!("setting-times", factor = handling.soft_drop_factor)),
            MisdropGuard => time(handling.misdrop_guard_ms),
            DasCut => time(handling.das_cut_ms),
            RotationCut => time(handling.rotation_cut_ms),
            DasCancel => Look::Toggle(handling.das_cancel),
            InitialRotation => Look::Toggle(handling.initial_rotation),
            InitialHold => Look::Toggle(handling.initial_hold),
            StartLevel => choice(text::number(game.start_level.get())),
            Ghost => Look::Toggle(game.ghost),
            Grid => Look::Toggle(game.grid),
            NextPieces => choice(text::number(game.next_shapes.get())),
            Race => Look::Toggle(game.race_best),
            Controller => choice(match game.controller {
                ShowController::Auto => t!("setting-controller-auto"),
                ShowController::Always => t!("setting-controller-always"),
                ShowController::Never => t!("setting-controller-never"),
            }),
            FumenLinks => Look::Toggle(game.fumen_links),
            Strip => Look::Toggle(game.operations_strip),
            RetroTaps => choice(match game.retro_taps.get() {
                0 => t!("setting-retro-taps-auto"),
                taps => t!("setting-retro-taps-rate", taps = taps),
            }),
            Language => choice(match display.language.tag() {
                None => t!("setting-language-system"),
                Some(tag) => match languages.iter().find(|language| language.tag == tag) {
                    Some(language) if Type::can_draw(&language.name) => language.name.clone(),
                    _ => Text::figure(tag),
                },
            }),
            Theme => choice(match display.theme {
                ThemeName::Dark => t!("theme-dark"),
                ThemeName::Light => t!("theme-light"),
                ThemeName::HighContrast => t!("theme-high-contrast"),
            }),
            TextSize => choice(text::percent(display.text_size.get())),
            JoinedTiles => Look::Toggle(display.joined_tiles),
            Backdrop => Look::Toggle(display.backdrop),
            Patterns => Look::Toggle(display.patterns),
            ReducedMotion => Look::Toggle(display.reduced_motion),
            FullScreen => Look::Toggle(display.full_screen),
            Vsync => Look::Toggle(display.vsync),
            FrameCap => match display.frame_cap.get() {
                0 if display.waits_for_monitor() => choice(t!("setting-frame-cap-monitor")),
                0 => choice(t!("setting-frame-cap-none")),
                cap => choice(t!("setting-frame-rate", count = cap)),
            },
            Music => volume(sound.music.get()),
            Effects => volume(sound.effects.get()),
            Mute => Look::Toggle(sound.muted),
        }
    }

    pub fn change(
        self,
        settings: &mut Settings,
        handling: &mut Handling,
        own: &mut Option<Speeds>,
        languages: &[text::Language],
        gesture: Gesture,
    ) {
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
            Das | Arr | SoftDrop | MisdropGuard | DasCut | RotationCut => {
                if let Some(number) = self.number(handling) {
                    *number = number.saturating_add_signed(step as i16).min(Handling::MAX);
                }
            }
            DasCancel => handling.das_cancel ^= true,
            InitialRotation => handling.initial_rotation ^= true,
            InitialHold => handling.initial_hold ^= true,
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
            FumenLinks => game.fumen_links ^= true,
            Strip => game.operations_strip ^= true,
            RetroTaps => game.retro_taps = Bounded::clamped(cycled(&TAP_RATES, game.retro_taps.get(), cycle).into()),
            Language => {
                let tags = languages.iter().map(|language| LanguageChoice::of(&language.tag));
                let choices: Vec<_> = [LanguageChoice::SYSTEM].into_iter().chain(tags).collect();
                display.language = cycled(&choices, display.language, cycle);
            }
            Theme => {
                display.theme =
                    cycled(&[ThemeName::Dark, ThemeName::Light, ThemeName::HighContrast], display.theme, cycle)
            }
            TextSize => {
                let size = display.text_size.get();
                let larger = TEXT_SIZES.into_iter().find(|&other| other > size);
                let next = match step {
                    0 => larger.unwrap_or(TEXT_SIZES[0]),
                    1.. => larger.unwrap_or(size),
                    _ => TEXT_SIZES.into_iter().rfind(|&other| other < size).unwrap_or(size),
                };
                display.text_size = Bounded::clamped(next.into());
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
