//! What the viewer can be told to do, and the buttons for it.

use super::layout::{ACTIONS, Layout};
use crate::app::draw::{Canvas, Icon, Rect, Type, Vec2, inset};
use crate::app::widgets::{Hint, column, draw_button, draw_labelled_button};
use crate::game::Millis;
use crate::store::settings::Key;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Button {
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

const NAMED: [(Button, &str); ACTIONS] = [
    (Button::Review, "Review"),
    (Button::TakeOver, "Take over"),
    (Button::Copy, "Copy fumen"),
    (Button::CopyGame, "Copy game"),
];

fn third(area: Rect, index: usize) -> Rect {
    column(area, index, 3, 4.0)
}

fn transport(layout: &Layout, is_playing: bool) -> [(Button, Icon, Rect); 5] {
    [
        (Button::StepBack, Icon::StepBack, third(layout.steps, 0)),
        (Button::PlayOrPause, if is_playing { Icon::Pause } else { Icon::Play }, third(layout.steps, 1)),
        (Button::StepOn, Icon::StepOn, third(layout.steps, 2)),
        (Button::Slower, Icon::Less, third(layout.speed, 0)),
        (Button::Faster, Icon::More, third(layout.speed, 2)),
    ]
}

pub fn order_at(layout: &Layout, point: Vec2) -> Option<Button> {
    let named = NAMED.into_iter().map(|(button, _)| button).zip(layout.actions);
    let mut all = transport(layout, false).into_iter().map(|(button, _, area)| (button, area)).chain(named);
    all.find(|(_, area)| area.contains(point)).map(|(button, _)| button)
}

pub fn draw(canvas: &mut Canvas, layout: &Layout, is_playing: bool, speed: &str) {
    for (button, icon, area) in transport(layout, is_playing) {
        let ink = draw_button(canvas, area, button == Button::PlayOrPause);
        canvas.icon(area.center(), 20.0, icon, ink);
    }
    canvas.card(third(layout.speed, 1));
    canvas.text(third(layout.speed, 1), speed, Type::Strong.centered(canvas.theme.text));
    for ((button, name), area) in NAMED.into_iter().zip(layout.actions) {
        if button == Button::CopyGame {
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
