//! Keeps the backdrop's picture: has a thread paint each new one, and fades it in over the old.

use std::time::{Duration, Instant};

use macroquad::color::Color;
use macroquad::miniquad::window;
use macroquad::texture::{DrawTextureParams, Texture2D, draw_texture_ex};

use crate::app::context::{Task, Tasks};
use crate::app::draw::{Backdrop, Vec2, View, vec2};
use crate::store::Waker;
use crate::system::sheet::Sheet;

/// A journey moves on slowly, but a menu must not keep its words waiting.
const SLOW_FADE: Duration = Duration::from_millis(600);
const QUICK_FADE: Duration = Duration::from_millis(140);
/// A fade within a sheet moves on this often, so that most frames have none of its work.
const SHEET_STEP: Duration = Duration::from_millis(40);
/// For a larger window the picture is painted smaller, and stretched.
const LARGEST: Vec2 = vec2(3840.0, 2160.0);

#[derive(Clone, Copy, PartialEq)]
struct Order {
    backdrop: Backdrop,
    size: [u16; 2],
}

enum Picture {
    /// With the pixels that it holds.
    Sheet(Sheet, Vec<u8>),
    Texture(Texture2D),
}

enum Fade {
    /// It is blended over the old picture in each frame.
    Over(Texture2D),
    /// It is mixed into the old picture's sheet, which costs a software renderer far less. This far, and last then.
    Within { opacity: f32, at: Instant },
}

struct Arrival {
    order: Order,
    pixels: Vec<u8>,
    fade: Fade,
    began: Instant,
}

pub struct Scenery {
    tasks: Tasks,
    /// The latest, whether it is being painted or is on view.
    ordered: Option<Order>,
    painting: Task<(Order, Vec<u8>)>,
    arrival: Option<Arrival>,
    shown: Option<(Order, Picture)>,
}

impl Scenery {
    pub fn new(waker: Waker) -> Scenery {
        Scenery { tasks: Tasks::waking(waker), ordered: None, painting: Task::default(), arrival: None, shown: None }
    }

    pub fn is_fading(&self) -> bool {
        self.arrival.is_some()
    }

    /// Whether it is drawn by a copy into the whole window.
    pub fn is_copied(&self) -> bool {
        matches!(self.shown, Some((_, Picture::Sheet(..))))
    }

    /// The sheet that it is drawn from, if that is all of it, and as large as the window.
    pub fn still_sheet(&self, pixels: Vec2) -> Option<&Sheet> {
        match (&self.shown, &self.arrival) {
            (Some((_, Picture::Sheet(sheet, _))), None) if sheet.size() == pixels.as_ivec2().to_array() => Some(sheet),
            _ => None,
        }
    }

    /// Returns whether another picture has settled.
    pub fn follow(&mut self, wanted: Option<Backdrop>, pixels: Vec2) -> bool {
        let settled = |scenery: &Scenery| scenery.shown.as_ref().map(|&(order, _)| order);
        let before = settled(self);
        // Another theme's words can't be read on this picture, even for a moment.
        if self.ordered.map(|order| order.backdrop.veil) != wanted.map(|backdrop| backdrop.veil) {
            (self.ordered, self.painting, self.arrival) = (None, Task::default(), None);
            self.show(None);
        }
        let Some(backdrop) = wanted else { return false };
        let size = (pixels * (LARGEST / pixels).min_element().min(1.0)).max(Vec2::ONE);
        self.receive();
        if self.opacity() >= 1.0 {
            self.settle();
        }
        self.mix();
        self.place(Order { backdrop, size: [size.x as u16, size.y as u16] });
        settled(self) != before
    }

    pub fn draw(&self, pixels: Vec2) {
        match &self.shown {
            Some((_, Picture::Sheet(sheet, _))) => sheet.show(pixels.as_ivec2().into()),
            Some((_, Picture::Texture(texture))) => cover(texture, pixels, 1.0),
            None => {}
        }
        if let Some(Arrival { fade: Fade::Over(texture), .. }) = &self.arrival {
            cover(texture, pixels, self.opacity());
        }
    }

