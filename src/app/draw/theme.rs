//! The colours, from `assets/themes.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Skin;
use super::backdrop::Exposure;
use crate::game::{Cell, Game};
use crate::store::settings::ThemeName;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Color = Color([255; 4]);
    pub const BLACK: Color = Color([0, 0, 0, 255]);

    /// From `0xRRGGBB`.
    pub const fn rgb(rgb: u32) -> Color {
        Color((rgb << 8 | 0xFF).to_be_bytes())
    }

    /// The same colour with its opacity scaled.
    pub fn faded(self, opacity: f32) -> Color {
        let [r, g, b, a] = self.0;
        Color([r, g, b, (f32::from(a) * opacity.clamp(0.0, 1.0)).round() as u8])
    }

    pub fn mixed(self, other: Color, amount: f32) -> Color {
        let amount = amount.clamp(0.0, 1.0);
        Color(std::array::from_fn(|i| {
            (f32::from(self.0[i]) * (1.0 - amount) + f32::from(other.0[i]) * amount).round() as u8
        }))
    }

    /// How well two colours are told apart by their lightness, from 1 to 21, as WCAG has it.
    pub fn contrast(self, other: Color) -> f32 {
        let (ours, theirs) = (self.luminance() + 0.05, other.luminance() + 0.05);
        ours.max(theirs) / ours.min(theirs)
    }

    fn luminance(self) -> f32 {
        let linear = |part: u8| ((f32::from(part) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(self.0[0]) + 0.7152 * linear(self.0[1]) + 0.0722 * linear(self.0[2])
    }

    /// The nearest lighter or darker colour that has this contrast with a ground.
    pub fn standing_out(self, ground: Color, contrast: f32) -> Color {
        // A pale colour loses its white before it darkens, or it would turn muddy. Its hue stays, so gold is never red.
        let [red, green, blue, _] = self.0.map(f32::from);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let pure = |part: f32| (most - (most - part) * most / (most - least).max(1.0)) as u8;
        let pure = Color([pure(red), pure(green), pure(blue), self.0[3]]);
        let deepened = |by: f32| self.mixed(pure, (2.0 * by).min(1.0)).mixed(Color::BLACK, by);
        let shade = |by: f32| if ground.luminance() > 0.5 { deepened(by) } else { self.mixed(Color::WHITE, by) };
        let mut shades = (0..100).map(|step| shade(step as f32 / 100.0));
        shades.find(|shade| shade.contrast(ground) >= contrast).unwrap_or(shade(1.0))
    }
}

impl TryFrom<String> for Color {
    type Error = std::num::ParseIntError;

    fn try_from(hex: String) -> Result<Color, Self::Error> {
        u32::from_str_radix(&hex, 16).map(Color::rgb)
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Theme {
    pub background: Color,
    pub field: Color,
    pub panel: Color,
    pub grid: Color,
    pub edge: Color,
    /// The empty part of a bar, a slider or a switch.
    pub track: Color,
    pub text: Color,
    pub dim: Color,
    pub accent: Color,
    pub on_accent: Color,
    pub good: Color,
    pub warning: Color,
    pub danger: Color,
    /// For records and other feats.
    pub gold: Color,
    pub garbage: Color,
    pub shapes: [Color; 7],
    /// The least that a level's colours have with the field.
    pub contrast: f32,
    /// Without one it has no backdrop.
    pub(super) exposure: Option<Exposure>,
    /// The same theme in the colours of each level.
    #[serde(skip)]
    levels: Vec<Theme>,
}

#[derive(Deserialize)]
struct Themes {
    levels: Vec<[Color; 3]>,
    dark: Theme,
    light: Theme,
    high_contrast: Theme,
    shortris: Theme,
}

static THEMES: LazyLock<Themes> = LazyLock::new(|| {
    let mut themes: Themes =
        toml::from_str(include_str!("../../../assets/themes.toml")).expect("the built-in themes are sound");
    for theme in [&mut themes.dark, &mut themes.light, &mut themes.high_contrast] {
        theme.levels = themes.levels.iter().map(|&palette| theme.with_palette(palette)).collect();
    }
    themes
});

impl Theme {
    /// The chosen theme, unless the bare game with its own colours is on view.
    pub fn get(name: ThemeName, skin: Skin) -> &'static Theme {
        match (skin, name) {
            (Skin::Bare, _) => &THEMES.shortris,
            (_, ThemeName::Dark) => &THEMES.dark,
            (_, ThemeName::Light) => &THEMES.light,
            (_, ThemeName::HighContrast) => &THEMES.high_contrast,
        }
    }

    /// The one for a screen that shows this game.
    pub fn of(name: ThemeName, game: Option<&Game>) -> &'static Theme {
        let Some(game) = game else { return Theme::get(name, Skin::Modern) };
        let theme = Theme::get(name, Skin::of(game.rules()));
        if Skin::of(game.rules()) == Skin::Retro { theme.at_level(game.level()) } else { theme }
    }

    pub fn bare() -> &'static Theme {
        &THEMES.shortris
    }

    pub fn is_bare(&self) -> bool {
        std::ptr::eq(self, Theme::bare())
    }

    /// For a game whose colours change with its level.
    pub fn at_level(&self, level: u32) -> &Theme {
        self.levels.get(level as usize % self.levels.len().max(1)).unwrap_or(self)
    }

    /// Pieces that mirror each other never share a colour.
    fn with_palette(&self, palette: [Color; 3]) -> Theme {
        let [even, left, right] = palette.map(|color| color.standing_out(self.field, self.contrast));
        Theme { shapes: [even, even, even, left, right, left, right], ..self.clone() }
    }

    pub fn cell(&self, cell: Cell) -> Color {
        match cell {
            Cell::Shape(shape) => self.shapes[shape as usize],
            Cell::Garbage => self.garbage,
            Cell::Empty => self.field,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gold_on_a_light_ground_darkens_and_keeps_its_hue() {
        let theme = Theme::get(ThemeName::Light, Skin::Modern);
        let ink = theme.gold.standing_out(theme.background, 4.5);
        let green_share = |Color([red, green, ..]): Color| f32::from(green) / f32::from(red);
        assert!(ink.contrast(theme.background) >= 4.5);
        assert!((green_share(ink) - green_share(theme.gold)).abs() < 0.02, "{ink:?}");
    }
}
