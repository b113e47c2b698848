//! The small set of parts that every screen is made of.

mod caps;
mod hints;
mod invitation;
mod labels;
mod leaving;
mod medals;
mod menu;
mod more;
mod number_field;
mod page;
mod pages;
mod passing;
mod preview;
mod prompt;
mod restart;
mod rows;
mod scroll;
mod text_field;
mod trend;

pub use caps::{draw_key, draw_key_in, key_name, key_width};
pub use hints::{Hint, draw_hints, draw_keyed_button, key_in_hand};
pub use invitation::{code_lines, copy_invitation};
pub use labels::{
    STAT_HEIGHT, draw_help, draw_labelled_button, draw_pair, draw_progress, draw_stat, fill_track, stat_height,
};
pub use leaving::Leaving;
pub use medals::{MEDALS_HEIGHT, draw_medals};
pub use menu::{Gesture, Item, Look, Menu, buttons_in, draw_button, draw_row};
pub use more::More;
pub use number_field::{FRAME_MS, NumberField, NumberKind};
pub use page::{
    BUTTON, LOW_BUTTON, above_foot, body, dialog, draw_dialog, draw_header, foot, header, header_corner, tabs,
    wants_back,
};
pub use pages::Pages;
pub use passing::Passing;
pub use preview::Preview;
pub use prompt::Prompt;
pub use restart::RestartHold;
pub use rows::{SHEET_WIDTH, draw_described, draw_heading, heading_height, help_height, sheet, zone};
pub use scroll::{Column, ColumnKind, Rows, Scroll, draw_columns};
pub use text_field::{TextField, Typing};
pub use trend::{Better, Trend};

use super::context::Context;
use crate::game::{Mode, Preset};
use crate::store::Choice;

/// Chooses the next or the previous ruleset for a mode.
pub fn step_preset(mode: Mode, by: i32, cx: &mut Context) {
    let variant = cx.profile.choices().variant(mode);
    cx.choose(Choice::Variant(variant.with_preset(cycled(Preset::ALL, variant.preset(), by))));
}

/// The element `by` places on from `current`, round the end.
pub fn cycled<T: Copy + PartialEq>(options: &[T], current: T, by: i32) -> T {
    let index = options.iter().position(|&option| option == current).unwrap_or(0) as i32;
    options[(index + by).rem_euclid(options.len() as i32) as usize]
}
