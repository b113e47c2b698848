//! Pictures as plain data. Screens draw onto a [`Canvas`], and only the window turns that into pixels.

mod canvas;
pub mod chart;
pub mod effects;
pub mod font;
pub mod logo;
pub mod sprites;
mod table;
mod theme;

pub use canvas::{Canvas, Op, STAGE, Stage, Style, inset, rect};
pub use font::Type;
pub use macroquad::math::{Rect, Vec2, vec2};
pub use sprites::{Icon, Sprite};
pub use table::Table;
pub use theme::{Color, Theme};
