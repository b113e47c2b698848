//! Where the parts of Your games lie.

use crate::app::draw::{Rect, Stage};
use crate::app::widgets::{body, tabs};

pub const GAP: f32 = 8.0;

pub struct Layout {
    pub choices: Rect,
    /// All that is below the choices.
    pub content: Rect,
    /// The names of the list's columns.
    pub captions: Rect,
    pub list: Rect,
    /// A wide window shows a game's last position beside the list.
    pub glimpse: Option<Rect>,
}

impl Layout {
    pub fn of(stage: Stage) -> Layout {
        let (_, rest) = body(stage).split_top(tabs(stage).h, GAP);
        let (choices, content) = rest.split_top(44.0, GAP);
        let (table, glimpse) = content.split_right(240.0, 3.0 * GAP);
        let (captions, list) = if stage.is_wide() { table } else { content }.split_top(30.0, 2.0);
        Layout { choices, content, captions, list, glimpse: stage.is_wide().then_some(glimpse) }
    }
}
