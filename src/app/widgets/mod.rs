//! The small set of parts that every screen is made of.

mod caps;
mod hints;
mod invitation;
mod labels;
mod leaving;
mod menu;
mod more;
mod number_field;
mod passing;
mod preview;
mod prompt;
mod restart;
mod text_field;
mod trend;

pub use caps::{draw_key, key_name, key_width};
pub use hints::{Hint, draw_hints, key_in_hand};
pub use invitation::{code_lines, copy_invitation};
pub use labels::{draw_help, draw_labelled_button, draw_progress};
pub use leaving::Leaving;
pub use menu::{Gesture, Item, Look, Menu, buttons, draw_button, draw_row};
pub use more::More;
pub use number_field::{FRAME_MS, NumberField, Unit};
pub use passing::Passing;
pub use preview::Preview;
pub use prompt::Prompt;
pub use restart::RestartHold;
pub use text_field::{TextField, Typing};
pub use trend::{Better, Trend};

use super::draw::{Align, Canvas, Icon, Rect, Stage, Type, rect, vec2};
use super::input::{Input, MenuKey};

fn back_button(stage: Stage) -> Rect {
    rect(stage.page().x, 20.0, 104.0, 40.0)
}

/// The end of the header that is across from Back.
pub fn header_corner(stage: Stage) -> Rect {
    rect(stage.page().right() - 280.0, 20.0, 280.0, 40.0)
}

/// The page between the header and the hints.
pub fn body(stage: Stage) -> Rect {
    Rect { y: 74.0, h: 594.0, ..stage.page() }
}

/// Where a screen's tabs lie.
pub fn tabs(stage: Stage) -> Rect {
    Rect { h: 40.0, ..body(stage) }
}

/// A screen's name, and the way back for the mouse.
pub fn draw_header(canvas: &mut Canvas, title: &str) {
    let (theme, back) = (canvas.theme, back_button(canvas.stage));
    canvas.card(back);
    canvas.icon(vec2(back.x + 22.0, back.center().y), 20.0, Icon::Less, theme.dim);
    canvas.text(back.offset(vec2(10.0, 0.0)), "Back", Type::Label.centered(theme.text));
    canvas.text(rect(280.0, back.y, 400.0, back.h), title, Type::Value.centered(theme.text));
}

/// A panel that lies over other things.
pub fn draw_dialog(canvas: &mut Canvas, area: Rect) {
    canvas.panel(area, canvas.theme.background);
    canvas.border(area, 2.0, canvas.theme.edge);
}

pub fn wants_back(input: &Input, stage: Stage) -> bool {
    input.menu_key() == Some(MenuKey::Back) || input.click().is_some_and(|at| back_button(stage).contains(at))
}

pub const STAT_HEIGHT: f32 = 58.0;

/// A figure under its name, in a strip of [`STAT_HEIGHT`].
pub fn draw_stat(canvas: &mut Canvas, area: Rect, name: &str, value: &str, align: Align) {
    let theme = canvas.theme;
    let face = Type::largest([Type::Value, Type::Heading, Type::Label], value, area.w - 6.0);
    canvas.text(Rect { y: area.y + 4.0, h: 20.0, ..area }, name, align(Type::Small, theme.dim));
    canvas.text(Rect { y: area.y + 25.0, h: 28.0, ..area }, value, align(face, theme.text));
}

/// A name on the left and its figure on the right.
pub fn draw_pair(canvas: &mut Canvas, area: Rect, name: &str, value: &str) {
    canvas.text(area, name, Type::Small.left(canvas.theme.dim));
    canvas.text(area, value, Type::Heading.right(canvas.theme.text));
}

/// The `index`th of `count` equal columns of an area.
pub fn column(area: Rect, index: usize, count: usize, gap: f32) -> Rect {
    let width = (area.w + gap) / count as f32;
    Rect { x: area.x + index as f32 * width, w: width - gap, ..area }
}

/// The first of `count` equal rows that fill an area.
pub fn first_row(area: Rect, count: usize, gap: f32) -> Rect {
    Rect { h: (area.h + gap) / count as f32 - gap, ..area }
}

/// The first rectangle moved down by `index` of its heights and gaps.
pub fn row(first: Rect, index: usize, gap: f32) -> Rect {
    first.offset(vec2(0.0, index as f32 * (first.h + gap)))
}

/// The element `by` places on from `current`, round the end.
pub fn cycled<T: Copy + PartialEq>(options: &[T], current: T, by: i32) -> T {
    let index = options.iter().position(|&option| option == current).unwrap_or(0) as i32;
    options[(index + by).rem_euclid(options.len() as i32) as usize]
}
