//! What the viewer can be told to do, and the buttons for it.

use super::layout::{ACTIONS, Layout};
use crate::app::draw::{Canvas, Icon, Rect, Type, Vec2, inset};
use crate::app::widgets::{Hint, column, draw_button, draw_labelled_button};
use crate::game::Millis;
use crate::store::settings::Key;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    PlayOrPause,
    StepBack,
    StepOn,
    Slower,
    Faster,
    SeekTo(Millis),
    TakeOver,
    Review,
    Copy,
    CopyGame,
}

const NAMED: [(Order, &str); ACTIONS] = [
    (Order::Review, "Review"),
    (Order::TakeOver, "Take over"),
    (Order::Copy, "Copy fumen"),
    (Order::CopyGame, "Copy game"),
];

fn third(area: Rect, index: usize) -> Rect {
    column(area, index, 3, 4.0)
}

fn transport(layout: &Layout, is_playing: bool) -> [(Order, Icon, Rect); 5] {
    [
        (Order::StepBack, Icon::StepBack, third(layout.steps, 0)),
        (Order::PlayOrPause, if is_playing { Icon::Pause } else { Icon::Play }, third(layout.steps, 1)),
        (Order::StepOn, Icon::StepOn, third(layout.steps, 2)),
        (Order::Slower, Icon::Less, third(layout.speed, 0)),
        (Order::Faster, Icon::More, third(layout.speed, 2)),
    ]
}

pub fn order_at(layout: &Layout, point: Vec2) -> Option<Order> {
    let named = NAMED.into_iter().map(|(order, _)| order).zip(layout.actions);
    let mut all = transport(layout, false).into_iter().map(|(order, _, area)| (order, area)).chain(named);
    all.find(|(_, area)| area.contains(point)).map(|(order, _)| order)
}

pub fn draw(canvas: &mut Canvas, layout: &Layout, is_playing: bool, speed: &str) {
    for (order, icon, area) in transport(layout, is_playing) {
        let ink = draw_button(canvas, area, order == Order::PlayOrPause);
        canvas.icon(area.center(), 20.0, icon, ink);
    }
    canvas.card(third(layout.speed, 1));
    canvas.text(third(layout.speed, 1), speed, Type::Strong.centered(canvas.theme.text));
    for ((order, name), area) in NAMED.into_iter().zip(layout.actions) {
        if order == Order::CopyGame {
            draw_with_key(canvas, area, name, &Hint::new(&[Key::Tab], name));
        } else {
            draw_labelled_button(canvas, area, name, Type::Label, false);
        }
    }
}

/// For a button whose key has no room among the hints.
pub fn draw_with_key(canvas: &mut Canvas, area: Rect, name: &str, hint: &Hint) {
    let (ink, (words, cap)) = (draw_button(canvas, area, false), inset(area, 5.0, 0.0).split_right(42.0, 0.0));
    let fits_centred = Type::Label.width(name) + 2.0 * (cap.w + 8.0) <= area.w;
    canvas.text(if fits_centred { area } else { words }, name, Type::Label.centered(ink));
    hint.draw_on_button(canvas, cap);
}
