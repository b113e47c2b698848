//! Pictures and clips to show a friend. They are canvases like any screen's, painted with no window.

mod clip;
mod gif;
mod lines;
mod palette;
mod poster;

use std::io;

pub use self::clip::{Clip, Stretch};
pub use self::gif::Frames;
pub use self::lines::LinesPicture;
pub use self::poster::draw as poster;
pub use super::context::Picture;
use super::draw::Size::{Fill, Fixed};
use super::draw::{Canvas, GAP, Painter, Rect, Type, logo, vec2};
pub use super::nav::{Caption, Film};
use crate::text::Text;

impl Picture {
    pub fn of(canvas: &Canvas) -> io::Result<Picture> {
        let mut painter = Painter::new(canvas);
        painter.paint(canvas);
        let (Painter { width, height, pixels, .. }, mut png) = (painter, Vec::new());
        let mut encoder = png::Encoder::new(&mut png, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Default);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(pixels.as_flattened())?;
        writer.finish()?;
        Ok(Picture { width, height, rgba: pixels.into_flattened(), png })
    }
}

/// Whether some font has every letter of this.
pub fn can_draw(words: &str) -> bool {
    Type::can_draw(words)
}

/// The foot of a clip: the game's name, so that a friend can find it, and a remark.
fn draw_signature(canvas: &mut Canvas, line: Rect, remark: Text) {
    const CELL: f32 = 3.0;
    let [name, words] = line.columns([Fixed(logo::size(CELL).x), Fill], GAP);
    logo::draw_name(canvas, name.center() - vec2(0.0, logo::size(CELL).y / 2.0), CELL);
    canvas.text(words, remark, Type::Small.right(canvas.theme.dim));
}
