//! Keeps the backdrop's picture: has a thread paint each new one, and fades it in over the old.

use std::time::{Duration, Instant};

use macroquad::color::Color;
use macroquad::miniquad::window;
use macroquad::texture::{DrawTextureParams, Texture2D, draw_texture_ex};

use crate::app::draw::{Backdrop, Vec2, View, vec2};
use crate::app::task::{Task, Tasks};
use crate::store::Waker;
use crate::system::sheet::Sheet;

/// A journey moves on slowly, but a menu must not keep its words waiting.
const SLOW_FADE: Duration = Duration::from_millis(600);
const QUICK_FADE: Duration = Duration::from_millis(140);
/// For a larger window the picture is painted smaller, and stretched.
const LARGEST: Vec2 = vec2(3840.0, 2160.0);

#[derive(Clone, Copy, PartialEq)]
struct Order {
    backdrop: Backdrop,
    size: [u16; 2],
}

enum Picture {
    Sheet(Sheet),
    Texture(Texture2D),
}

struct Arrival {
    order: Order,
    pixels: Vec<u8>,
    texture: Texture2D,
    began: Instant,
}

pub struct Scenery {
    tasks: Tasks,
    /// The latest, whether it is being painted or is on view.
    ordered: Option<Order>,
    painting: Task<(Order, Vec<u8>)>,
    arrival: Option<Arrival>,
    shown: Option<(Backdrop, Picture)>,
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
        matches!(self.shown, Some((_, Picture::Sheet(_))))
    }

    pub fn follow(&mut self, wanted: Option<Backdrop>, pixels: Vec2) {
        // Another theme's words can't be read on this picture, even for a moment.
        if self.ordered.map(|order| order.backdrop.veil) != wanted.map(|backdrop| backdrop.veil) {
            (self.ordered, self.painting, self.arrival) = (None, Task::default(), None);
            self.show(None);
        }
        let Some(backdrop) = wanted else { return };
        let size = (pixels * (LARGEST / pixels).min_element().min(1.0)).max(Vec2::ONE);
        self.receive();
        if self.opacity() >= 1.0 {
            self.settle();
        }
        self.place(Order { backdrop, size: [size.x as u16, size.y as u16] });
    }

    pub fn draw(&self, pixels: Vec2) {
        match &self.shown {
            Some((_, Picture::Sheet(sheet))) => sheet.show(pixels.as_ivec2().into()),
            Some((_, Picture::Texture(texture))) => cover(texture, pixels, 1.0),
            None => {}
        }
        if let Some(arrival) = &self.arrival {
            cover(&arrival.texture, pixels, self.opacity());
        }
    }

    fn receive(&mut self) {
        if let Some((order @ Order { size: [width, height], .. }, pixels)) = self.painting.take() {
            self.settle();
            let texture = Texture2D::from_rgba8(width, height, &pixels);
            self.arrival = Some(Arrival { order, pixels, texture, began: Instant::now() });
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
        let fade = match self.shown {
            Some((shown, _)) if (shown.scene, shown.view) == (order.backdrop.scene, order.backdrop.view) => return 1.0,
            Some((shown, _)) if [shown.view, order.backdrop.view] == [View::Open; 2] => SLOW_FADE,
            _ => QUICK_FADE,
        };
        began.elapsed().div_duration_f32(fade).min(1.0)
    }

    fn settle(&mut self) {
        if let Some(Arrival { order, pixels, texture, .. }) = self.arrival.take() {
            let picture = Sheet::new(order.size, &pixels).map_or(Picture::Texture(texture), Picture::Sheet);
            self.show(Some((order.backdrop, picture)));
        }
    }

    fn show(&mut self, next: Option<(Backdrop, Picture)>) {
        if let Some((_, Picture::Sheet(sheet))) = std::mem::replace(&mut self.shown, next) {
            sheet.free();
        }
    }
}

fn cover(texture: &Texture2D, pixels: Vec2, opacity: f32) {
    let whole = DrawTextureParams { dest_size: Some(pixels / window::dpi_scale()), ..Default::default() };
    draw_texture_ex(texture, 0.0, 0.0, Color::new(1.0, 1.0, 1.0, opacity), whole);
}
