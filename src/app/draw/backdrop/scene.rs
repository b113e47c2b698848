//! Which landscape lies behind a screen, from `assets/scenes.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::lands::Land;
use super::layers::Tint;
use super::sketch::Hour;
use crate::app::draw::Color;
use crate::game::{Game, Mode};

/// A game with no levels moves on after this many lines.
const LINES_A_STOP: u32 = 10;

#[derive(Deserialize)]
struct Scenes {
    hours: BTreeMap<String, Colors>,
    journeys: BTreeMap<String, Vec<(Land, String)>>,
}

#[derive(Deserialize)]
struct Colors {
    colors: [Color; 5],
    sun: f32,
    stars: f32,
    #[serde(default)]
    aurora: bool,
    #[serde(default)]
    left: bool,
}

static SCENES: LazyLock<Scenes> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../assets/scenes.toml")).expect("the built-in scenes are sound")
});

/// One stop on a journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    journey: &'static str,
    stop: u32,
}

impl Scene {
    pub const TITLE: Scene = Scene { journey: "title", stop: 0 };
    pub const LEARN: Scene = Scene { journey: "learn", stop: 0 };
    pub const INVADERS: Scene = Scene { journey: "invaders", stop: 0 };

    pub fn at(mode: Mode, stop: u32) -> Scene {
        Scene { journey: mode.name(), stop }
    }

    /// As far as this game has come.
    pub fn of(mode: Mode, game: &Game) -> Scene {
        let first_level = *game.rules().start_levels.start();
        Scene::at(mode, game.level().saturating_sub(first_level).max(game.tally().lines / LINES_A_STOP))
    }

    /// A journey that ends begins again, through other outlines.
    pub(super) fn parts(self) -> (Land, Hour, u32) {
        let stops = &SCENES.journeys[self.journey];
        let (land, hour) = &stops[self.stop as usize % stops.len()];
        let Colors { colors, sun, stars, aurora, left } = SCENES.hours[hour];
        let [zenith, middle, horizon, light, ground] = colors.map(tint);
        let seed = self.journey.bytes().fold(self.stop, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
        (*land, Hour { sky: [zenith, middle, horizon], light, ground, sun, stars, aurora, is_sun_left: left }, seed)
    }
}

pub(super) fn tint(Color([red, green, blue, _]): Color) -> Tint {
    Tint::new(red.into(), green.into(), blue.into()) / 255.0
}
