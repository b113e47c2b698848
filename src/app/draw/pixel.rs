//! One pixel of a sprite that is made of figures, one over another.

use super::Color;

pub struct SpritePixel {
    pub color: Color,
    /// Its width, in the sprite's own units.
    size: f32,
}

impl SpritePixel {
    pub fn new(size: f32) -> SpritePixel {
        SpritePixel { color: Color([0; 4]), size }
    }

    /// Lays a figure over it, given the distance to that figure.
    pub fn paint(&mut self, distance: f32, color: Color) {
        let cover = (0.5 - distance / self.size).clamp(0.0, 1.0);
        if cover > 0.0 {
            let opacity = cover + f32::from(self.color.0[3]) / 255.0 * (1.0 - cover);
            let [red, green, blue, _] = self.color.mixed(color, cover / opacity).0;
            self.color = Color([red, green, blue, 255]).faded(opacity);
        }
    }

    /// The same, with a darker line around it, so that it shows on any ground.
    pub fn paint_outlined(&mut self, distance: f32, color: Color) {
        self.paint(distance - 0.035, color.mixed(Color::BLACK, 0.6));
        self.paint(distance, color);
    }
}
