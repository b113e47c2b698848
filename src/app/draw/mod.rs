//! Pictures as plain data. Screens draw onto a [`Canvas`], and only the window turns that into pixels.

mod backdrop;
mod canvas;
pub mod chart;
mod craft;
mod diagram;
mod distance;
pub mod effects;
mod flight;
pub mod font;
mod geometry;
mod legend;
mod lettering;
pub mod logo;
mod noise;
mod places;
pub mod sprites;
mod stage;
mod table;
mod theme;
mod tiles;

pub use backdrop::{Backdrop, Scene, View};
pub use canvas::{Align, Canvas, Op, Style};
pub use craft::{Craft, Pose};
pub use diagram::Diagram;
pub use flight::draw_flights;
pub use font::Type;
pub use geometry::{Rect, inset, rect, square};
pub use glam::{Vec2, vec2};
pub use legend::{Deed, Legend, Offer};
pub use noise::Noise;
pub use places::{BOX_HEADER, Table};
pub use sprites::{Icon, Sprite};
pub use stage::{STAGE, Stage};
pub use theme::{Color, Theme};
pub use tiles::Joins;
