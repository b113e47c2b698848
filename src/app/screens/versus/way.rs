//! The ways to play a friend.

use crate::app::context::Context;
use crate::app::draw::{Canvas, Color, Icon, Rect, Type, inset, rect, vec2};
use crate::app::nav::{Launch, Nav, Rival, Route};
use crate::app::widgets::column;
use crate::game::{Mode, Shape};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    SameKeyboard,
    Host,
    Join,
}

impl Way {
    pub const ALL: [Way; 3] = [Way::SameKeyboard, Way::Host, Way::Join];

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Way::SameKeyboard => ("Same keyboard", "Two people at this machine, on its keys or with pads."),
            Way::Host => ("Host", "Get a code for a friend at another machine. You are player 1."),
            Way::Join => {
                ("Join", "Type or paste the code of a friend who is hosting. You go by the name under Player 1.")
            }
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
        let (picture, words) = inset(area, 20.0, 24.0).split_left(canvas.stage.between(130.0, 220.0), 22.0);
        let (heading, words) = words.split_top(44.0, 2.0);
        canvas.text(heading, name, Type::Value.left(theme.text));
        canvas.prose(words, about, theme.dim);
        if self == Way::SameKeyboard {
            return draw_machine(canvas, picture, 0.55, &[Shape::T, Shape::S], theme.accent);
        }
        // The code goes from the host's machine, which is on the left.
        let (host, guest) = if self == Way::Host { (theme.accent, theme.edge) } else { (theme.edge, theme.accent) };
        draw_machine(canvas, column(picture, 0, 2, 24.0), 0.9, &[Shape::T], host);
        draw_machine(canvas, column(picture, 1, 2, 24.0), 0.9, &[Shape::S], guest);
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
        let place = column(screen, index, shapes.len(), 0.0);
        canvas.shape(place.center(), place.w / 4.6, shape, 1.0);
    }
}
