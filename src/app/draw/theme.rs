//! The colours, from `assets/themes.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::game::{Cell, Kit};
use crate::store::settings::ThemeName;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Color = Color([255; 4]);
    pub const BLACK: Color = Color([0, 0, 0, 255]);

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
}

impl TryFrom<String> for Color {
    type Error = std::num::ParseIntError;

    fn try_from(hex: String) -> Result<Color, Self::Error> {
        u32::from_str_radix(&hex, 16).map(|rgb| Color((rgb << 8 | 0xFF).to_be_bytes()))
    }
}

#[derive(Debug, Deserialize)]
pub struct Theme {
    pub background: Color,
    pub field: Color,
    pub panel: Color,
    pub grid: Color,
    pub edge: Color,
    pub text: Color,
    pub dim: Color,
    pub accent: Color,
    pub on_accent: Color,
    pub good: Color,
    pub warning: Color,
    pub danger: Color,
    pub garbage: Color,
    pub shapes: [Color; 7],
}

#[derive(Deserialize)]
struct Themes {
    dark: Theme,
    light: Theme,
    high_contrast: Theme,
    shortris: Theme,
}

static THEMES: LazyLock<Themes> = LazyLock::new(|| {
    toml_edit::de::from_str(include_str!("../../../assets/themes.toml")).expect("the built-in themes are sound")
});

impl Theme {
    /// The chosen theme, unless the bare game with its own colours is on view.
    pub fn get(name: ThemeName, kit: Kit) -> &'static Theme {
        match (kit, name) {
            (Kit::Bare, _) => &THEMES.shortris,
            (_, ThemeName::Dark) => &THEMES.dark,
            (_, ThemeName::Light) => &THEMES.light,
            (_, ThemeName::HighContrast) => &THEMES.high_contrast,
        }
    }

    pub fn cell(&self, cell: Cell) -> Color {
        match cell {
            Cell::Shape(shape) => self.shapes[shape as usize],
            Cell::Garbage => self.garbage,
            Cell::Empty => self.field,
        }
    }
}