    fn receive(&mut self) {
        if let Some((order @ Order { size: [width, height], .. }, pixels)) = self.painting.take() {
            self.settle();
            let began = Instant::now();
            let fade = match &self.shown {
                Some((shown, Picture::Sheet(..))) if shown.size == order.size => {
                    Fade::Within { opacity: 0.0, at: began }
                }
                _ => Fade::Over(Texture2D::from_rgba8(width, height, &pixels)),
            };
            self.arrival = Some(Arrival { order, pixels, fade, began });
        }
    }

    fn mix(&mut self) {
        let wanted = self.opacity();
        if let Some(Arrival { pixels, fade: Fade::Within { opacity, at }, .. }) = &mut self.arrival
            && let Some((_, Picture::Sheet(sheet, mixed))) = &mut self.shown
            && at.elapsed() >= SHEET_STEP
        {
            approach(mixed, pixels, (wanted - *opacity) / (1.0 - *opacity));
            sheet.fill(mixed);
            (*opacity, *at) = (wanted, Instant::now());
        }
    }

    /// One is painted at a time, and a scene fades in whole before the next. So a seek through a replay can't flash.
    fn place(&mut self, order: Order) {
        let must_wait = self.arrival.as_ref().is_some_and(|arrival| arrival.order.backdrop.view == order.backdrop.view);
        if !must_wait && !self.painting.is_pending() && self.ordered.replace(order) != Some(order) {
            let [width, height] = order.size.map(usize::from);
            // Allocated here, since glibc would keep a picture's worth of memory for each thread that had made one.
            let mut pixels = vec![0; width * height * 4];
            self.painting = self.tasks.spawn(move || {
                order.backdrop.paint(width, &mut pixels);
                (order, pixels)
            });
        }
    }

    /// That of the picture which is arriving.
    fn opacity(&self) -> f32 {
        let Some(Arrival { order, began, .. }) = &self.arrival else { return 0.0 };
        let fade = match self.shown.as_ref().map(|(shown, _)| shown.backdrop) {
            Some(shown) if (shown.scene, shown.view) == (order.backdrop.scene, order.backdrop.view) => return 1.0,
            Some(shown) if [shown.view, order.backdrop.view] == [View::Open; 2] => SLOW_FADE,
            _ => QUICK_FADE,
        };
        began.elapsed().div_duration_f32(fade).min(1.0)
    }

    fn settle(&mut self) {
        let Some(Arrival { order, pixels, fade, .. }) = self.arrival.take() else { return };
        if let Fade::Over(texture) = fade {
            let sheet = Sheet::new(order.size, Some(&pixels));
            self.show(Some((order, sheet.map_or(Picture::Texture(texture), |sheet| Picture::Sheet(sheet, pixels)))));
        } else if let Some((shown, Picture::Sheet(sheet, held))) = &mut self.shown {
            sheet.fill(&pixels);
            (*shown, *held) = (order, pixels);
        }
    }

    fn show(&mut self, next: Option<(Order, Picture)>) {
        if let Some((_, Picture::Sheet(sheet, _))) = std::mem::replace(&mut self.shown, next) {
            sheet.free();
        }
    }
}

fn cover(texture: &Texture2D, pixels: Vec2, opacity: f32) {
    let whole = DrawTextureParams { dest_size: Some(pixels / window::dpi_scale()), ..Default::default() };
    draw_texture_ex(texture, 0.0, 0.0, Color::new(1.0, 1.0, 1.0, opacity), whole);
}

/// Moves each byte this share of the way to its goal.
fn approach(bytes: &mut [u8], goal: &[u8], share: f32) {
    let share = (share.min(1.0) * 256.0) as u16;
    for (byte, &goal) in bytes.iter_mut().zip(goal) {
        *byte = ((u16::from(*byte) * (256 - share) + u16::from(goal) * share + 128) >> 8) as u8;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_go_their_share_of_the_way_in_either_direction() {
        let after = |share| {
            let mut bytes = [0, 255, 100, 255];
            approach(&mut bytes, &[255, 0, 200, 255], share);
            bytes
        };
        assert_eq!([0.0, 0.25, 1.0].map(after), [[0, 255, 100, 255], [64, 191, 125, 255], [255, 0, 200, 255]]);
    }
}
