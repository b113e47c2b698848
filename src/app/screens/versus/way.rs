//! The ways to play a friend.

use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, Color, GAP, Icon, PAD, Rect, inset, rect, vec2};
use crate::app::nav::{Launch, Nav, Rival, Route};
use crate::app::widgets::draw_described;
use crate::game::{Mode, Shape};
use crate::t;
use crate::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    SameKeyboard,
    Host,
    Join,
}

impl Way {
    pub const ALL: [Way; 3] = [Way::SameKeyboard, Way::Host, Way::Join];

    fn words(self) -> (Text, Text) {
        match self {
            Way::SameKeyboard => (t!("versus-same-keyboard"), t!("versus-same-keyboard-about")),
            Way::Host => (t!("versus-host"), t!("versus-host-about")),
            Way::Join => (t!("versus-join"), t!("versus-join-about")),
        }
    }

    pub fn go(self, seed: Option<u64>, cx: &Context) -> Nav {
        match self {
            Way::SameKeyboard => {
                Nav::Start(Route::Game(Launch { seed, rival: Some(Rival::Friend), ..Launch::new(Mode::Versus, cx) }))
            }
            Way::Host => Nav::Open(Route::Host),
            Way::Join => Nav::Open(Route::Join),
        }
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let (theme, (name, about)) = (canvas.theme, self.words());
        let width = (area.w * 0.33).min(area.h * 1.3);
        let [picture, words] = inset(area, PAD, GAP).columns([Fixed(width).when(area.w > 400.0), Fill], 1.5 * PAD);
        draw_described(canvas, words, name, about);
        if picture.is_empty() {
            return;
        }
        if self == Way::SameKeyboard {
            return draw_machine(canvas, picture, 0.55, &[Shape::T, Shape::S], theme.accent);
        }
        // The code goes from the host's machine, which is on the left.
        let (host, guest) = if self == Way::Host { (theme.accent, theme.edge) } else { (theme.edge, theme.accent) };
        draw_machine(canvas, picture.column(0, 2, 24.0), 0.9, &[Shape::T], host);
        draw_machine(canvas, picture.column(1, 2, 24.0), 0.9, &[Shape::S], guest);
        canvas.icon(picture.center() - vec2(0.0, 6.0), 22.0, Icon::More, theme.text);
    }
}

/// A monitor as wide as the area and `aspect` times as high, with a piece for each player at it.
fn draw_machine(canvas: &mut Canvas, area: Rect, aspect: f32, shapes: &[Shape], color: Color) {
    let screen = inset(area, 0.0, (area.h - area.w * aspect) / 2.0).offset(vec2(0.0, -6.0));
    canvas.fill(rect(screen.center().x - 4.0, screen.bottom(), 8.0, 10.0), color);
    canvas.pill(rect(screen.center().x - 20.0, screen.bottom() + 8.0, 40.0, 5.0), color);
    canvas.panel(screen, canvas.theme.field);
    canvas.border(screen, 3.0, color);
    for (index, &shape) in shapes.iter().enumerate() {
        let place = screen.column(index, shapes.len(), 0.0);
        canvas.shape(place.center(), place.w / 4.6, shape, 1.0);
    }
}
