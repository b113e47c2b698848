//! The landscape behind a screen. It is painted once, pixel by pixel, and then costs a frame next to nothing.

mod lands;
mod layers;
mod scene;
mod sketch;

pub use scene::Scene;

use self::layers::{Frame, Tint, paint_row};
use self::scene::tint;
use self::sketch::Sketch;
use super::noise::{Noise, smooth};
use super::{Color, Stage};

const LUMA: Tint = Tint::new(0.3, 0.59, 0.11);
/// This much at the foot of the room is veiled for the hints.
const FOOT: f32 = 86.0;

/// How much of a landscape shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// All of it. Words need a panel, but for those at the top and the foot.
    Open,
    /// So little that words can stand anywhere.
    Veiled,
}

/// How a theme shows landscapes.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
pub struct Exposure {
    /// What black becomes, and how bright white is, where 1 is as bright as a screen.
    pub black: Color,
    pub white: f32,
    pub color: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Backdrop {
    pub scene: Scene,
    pub view: View,
    pub exposure: Exposure,
    /// The theme's background.
    pub veil: Color,
    pub stage: Stage,
}

impl Backdrop {
    /// Fills rows of this many pixels, from the top, with red, green, blue and opacity.
    pub fn paint(&self, width: usize, pixels: &mut [u8]) {
        let height = pixels.len() / (width * 4);
        let (land, hour, seed) = self.scene.parts();
        let frame = Frame { columns: width, pixel: 1.0 / height as f32 };
        let has_lights = self.view == View::Open;
        let mut sketch = Sketch { hour: &hour, frame, noise: Noise(seed), has_lights, layers: Vec::new() };
        land.draw(&mut sketch);
        // A little grain keeps a dark sky from showing bands.
        let grain: Vec<f32> = (0..width as i32 + 64).map(|index| Noise(0).at(index)).collect();
        let mut row = vec![Tint::ZERO; width];
        let Exposure { black, white, color } = self.exposure;
        let (veil, black) = (tint(self.veil), tint(black));
        for (line, bytes) in pixels.chunks_exact_mut(width * 4).enumerate() {
            let y = (line as f32 + 0.5) * frame.pixel;
            paint_row(&sketch.layers, frame, y, &mut row);
            let (shown, grain) = (self.shown_at(y), &grain[(Noise(1).at(line as i32) * 64.0) as usize..]);
            for ((&pixel, bytes), grain) in row.iter().zip(bytes.chunks_exact_mut(4)).zip(grain) {
                let luma = pixel.dot(LUMA);
                let exposed = (pixel - luma) * color + (black + (white - black) * luma);
                let seen = veil.lerp(exposed, shown.min(self.most_shown(exposed - veil))) * 255.0 + *grain;
                bytes.copy_from_slice(&[seen.x as u8, seen.y as u8, seen.z as u8, u8::MAX]);
            }
        }
    }

    fn shown_at(&self, y: f32) -> f32 {
        match self.view {
            View::Open => {
                let (window, room) = (self.stage.window(), self.stage.room());
                let y = window.y + y * window.h;
                // The words at the top need less.
                (1.0 - 0.8 * smooth((y + FOOT - room.bottom()) / 50.0))
                    .min(0.6 + 0.4 * smooth((y - room.y - 60.0) / 120.0))
            }
            View::Veiled => 0.6,
        }
    }

    /// Behind words, the further a colour is from the veil's, the less of it shows.
    fn most_shown(&self, difference: Tint) -> f32 {
        if self.view == View::Open { 1.0 } else { 0.19 / (difference.dot(LUMA).abs() + 0.3) }
    }
}
